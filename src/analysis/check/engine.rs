//! An engine against its protocol, point by point. Each fault comes with the lines that show it.

use std::sync::Arc;
use std::time::Duration;

use super::{CheckReport, EngineTest, Observation, Severity, Shortcoming};
use crate::games::{Ban, Game, PerSide, Position, Setup, Side};
use crate::players::console::{Console, ConsoleLine};
use crate::players::engine::{self, Engine};
use crate::players::{
    ArenaFault, Clock, Failure, FaultCause, Limits, Player, PlayerPool, Program, Reply, Request, Seating, TimeControl,
    Waiter,
};
use crate::referee::Interruption;

const LINES_SHOWN: usize = 8;

/// Short, so that the whole check takes seconds, and with a wide margin, since a busy machine is no fault of the engine's.
pub const TRIAL_LIMITS: Limits = Limits {
    time: TimeControl::Game { moves: None, base_ms: 2000, increment_ms: 20 },
    move_cap: None,
    memory: None,
    depth: None,
    nodes: None,
    margin: Duration::from_secs(1),
    ponder: false,
    sandbox: false,
};

pub fn last_lines(lines: &[ConsoleLine], side: Side) -> Vec<String> {
    ConsoleLine::last_of(lines, side, LINES_SHOWN).iter().map(ToString::to_string).collect()
}

/// One search that the engine is put to.
struct Point<'a> {
    test: EngineTest,
    /// How a failure counts.
    severity: Severity,
    start: &'a dyn Position,
    moves: &'a [String],
    limits: Limits,
    banned: &'a [String],
    stop_after: Option<Duration>,
}

struct Examiner<'a> {
    game: &'static dyn Game,
    player: Box<dyn Player>,
    waiter: &'a Waiter,
    report: &'a mut CheckReport,
}

fn shortcoming(failure: Failure) -> Result<Shortcoming, Interruption> {
    match failure {
        Failure::Player(fault) => Ok(Shortcoming::Fault(fault.cause)),
        Failure::Arena(why) => Ok(Shortcoming::Arena(why)),
        Failure::Cancelled => Err(Interruption::Cancelled),
    }
}

impl Examiner<'_> {
    /// Returns what is wrong with its answer, if anything.
    fn search(&mut self, point: &Point<'_>, console: &Arc<Console>) -> Result<Option<Shortcoming>, Failure> {
        let Point { start, moves, limits, banned, .. } = *point;
        let mut position = start.duplicate();
        moves
            .iter()
            .try_for_each(|action| position.replay(action, None))
            .map_err(|error| Failure::Arena(ArenaFault::BadMove(error)))?;
        let game = self.game;
        let side = position.side_to_move();
        let clocks = PerSide([Clock::new(limits.time); 2]);
        self.player
            .begin(&Seating { game, side, seed: 1, start, limits, offer_simulate: false, console }, self.waiter)?;
        self.player.prepare(
            &Request { start, moves, position: &*position, clocks: &clocks, limits, banned, draw_offered: false },
            self.waiter,
        )?;
        self.player.go();
        let limit = point.stop_after.unwrap_or(clocks[side].remaining);
        let mut reply = self.waiter.wait(&mut *self.player, limit, Player::listen).outcome?;
        if reply.is_none() {
            self.player.hurry();
            reply = self.waiter.wait(&mut *self.player, limits.margin, Player::listen).outcome?;
        }
        Ok(match reply {
            Some(Reply::Action { action, .. }) => match position.play(&action) {
                Ok(played) => banned.contains(&played.action).then_some(Shortcoming::PlayedBanned(played.action)),
                Err(error) => Some(Shortcoming::Fault(FaultCause::Action(error))),
            },
            Some(_) => Some(Shortcoming::GaveUp),
            None => Some(Shortcoming::IgnoredStop { ms: limits.margin.as_millis() as u64 }),
        })
    }

    /// Returns whether the point was passed.
    fn examine(&mut self, point: &Point<'_>) -> Result<bool, Interruption> {
        let console = Arc::<Console>::default();
        let outcome = self.search(point, &console);
        let lines = console.lines(true);
        let lines = lines.last().map(|last| last_lines(&lines, last.side)).unwrap_or_default();
        self.player.finish(None);
        let Some(why) = outcome.or_else(|failure| shortcoming(failure).map(Some))? else {
            self.report.add(Severity::Passed, None, Observation::Passed(point.test));
            return Ok(true);
        };
        self.report.add(point.severity, None, Observation::Failed { test: point.test, why, console: lines });
        Ok(false)
    }
}

