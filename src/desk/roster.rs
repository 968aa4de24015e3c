//! Changes to a league that has begun: late entries, withdrawals, mended versions and more games.

use std::path::Path;

use super::error::{Refusal, Result};
use crate::competition::{Block, Format, Seat};
use crate::league::{Entrant, League, Terms, named};
use crate::players::Program;
use crate::store::{LeagueId, LeagueTable, Store, StoreError, name_stem};

pub(super) fn active_seats(table: &LeagueTable) -> Vec<Seat> {
    (0..table.names.len()).filter(|&seat| !table.results.careers[seat].has_withdrawn).collect()
}

/// In a gauntlet its runners, who may have been mended and so have later seats, and the others.
fn gauntlet_sides(table: &LeagueTable) -> (Vec<Seat>, Vec<Seat>) {
    let Some(Block::Cycles(first)) = table.plan.blocks.first() else { return Default::default() };
    let (runners, _) = table.league.settings.split_gauntlet(&first.seats);
    let mut runners = runners.to_vec();
    // A block of one newcomer against players who are not runners is a mended runner's.
    for block in &table.plan.blocks[1..] {
        if let Block::Cycles(cycles) = block
            && cycles.seats.get(1).is_some_and(|opponent| !runners.contains(opponent))
        {
            runners.push(cycles.seats[0]);
        }
    }
    active_seats(table).into_iter().partition(|seat| runners.contains(seat))
}

pub(super) fn seat_of(table: &LeagueTable, name: &str) -> Result<Seat> {
    let seat = named(active_seats(table).into_iter().map(|seat| (seat, &table.names[seat])), name, |(_, name)| name)
        .first()
        .map(|(seat, _)| *seat);
    Ok(seat.ok_or_else(|| Refusal::NoSuchPlayer { name: name.into(), players: table.names.clone() })?)
}

/// Makes one change, has any run of the league notice it, and takes it back if the league is no longer valid.
fn amend(store: &Store, id: LeagueId, change: impl FnOnce(&LeagueTable) -> Result<()>) -> Result<()> {
    store.transaction(|| {
        let seats_before = store.stored_league(id)?.entrants().len();
        if store.is_event(id)? {
            return Err(Refusal::PartOfSeason.into());
        }
        if store.is_field_league(id)? {
            return Err(Refusal::PartOfField.into());
        }
        if store.league_row(id)?.settings.is_ladder {
            return Err(Refusal::PartOfLadder.into());
        }
        store.raise_revision(id)?;
        change(&store.table(id)?)?;
        let amended = store
            .stored_league(id)
            .map_err(|error| if let StoreError::Unreadable(why) = error { StoreError::Refused(why) } else { error })?;
        amended.check_newcomers(seats_before)?;
        Ok(store.draw_next(id).map(drop)?)
    })
}

/// In a fixed schedule it gets all its games. In a Swiss it joins the next round, with no points.
pub fn enter_late(store: &Store, id: LeagueId, entrant: &Entrant) -> Result<()> {
    amend(store, id, |table| match table.league.settings.format {
        Format::Knockout => Err(Refusal::BracketDrawn.into()),
        Format::Swiss if table.league.settings.games_beyond(&table.plan, &table.results) == 0 => {
            Err(Refusal::LastRoundDrawn.into())
        }
        Format::Swiss => Ok(store.seat(id, entrant).map(drop)?),
        Format::Gauntlet => seat_against(store, table, entrant, gauntlet_sides(table).0),
        _ => seat_against(store, table, entrant, active_seats(table)),
    })
}

fn seat_against(store: &Store, table: &LeagueTable, entrant: &Entrant, opponents: Vec<Seat>) -> Result<()> {
    let block = table.league.settings.games_of(store.seat(table.league.id, entrant)?, opponents);
    Ok(store.write_block(table.league.id, table.plan.blocks.len(), &block)?)
}

/// In a fixed schedule its results are annulled. Elsewhere they stand, and its opponent gets what was left.
pub fn withdraw(store: &Store, id: LeagueId, name: &str) -> Result<()> {
    amend(store, id, |table| take_out(store, table, seat_of(table, name)?))
}

fn take_out(store: &Store, table: &LeagueTable, seat: Seat) -> Result<()> {
    let id = table.league.id;
    if let Some(Block::Round(round)) = table.plan.blocks.last() {
        let mut round = round.clone();
        let own = store.unplayed(table)?.filter(|game| game.seats.0.contains(&seat));
        round.walkovers.extend(own.map(|game| game.seats.0[0] + game.seats.0[1] - seat));
        store.write_block(id, table.plan.blocks.len() - 1, &Block::Round(round))?;
    }
    Ok(store.mark_withdrawn(&table.league, seat)?)
}

