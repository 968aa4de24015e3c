//! How a game came to its result.

use std::fmt::{Display, Formatter, Result};

use crate::games::{GameResult, Reason, Side};
use crate::players::Fault;
use crate::referee::{Explanation, Grounds, PackedExplanation, Record, Ruling, Verdict, printable};

pub fn when(turn: Option<usize>) -> String {
    turn.map_or("before its first turn".into(), |turn| format!("on turn {turn}"))
}

/// With the line of the source, if that is known.
pub fn placed(fault: &Fault) -> String {
    // A clock stops a player wherever it happens to be, which need not be the slow part.
    let near = if fault.reason() == Reason::Timeout { "near " } else { "" };
    let place = super::projects::place(fault.file.as_deref(), fault.line);
    let place = place.map(|place| format!(" ({near}{place})")).unwrap_or_default();
    printable(&format!("{}{place}", fault.cause))
}

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Won { winner, grounds } => write!(out, "{winner} wins: {grounds}."),
            Self::Drawn(grounds) => write!(out, "Drawn: {grounds}."),
            Self::Forfeited { player, turn, fault, unable_to_mate } => {
                write!(out, "{} forfeits {}: {}.", printable(player), when(*turn), placed(fault))?;
                let Some(opponent) = unable_to_mate else { return Ok(()) };
                write!(out, " It is a draw, since {opponent} lacks the pieces to give mate.")
            }
            Self::Ruled { winner: Some(winner), note } => write!(out, "{winner} wins by the arbiter's ruling: {note}"),
            Self::Ruled { winner: None, note } => write!(out, "Drawn by the arbiter's ruling: {note}"),
            Self::Recorded { winner: Some(winner), .. } => write!(out, "{winner} wins, as recorded."),
            Self::Recorded { result: GameResult::Draw, .. } => write!(out, "Drawn, as recorded."),
            Self::Recorded { .. } => write!(out, "The record gives no result."),
            Self::Entered { winner: Some(winner) } => write!(out, "{winner} wins. The result was entered by hand."),
            Self::Entered { winner: None } => write!(out, "Drawn. The result was entered by hand."),
            Self::Sentence(sentence) => sentence.fmt(out),
        }
    }
}

impl Display for PackedExplanation {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        self.unpack().fmt(out)
    }
}

impl Display for Grounds {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let pawns = |score: i32| f64::from(score) / 100.0;
        match self {
            Self::Rules(cause) => cause.fmt(out),
            Self::TurnLimit { turns } => write!(out, "the game reached its limit of {turns} turns"),
            Self::Agreement => write!(out, "the players agreed to it"),
            Self::Resigned { player } => write!(out, "{player} resigned"),
            Self::TrustedClaim { player } => write!(out, "{player} claimed it, and is trusted"),
            Self::SawItselfBehind { player, score, moves } => {
                write!(out, "{player} has seen itself {:.2} or more behind for {moves} moves", pawns(*score))
            }
            Self::ScoresLevel { score, moves } => {
                write!(out, "both scores have been within {:.2} of level for {moves} moves", pawns(*score))
            }
            Self::MoveLimit { moves } => write!(out, "each side has made {moves} moves"),
            Self::Tablebases { is_won: true } => write!(out, "the Syzygy tables show a forced mate"),
            Self::Tablebases { is_won: false } => write!(out, "the Syzygy tables show no forced mate"),
        }
    }
}

impl Display for Ruling {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Ruling { result, note, overruled: Verdict { result: before, detail, .. }, .. } = self;
        let deed = result.map_or("ordered a replay".into(), |result| format!("ruled {}", result.score()));
        write!(out, "The arbiter {deed}: \"{note}\". Until then it stood {}. {detail}", before.score())
    }
}

impl Record {
    /// Such as "Ada ran under Node, and Rookie under QuickJS."
    pub fn runtimes_sentence(&self) -> Option<String> {
        let ran = |side: Side| Some((&self.sheet.names[side], self.runtimes[side]?.title()));
        match Side::BOTH.map(ran) {
            [None, None] => None,
            [Some((_, first)), Some((_, second))] if first == second => Some(format!("Both ran under {first}.")),
            [Some((name, runtime)), Some((other, its))] => {
                Some(format!("{name} ran under {runtime}, and {other} under {its}."))
            }
            [Some((name, runtime)), None] | [None, Some((name, runtime))] => {
                Some(format!("{name} ran under {runtime}."))
            }
        }
    }
}
