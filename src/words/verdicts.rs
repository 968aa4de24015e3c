//! How a game came to its result.

use std::fmt::{Display, Formatter, Result};

use super::people::{CORRECTION_NOTE, TAKING_BACK_NOTE};
use crate::games::{GameResult, Reason, Side};
use crate::players::Fault;
use crate::referee::{Explanation, Grounds, PackedExplanation, Record, Ruling, Verdict, printable};
use crate::system::language::sentences;

/// `turn` is `None` before the player's first.
fn forfeit_sentence(player: &str, turn: Option<usize>, cause: &str) -> String {
    let player = printable(player);
    match turn {
        Some(turn) => say!("verdict-forfeit-on-turn", player, turn, cause),
        None => say!("verdict-forfeit-at-start", player, cause),
    }
}

pub const SET_ASIDE_NOTE: &str = "it was played in two copies of the league, and merging set this one aside";

/// The notes that Ringside writes itself are stored in English.
fn translated_note(note: &str) -> &str {
    match note {
        CORRECTION_NOTE => say!("verdict-note-corrected"),
        TAKING_BACK_NOTE => say!("verdict-note-taken-back"),
        SET_ASIDE_NOTE => say!("verdict-note-set-aside"),
        _ => note,
    }
}

/// With the line of the source, if that is known.
pub fn placed(fault: &Fault) -> String {
    let cause = &fault.cause;
    printable(&match super::projects::place(fault.file.as_deref(), fault.line) {
        None => cause.to_string(),
        // A clock stops a player wherever it happens to be, which need not be the slow part.
        Some(place) if fault.reason() == Reason::Timeout => say!("verdict-cause-near", cause, place),
        Some(place) => say!("verdict-cause-at", cause, place),
    })
}

impl Display for Explanation {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Won { winner, grounds } => out.write_str(&say!("verdict-won", winner, grounds)),
            Self::Drawn(grounds) => out.write_str(&say!("verdict-drawn", grounds)),
            Self::Forfeited { player, turn, fault, unable_to_mate } => {
                let forfeit = forfeit_sentence(player, *turn, &placed(fault));
                let draw = unable_to_mate.iter().map(|opponent| say!("verdict-unable-to-mate", opponent));
                out.write_str(&sentences([forfeit].into_iter().chain(draw)))
            }
            Self::Ruled { winner: Some(winner), note } => {
                out.write_str(&say!("verdict-ruled-win", winner, note = translated_note(note)))
            }
            Self::Ruled { winner: None, note } => {
                out.write_str(&say!("verdict-ruled-draw", note = translated_note(note)))
            }
            Self::Recorded { winner: Some(winner), .. } => out.write_str(&say!("verdict-recorded-win", winner)),
            Self::Recorded { result: GameResult::Draw, .. } => out.write_str(say!("verdict-recorded-draw")),
            Self::Recorded { .. } => out.write_str(say!("verdict-recorded-nothing")),
            Self::Entered { winner: Some(winner) } => out.write_str(&say!("verdict-entered-win", winner)),
            Self::Entered { winner: None } => out.write_str(say!("verdict-entered-draw")),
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
            Self::TurnLimit { turns } => out.write_str(&say!("verdict-turn-limit", turns)),
            Self::Agreement => out.write_str(say!("verdict-agreement")),
            Self::Resigned { player } => out.write_str(&say!("verdict-resigned", player)),
            Self::TrustedClaim { player } => out.write_str(&say!("verdict-trusted-claim", player)),
            Self::SawItselfBehind { player, score, moves } => out.write_str(&say!(
                "verdict-saw-itself-behind",
                player,
                score = format!("{:.2}", pawns(*score)),
                moves
            )),
            Self::ScoresLevel { score, moves } => {
                out.write_str(&say!("verdict-scores-level", score = format!("{:.2}", pawns(*score)), moves))
            }
            Self::MoveLimit { moves } => out.write_str(&say!("verdict-move-limit", moves)),
            Self::Tablebases { is_won: true } => out.write_str(say!("verdict-tables-won")),
            Self::Tablebases { is_won: false } => out.write_str(say!("verdict-tables-drawn")),
        }
    }
}

impl Display for Ruling {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let Ruling { result, note, overruled: Verdict { result: before, detail, .. }, .. } = self;
        let note = translated_note(note);
        let before = before.score();
        let ruling = match result {
            Some(result) => say!("verdict-arbiter-ruled", result = result.score(), note, before),
            None => say!("verdict-arbiter-ordered-replay", note, before),
        };
        out.write_str(&sentences([ruling, detail.to_string()]))
    }
}

impl Record {
    /// Such as "Ada ran under Node, and Rookie under QuickJS."
    pub fn runtimes_sentence(&self) -> Option<String> {
        let ran = |side: Side| Some((&self.sheet.names[side], self.runtimes[side]?.title()));
        match Side::BOTH.map(ran) {
            [None, None] => None,
            [Some((_, first)), Some((_, second))] if first == second => Some(say!("verdict-same-runtime", first)),
            [Some((name, runtime)), Some((other, its))] => {
                Some(say!("verdict-two-runtimes", name, runtime, other, its))
            }
            [Some((name, runtime)), None] | [None, Some((name, runtime))] => {
                Some(say!("verdict-one-runtime", name, runtime))
            }
        }
    }
}
