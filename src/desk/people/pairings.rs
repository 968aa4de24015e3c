//! One round of a league, board by board.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;

use crate::competition::knockout::Way;
use crate::competition::{Block, Fixture, Format, Seat};
use crate::desk::error::{Refusal, Result};
use crate::formats::pairings::{Board, Pairings, RoundName, Start, State};
use crate::formats::{pairings as page, paths};
use crate::games::{PerSide, Setup, Side};
use crate::league::League;
use crate::referee::Conditions;
use crate::store::{LeagueId, LeagueTable, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wanted {
    /// The first with an awaited result, or else the first with a game to play, or else the last.
    #[default]
    Present,
    /// From 1.
    Round(u32),
    /// The same, or the last if there are fewer.
    AtMost(u32),
}

/// From 1. A knockout's rounds are those of its bracket, in which a game that was drawn by mistake has none.
fn round_of(table: &LeagueTable, fixture: &Fixture) -> Option<u32> {
    match &table.bracket {
        Some(bracket) => bracket.tie_of(fixture.seats).map(|(round, _)| round as u32 + 1),
        None => Some(table.plan.sitting_of(fixture.number)),
    }
}

fn name_of(table: &LeagueTable, round: u32) -> RoundName {
    let title = table.bracket.as_ref().map(|bracket| bracket.title(round as usize - 1));
    RoundName { round, title: title.unwrap_or_else(|| crate::words::people::round_title(round)) }
}

fn rounds_drawn(table: &LeagueTable) -> u32 {
    match &table.bracket {
        Some(_) => table.plan.fixtures_from(1).filter_map(|fixture| round_of(table, &fixture)).max().unwrap_or(1),
        None => table.plan.sitting_of(table.plan.total() as u32).max(1),
    }
}

fn fixtures_of(table: &LeagueTable, round: u32) -> Vec<Fixture> {
    match &table.bracket {
        Some(_) => table.plan.fixtures_from(1).filter(|fixture| round_of(table, fixture) == Some(round)).collect(),
        None => table.plan.sitting(round).filter_map(|number| table.plan.fixture(number)).collect(),
    }
}

/// Who has no game in this round.
fn byes(table: &LeagueTable, round: u32, fixtures: &[Fixture]) -> Vec<Seat> {
    if let Some(bracket) = &table.bracket {
        let winners = bracket.0[round as usize - 1].iter().filter_map(|tie| tie.winner);
        return winners.filter(|(_, way)| *way == Way::Bye).map(|(seat, _)| seat).collect();
    }
    match fixtures.first().and_then(|fixture| table.plan.block_with(fixture.number)) {
        Some(Block::Round(round)) => Vec::from_iter(round.bye),
        Some(Block::Cycles(cycles)) if cycles.format == Format::RoundRobin => {
            let is_idle = |seat: &Seat| fixtures.iter().all(|fixture| !fixture.seats.0.contains(seat));
            cycles.seats.iter().copied().filter(is_idle).collect()
        }
        _ => Vec::new(),
    }
}

/// What people must set up on their board, unless that is the usual start.
fn start_of(Conditions { game, setup, book, .. }: &Conditions, notation: Option<&str>) -> Option<Start> {
    let mut position = game.start(setup).ok()?;
    position.as_board()?;
    let from_seed =
        |seed: u64| game.start(&Setup { seed, position: None, ..setup.clone() }).ok().map(|start| start.text());
    // Rules that draw a start from the seed have no usual one.
    let is_usual = (0..3).all(|seed| from_seed(seed) == Some(position.text()));
    let mut start = Start { position: (!is_usual).then(|| position.text()), moves: Vec::new() };
    for action in book {
        start.moves.push(position.label(action, notation));
        position.play(action).ok()?;
    }
    (start != Start::default()).then_some(start)
}

/// A pair's games stand together, at one board.
fn boards(
    store: &Store,
    table: &LeagueTable,
    league: &League,
    fixtures: &[Fixture],
    notation: Option<&str>,
) -> Result<Vec<Board>> {
    let id = table.league.id;
    let numbers = fixtures.first().zip(fixtures.last()).map_or(1..1, |(first, last)| first.number..last.number + 1);
    let results = store.games_numbered(id, numbers)?.into_iter().map(|game| (game.id().number(), game.line));
    let results: HashMap<_, _> = results.collect();
    let mut board_of = HashMap::<[Seat; 2], u32>::new();
    let mut boards = Vec::new();
    for fixture in fixtures {
        let [a, b] = fixture.seats.0;
        let has_person = table.has_person_in(fixture);
        let state = match results.get(&fixture.number) {
            Some(_) if table.league.settings.format.is_fixed() && table.has_withdrawn_player(fixture) => {
                State::CalledOff
            }
            Some(game) => State::Played(game.result),
            None if table.is_called_off(fixture) => State::CalledOff,
            None if has_person => State::Awaited,
            None => State::ToPlay,
        };
        let next = board_of.len() as u32 + 1;
        boards.push(Board {
            number: *board_of.entry([a.min(b), a.max(b)]).or_insert(next),
            id: id.game(fixture.number).0,
            names: table.names_in(fixture),
            is_person: PerSide([a, b].map(|seat| table.is_person[seat])),
            state,
            has_moves: results.get(&fixture.number).is_some_and(|game| game.plies > 0),
            start: has_person.then(|| start_of(&league.conditions(fixture), notation)).flatten(),
        });
    }
    boards.sort_by_key(|board| board.number);
    Ok(boards)
}

/// In the notation that the user has chosen in the window.
pub fn pairings(store: &Store, id: LeagueId, wanted: Wanted) -> Result<Pairings> {
    pairings_in(store, id, wanted, store.notation(store.league_row(id)?.settings.game)?)
}

pub fn pairings_in(store: &Store, id: LeagueId, wanted: Wanted, notation: Option<&str>) -> Result<Pairings> {
    store.snapshot(|| {
        let table = store.table(id)?;
        let league = store.stored_league(id)?;
        let rounds = rounds_drawn(&table);
        let mut awaited = BTreeMap::<u32, u32>::new();
        for round in table.awaited.iter().filter_map(|fixture| round_of(&table, fixture)) {
            *awaited.entry(round).or_default() += 1;
        }
        let to_play = store.unplayed(&table)?.next().and_then(|fixture| round_of(&table, &fixture));
        let round = match wanted {
            Wanted::Present => awaited.keys().next().copied().or(to_play).unwrap_or(rounds),
            Wanted::AtMost(round) => round.clamp(1, rounds),
            Wanted::Round(round) if (1..=rounds).contains(&round) => round,
            Wanted::Round(round) => return Err(Refusal::RoundNotDrawn { round, drawn: rounds }.into()),
        };
        let fixtures = fixtures_of(&table, round);
        let idle =
            byes(&table, round, &fixtures).into_iter().filter(|&seat| !table.results.careers[seat].has_withdrawn);
        awaited.remove(&round);
        let settings = league.settings();
        let start = settings.game.start(&settings.setup()).ok();
        let side_name = |side: Side| start.as_deref().map_or("", |start| settings.game.player_name(start, side));
        Ok(Pairings {
            league: settings.name.clone(),
            game: settings.game.title(),
            sides: PerSide::from_fn(side_name),
            round: name_of(&table, round),
            rounds,
            boards: boards(store, &table, &league, &fixtures, notation)?,
            byes: idle.map(|seat| table.names[seat].clone()).collect(),
            awaited_elsewhere: awaited.values().sum(),
            other_awaited_round: awaited.keys().next().map(|&round| name_of(&table, round)),
        })
    })
}

/// As a page to print.
pub fn write_pairings(store: &Store, pairings: &Pairings, file: &Path) -> anyhow::Result<()> {
    store.refuse_own_file(file)?;
    paths::write_whole(file, |mut file| page::write_page(&mut file, pairings))
        .map_err(|error| anyhow::anyhow!(say!("desk-cannot-write-because", path = file.display(), error)))
}
