//! Which protocol a standalone program speaks, where nobody has said.

use super::oneshot::TRIAL_MS;
use crate::analysis::ask::{Adviser, Answer};
use crate::games::{Game, PerSide, PlayerKind, Setup, Side};
use crate::league::Entrant;
use crate::players::json::Signs;
use crate::players::oneshot::Standalone;
use crate::players::{Program, Waiter};
use crate::referee::{Interruption, Scoresheet};

/// Whatever can play as a one-shot program is one. A program that looks like the other kind is tried, in the sandbox.
pub fn find_protocol(game: &'static dyn Game, program: Standalone, waiter: &Waiter) -> Result<Program, Interruption> {
    let json = Program::Json(program.clone().into());
    if !game.abilities().takes(PlayerKind::Oneshot) {
        return Ok(json);
    }
    let signs = Signs::of_program(&program);
    let oneshot = Program::Oneshot(program);
    let plays = |program: &Program| -> Result<bool, Interruption> {
        let sheet =
            Scoresheet { game, setup: Setup::default(), names: PerSide::default(), turns: Vec::new(), time: None };
        let answer =
            Adviser::new(Entrant::new("it".into(), program.clone()), TRIAL_MS).ask(&sheet, 0, Side::First, waiter)?;
        Ok(matches!(answer, Answer::Played(_)))
    };
    let is_json = signs != Signs::None && !plays(&oneshot)? && (signs == Signs::Clear || plays(&json)?);
    Ok(if is_json { json } else { oneshot })
}
