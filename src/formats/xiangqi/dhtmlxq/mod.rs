//! DhtmlXQ, the text of dpxq.com that is pasted in forums and embedded in web pages.

mod fields;
mod lines;
mod read;
#[cfg(test)]
mod tests;
mod values;
mod write;

pub use read::read;
pub use write::write;

use super::pieces::RANKS;
use crate::games::Square;

/// Each field with the tag of PGN that it is kept as.
const TAGS: [(&str, &str); 26] = [
    ("title", "Title"),
    ("event", "Event"),
    ("date", "Date"),
    ("place", "Site"),
    ("round", "Round"),
    ("table", "Board"),
    ("group", "Section"),
    ("class", "Class"),
    ("type", "Kind"),
    ("gametype", "Speed"),
    ("timerule", "TimeControl"),
    ("redname", "Red"),
    ("redteam", "RedTeam"),
    ("redlevel", "RedTitle"),
    ("redrating", "RedElo"),
    ("redtime", "RedTime"),
    ("blackname", "Black"),
    ("blackteam", "BlackTeam"),
    ("blacklevel", "BlackTitle"),
    ("blackrating", "BlackElo"),
    ("blacktime", "BlackTime"),
    ("ecco", "ECCO"),
    ("open", "Opening"),
    ("variation", "Variation"),
    ("remark", "Annotator"),
    ("author", "Author"),
];
/// The field that has a player's team and name together, and the tags of the two.
const PLAYERS: [(&str, &str, &str); 2] = [("red", "RedTeam", "Red"), ("black", "BlackTeam", "Black")];
/// In the place of a piece's square.
const ABSENT: &str = "99";

pub fn recognises(text: &str) -> bool {
    text.to_ascii_lowercase().contains("[dhtmlxq_")
}

/// Of two digits. The second counts down from Black's back rank.
fn square_of(digits: &[u8]) -> Square {
    Square { file: digits[0] - b'0', rank: RANKS - 1 - (digits[1] - b'0') }
}

fn digits_of(square: Square) -> String {
    format!("{}{}", square.file, RANKS - 1 - square.rank)
}