/// Under the first of the game's trial setups that it can play, which is returned.
pub fn examine(
    report: &mut CheckReport,
    game: &'static dyn Game,
    engine: &Engine,
    waiter: &Waiter,
) -> Result<Setup, Interruption> {
    let mut first_failure = None;
    for setup in game.trial_setups() {
        let mut attempt = CheckReport::default();
        examine_from(&mut attempt, game, engine, &setup, waiter)?;
        if attempt.worst() != Severity::Fault {
            report.findings.extend(attempt.findings);
            return Ok(setup);
        }
        first_failure.get_or_insert(attempt.findings);
    }
    report.findings.extend(first_failure.unwrap_or_default());
    Ok(Setup::default())
}

fn examine_from(
    report: &mut CheckReport,
    game: &'static dyn Game,
    engine: &Engine,
    setup: &Setup,
    waiter: &Waiter,
) -> Result<(), Interruption> {
    let console = Arc::<Console>::default();
    let protocol = engine.protocol;
    match engine::visit(engine, &console, waiter) {
        Ok((identity, does_quit)) => {
            let greeted = Observation::Greeted { protocol, name: identity.name, options: identity.options.len() };
            report.add(Severity::Passed, None, greeted);
            match does_quit {
                true => report.add(Severity::Passed, None, Observation::Quits),
                false => report.add(Severity::Warning, None, Observation::DoesNotQuit),
            }
        }
        Err(failure) => {
            let console = last_lines(&console.lines(true), Side::First);
            report.add(
                Severity::Fault,
                None,
                Observation::DoesNotStart { protocol, why: shortcoming(failure)?, console },
            );
            return Ok(());
        }
    }
    let unplayable = |error: crate::games::PositionError| Interruption::Arena(error.into());
    let start = game.start(setup).map_err(unplayable)?;
    let (moves, later) = opening_moves(&*start, 5);
    let set_up = game.start(&Setup { position: Some(later.text()), ..setup.clone() }).map_err(unplayable)?;
    let mut examiner =
        Examiner { game, player: PlayerPool::default().take(&Program::Engine(engine.clone())), waiter, report };
    let limits = TRIAL_LIMITS;
    let first = Point {
        test: EngineTest::FromStart,
        severity: Severity::Fault,
        start: &*start,
        moves: &[],
        limits,
        banned: &[],
        stop_after: None,
    };
    if !examiner.examine(&first)? {
        return Ok(());
    }
    examiner.examine(&Point { test: EngineTest::MoveList, moves: &moves, ..first })?;
    let lesser = Point { severity: Severity::Warning, start: &*set_up, ..first };
    examiner.examine(&Point { test: EngineTest::SetUpPosition, ..lesser })?;
    let fixed = Limits { time: TimeControl::PerMove { ms: 200 }, ..limits };
    let endless = Limits { time: TimeControl::Unlimited, ..limits };
    examiner.examine(&Point { test: EngineTest::FixedTime, limits: fixed, ..lesser })?;
    if engine.protocol.can_stop() {
        examiner.examine(&Point {
            test: EngineTest::Stop,
            limits: endless,
            stop_after: Some(Duration::from_millis(200)),
            ..lesser
        })?;
    }
    if game.abilities().ban == Some(Ban::Repetition) {
        let all_but_one = set_up.legal_actions().unwrap_or_default().split_off(1);
        examiner.examine(&Point { test: EngineTest::BannedMoves, banned: &all_but_one, ..lesser })?;
    }
    Ok(())
}

/// Some legal moves that are in no book, and the position after them.
fn opening_moves(start: &dyn Position, count: usize) -> (Vec<String>, Box<dyn Position>) {
    let mut position = start.duplicate();
    let mut moves = Vec::new();
    for _ in 0..count {
        let quiet = position
            .legal_actions()
            .unwrap_or_default()
            .into_iter()
            .filter(|action| action.starts_with(['a', 'b']))
            .min();
        moves.extend(quiet.filter(|action| position.replay(action, None).is_ok()));
    }
    (moves, position)
}
