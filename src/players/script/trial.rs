//! Lets a bot play both sides of a short game under QuickJS, to see how much work its turns are.

use std::sync::Arc;
use std::time::Duration;

use super::player::{Notes, ScriptPlayer};
use super::weight::{HEAVY_MS, Subject, Weight};
use super::{Runtime, Script};
use crate::games::{Game, PerSide, Setup};
use crate::players::{Clock, Failure, Limits, Player, Reply, Request, Seating, Waiter};

const MOST_TURNS: usize = 24;

/// Of CPU time. What a trial misses is found in the bot's games.
const LONGEST_TRIAL_MS: u32 = 300;

/// Beyond the limit, at which the worker reports by itself.
const TIME_TO_REPORT: Duration = Duration::from_millis(150);

impl Subject {
    /// Holds a trial from `setup`, unless the weight is known.
    pub fn weigh(&self, game: &'static dyn Game, setup: &Setup, waiter: &Waiter) -> Result<Weight, Failure> {
        match self.known_weight() {
            Some(weight) => Ok(weight),
            None => Ok(self.note(hold(self, game, setup, waiter)?)),
        }
    }
}

/// A fault only ends the trial. It is for the referee to judge, in a real game.
fn hold(subject: &Subject, game: &'static dyn Game, setup: &Setup, waiter: &Waiter) -> Result<Weight, Failure> {
    let script = Script { runtime: Runtime::QuickJs, ..Script::new(subject.source.clone()) };
    let mut player = ScriptPlayer::new(script, Notes::default());
    match play(&mut player, subject, game, setup, waiter) {
        Ok(()) | Err(Failure::Player(_)) => Ok(player.cost().heaviest),
        Err(failure) => Err(failure),
    }
}

fn play(
    player: &mut ScriptPlayer,
    subject: &Subject,
    game: &'static dyn Game,
    setup: &Setup,
    waiter: &Waiter,
) -> Result<(), Failure> {
    let start = &*game.start(setup).map_err(|error| Failure::Arena(error.into()))?;
    let mut position = start.duplicate();
    let mut moves = Vec::new();
    let limits = Limits::default();
    let clocks = &PerSide([Clock::new(limits.time); 2]);
    let console = &Arc::default();
    let is_heavy = |player: &ScriptPlayer| player.cost().heaviest.0 >= HEAVY_MS;
    while moves.len() < MOST_TURNS
        && position.ending().is_none()
        && player.cost().cpu_ms < LONGEST_TRIAL_MS
        && !is_heavy(player)
    {
        // Loading it anew for each turn keeps the two sides apart, without a second worker.
        let side = position.side_to_move();
        let offer_simulate = subject.offer_simulate;
        player.begin(&Seating { game, side, seed: setup.seed, start, limits, offer_simulate, console }, waiter)?;
        let request =
            Request { start, moves: &moves, position: &*position, clocks, limits, banned: &[], draw_offered: false };
        player.prepare(&request, waiter)?;
        player.go();
        let waited = waiter.wait(player, clocks[side].remaining + TIME_TO_REPORT, |player, until| {
            if is_heavy(player) { Ok(Some(None)) } else { Ok(player.listen(until)?.map(Some)) }
        });
        match waited.outcome? {
            Some(Some(Reply::Action { action, .. })) if let Ok(played) = position.play(&action) => {
                moves.push(played.action);
            }
            Some(_) => break,
            None => player.note_silence(),
        }
    }
    Ok(())
}
