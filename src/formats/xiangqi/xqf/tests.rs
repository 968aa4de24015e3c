use encoding_rs::GBK;

use super::keys::Keys;
use super::*;
use crate::formats::xiangqi::XQF;
use crate::formats::xiangqi::tests::{outline, record_of, write as written};
use crate::games::Side;

const USUAL_START: [u8; 32] = [
    80, 70, 60, 50, 40, 30, 20, 10, 0, 72, 12, 83, 63, 43, 23, 3, 9, 19, 29, 39, 49, 59, 69, 79, 89, 17, 77, 6, 26, 46,
    66, 86,
];
/// The mask, a product number, the bits that are set, and four seeds whose sum is 0.
const KEY_BYTES: [u8; 13] = [0xaf, 0, 0, 0, 0, 0x9d, 0x12, 0x49, 0x08, 0xa9, 0xa2, 0x40, 0x75];

/// From, to, whether a next move follows, whether an alternative does, and the comment.
type Entry = (u8, u8, bool, bool, &'static str);

const STUDY: [Entry; 8] = [
    (0, 0, true, false, "序\r\n言"),
    (72, 42, true, true, "中炮"),
    (79, 67, true, true, ""),
    (70, 62, false, false, "平稳"),
    (77, 47, true, true, "顺炮"),
    (70, 62, false, false, ""),
    (17, 47, false, false, ""),
    (23, 24, false, false, ""),
];
const OUTLINE: &str = "{序\n言} h2e2{中炮} >c3c4 h9g7 >h7e7{顺炮} >h0g2 >b7e7 h0g2{平稳}";

/// Made by the format's description, with none of the writer's code.
fn file(version: u8, pieces: [u8; 32], entries: &[Entry], encoding: &'static Encoding) -> Vec<u8> {
    let mut bytes = vec![0; 1024];
    bytes[..3].copy_from_slice(&[b'X', b'Q', version]);
    if version > 10 {
        bytes[3..16].copy_from_slice(&KEY_BYTES);
    }
    let keys = Keys::of(&bytes).unwrap();
    for place in 0..32 {
        let slot = if version >= 12 { (place + usize::from(keys.pieces) + 1) % 32 } else { place };
        bytes[16 + place] = pieces[slot].wrapping_add(keys.pieces);
    }
    bytes[0x33] = 2;
    for (offset, text) in [(0x50, "中炮局"), (0x110, "1997年11月16日"), (0x130, "王小明"), (0x140, "李大山")]
    {
        let text = encoding.encode(text).0;
        bytes[offset] = text.len() as u8;
        bytes[offset + 1..][..text.len()].copy_from_slice(&text);
    }
    for &(from, to, has_next, has_alternative, comment) in entries {
        let comment = encoding.encode(comment).0;
        let flags = match version {
            10 => u8::from(has_next) * 0xf0 + u8::from(has_alternative) * 0x0f,
            _ => {
                u8::from(has_next) * 0x80
                    + u8::from(has_alternative) * 0x40
                    + u8::from(!comment.is_empty()) * 0x20
                    + 0x1b
            }
        };
        bytes.extend([(from + 24).wrapping_add(keys.squares[0]), (to + 32).wrapping_add(keys.squares[1]), flags, 0]);
        if version == 10 || !comment.is_empty() {
            bytes.extend((comment.len() as u32 + keys.comment_length).to_le_bytes());
            bytes.extend(comment.iter());
        }
    }
    (1024..bytes.len()).for_each(|offset| bytes[offset] = bytes[offset].wrapping_add(keys.stream[offset % 32]));
    bytes
}

fn study(version: u8) -> Vec<u8> {
    file(version, USUAL_START, &STUDY, GBK)
}

fn line(steps: &[(u8, u8)]) -> Vec<Entry> {
    let entries = [(0, 0)].iter().chain(steps).enumerate();
    entries.map(|(index, &(from, to))| (from, to, index < steps.len(), false, "")).collect()
}

fn hexadecimal(text: &str) -> Vec<u8> {
    (0..text.len()).step_by(2).map(|place| u8::from_str_radix(&text[place..][..2], 16).unwrap()).collect()
}

/// The values are those of `XQFEXAMB.XQF` in ElephantEye's tools.
#[test]
fn the_keys_of_a_real_file_undo_its_first_bytes() {
    let keys = Keys::of(&[b"XQ\x12", &KEY_BYTES[..]].concat()).unwrap();
    assert_eq!((keys.pieces, keys.squares, keys.comment_length), (138, [34, 38], 12193));
    assert_eq!(keys.stream.to_vec(), hexadecimal("1920412920024920393249252830000d302200042d224120112049252520080d"));
    let decoded = keys.unscramble(&hexadecimal("7171fad4b335492059526945c9e0c6ec"));
    assert_eq!(decoded, hexadecimal("5851b9ab9333000020202020a1b0c6df"));
}

#[test]
fn every_version_gives_the_same_study() {
    for version in [10, 11, 12, 16, 18] {
        let (record, notes) = read(&study(version)).unwrap();
        assert_eq!((outline(&record, notes.tree.as_ref()), notes.cut_short), (OUTLINE.into(), vec![]), "{version}");
        assert_eq!(
            (record.sheet.names.0.join(" "), record.verdict.result),
            ("王小明 李大山".into(), GameResult::Second)
        );
        assert_eq!(record.tags, [("Title".into(), "中炮局".into()), ("Date".into(), "1997.11.16".into())]);
        assert_eq!(record.sheet.setup, record_of(None, "").sheet.setup);
    }
}

#[test]
fn what_is_written_is_the_plain_version_byte_for_byte() {
    let (record, notes) = read(&study(18)).unwrap();
    let mut wanted = study(10);
    wanted[0x110..0x120].copy_from_slice(b"\x0a1997.11.16\0\0\0\0\0");
    wanted[1027] = 0xff;
    let ours = written(&XQF, &record, notes.tree.as_ref());
    assert_eq!((ours.bytes, ours.compromises), (wanted, vec![]));
}

#[test]
fn a_file_in_big5_is_read_and_ours_is_never_taken_for_one() {
    let (record, notes) = read(&file(18, USUAL_START, &line(&[(72, 42)]), BIG5)).unwrap();
    assert_eq!((record.sheet.names.0.join(" "), notes.cut_short), ("王小明 李大山".into(), vec![]));
    let mut record = record_of(None, "h2e2");
    record.sheet.names.0 = ["さくら".into(), "é".into()];
    assert_eq!(read(&written(&XQF, &record, None).bytes).unwrap().0.sheet, record.sheet);
}

#[test]
fn a_problem_has_its_pieces_and_the_side_of_its_first_move() {
    let mut pieces = [0xff; 32];
    for (slot, square) in [(4, 40), (20, 39), (16, 5)] {
        pieces[slot] = square;
    }
    for version in [10, 11, 18] {
        let (record, _) = read(&file(version, pieces, &line(&[(5, 45)]), GBK)).unwrap();
        assert_eq!(record.sheet.setup.position.unwrap(), "3k5/9/9/9/r8/9/9/9/9/4K4 b - - 0 1");
    }
    let mut without_moves = file(10, pieces, &line(&[]), GBK);
    without_moves[TURN_AT] = 1;
    assert_eq!(read(&without_moves).unwrap().0.sheet.start().unwrap().side_to_move(), Side::Second);
}

#[test]
fn an_impossible_move_costs_only_the_rest_of_its_line() {
    let mut entries = STUDY;
    entries[4].0 = 55;
    let (record, notes) = read(&file(18, USUAL_START, &entries, GBK)).unwrap();
    assert_eq!(outline(&record, notes.tree.as_ref()), "{序\n言} h2e2{中炮} >c3c4 h9g7 >b7e7 h0g2{平稳}");
    assert!(
        notes.cut_short.len() == 1 && notes.cut_short[0].why.starts_with("byte 1066: a variation ends early: move 1: ")
    );
    let (record, notes) = read(&file(18, USUAL_START, &line(&[(72, 42), (79, 67), (55, 56)]), GBK)).unwrap();
    assert_eq!(outline(&record, notes.tree.as_ref()), "h2e2 h9g7");
    assert!(notes.cut_short[0].why.starts_with("byte 1036: the game ends early: move 2: "));
}

#[test]
fn a_file_that_is_cut_anywhere_is_skipped() {
    for whole in [study(10), study(18)] {
        for size in 0..whole.len() {
            let skipped = read(&whole[..size]).unwrap_err().to_string();
            assert!(skipped.starts_with("byte ") && skipped.contains("is cut"), "{size}: {skipped}");
        }
    }
}

#[test]
fn a_damaged_file_is_skipped_with_its_cause_and_place() {
    let changed = |version: u8, offset: usize, byte: u8| {
        let mut bytes = file(version, USUAL_START, &line(&[(72, 42), (79, 67), (70, 62)]), GBK);
        bytes[offset] = byte;
        bytes
    };
    for (bytes, cause) in [
        (changed(10, 0, b'['), "byte 0: this is no XQF file"),
        (changed(18, 2, 19), "byte 2: this is version 19"),
        (changed(18, 13, 0), "byte 12: the keys fail their check"),
        (changed(10, 16, 70), "byte 16: the start position has two pieces on h0"),
        (changed(10, 20, 0xff), "byte 16: the start position is impossible"),
        (changed(10, 1026, 0), "byte 1032: the file goes on after its last move"),
        (changed(10, 1040, 24 + 55), "byte 1040: move 1: "),
        (changed(10, 1048, 200), "byte 1048: a move names a point off the board"),
        (changed(10, 1039, 0x80), "byte 1032: a comment runs past the end"),
    ] {
        let skipped = read(&bytes).unwrap_err().to_string();
        assert!(skipped.starts_with(cause), "{skipped}");
    }
    assert!(read(&changed(10, 1042, 0)).unwrap().1.cut_short[0].why.contains("the rest is left out"));
    assert!(read(&changed(10, 0x33, 9)).unwrap().1.cut_short[0].why.contains("no code 9"));
    assert_eq!(read(&[study(18), vec![0x1a; 9]].concat()).unwrap().1.cut_short, []);
}

#[test]
fn a_long_or_foreign_name_is_kept_whole_and_the_user_is_told() {
    let mut record = record_of(None, "h2e2");
    record.sheet.names.0 = ["中华人民共和国象棋队".into(), "김철수".into()];
    let ours = written(&XQF, &record, None);
    let examples: Vec<&str> = ours.compromises.iter().map(|compromise| compromise.example.as_str()).collect();
    assert_eq!(examples, ["김", "Red: 中华人民共和国象棋队"]);
    assert_eq!(GBK.decode(field_in(&ours.bytes, 0x130, 16)).0, "中华人民共和国");
    let (again, notes) = read(&ours.bytes).unwrap();
    assert_eq!((again.sheet, notes.tree.is_none()), (record.sheet, true));
}
