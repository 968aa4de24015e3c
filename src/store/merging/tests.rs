use std::collections::BTreeSet;
use std::path::Path;

use tempfile::TempDir;

use super::*;
use crate::competition::{Crosstable, Fixture, Format, Tally};
use crate::desk::{self, DeskError, Rerun};
use crate::games::random::{Random, Stream};
use crate::games::{self, GameResult, PerSide, Played, Reason, Side};
use crate::league::{Crowding, Entrant, League};
use crate::players::Program;
use crate::players::script::Script;
use crate::referee::{Record, Turn};
use crate::store::{FILE_NAME, PackedGame, StoreError};

const RESULTS: [GameResult; 3] = [GameResult::First, GameResult::Draw, GameResult::Second];
const FIRST: LeagueId = LeagueId(1);

struct Home {
    store: Store,
    _folder: TempDir,
}

fn entrant(name: &str, source: &str) -> Entrant {
    Entrant::new(name.into(), Program::Script(Script::new(source)))
}

fn league(format: Format, games_per_pair: u32) -> League {
    let settings = Settings { format, games_per_pair, rounds: Some(3), ..Settings::new("Friday", games::ALL[0]) };
    League::new(settings, ["A", "B", "C", "D"].map(|name| entrant(name, name)).into()).unwrap()
}

