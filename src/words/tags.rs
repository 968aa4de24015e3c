//! The tags of an imported game, as people read them.

use super::dates;
use crate::referee::printable;

/// These come first, in this order.
const LEADING: [&str; 6] = ["Title", "Event", "Date", "Site", "Round", "Annotator"];

/// The board, the players' cards and the result say these already.
const SHOWN_ELSEWHERE: [&str; 12] =
    ["White", "Black", "Red", "Result", "FEN", "SetUp", "Game", "GameType", "Variant", "Format", "PlyCount", "Reason"];

/// Words of a tag's name, each with a plainer one.
const PLAINER: [(&str, &str); 5] =
    [("Site", "Place"), ("Elo", "Rating"), ("Fide", "FIDE"), ("Termination", "Ending"), ("Remark", "Note")];

/// Only the common tags are translated.
fn heading(tag: &str) -> String {
    let translated = match tag {
        "Title" => say!("tag-title"),
        "Event" => say!("tag-event"),
        "Date" => say!("tag-date"),
        "Site" => say!("tag-place"),
        "Round" => say!("tag-round"),
        "Annotator" => say!("tag-annotator"),
        "Author" => say!("tag-author"),
        "Source" => say!("tag-source"),
        "Remark" => say!("tag-note"),
        "Termination" => say!("tag-ending"),
        "Opening" => say!("tag-opening"),
        "Variation" => say!("tag-variation"),
        "TimeControl" => say!("tag-time-control"),
        "EventDate" => say!("tag-event-date"),
        "WhiteElo" => say!("tag-white-rating"),
        "BlackElo" => say!("tag-black-rating"),
        "RedElo" => say!("tag-red-rating"),
        "WhiteTeam" => say!("tag-white-team"),
        "BlackTeam" => say!("tag-black-team"),
        "RedTeam" => say!("tag-red-team"),
        _ => return spelled_out(tag),
    };
    translated.into()
}

/// "WhiteFideId" is "White FIDE id", and "UTCDate" is "UTC date".
fn spelled_out(tag: &str) -> String {
    let letters: Vec<char> = tag.chars().collect();
    let mut spaced = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let follows_small = index > 0 && letters[index - 1].is_lowercase();
        let precedes_small = letters.get(index + 1).is_some_and(|next| next.is_lowercase());
        if letter.is_uppercase() && (follows_small || precedes_small) {
            spaced.push(' ');
        }
        spaced.push(if letter == '_' { ' ' } else { letter });
    }
    let words = spaced.split_whitespace().enumerate().map(|(index, word)| {
        let word = PLAINER.iter().find(|(own, _)| *own == word).map_or(word, |(_, plainer)| *plainer);
        if index > 0 && word.chars().any(char::is_lowercase) { word.to_lowercase() } else { word.into() }
    });
    Vec::from_iter(words).join(" ")
}

/// `None` unless it is written as PGN has it, such as `1997.11.??`.
fn date(text: &str) -> Option<String> {
    let parts: Vec<&str> = text.split(['.', '-']).collect();
    let [year, month, day] = parts[..] else { return None };
    let year: i16 = year.parse().ok().filter(|_| year.len() == 4)?;
    let known = |part: &str| part.parse::<i8>().ok().filter(|&number| number > 0);
    let date = |month, day| jiff::civil::Date::new(year, month, day).ok();
    match (known(month), known(day)) {
        (Some(month), Some(day)) => date(month, day).map(dates::day),
        (Some(month), None) => date(month, 1).map(dates::month),
        (None, _) => date(1, 1).map(dates::year),
    }
}

/// Files fill a tag with these where nothing is known.
fn is_unknown(text: &str) -> bool {
    text.chars().all(|letter| "?.-* ".contains(letter)) || ["0000-00-00", "0000.00.00"].contains(&text)
}

/// A heading and a text for each tag that says something.
pub fn facts(tags: &[(String, String)]) -> Vec<(String, String)> {
    let says_something =
        |(tag, text): &&(String, String)| !SHOWN_ELSEWHERE.contains(&tag.as_str()) && !is_unknown(text);
    let mut telling: Vec<_> = tags.iter().filter(says_something).collect();
    telling.sort_by_key(|(tag, _)| LEADING.iter().position(|leading| leading == tag).unwrap_or(LEADING.len()));
    let fact = |(tag, text): &(String, String)| {
        let day = tag.ends_with("Date").then(|| date(text)).flatten();
        (heading(tag), day.unwrap_or_else(|| printable(text)))
    };
    telling.into_iter().map(fact).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tags_are_put_in_plain_words_and_empty_ones_are_left_out() {
        let tags = [
            ("WhiteElo", "2785"),
            ("Site", "上海"),
            ("Round", "?"),
            ("FEN", "8/8"),
            ("Date", "1997.05.11"),
            ("UTCDate", "1997.05.??"),
            ("EventDate", "1997年5月"),
            ("SourceDate", "????.??.??"),
            ("ECCO", "C45"),
            ("Event", "<b>Cup</b>"),
        ];
        let facts = facts(&tags.map(|(tag, text)| (tag.into(), text.into())));
        assert_eq!(
            Vec::from_iter(facts.iter().map(|(heading, text)| format!("{heading}: {text}"))),
            [
                "Event: <b>Cup</b>",
                "Date: 11 May 1997",
                "Place: 上海",
                "White rating: 2785",
                "UTC date: May 1997",
                "Event date: 1997年5月",
                "ECCO: C45"
            ]
        );
    }
}
