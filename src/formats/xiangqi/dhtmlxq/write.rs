//! One game as DhtmlXQ.

use super::{ABSENT, PLAYERS, TAGS, digits_of, values};
use crate::analysis::variations::Tree;
use crate::formats::records::{CHINESE, Heading, Written, opening_tags};
use crate::formats::xiangqi::pieces::slots_of;
use crate::formats::xiangqi::tags::Tags;
use crate::formats::xiangqi::transcript::Transcript;
use crate::games::{GameResult, PositionError, Setup};
use crate::referee::Record;

/// Each a name and a value.
type Fields = Vec<(String, String)>;

/// Takes the tags that have a field.
fn describe(tags: &mut Tags) -> Fields {
    let mut fields = Fields::new();
    for (field, team, name) in PLAYERS {
        let both = tags.get(name).map(|name| format!("{} {name}", tags.get(team).unwrap_or_default()));
        fields.extend(both.map(|both| (field.to_owned(), both.trim_start().to_owned())));
    }
    for (field, tag) in TAGS {
        let Some(value) = tags.take(tag) else { continue };
        let is_standard_date = tag == "Date" && value.split('.').map(str::len).eq([4, 2, 2]);
        fields.push((field.into(), if is_standard_date { value.replace('.', "-").replace('?', "0") } else { value }));
    }
    fields
}

fn moves_and_comments(transcript: &Transcript) -> Fields {
    let mut lines = vec![("movelist".to_owned(), String::new())];
    let mut comments = Fields::new();
    // For each node, the number of its line and how many moves lead to it.
    let mut places = vec![(0, 0); transcript.nodes.len()];
    for (index, node) in transcript.nodes.iter().enumerate() {
        if index > 0 {
            let (parent_line, parent_ply) = places[node.parent];
            if node.parent + 1 != index {
                lines.push((format!("move_{parent_line}_{}_{}", parent_ply + 1, lines.len()), String::new()));
            }
            places[index] = (lines.len() - 1, parent_ply + 1);
            lines[places[index].0].1.extend(node.step.map(digits_of));
        }
        if !node.comment.is_empty() {
            let name = match places[index] {
                (0, ply) => format!("comment{ply}"),
                (line, ply) => format!("comment{line}_{ply}"),
            };
            comments.push((name, node.comment.clone()));
        }
    }
    [lines, comments].concat()
}

pub fn write(record: &Record, heading: &Heading<'_>, tree: Option<&Tree>) -> Result<Written, PositionError> {
    let (mut transcript, mut compromises) = Transcript::of(record, heading, tree)?;
    if record.sheet.time.is_some() {
        transcript.tags.set("Round", &heading.round);
    }
    opening_tags(record, Some(CHINESE)).into_iter().for_each(|(name, value)| transcript.tags.set(name, value));
    let mut fields = describe(&mut transcript.tags);
    compromises.extend(transcript.tags.write_into(&mut transcript.nodes[0].comment));
    let result = match transcript.result {
        GameResult::First => "红胜",
        GameResult::Second => "黑胜",
        GameResult::Draw => "和棋",
        GameResult::Unknown => "未知",
    };
    let start = record.sheet.start()?;
    let squares = slots_of(&*start)?.map(|slot| slot.map_or_else(|| ABSENT.to_owned(), digits_of));
    fields.extend([("result".into(), result.into()), ("binit".into(), squares.concat())]);
    // Only this field has the side to move and the number of the move.
    if start.text() != record.sheet.game.start(&Setup::default())?.text() {
        fields.push(("fen".into(), start.text()));
    }
    fields.extend(moves_and_comments(&transcript));
    let write_field =
        |(name, value): &(String, String)| format!("[DhtmlXQ_{name}]{}[/DhtmlXQ_{name}]\n", values::write(value));
    let text = format!("[DhtmlXQ]\n{}[/DhtmlXQ]\n\n", fields.iter().map(write_field).collect::<String>());
    Ok(Written { bytes: text.into_bytes(), compromises })
}