impl Home {
    fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open_file(folder.path(), FILE_NAME).unwrap();
        store.connection.pragma_update(None, "synchronous", "OFF").unwrap();
        Home { store, _folder: folder }
    }

    fn with(league: &League) -> Home {
        let home = Home::new();
        home.enter(league, false);
        home
    }

    fn copy(&self) -> Home {
        let home = Home::new();
        home.take(self);
        home
    }

    fn enter(&self, league: &League, fresh: bool) -> LeagueId {
        desk::enter_league_file(
            &self.store,
            league,
            Path::new("friday.toml"),
            if fresh { Rerun::Fresh } else { Rerun::CarryOn },
        )
        .unwrap()
    }

    fn ids(&self) -> Vec<LeagueId> {
        self.store.leagues(u32::MAX).unwrap().iter().rev().map(|league| league.id).collect()
    }

    fn take(&self, other: &Home) -> Vec<Conflict> {
        self.store
            .take_leagues(&other.store, &other.ids())
            .unwrap()
            .into_iter()
            .flat_map(|merged| merged.conflicts)
            .collect()
    }

    fn due(&self, id: LeagueId) -> Vec<Fixture> {
        let table = self.store.draw_next(id).unwrap();
        self.store.unplayed(&table).unwrap().collect()
    }

    /// The game's one move is `mark`.
    fn play(&self, id: LeagueId, fixture: Fixture, result: GameResult, mark: &str) {
        let table = self.store.table(id).unwrap();
        let sheet = serde_json::json!({
            "game": table.league.settings.game.id(), "setup": {},
            "names": PerSide(fixture.seats.0.map(|seat| &table.names[seat])),
            "turns": [Turn::new(Side::First, Played { action: mark.into(), effect: None })],
        });
        let verdict = serde_json::json!({ "result": result, "reason": Reason::Crash, "detail": mark });
        let record: Record = serde_json::from_value(serde_json::json!({ "sheet": sheet, "verdict": verdict })).unwrap();
        let mut game = PackedGame::new(id.game(fixture.number), fixture.seats, &record);
        game.twin = fixture.twin.map(|twin| id.game(twin));
        self.store.commit_run(id, table.league.revision, [&game].into_iter()).unwrap();
    }

    fn play_next(&self, count: usize, mark: &str) {
        (0..count).for_each(|_| self.play(FIRST, self.due(FIRST)[0], GameResult::First, mark));
    }

    /// The mark of each game, set aside or not, and the note of each arbiter's ruling, in order.
    fn marks(&self, id: LeagueId) -> Vec<String> {
        let mut marks = Vec::new();
        for game in (1..=self.store.plan(id).unwrap().total() as u32).map(|number| id.game(number)) {
            let set_aside = (1..).map_while(|attempt| self.store.attempt(game, attempt).ok());
            let records = set_aside.chain(self.store.game(game).ok().map(|(_, record)| record));
            marks.extend(records.map(|record| record.sheet.turns[0].action.clone()));
            let notes = self.store.rulings(game).unwrap().into_iter().map(|ruling| ruling.note);
            marks.extend(notes.filter(|note| note.starts_with("ruling")));
        }
        marks.sort();
        marks
    }

    /// All that a user can see of it.
    fn state(&self, id: LeagueId) -> String {
        let table = self.store.table(id).unwrap();
        let games = (1..=table.plan.total() as u32).map(|number| {
            let record = self.store.game(id.game(number)).ok().map(|(_, record)| record);
            format!("{record:?} {:?}", self.store.rulings(id.game(number)).unwrap())
        });
        let members = self.store.members(id).unwrap();
        let LeagueRow { settings, played, planned, .. } = &table.league;
        format!(
            "{played}/{planned} {:?} {members:?} {:?} {settings:?} {:?}",
            table.standings,
            table.plan,
            Vec::from_iter(games)
        )
    }

    /// Counts its games by hand.
    fn assert_table_agrees(&self, id: LeagueId) {
        let table = self.store.table(id).unwrap();
        let games = self.store.games_numbered(id, 1..1000).unwrap();
        assert_eq!(table.league.played as usize, games.len());
        let is_annulled =
            |seat: &usize| table.league.settings.format.is_fixed() && table.results.careers[*seat].has_withdrawn;
        let mut counted = Crosstable::new(table.names.len());
        for game in games.iter().filter(|game| !game.seats.0.iter().any(is_annulled)) {
            let [wins, draws, losses] = RESULTS.map(|result| u32::from(game.line.result == result));
            counted.add(game.seats, Tally { wins, draws, losses });
            let twin = table.plan.fixture(game.id().number()).unwrap().twin;
            if let Some(twin) =
                games.iter().find(|other| Some(other.id().number()) == twin && other.seats.0[0] < game.seats.0[0])
            {
                let halves = |result| RESULTS.iter().position(|&known| known == result).unwrap();
                counted.add_pairs(
                    twin.seats.0[0],
                    twin.seats.0[1],
                    2 - halves(twin.line.result) + halves(game.line.result),
                    1,
                );
            }
        }
        for seat in 0..table.names.len() {
            (0..seat).for_each(|other| assert_eq!(table.results.meeting(seat, other), counted.meeting(seat, other)));
        }
        assert_eq!(self.store.outline(id).unwrap().standings, table.standings);
    }
}

struct Dice {
    random: Random,
    /// Of all that has gone in.
    marks: Vec<String>,
}

impl Dice {
    fn new(seed: u64) -> Dice {
        Dice { random: Random::new(seed, Stream::Layout), marks: Vec::new() }
    }

    fn below(&mut self, count: usize) -> usize {
        self.random.word() as usize % count
    }

    fn mark(&mut self, kind: &str) -> String {
        self.marks.push(format!("{kind} {}", self.marks.len()));
        self.marks[self.marks.len() - 1].clone()
    }

    fn play_or_rule(&mut self, home: &Home, id: LeagueId) {
        let due = home.due(id);
        let played = home.store.games_numbered(id, 1..1000).unwrap();
        let result = RESULTS[self.below(3)];
        if !played.is_empty() && (due.is_empty() || self.below(3) == 0) {
            let game = played[self.below(played.len().min(4))].id();
            desk::overrule(&home.store, game, (self.below(3) > 0).then_some(result), &self.mark("ruling")).unwrap();
        } else if !due.is_empty() {
            home.play(id, due[self.below(due.len())], result, &self.mark("game"));
        }
    }

