//! Puts a few positions to a one-shot program, inside the sandbox.

use super::{CheckReport, Observation, Severity};
use crate::analysis::ask::{Adviser, Answer};
use crate::games::{Game, OneshotTrial, PerSide, PlayerKind, Reason, Setup};
use crate::league::Entrant;
use crate::players::{Program, Waiter};
use crate::referee::{Interruption, Scoresheet};

/// As in the competition that the protocol comes from.
pub const TRIAL_MS: u64 = 10_000;

/// It has `ms` for each. Once it has thought for `enough_ms` in all, it is asked no more.
pub fn examine(
    report: &mut CheckReport,
    game: &'static dyn Game,
    program: &Program,
    ms: u64,
    mut enough_ms: f64,
    waiter: &Waiter,
) -> Result<(), Interruption> {
    if !game.abilities().takes(PlayerKind::Oneshot) {
        report.add(Severity::Fault, None, Observation::TakesNoOneshot(game.english_title().into()));
    }
    let mut adviser = Adviser::new(Entrant::new("it".into(), program.clone()), ms);
    for &OneshotTrial { ref task, position, is_basic } in game.abilities().oneshot_trials {
        let task = task.clone();
        let setup = Setup { position: Some(position.into()), ..Setup::default() };
        let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
        let start = sheet.start().map_err(|error| Interruption::Arena(error.into()))?;
        match adviser.ask(&sheet, 0, start.side_to_move(), waiter)? {
            Answer::Played(turn) => {
                report.add(Severity::Passed, None, Observation::SolvedTask { task, action: turn.action, ms: turn.ms });
                enough_ms -= turn.ms;
                if enough_ms <= 0.0 {
                    break;
                }
            }
            Answer::Ended(verdict) => {
                let is_fault = is_basic || verdict.reason == Reason::Restriction;
                let given = start.as_board().map(|board| board.oneshot_line());
                let log = verdict.forfeit.map(|forfeit| forfeit.log).unwrap_or_default();
                let message = Observation::FailedTask { task, explanation: verdict.detail, given, log };
                report.add(if is_fault { Severity::Fault } else { Severity::Warning }, None, message);
                if is_fault {
                    break;
                }
            }
        }
    }
    Ok(())
}