/// In a fixed schedule the new version plays all games anew. Elsewhere it carries on with the old one's points.
pub fn mend(store: &Store, id: LeagueId, name: &str, mended: &Entrant) -> Result<()> {
    amend(store, id, |table| {
        let seat = seat_of(table, name)?;
        let old = store.stored_league(id)?.entrants()[seat].clone();
        let terms = if mended.terms == Terms::default() { old.terms.clone() } else { mended.terms.clone() };
        let new = Entrant { name: old.name.clone(), program: mended.program.clone(), terms };
        if new == old {
            return Err(Refusal::SameVersion(old.name).into());
        }
        if new.program.is_person() != old.program.is_person() {
            return Err(Refusal::OtherKindOfPlayer(old.name).into());
        }
        // Of a person, only the clock can change.
        if old.program.is_person()
            || !table.league.settings.format.is_fixed()
            || table.results.total(seat).played() == 0
        {
            return Ok(store.replace_version(&table.league, seat, &new)?);
        }
        let stem = name_stem(&old.name);
        let former = (1..).map(|number| format!("{stem} (old {number})")).find(|former| !table.names.contains(former));
        store.rename_seat(id, seat, &former.expect("the numbers outlast the names"))?;
        take_out(store, table, seat)?;
        let opponents = match (table.league.settings.format, gauntlet_sides(table)) {
            (Format::Gauntlet, (runners, others)) => {
                if runners.contains(&seat) {
                    others
                } else {
                    runners
                }
            }
            _ => active_seats(table).into_iter().filter(|&other| other != seat).collect(),
        };
        seat_against(store, table, &new, opponents)
    })
}

/// Also keeps it in the library.
pub fn enter_from_file(store: &Store, id: LeagueId, entrant: &Entrant, file: &Path) -> Result<()> {
    store.transaction(|| {
        enter_late(store, id, entrant)?;
        add_to_library(store, id, &[&entrant.name], &entrant.program, file)
    })
}

/// Also makes it the player's newest version in the library, so that the next league takes it.
pub fn mend_from_file(store: &Store, id: LeagueId, name: &str, mended: &Entrant, file: &Path) -> Result<()> {
    store.transaction(|| {
        let league = store.stored_league(id)?;
        let game = league.settings().game;
        let old = &league.entrants()[seat_of(&store.table(id)?, name)?];
        mend(store, id, name, mended)?;
        // A league may call a bot by another name than the library does.
        let old_hash = old.program.hash();
        let holder = store.bots()?.into_iter().find(|bot| bot.game == game && !bot.house && bot.hash == old_hash);
        let bot = store.find_bot(Some(game), &old.name).ok().or(holder);
        let known_as = bot.as_ref().map_or(&old.name, |bot| &bot.name);
        add_to_library(store, id, &[known_as, &mended.name], &mended.program, file)
    })
}

/// Under the first of these names that no house bot has.
fn add_to_library(store: &Store, id: LeagueId, names: &[&str], program: &Program, file: &Path) -> Result<()> {
    let game = store.league_row(id)?.settings.game;
    let is_free = |name: &&&str| !store.find_bot(Some(game), name).is_ok_and(|bot| bot.house);
    let name = names.iter().find(is_free).map_or_else(|| format!("{} (entry)", names[0]), |name| name.to_string());
    Ok(store.add_bot(game, &name, program, Some(file)).map(drop)?)
}

/// Takes over the settings that may change while a league runs.
pub fn extend(store: &Store, id: LeagueId, league: &League) -> Result<()> {
    let table = store.table(id)?;
    let settings = league.settings();
    store.write_settings(id, settings)?;
    let games = table.league.settings.games_per_pair..settings.games_per_pair;
    if games.is_empty() {
        return Ok(());
    }
    let (runners, others) = gauntlet_sides(&table);
    let cycles = |games| {
        let mut block = settings.games_among([&runners[..], &others].concat(), games);
        if let Block::Cycles(cycles) = &mut block
            && settings.format == Format::Gauntlet
        {
            cycles.seeds = runners.len();
        }
        block
    };
    // Where it can, the first block grows, so that an odd last game still gets its twin.
    match settings.format != Format::Pyramid && table.plan.blocks == [cycles(0..games.start)] {
        true => store.write_block(id, 0, &cycles(0..games.end))?,
        false => store.write_block(id, table.plan.blocks.len(), &cycles(games))?,
    }
    Ok(store.count_planned(id)?)
}
