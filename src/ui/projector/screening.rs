//! One game on the projector, from the wait for it to its result.

use super::programme::Programme;
use crate::competition::Fixture;
use crate::games::{Game, OpeningName};
use crate::referee::{Record, Verdict};
use crate::store::{self, GameId, Store};
use crate::ui::arena::Replay;
use crate::ui::arena::opening::OpeningOnShow;
use crate::ui::backend::Query;
use crate::ui::views::{self, GameView, Moment};
use crate::ui::wall::card::Card;
use crate::ui::wall::scores::Scores;
use crate::ui::{Command, Shell};

/// How long the starting position stands, for the room to read who plays.
const OPENING_SECONDS: f32 = 2.0;
const RESULT_SECONDS: f32 = 5.0;

pub struct Screening {
    pub fixture: Fixture,
    /// Among the games that count, from 1.
    pub ordinal: u32,
    /// `None` while the game is awaited.
    pub replay: Option<Replay>,
    /// Whether the store has said that it lacks the game.
    pub is_unplayed: bool,
    /// Whether it only stays until another game needs its place.
    pub has_passed: bool,
    pub view: Box<dyn GameView>,
    scores: Scores,
    opening: OpeningOnShow,
    record: Query<GameId, Option<Record>>,
    /// In turns.
    at: f64,
    /// Seconds for which the starting position has stood.
    introduced: f32,
    /// Seconds for which the result has.
    lingered: f32,
}

fn read(store: &Store, id: GameId) -> store::Result<Option<Record>> {
    let stored = store.games_numbered(id.league(), id.number()..id.number() + 1)?;
    stored.first().map(|_| Ok(store.game(id)?.1)).transpose()
}

pub fn view_for(game: &dyn Game, is_on_wall: bool) -> Box<dyn GameView> {
    if is_on_wall { views::for_tile(game) } else { views::for_audience(game) }
}

impl Screening {
    pub fn new(ordinal: u32, fixture: Fixture, view: Box<dyn GameView>) -> Screening {
        Screening {
            fixture,
            ordinal,
            replay: None,
            is_unplayed: false,
            has_passed: false,
            view,
            scores: Scores::default(),
            opening: OpeningOnShow::default(),
            record: Query::default(),
            at: 0.0,
            introduced: 0.0,
            lingered: 0.0,
        }
    }

    pub fn fetch(&mut self, programme: &mut Programme, shell: &mut Shell<'_>) {
        if self.replay.is_some() || self.has_passed {
            return;
        }
        let id = programme.league.game(self.fixture.number);
        let answer = self.record.get(shell.backend, id, read);
        self.is_unplayed = matches!(answer.as_deref(), Some(None));
        let Some(Some(record)) = answer.as_deref() else { return };
        match Replay::of_record(id, record.clone()) {
            Ok(replay) => self.replay = Some(replay),
            Err(error) => {
                shell.ask(Command::Complain(say!("projector-left-out-game", number = id.number(), error)));
                programme.count(self.fixture, record.verdict.result);
                self.pass(programme);
            }
        }
    }

    pub fn turns_shown(&self) -> usize {
        self.at as usize
    }

    pub fn is_moving(&self) -> bool {
        self.replay.is_some() && !self.has_passed
    }

    pub fn advance(&mut self, seconds: f32, speed: f32, programme: &mut Programme) {
        let Some(replay) = self.replay.as_ref().filter(|_| !self.has_passed) else { return };
        let end = replay.turns() as f64;
        if self.introduced < OPENING_SECONDS {
            self.introduced += seconds * speed;
        } else if self.at < end {
            self.at = end.min(self.at + f64::from(seconds * speed / self.view.seconds_for(replay, self.at as usize)));
        } else {
            self.lingered += seconds;
            // However fast the games go, a result stays long enough to be read.
            if self.lingered >= RESULT_SECONDS / speed.clamp(1.0, 2.0) {
                self.pass(programme);
            }
            return;
        }
        self.count_if_seen(programme);
    }

    /// The only way to the game's result.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.replay.as_ref().filter(|_| self.is_seen())?.verdict.as_ref()
    }

    fn is_seen(&self) -> bool {
        self.introduced >= OPENING_SECONDS
            && self.replay.as_ref().is_some_and(|replay| self.at >= replay.turns() as f64)
    }

    fn count_if_seen(&self, programme: &mut Programme) {
        self.verdict().inspect(|verdict| programme.count(self.fixture, verdict.result));
    }

    pub fn skip_to_result(&mut self, programme: &mut Programme) {
        if let Some(replay) = &self.replay {
            self.introduced = OPENING_SECONDS;
            self.at = replay.turns() as f64;
            self.count_if_seen(programme);
        }
    }

    pub fn pass(&mut self, programme: &mut Programme) {
        if !std::mem::replace(&mut self.has_passed, true) {
            programme.pass(self.fixture);
        }
    }

    /// As far as the room has seen the game.
    pub fn opening(&mut self, notation: Option<&'static str>, shell: &Shell<'_>) -> Option<OpeningName> {
        self.opening.name(Moment { notation, ..Moment::at(self.replay.as_ref()?, self.at) }, shell.backend)
    }

    pub fn card(&mut self) -> Option<Card<'_>> {
        let is_seen = self.is_seen();
        let replay = self.replay.as_ref()?;
        Some(Card {
            titles: &[],
            moment: Moment::at(replay, self.at),
            view: &mut *self.view,
            scores: &mut self.scores,
            verdict: replay.verdict.as_ref().filter(|_| is_seen),
            running: None,
            notice: None,
        })
    }
}
