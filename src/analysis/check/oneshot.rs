//! Puts a few positions to a one-shot program, inside the sandbox.

use super::{CheckReport, Severity};
use crate::analysis::ask::{Adviser, Answer};
use crate::games::{Game, OneshotTrial, PerSide, PlayerKind, Reason, Setup};
use crate::league::Entrant;
use crate::players::{Program, Waiter};
use crate::referee::{Interruption, Scoresheet};

/// As in the competition that the protocol comes from.
const TRIAL_MS: u64 = 10_000;

pub fn examine(
    report: &mut CheckReport,
    game: &'static dyn Game,
    program: &Program,
    waiter: &Waiter,
) -> Result<(), Interruption> {
    if !game.abilities().takes(PlayerKind::Oneshot) {
        report.add(Severity::Fault, None, format!("a one-shot program cannot play {}", game.title()));
    }
    let mut adviser = Adviser::new(Entrant::new("it".into(), program.clone()), TRIAL_MS);
    for &OneshotTrial { task, position, is_basic } in game.abilities().oneshot_trials {
        let setup = Setup { position: Some(position.into()), ..Setup::default() };
        let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
        let start = sheet.start().map_err(|error| Interruption::Arena(error.0))?;
        match adviser.ask(&sheet, 0, start.side_to_move(), waiter)? {
            Answer::Played(turn) => {
                report.add(Severity::Passed, None, format!("for {task} it played {} in {:.0} ms", turn.action, turn.ms))
            }
            Answer::Ended(verdict) => {
                let is_fault = is_basic || verdict.reason == Reason::Restriction;
                let cause = verdict.detail.split_once(": ").map_or("", |(_, cause)| cause).trim_end_matches('.');
                let given = start.as_board().map(|board| format!("given {}", board.oneshot_line()));
                let evidence: Vec<String> =
                    given.into_iter().chain(verdict.forfeit.into_iter().flat_map(|forfeit| forfeit.log)).collect();
                let message = format!("asked for {task}, {cause}\n{}", evidence.join("\n"));
                report.add(if is_fault { Severity::Fault } else { Severity::Warning }, None, message);
                if is_fault {
                    break;
                }
            }
        }
    }
    Ok(())
}
