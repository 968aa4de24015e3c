//! From a text to its games: the start, the players and the result.

use encoding_rs::UTF_8;

use super::fields::{Fields, games_in};
use super::{ABSENT, PLAYERS, TAGS, lines, square_of};
use crate::formats::records::{Reading, Skipped, guess_encoding, read_result_tag};
use crate::formats::text;
use crate::formats::xiangqi::pieces::{Slots, board_text};
use crate::formats::xiangqi::tags::Tags;
use crate::formats::xiangqi::transcript::{Place, Transcript};
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, Setup};
use crate::referee::printable;

pub fn read(bytes: &[u8]) -> Vec<Reading> {
    // A file that is cut in the middle of a character is still UTF-8.
    let is_old = std::str::from_utf8(bytes).is_err_and(|error| error.error_len().is_some());
    let encoding =
        text::marked_encoding(bytes).unwrap_or_else(|| if is_old { guess_encoding(bytes, true) } else { UTF_8 });
    games_in(&text::tidy(&encoding.decode(bytes).0)).into_iter().map(read_game).collect()
}

/// With its line.
fn start_of(fields: &Fields) -> Result<(String, u64), Skipped> {
    if let Some(fen) = fields.get("fen") {
        return Ok((fen.value.clone(), fen.line));
    }
    let Some(field) = fields.get("binit") else {
        let usual = Xiangqi.start(&Setup::default()).map_err(|error| Place::Line(fields.line).fault(error))?;
        return Ok((usual.text(), fields.line));
    };
    let digits = field.digits()?;
    if digits.len() != 64 {
        return Err(field.fault(say!("files-dhtmlxq-start-digits", tag = field.tag(), count = digits.len())));
    }
    let slots: Slots = std::array::from_fn(|slot| {
        Some(&digits[2 * slot..][..2]).filter(|&square| square != ABSENT.as_bytes()).map(square_of)
    });
    Ok((board_text(&slots).map_err(|why| Place::Line(field.line).fault(why))?, field.line))
}

/// `广东 许银川` is a team and a name, but `吕 钦` and `Ada Lovelace` are names.
fn team_and_name<'a>(both: &'a str, known_team: Option<&str>) -> (&'a str, &'a str) {
    let is_chinese = |part: &str| part.chars().filter(|letter| ('\u{4e00}'..='\u{9fff}').contains(letter)).count() > 1;
    let parts = match known_team.and_then(|team| both.strip_prefix(team)) {
        Some(name) if name.starts_with(char::is_whitespace) => Some(("", name)),
        _ => both.split_once(char::is_whitespace).filter(|(team, name)| is_chinese(team) && is_chinese(name)),
    };
    parts.unwrap_or(("", both))
}

fn tags_of(fields: &Fields) -> Tags {
    let mut tags = Tags::default();
    for (field, team_tag, name_tag) in PLAYERS {
        if let Some(both) = fields.get(field).filter(|_| fields.get(&format!("{field}name")).is_none()) {
            let known_team = fields.get(&format!("{field}team")).map(|team| team.value.as_str());
            let (team, name) = team_and_name(&both.value, known_team);
            tags.set(team_tag, team);
            tags.set(name_tag, name);
        }
    }
    for (field, tag) in TAGS {
        tags.set(tag, fields.get(field).map_or("", |field| &field.value));
    }
    // The opening may have its code before it, as in `B20 中炮对左三步虎`.
    let opening = fields.get("open").and_then(|field| field.value.split_once(' '));
    let is_code = |code: &str| matches!(code.as_bytes(), [b'A'..=b'E', b'0'..=b'9', b'0'..=b'9']);
    if let Some((code, name)) = opening.filter(|(code, _)| is_code(code) && fields.get("ecco").is_none()) {
        tags.set("ECCO", code);
        tags.set("Opening", name);
    }
    tags
}

fn read_game(mut fields: Fields) -> Reading {
    if let Some(fault) = fields.fault.take() {
        return Err(fault);
    }
    let (start, line) = start_of(&fields)?;
    let mut transcript = Transcript::new(Place::Line(line));
    let mut notes = lines::read(&fields, &mut transcript)?;
    let found = transcript.main_length;
    let is_more = |length: &str| length.parse::<usize>().is_ok_and(|length| length > found);
    if let Some(length) = fields.get("length").filter(|length| is_more(&length.value)) {
        let fault = length.fault(say!("files-dhtmlxq-moves-missing", tag = length.tag(), stated = length.value, found));
        if found == 0 {
            return Err(fault);
        }
        notes.push(fault);
    }
    if let Some(field) = fields.get("result") {
        match read_result_tag(&field.value) {
            Some(result) => transcript.result = result,
            None => notes.push(field.fault(say!(
                "files-dhtmlxq-no-result",
                tag = field.tag(),
                text = printable(&field.value)
            ))),
        }
    }
    transcript.tags = tags_of(&fields);
    let (record, mut annotations) = transcript.replay(&start)?;
    annotations.cut_short.append(&mut notes);
    annotations.cut_short.sort_by_key(|note| note.line);
    Ok((record, annotations))
}
