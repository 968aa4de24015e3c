use std::time::Duration;

use super::{Forfeit, Record, Scoresheet, Turn, Verdict, printable};
use crate::games::{Ending, Game, GameResult, PerSide, Position, Reason, Setup, Side};
use crate::players::{Clock, Failure, Fault, Player, Request, Seating, TimeControl, Watch};

/// A late answer loses all the same, but waiting a moment for it may tell where the player was stuck.
const TIME_TO_EXPLAIN: Duration = Duration::from_millis(150);

/// What a game is played under.
#[derive(Clone, Debug)]
pub struct Conditions {
    pub game: &'static dyn Game,
    pub setup: Setup,
    pub time: PerSide<TimeControl>,
    /// After this many single moves the game is drawn.
    pub max_turns: Option<u32>,
    pub offer_simulate: bool,
}

/// Why a game has no result. It costs nobody a point.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Interruption {
    #[error("{0}")]
    Arena(String),
    #[error("the game was cancelled")]
    Cancelled,
}

/// Follows a game while it is played.
pub trait Spectator {
    fn began(&mut self, _sheet: &Scoresheet) {}
    fn played(&mut self, _turn: &Turn) {}
}

impl Spectator for () {}

pub fn play(
    conditions: &Conditions,
    names: PerSide<String>,
    players: &mut PerSide<Box<dyn Player>>,
    watch: &Watch,
    spectator: &mut dyn Spectator,
) -> Result<Record, Interruption> {
    let game = conditions.game;
    let position = game.start(&conditions.setup).map_err(|error| Interruption::Arena(error.0))?;
    let setup = Setup { position: Some(position.text()), ..conditions.setup.clone() };
    let sheet = Scoresheet { game, setup, names, turns: Vec::new() };
    spectator.began(&sheet);
    let clocks = PerSide(conditions.time.0.map(Clock::new));
    let mut table = Table { conditions, players, watch, position, sheet, clocks, thought: Duration::ZERO };
    let verdict = table.play_out(spectator);
    table.players.0.iter_mut().for_each(|player| player.finish());
    Ok(Record { verdict: verdict?, sheet: table.sheet })
}

struct Table<'a> {
    conditions: &'a Conditions,
    players: &'a mut PerSide<Box<dyn Player>>,
    watch: &'a Watch,
    position: Box<dyn Position>,
    sheet: Scoresheet,
    clocks: PerSide<Clock>,
    /// How long the current turn has taken.
    thought: Duration,
}

impl Table<'_> {
    fn play_out(&mut self, spectator: &mut dyn Spectator) -> Result<Verdict, Interruption> {
        for side in Side::BOTH {
            let Conditions { game, offer_simulate, .. } = *self.conditions;
            let seating = Seating { game, side, seed: self.sheet.setup.seed, clock: self.clocks[side], offer_simulate };
            if let Err(failure) = self.players[side].begin(&seating, self.watch) {
                return self.forfeit(side, failure, "before its first turn");
            }
        }
        loop {
            if let Some(ending) = self.position.ending().or_else(|| self.turn_limit()) {
                return Ok(self.verdict(ending));
            }
            let side = self.position.side_to_move();
            match self.take_turn(side) {
                Ok(turn) => {
                    spectator.played(&turn);
                    self.sheet.turns.push(turn);
                }
                Err(failure) => return self.forfeit(side, failure, &format!("on turn {}", self.sheet.turns.len() + 1)),
            }
        }
    }

    fn turn_limit(&self) -> Option<Ending> {
        let limit = self.conditions.max_turns.filter(|&limit| self.sheet.turns.len() >= limit as usize)?;
        Some(Ending::draw(Reason::TurnLimit, format!("the game reached its limit of {limit} turns")))
    }

    fn take_turn(&mut self, side: Side) -> Result<Turn, Failure> {
        self.thought = Duration::ZERO;
        self.watch.hold_while_paused()?;
        let player = &mut self.players[side];
        let request = Request { position: &*self.position, turn: self.sheet.turns.len(), clocks: &self.clocks };
        player.prepare(&request, self.watch)?;
        let limit = self.clocks[side].remaining;
        let mut asked = false;
        let waited = self.watch.wait(limit + TIME_TO_EXPLAIN, |until| {
            if !std::mem::replace(&mut asked, true) {
                player.go();
            }
            player.listen(until)
        });
        self.thought = waited.elapsed;
        let reply = waited.outcome?.filter(|_| waited.elapsed <= limit).ok_or(Fault::timeout(limit))?;
        let played = self.position.play(&reply.action).map_err(|error| Fault::new(Reason::IllegalMove, error.0))?;
        let clock = &mut self.clocks[side];
        clock.charge(waited.elapsed);
        Ok(Turn {
            side,
            action: played.action,
            effect: played.effect,
            ms: milliseconds(waited.elapsed),
            ms_left: clock.runs_on().then_some(clock.remaining.as_millis() as u64),
            log: player.take_log(),
        })
    }

    fn verdict(&self, Ending { result, reason, cause }: Ending) -> Verdict {
        let detail = match result.winner() {
            Some(winner) => format!("{} wins: {cause}.", self.sheet.names[winner]),
            None => format!("Drawn: {cause}."),
        };
        Verdict { result, reason, detail, forfeit: None }
    }

    fn forfeit(&mut self, side: Side, failure: Failure, when: &str) -> Result<Verdict, Interruption> {
        let Fault { reason, cause, line } = match failure {
            Failure::Player(fault) => fault,
            Failure::Arena(why) => return Err(Interruption::Arena(why)),
            Failure::Cancelled => return Err(Interruption::Cancelled),
        };
        // A clock stops a player wherever it happens to be, which need not be the slow part.
        let near = if reason == Reason::Timeout { "near " } else { "" };
        let place = line.map(|line| format!(" ({near}line {line})")).unwrap_or_default();
        let detail = printable(&format!("{} forfeits {when}: {cause}{place}.", self.sheet.names[side]));
        let forfeit = Forfeit { side, line, ms: milliseconds(self.thought), log: self.players[side].take_log() };
        Ok(Verdict { result: GameResult::win_for(!side), reason, detail, forfeit: Some(forfeit) })
    }
}

/// To the microsecond.
fn milliseconds(duration: Duration) -> f64 {
    duration.as_micros() as f64 / 1000.0
}
