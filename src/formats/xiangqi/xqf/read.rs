//! Reads every version of XQF.

use super::keys::{Keys, SEEDS_AT};
use super::{
    FIELDS, HAS_ALTERNATIVE, HAS_NEXT, HEAD_SIZE, LAST_PLAIN_VERSION, LAST_VERSION, PIECES_AT, RESULT_AT, RESULTS,
    SIGNATURE, SQUARE_OFFSETS, TURN_AT, VERSION_AT, encoding_of, field_in, square_of,
};
use crate::analysis::variations::tidy_comment;
use crate::formats::records::{Reading, Skipped};
use crate::formats::text;
use crate::formats::xiangqi::pieces::{Slots, Step, board_text, is_on_board};
use crate::formats::xiangqi::transcript::{Place, Transcript};

/// The flags of the scrambled versions. Their other bits are noise.
const SCRAMBLED_NEXT: u8 = 0x80;
const SCRAMBLED_ALTERNATIVE: u8 = 0x40;
const SCRAMBLED_COMMENT: u8 = 0x20;
/// What copying and old transfers leave at the end of a file.
const PADDING: &[u8] = b"\0\x1a\r\n ";

struct Entry<'a> {
    place: Place,
    step: Step,
    has_next: bool,
    has_alternative: bool,
    comment: &'a [u8],
}

struct Entries<'a> {
    /// Unscrambled.
    rest: &'a [u8],
    file_size: usize,
    keys: &'a Keys,
    is_plain: bool,
}

impl<'a> Entries<'a> {
    fn offset(&self) -> usize {
        self.file_size - self.rest.len()
    }

    fn four_bytes(&mut self) -> Result<[u8; 4], Skipped> {
        let cut = || Place::Byte(self.file_size).fault(say!("files-xqf-cut-in-moves"));
        let (bytes, rest) = self.rest.split_first_chunk().ok_or_else(cut)?;
        self.rest = rest;
        Ok(*bytes)
    }

    fn read(&mut self) -> Result<Entry<'a>, Skipped> {
        let place = Place::Byte(self.offset());
        let [from, to, flags, _] = self.four_bytes()?;
        let square = |byte: u8, end: usize| {
            square_of(byte.wrapping_sub(SQUARE_OFFSETS[end]).wrapping_sub(self.keys.squares[end]))
        };
        let step = [square(from, 0), square(to, 1)];
        let masks = if self.is_plain { [HAS_NEXT, HAS_ALTERNATIVE] } else { [SCRAMBLED_NEXT, SCRAMBLED_ALTERNATIVE] };
        let [has_next, has_alternative] = masks.map(|mask| flags & mask != 0);
        let mut comment: &[u8] = &[];
        if self.is_plain || flags & SCRAMBLED_COMMENT != 0 {
            let length = u32::from_le_bytes(self.four_bytes()?).wrapping_sub(self.keys.comment_length);
            let too_long = || place.fault(say!("files-xqf-cut-in-comment"));
            (comment, self.rest) = self.rest.split_at_checked(length as usize).ok_or_else(too_long)?;
        }
        Ok(Entry { place, step, has_next, has_alternative, comment })
    }

    /// Gives the comment of each node.
    fn read_tree(&mut self, transcript: &mut Transcript) -> Result<Vec<&'a [u8]>, Skipped> {
        let root = self.read()?;
        let mut comments = vec![root.comment];
        // The nodes after which a move is still to come.
        let mut waiting = Vec::from_iter(root.has_next.then_some(0));
        while let Some(parent) = waiting.pop() {
            let entry = self.read()?;
            let index = transcript.add(parent, entry.step, entry.place)?;
            if parent == transcript.main_length && index == parent + 1 {
                if !entry.step.into_iter().all(is_on_board) {
                    return Err(entry.place.fault(say!("files-xqf-point-off-board")));
                }
                transcript.main_length = index;
            }
            comments.push(entry.comment);
            waiting.extend(entry.has_alternative.then_some(parent));
            waiting.extend(entry.has_next.then_some(index));
        }
        Ok(comments)
    }
}

fn split_head(bytes: &[u8]) -> Result<(&[u8], &[u8]), Skipped> {
    if !bytes.iter().zip(SIGNATURE).all(|(own, wanted)| own == wanted) {
        return Err(Place::Byte(0).fault(say!("files-xqf-no-signature")));
    }
    let cut = || Place::Byte(bytes.len()).fault(say!("files-xqf-cut-in-head"));
    let (head, body) = bytes.split_at_checked(HEAD_SIZE).ok_or_else(cut)?;
    match head[VERSION_AT] {
        ..=LAST_VERSION => Ok((head, body)),
        version => Err(Place::Byte(VERSION_AT).fault(say!("files-xqf-too-new", version, newest = LAST_VERSION))),
    }
}

fn start_of(head: &[u8], keys: &Keys) -> Result<String, Skipped> {
    let mut slots: Slots = std::array::from_fn(|slot| {
        Some(square_of(head[PIECES_AT + slot].wrapping_sub(keys.pieces))).filter(|&square| is_on_board(square))
    });
    let rotation = keys.rotation % slots.len();
    slots.rotate_right(rotation);
    let board = board_text(&slots).map_err(|why| Place::Byte(PIECES_AT).fault(why))?;
    Ok(format!("{board} {}", if head[TURN_AT] == 1 { 'b' } else { 'w' }))
}

pub fn read(bytes: &[u8]) -> Reading {
    let (head, body) = split_head(bytes)?;
    let keys = Keys::of(head).ok_or_else(|| Place::Byte(SEEDS_AT).fault(say!("files-xqf-bad-keys")))?;
    let start = start_of(head, &keys)?;
    let unscrambled = keys.unscramble(body);
    let is_plain = head[VERSION_AT] <= LAST_PLAIN_VERSION;
    let mut entries = Entries { rest: &unscrambled, file_size: bytes.len(), keys: &keys, is_plain };
    let mut transcript = Transcript::new(Place::Byte(PIECES_AT));
    let comments = entries.read_tree(&mut transcript)?;
    let encoding = encoding_of(head, comments.iter().copied());
    let decode = |bytes: &[u8]| text::tidy(&encoding.decode_without_bom_handling(bytes).0);
    for (node, comment) in transcript.nodes.iter_mut().zip(comments) {
        node.comment = tidy_comment(&decode(comment));
    }
    for (name, offset, size) in FIELDS {
        // Other programs cut a long text in the middle of a character.
        transcript.tags.set(name, decode(field_in(head, offset, size)).trim_end_matches(char::REPLACEMENT_CHARACTER));
    }
    let result = RESULTS.get(usize::from(head[RESULT_AT])).copied();
    transcript.result = result.unwrap_or(transcript.result);
    let (record, mut annotations) = transcript.replay(&start)?;
    let end = entries.offset();
    if bytes[end..].iter().any(|byte| !PADDING.contains(byte)) {
        if record.sheet.turns.is_empty() || !annotations.cut_short.is_empty() {
            return Err(Place::Byte(end).fault(say!("files-xqf-surplus-damaged")));
        }
        annotations.cut_short.push(Place::Byte(end).fault(say!("files-xqf-surplus-left-out")));
    }
    if result.is_none() {
        let why = say!("files-xqf-no-result", code = head[RESULT_AT]);
        annotations.cut_short.push(Place::Byte(RESULT_AT).fault(why));
    }
    Ok((record, annotations))
}
