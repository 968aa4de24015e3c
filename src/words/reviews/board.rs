//! A mistake in a board game, in one sentence.

use crate::analysis::review::{Cause, Finish, PieceKind};

/// What chooses the variant of a message.
fn key(piece: Option<PieceKind>) -> String {
    piece.map_or_else(|| "other".into(), |piece| piece.to_string())
}

/// The moves are written as the user reads them. `reply` is the opponent's answer to `played`.
pub fn sentence(cause: Cause, played: &str, reply: Option<&str>, better: &str) -> String {
    match (cause, reply) {
        (Cause::AllowsWin { moves: 0, .. }, _) => say!("mistake-loses-at-once", played, better),
        (Cause::AllowsWin { finish: Finish::Mate, moves: 1 }, Some(reply)) => {
            say!("mistake-allows-mate-by", played, reply, better)
        }
        (Cause::AllowsWin { finish: Finish::Five, moves: 1 }, Some(reply)) => {
            say!("mistake-allows-five-at", played, reply, better)
        }
        (Cause::AllowsWin { moves: 1, .. }, _) => say!("mistake-allows-win-next", played, better),
        (Cause::AllowsWin { finish: Finish::Mate, moves }, _) => say!("mistake-allows-mate-in", played, moves, better),
        (Cause::AllowsWin { finish: Finish::Five, moves }, _) => say!("mistake-allows-five-in", played, moves, better),
        (Cause::AllowsWin { finish: Finish::Other, moves }, _) => say!("mistake-allows-win-in", played, moves, better),
        (Cause::MissedWin { finish: Finish::Five, moves: 1 }, _) => say!("mistake-misses-five", played, better),
        (Cause::MissedWin { moves: 1, .. }, _) => say!("mistake-misses-win-at-once", played, better),
        (Cause::MissedWin { finish: Finish::Mate, moves }, _) => say!("mistake-misses-mate-in", played, better, moves),
        (Cause::MissedWin { moves, .. }, _) => say!("mistake-misses-win-in", played, better, moves),
        (Cause::LosesMaterial(piece), Some(reply)) => {
            say!("mistake-loses-piece-after", played, piece = key(piece), reply, better)
        }
        (Cause::LosesMaterial(piece), None) => say!("mistake-loses-piece", played, piece = key(piece), better),
        (Cause::MissedMaterial(piece), _) => say!("mistake-misses-piece", played, better, piece = key(piece)),
        (Cause::AllowsDraw, _) => say!("mistake-allows-draw", played, better),
        (Cause::LosesLead, _) => say!("mistake-loses-lead", played, better),
        (_, Some(reply)) => say!("mistake-worsens-as-shown", played, reply, better),
        (_, None) => say!("mistake-worsens", played, better),
    }
}
