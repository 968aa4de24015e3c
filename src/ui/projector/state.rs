//! The game on show, and how it moves on.

use std::sync::Arc;

use super::programme::{Programme, Seen};
use crate::referee::{Record, Verdict};
use crate::store::{self, GameId, LeagueId, LeagueTable, Store};
use crate::ui::arena::{Playback, Replay};
use crate::ui::backend::Query;
use crate::ui::views::{self, GameView};
use crate::ui::{Command, Shell};

/// How long the starting position stands, for the room to read who plays.
const OPENING_SECONDS: f32 = 2.0;
const RESULT_SECONDS: f32 = 5.0;

pub struct Projector {
    pub(super) programme: Programme,
    pub(super) view: Box<dyn GameView>,
    /// `None` while the game is awaited.
    pub(super) replay: Option<Replay>,
    pub(super) playback: Playback,
    /// Seconds for which the starting position has stood.
    pub(super) introduced: f32,
    record: Query<GameId, Option<Record>>,
    table: Query<LeagueId, LeagueTable>,
    /// The last that the programme took in.
    followed: Option<Arc<LeagueTable>>,
    /// Whether the store has said that it lacks the awaited game.
    pub(super) is_unplayed: bool,
    /// The game that the store has as the room's place.
    pub(super) marked: Option<GameId>,
}

fn read(store: &Store, id: GameId) -> store::Result<Option<Record>> {
    let stored = store.games_numbered(id.league(), id.number()..id.number() + 1)?;
    stored.first().map(|_| Ok(store.game(id)?.1)).transpose()
}

fn place_key(league: LeagueId) -> String {
    format!("projector-{}", league.0)
}

pub fn mark_place(store: &Store, game: GameId) -> store::Result<()> {
    store.set_preference(&place_key(game.league()), &game.number().to_string())
}

/// The games before the one that was last on show. None, once the room has seen the whole league.
pub fn seen(store: &Store, league: LeagueId) -> store::Result<Vec<Seen>> {
    let place = store.preference(&place_key(league))?.and_then(|place| place.parse().ok()).unwrap_or(1);
    let mut seen = Vec::new();
    if place > 1 && (place <= store.last_game_number(league)? || !store.league_row(league)?.is_finished()) {
        store.each_result(league, |number, seats, result| {
            seen.extend((number < place).then_some((number, seats, result)))
        })?;
    }
    Ok(seen)
}

impl Projector {
    pub fn new(table: LeagueTable, seen: &[Seen]) -> Projector {
        Projector {
            view: views::for_audience(table.league.settings.game),
            marked: None,
            programme: Programme::new(table, seen),
            replay: None,
            playback: Playback::default(),
            introduced: 0.0,
            record: Query::default(),
            is_unplayed: false,
            table: Query::default(),
            followed: None,
        }
    }

    pub(super) fn fetch(&mut self, shell: &mut Shell<'_>) {
        let table = self.table.get(shell.backend, self.programme.league, |store, id| store.table(id));
        if let Some(table) = table
            .filter(|table| self.replay.is_none() && self.followed.as_ref().is_none_or(|old| !Arc::ptr_eq(old, table)))
        {
            self.programme.follow(self.followed.insert(table));
        }
        if self.replay.is_some() || self.programme.current().is_none() {
            return;
        }
        let id = self.programme.game();
        let answer = self.record.get(shell.backend, id, read);
        self.is_unplayed = matches!(answer.as_deref(), Some(None));
        let Some(Some(record)) = answer.as_deref() else { return };
        match Replay::of_record(id, record.clone()) {
            Ok(replay) => self.replay = Some(replay),
            Err(error) => {
                shell.ask(Command::Complain(format!("The projector left out game {}: {error}", id.number())));
                self.programme.count(record.verdict.result);
                self.next_game();
            }
        }
    }

    pub(super) fn advance(&mut self, seconds: f32) {
        let Some(replay) = self.replay.as_ref().filter(|_| self.playback.playing) else { return };
        if self.introduced < OPENING_SECONDS {
            self.introduced += seconds * self.playback.speed;
        } else {
            self.playback.advance(seconds, replay, &mut *self.view);
        }
        self.count_if_seen();
        // However fast the games go, a result stays long enough to be read.
        if self.playback.lingered >= RESULT_SECONDS / self.playback.speed.clamp(1.0, 2.0) {
            self.next_game();
        }
    }

    /// The only way to the result of the game on show.
    pub(super) fn verdict(&self) -> Option<&Verdict> {
        let is_seen = |replay: &&Replay| self.introduced >= OPENING_SECONDS && self.playback.has_seen_all(replay);
        self.replay.as_ref().filter(is_seen)?.verdict.as_ref()
    }

    fn count_if_seen(&mut self) {
        if let Some(result) = self.verdict().map(|verdict| verdict.result) {
            self.programme.count(result);
        }
    }

    /// To the result, or from there to the next game.
    pub(super) fn skip(&mut self) {
        if self.verdict().is_some() {
            self.next_game();
        } else if let Some(replay) = &self.replay {
            self.introduced = OPENING_SECONDS;
            self.playback.at = replay.turns() as f64;
            self.count_if_seen();
        }
    }

    fn next_game(&mut self) {
        let playing = self.playback.playing;
        self.programme.move_on();
        self.playback.restart();
        self.replay = None;
        self.introduced = 0.0;
        self.playback.playing = playing;
    }
}
