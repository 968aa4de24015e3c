//! An engine against its protocol, point by point. Each fault comes with the lines that show it.

use std::sync::Arc;
use std::time::Duration;

use super::{CheckReport, Severity};
use crate::games::{Ban, Game, PerSide, Position, Setup, Side};
use crate::players::console::{Console, ConsoleLine};
use crate::players::engine::{self, Engine};
use crate::players::{
    Clock, Failure, Fault, Limits, Player, PlayerPool, Program, Reply, Request, Seating, TimeControl, Waiter,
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

/// The end of a console, as further lines of a message.
pub fn last_lines(lines: &[ConsoleLine], side: Side) -> String {
    ConsoleLine::last_of(lines, side, LINES_SHOWN).iter().map(|line| format!("\n{line}")).collect()
}

/// One search that the engine is put to.
struct Point<'a> {
    /// Completes "it …".
    claim: &'a str,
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

impl Examiner<'_> {
    fn search(&mut self, point: &Point<'_>, console: &Arc<Console>) -> Result<(), Failure> {
        let Point { start, moves, limits, banned, .. } = *point;
        let mut position = start.duplicate();
        moves.iter().try_for_each(|action| position.replay(action, None)).map_err(|error| Failure::Arena(error.0))?;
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
        let wrong = |cause: String| Failure::from(Fault::new(crate::games::Reason::IllegalMove, cause));
        let action = match reply {
            Some(Reply::Action { action, .. }) => position.play(&action).map_err(|error| wrong(error.0))?.action,
            Some(_) => return Err(wrong("it gave up a game that has hardly begun".into())),
            None => {
                return Err(wrong(format!(
                    "no move came within {} ms of being told to stop",
                    limits.margin.as_millis()
                )));
            }
        };
        if banned.contains(&action) { Err(wrong(format!("it played {action}"))) } else { Ok(()) }
    }

    /// Returns whether the point was passed.
    fn examine(&mut self, point: &Point<'_>) -> Result<bool, Interruption> {
        let console = Arc::<Console>::default();
        let outcome = self.search(point, &console);
        let lines = console.lines(true);
        let lines = lines.last().map(|last| last_lines(&lines, last.side)).unwrap_or_default();
        self.player.finish(None);
        match outcome {
            Ok(()) => self.report.add(Severity::Passed, None, format!("it {}", point.claim)),
            Err(Failure::Cancelled) => return Err(Interruption::Cancelled),
            Err(Failure::Player(Fault { ref cause, .. }) | Failure::Arena(ref cause)) => {
                self.report.add(
                    point.severity,
                    None,
                    format!("it fails the test that it {}: {cause}{lines}", point.claim),
                );
            }
        }
        Ok(outcome.is_ok())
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
    let title = engine.protocol.title();
    match engine::visit(engine, &console, waiter) {
        Ok((identity, does_quit)) => {
            let name = identity.name.map(|name| format!(" as \"{name}\"")).unwrap_or_default();
            report.add(
                Severity::Passed,
                None,
                format!(
                    "it starts and answers the {title} greeting{name}; options offered: {}",
                    identity.options.len()
                ),
            );
            match does_quit {
                true => report.add(Severity::Passed, None, "it quits when asked"),
                false => report.add(Severity::Warning, None, "it does not quit when asked, so it will be killed"),
            }
        }
        Err(Failure::Cancelled) => return Err(Interruption::Cancelled),
        Err(Failure::Player(Fault { cause, .. }) | Failure::Arena(cause)) => {
            report.add(
                Severity::Fault,
                None,
                format!(
                    "it does not start as a {title} engine: {cause}{}",
                    last_lines(&console.lines(true), Side::First)
                ),
            );
            return Ok(());
        }
    }
    let unplayable = |error: crate::games::PositionError| Interruption::Arena(error.0);
    let start = game.start(setup).map_err(unplayable)?;
    let (moves, later) = opening_moves(&*start, 5);
    let set_up = game.start(&Setup { position: Some(later.text()), ..setup.clone() }).map_err(unplayable)?;
    let mut examiner =
        Examiner { game, player: PlayerPool::default().take(&Program::Engine(engine.clone())), waiter, report };
    let limits = TRIAL_LIMITS;
    let first = Point {
        claim: "moves from the start",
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
    examiner.examine(&Point { claim: "follows a list of moves", moves: &moves, ..first })?;
    let lesser = Point { severity: Severity::Warning, start: &*set_up, ..first };
    examiner.examine(&Point { claim: "moves from a position that is set up", ..lesser })?;
    let fixed = Limits { time: TimeControl::PerMove { ms: 200 }, ..limits };
    let endless = Limits { time: TimeControl::Unlimited, ..limits };
    examiner.examine(&Point { claim: "keeps to a fixed time a move", limits: fixed, ..lesser })?;
    if engine.protocol.can_stop() {
        examiner.examine(&Point {
            claim: "moves when told to stop",
            limits: endless,
            stop_after: Some(Duration::from_millis(200)),
            ..lesser
        })?;
    }
    if game.abilities().ban == Some(Ban::Repetition) {
        let all_but_one = set_up.legal_actions().unwrap_or_default().split_off(1);
        examiner.examine(&Point { claim: "avoids banned moves", banned: &all_but_one, ..lesser })?;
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
