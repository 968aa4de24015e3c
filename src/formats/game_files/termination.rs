//! The words with which `match` ends a game, on its output and in its PGN.

use crate::games::{Reason, Side};
use crate::referee::Record;

/// Why a game ended, in Cute Chess's words where it has any.
pub fn termination(Record { sheet, verdict, .. }: &Record) -> String {
    let name = |side: Side| sheet.game.side_name(side);
    let winner = verdict.result.winner();
    let culprit = verdict.forfeit.as_ref().map(|forfeit| forfeit.side).or(winner.map(|side| !side)).map_or("", name);
    let by_tables = if verdict.detail.contains("Syzygy") { ": SyzygyTB" } else { "" };
    match (verdict.reason, winner.map(name)) {
        (Reason::Checkmate, Some(winner)) => format!("{winner} mates"),
        (Reason::Adjudication, Some(winner)) => format!("{winner} wins by adjudication{by_tables}"),
        (Reason::Adjudication, None) => format!("Draw by adjudication{by_tables}"),
        (Reason::Timeout, Some(_)) => format!("{culprit} loses on time"),
        (Reason::IllegalMove, Some(_)) => format!("{culprit} makes an illegal move"),
        (Reason::Crash, Some(_)) => format!("{culprit} disconnects"),
        (Reason::FalseClaim, Some(_)) => format!("{culprit} makes an invalid result claim"),
        (Reason::Resignation, Some(_)) => format!("{culprit} resigns"),
        (Reason::Repetition, None) if verdict.detail.contains("3 times") => "Draw by 3-fold repetition".into(),
        (Reason::NoProgress, None) if verdict.detail.contains("50 moves") => "Draw by fifty moves rule".into(),
        (Reason::InsufficientMaterial, None) => "Draw by insufficient mating material".into(),
        (reason, None) => format!("Draw by {}", reason.as_ref().replace('-', " ")),
        (reason, Some(winner)) => format!("{winner} wins by {}", reason.as_ref().replace('-', " ")),
    }
}
