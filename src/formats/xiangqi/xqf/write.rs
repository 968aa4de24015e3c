//! Writes the last plain version of XQF, which every program reads.

use encoding_rs::GB18030;

use super::{
    FIELDS, HAS_ALTERNATIVE, HAS_NEXT, HEAD_SIZE, KIND_AT, LAST_PLAIN_VERSION, NOT_BIG5, PIECES_AT, RESULT_AT, RESULTS,
    SIGNATURE, SQUARE_OFFSETS, TURN_AT, VERSION_AT, byte_of, encoding_of,
};
use crate::analysis::variations::Tree;
use crate::formats::records::{Compromise, CompromiseKind, Heading, Written, first_beyond_gbk};
use crate::formats::xiangqi::pieces::slots_of;
use crate::formats::xiangqi::transcript::Transcript;
use crate::games::{PositionError, Setup, Side};
use crate::referee::{Record, Scoresheet};

const ABSENT: u8 = 0xff;
/// Some programs read the pieces only for a kind other than a whole game.
const KIND_SET_UP: u8 = 3;

/// GB18030 is GBK with longer codes for all that GBK lacks.
fn encode(text: &str) -> Vec<u8> {
    GB18030.encode(&text.replace('\n', "\r\n")).0.into_owned()
}

/// As many whole characters as fit.
fn encode_within(text: &str, room: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    for letter in text.chars().map(|letter| encode(&letter.to_string())) {
        if bytes.len() + letter.len() > room {
            break;
        }
        bytes.extend(letter);
    }
    bytes
}

/// Takes the tags that it holds in full.
fn write_head(sheet: &Scoresheet, transcript: &mut Transcript) -> Result<Vec<u8>, PositionError> {
    let start = sheet.start()?;
    let mut head = SIGNATURE.to_vec();
    head.resize(HEAD_SIZE, 0);
    head[VERSION_AT] = LAST_PLAIN_VERSION;
    for (byte, slot) in head[PIECES_AT..].iter_mut().zip(slots_of(&*start)?) {
        *byte = slot.map_or(ABSENT, byte_of);
    }
    head[TURN_AT] = u8::from(start.side_to_move() == Side::Second);
    head[RESULT_AT] = RESULTS.iter().position(|&result| result == transcript.result).unwrap_or(0) as u8;
    if start.text() != sheet.game.start(&Setup::default())?.text() {
        head[KIND_AT] = KIND_SET_UP;
    }
    for (name, offset, size) in FIELDS {
        let value = transcript.tags.get(name).unwrap_or_default();
        let bytes = encode_within(value, size - 1);
        head[offset] = bytes.len() as u8;
        head[offset + 1..][..bytes.len()].copy_from_slice(&bytes);
        if bytes == encode(value) {
            transcript.tags.take(name);
        }
    }
    Ok(head)
}

pub fn write(record: &Record, heading: &Heading<'_>, tree: Option<&Tree>) -> Result<Written, PositionError> {
    let (mut transcript, mut compromises) = Transcript::of(record, heading, tree)?;
    let values = transcript.tags.0.iter().map(|(_, value)| value);
    let mut texts = values.chain(transcript.nodes.iter().map(|node| &node.comment));
    compromises.extend(
        texts
            .find_map(|text| first_beyond_gbk(text))
            .map(|letter| Compromise { kind: CompromiseKind::WiderEncoding, example: letter.into() }),
    );
    let mut bytes = write_head(&record.sheet, &mut transcript)?;
    compromises.extend(transcript.tags.write_into(&mut transcript.nodes[0].comment));
    let comments: Vec<Vec<u8>> = transcript.nodes.iter().map(|node| encode(&node.comment)).collect();
    if encoding_of(&bytes, comments.iter().map(Vec::as_slice)) != GB18030 {
        bytes[HEAD_SIZE - NOT_BIG5.len()..].copy_from_slice(NOT_BIG5);
    }
    let last_children = transcript.last_children();
    for (index, (node, comment)) in transcript.nodes.iter().zip(&comments).enumerate() {
        let is_root = index == 0;
        let next = if last_children[index] > 0 { HAS_NEXT } else { 0 };
        let alternative = if !is_root && last_children[node.parent] != index { HAS_ALTERNATIVE } else { 0 };
        bytes.extend([0, 1].map(|end| byte_of(node.step[end]) + SQUARE_OFFSETS[end]));
        bytes.extend([next | alternative, if is_root { 0xff } else { 0 }]);
        bytes.extend((comment.len() as u32).to_le_bytes());
        bytes.extend(comment);
    }
    Ok(Written { bytes, compromises })
}