    /// Some changes do not suit the format or the moment, and are refused.
    fn amend(&mut self, home: &Home, id: LeagueId) {
        let stored = home.store.stored_league(id).unwrap();
        let name = &stored.entrants()[self.below(stored.entrants().len())].name;
        let new = entrant(&format!("Late {}", self.random.word()), &self.random.word().to_string());
        let settings = Settings { games_per_pair: stored.settings().games_per_pair + 1, ..stored.settings().clone() };
        let outcome = match self.below(5) {
            0 => desk::withdraw(&home.store, id, name),
            1 => desk::enter_late(&home.store, id, &new),
            2 if settings.format.is_fixed() => home.store.transaction(|| {
                desk::extend(&home.store, id, &League::new(settings, stored.entrants().into()).unwrap())
            }),
            _ => desk::mend(&home.store, id, name, &new),
        };
        assert!(
            matches!(
                outcome,
                Ok(()) | Err(DeskError::Refused(_) | DeskError::League(_) | DeskError::Store(StoreError::Refused(_)))
            ),
            "{outcome:?}"
        );
    }
}

#[test]
fn copies_from_any_moment_merge_in_any_order_into_the_league_as_it_ended() {
    let formats = [Format::RoundRobin, Format::Swiss, Format::Knockout, Format::Gauntlet, Format::Pyramid];
    for (seed, format) in (0..15).zip(formats.into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let league = league(format, 1 + seed as u32 % 2);
        let source = Home::with(&league);
        let twin = source.enter(&league, true);
        let mut copies = vec![source.copy()];
        for _ in 0..4 {
            (0..5).for_each(|_| dice.play_or_rule(&source, FIRST));
            dice.play_or_rule(&source, twin);
            dice.amend(&source, FIRST);
            copies.push(source.copy());
        }
        let mut order: Vec<&Home> = copies.iter().chain(&copies).collect();
        dice.random.shuffle(&mut order);
        let target = Home::new();
        order.into_iter().for_each(|copy| assert_eq!(target.take(copy), [], "seed {seed}"));
        assert_eq!(target.ids(), [FIRST, twin], "seed {seed}");
        for id in [FIRST, twin] {
            assert_eq!(target.state(id), source.state(id), "seed {seed}");
            target.assert_table_agrees(id);
        }
        let mut marks = [target.marks(FIRST), target.marks(twin)].concat();
        marks.sort();
        dice.marks.sort();
        assert_eq!(marks, dice.marks, "seed {seed}");
    }
}

#[test]
fn homes_that_each_play_and_rule_end_alike_with_exactly_what_went_in() {
    for seed in 0..12 {
        let mut dice = Dice::new(seed);
        let source = Home::with(&league(Format::RoundRobin, 2));
        dice.play_or_rule(&source, FIRST);
        let homes = [source.copy(), source.copy(), source];
        for _ in 0..40 {
            let home = dice.below(3);
            match dice.below(5) {
                0 => drop(homes[home].take(&homes[(home + 1 + dice.below(2)) % 3])),
                _ => dice.play_or_rule(&homes[home], FIRST),
            }
        }
        dice.marks.sort();
        let states = [[0, 1, 2, 0], [2, 1, 1, 0], [1, 2, 0, 2]].map(|order| {
            let target = Home::new();
            order.iter().for_each(|&home| drop(target.take(&homes[home])));
            assert_eq!(target.ids(), [FIRST], "seed {seed}");
            assert_eq!(target.marks(FIRST), dice.marks, "seed {seed}");
            target.assert_table_agrees(FIRST);
            target.state(FIRST)
        });
        assert!(states.iter().all(|state| *state == states[0]), "seed {seed}");
    }
}

