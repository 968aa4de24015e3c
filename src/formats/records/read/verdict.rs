//! The result of a game, as its record gives it.

use super::word::quoted;
use crate::formats::records::RawGame;
use crate::formats::records::scan::results::{is_double_forfeit, read_result_tag};
use crate::games::{GameResult, Reason};
use crate::referee::{Explanation, Scoresheet, Verdict};

pub fn recorded_verdict(sheet: &Scoresheet, result: GameResult) -> Verdict {
    let detail = Explanation::Recorded { result, winner: result.winner().map(|winner| sheet.names[winner].clone()) };
    Verdict { result, reason: Reason::Recorded, detail, forfeit: None }
}

/// With what is doubtful about it.
pub fn result_of(raw: &RawGame, ends_in_double_forfeit: bool) -> (GameResult, Option<String>) {
    let is_known = |result: &GameResult| *result != GameResult::Unknown;
    let tag = raw.tag("Result").unwrap_or_default();
    let tagged = read_result_tag(tag);
    match (raw.result.filter(is_known), tagged.filter(is_known)) {
        (Some(last), Some(tagged)) if last != tagged => {
            let why = say!("files-record-results-differ", tagged = tagged.token(), last = last.token());
            (last, Some(why))
        }
        (Some(result), _) | (_, Some(result)) => (result, None),
        _ if ends_in_double_forfeit || is_double_forfeit(tag) => {
            (GameResult::Unknown, Some(say!("files-record-double-forfeit").into()))
        }
        _ if tagged.is_none() => {
            let why = say!("files-record-no-result", text = quoted(tag));
            (GameResult::Unknown, Some(why))
        }
        _ => (GameResult::Unknown, None),
    }
}
