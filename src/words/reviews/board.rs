//! A mistake in a board game, in one sentence.

use crate::analysis::review::{Cause, Finish, PieceKind};

fn spoils(piece: Option<PieceKind>) -> &'static str {
    let Some(piece) = piece else { return "material" };
    match piece {
        PieceKind::Pawn => "a pawn",
        PieceKind::Knight => "a knight",
        PieceKind::Bishop => "a bishop",
        PieceKind::Rook => "a rook",
        PieceKind::Queen => "the queen",
        PieceKind::Soldier => "a soldier",
        PieceKind::Advisor => "an advisor",
        PieceKind::Elephant => "an elephant",
        PieceKind::Horse => "a horse",
        PieceKind::Cannon => "a cannon",
        PieceKind::Chariot => "a chariot",
        PieceKind::Man => "a man",
        PieceKind::King => "a king",
    }
}

/// The moves are written as the user reads them. `reply` is the opponent's answer to `played`.
pub fn sentence(cause: Cause, played: &str, reply: Option<&str>, better: &str) -> String {
    match (cause, reply) {
        (Cause::AllowsWin { moves: 0, .. }, _) => format!("{played} loses the game at once; {better} was better."),
        (Cause::AllowsWin { finish: Finish::Mate, moves: 1 }, Some(reply)) => {
            format!("{played} allows mate by {reply}; {better} was better.")
        }
        (Cause::AllowsWin { finish: Finish::Five, moves: 1 }, Some(reply)) => {
            format!("{played} allows five in a row at {reply}; {better} was better.")
        }
        (Cause::AllowsWin { moves: 1, .. }, _) => {
            format!("{played} lets the opponent win with its next move; {better} was better.")
        }
        (Cause::AllowsWin { finish: Finish::Mate, moves }, _) => {
            format!("{played} allows mate in {moves} moves; {better} was better.")
        }
        (Cause::AllowsWin { finish: Finish::Five, moves }, _) => {
            format!("{played} allows five in a row in {moves} moves; {better} was better.")
        }
        (Cause::AllowsWin { finish: Finish::Other, moves }, _) => {
            format!("{played} lets the opponent win in {moves} moves; {better} was better.")
        }
        (Cause::MissedWin { finish: Finish::Five, moves: 1 }, _) => {
            format!("{played} misses a win; {better} makes five in a row.")
        }
        (Cause::MissedWin { moves: 1, .. }, _) => format!("{played} misses a win; {better} wins at once."),
        (Cause::MissedWin { finish: Finish::Mate, moves }, _) => {
            format!("{played} misses a win; {better} mates in {moves} moves.")
        }
        (Cause::MissedWin { moves, .. }, _) => format!("{played} misses a win; {better} wins in {moves} moves."),
        (Cause::LosesMaterial(piece), Some(reply)) => {
            format!("{played} loses {} after {reply}; {better} was better.", spoils(piece))
        }
        (Cause::LosesMaterial(piece), None) => format!("{played} loses {}; {better} was better.", spoils(piece)),
        (Cause::MissedMaterial(piece), _) => format!("{played} misses a chance; {better} wins {}.", spoils(piece)),
        (Cause::AllowsDraw, _) => format!("{played} ends the game in a draw; {better} keeps the lead."),
        (Cause::LosesLead, _) => format!("{played} gives up the lead; {better} keeps it."),
        (_, Some(reply)) => format!("{played} makes the position worse, as {reply} shows; {better} was better."),
        (_, None) => format!("{played} makes the position worse; {better} was better."),
    }
}