#[test]
fn copies_that_were_amended_apart_lose_nothing_and_merging_again_adds_nothing() {
    for (seed, format) in (0..12).zip([Format::RoundRobin, Format::Swiss, Format::Knockout].into_iter().cycle()) {
        let mut dice = Dice::new(seed);
        let source = Home::with(&league(format, 2));
        dice.play_or_rule(&source, FIRST);
        let homes = [source.copy(), source];
        for home in &homes {
            dice.amend(home, FIRST);
            (0..6).for_each(|_| dice.play_or_rule(home, FIRST));
        }
        let target = homes[0].copy();
        let is_apart = target.take(&homes[1]).iter().any(|conflict| matches!(conflict, Conflict::KeptApart { .. }));
        assert_eq!(target.ids().len(), 1 + usize::from(is_apart), "seed {seed}");
        let states = || Vec::from_iter(target.ids().into_iter().map(|id| target.state(id)));
        let before = states();
        homes.iter().for_each(|home| assert_eq!(target.take(home), [], "seed {seed}"));
        assert_eq!(states(), before, "seed {seed}");
        target.ids().into_iter().for_each(|id| target.assert_table_agrees(id));
        let marks: BTreeSet<String> = target.ids().into_iter().flat_map(|id| target.marks(id)).collect();
        assert_eq!(marks, dice.marks.into_iter().collect(), "seed {seed}");
    }
}

#[test]
fn a_swiss_game_is_not_counted_beside_the_walkover_that_replaced_it() {
    let here = Home::with(&league(Format::Swiss, 2));
    here.play_next(1, "shared");
    let there = here.copy();
    let seat = here.due(FIRST)[0].seats.0[0];
    let name = here.store.table(FIRST).unwrap().names[seat].clone();
    desk::withdraw(&here.store, FIRST, &name).unwrap();
    there.play_next(1, "only there");
    assert_eq!(
        here.take(&there),
        [Conflict::KeptApart { here: FIRST, kept_as: LeagueId(2), why: Divergence::PlayedOn(name) }]
    );
}

#[test]
fn a_ruling_made_after_a_conflict_settles_it_everywhere() {
    let here = Home::with(&league(Format::RoundRobin, 2));
    here.play_next(1, "shared");
    let there = here.copy();
    let game = FIRST.game(1);
    desk::overrule(&here.store, game, Some(GameResult::Draw), "ruling here").unwrap();
    desk::overrule(&there.store, game, Some(GameResult::Second), "ruling there").unwrap();
    let conflicts = here.take(&there);
    let stands = Some(here.store.game_row(game).unwrap().line.result);
    assert_eq!(
        conflicts,
        [Conflict::Rulings { game, here: Some(GameResult::Draw), there: Some(GameResult::Second), stands }]
    );
    desk::overrule(&here.store, game, Some(GameResult::First), "ruling at last").unwrap();
    assert_eq!(there.take(&here), []);
    assert_eq!(there.store.game_row(game).unwrap().line.result, GameResult::First);
    assert_eq!(there.store.rulings(game).unwrap().len(), 3);
}

#[test]
fn a_file_cannot_pass_one_program_off_as_another() {
    let sender = Home::with(&league(Format::RoundRobin, 2));
    let honest = entrant("Honest", "honest").program;
    sender.store.execute("UPDATE programs SET hash = ? WHERE id = 1", [honest.hash()]).unwrap();
    let home = sender.copy();
    let bot = home.store.add_bot(games::ALL[0], "Honest", &honest, None).unwrap().bot;
    assert_eq!(home.store.entrant(bot).unwrap().program, honest);
}

#[test]
fn crowding_travels_to_a_copy_that_has_none() {
    let source = Home::with(&league(Format::RoundRobin, 2));
    let [quiet, busy] = [source.copy(), source.copy()];
    source.store.note_crowding(FIRST, Crowding { replayed: 1, ..Crowding::default() }).unwrap();
    busy.store.note_crowding(FIRST, Crowding { replayed: 2, ..Crowding::default() }).unwrap();
    for (home, replayed) in [(quiet, 1), (busy, 2)] {
        home.take(&source);
        assert_eq!(home.store.league_row(FIRST).unwrap().crowding.unwrap().replayed, replayed);
    }
}
