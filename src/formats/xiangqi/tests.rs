use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::analysis::variations::{START, Tree, tidy_comment};
use crate::formats::records::{Heading, Reading, Written, recorded_verdict};
use crate::games::{Game, GameResult, PerSide, Setup};
use crate::referee::{Record, Scoresheet, Turn};

pub fn read_one(format: &OwnFormat, bytes: &[u8]) -> Reading {
    let mut games = format.read(bytes, Path::new(""));
    assert_eq!(games.len(), 1);
    games.remove(0)
}

/// The moves as PGN would nest them, each with its comment in braces.
pub fn outline(record: &Record, tree: Option<&Tree>) -> String {
    let bare = Tree::of_game(&record.sheet);
    let tree = tree.unwrap_or(&bare);
    let word = |(id, depth): (usize, usize)| {
        let comment = &tree[id].notes.comment;
        let comment = if comment.is_empty() { String::new() } else { format!("{{{comment}}}") };
        format!("{}{}{comment}", ">".repeat(depth), tree[id].played.action)
    };
    [(START, 0)].into_iter().chain(tree.outline()).map(word).collect::<Vec<_>>().join(" ").trim().to_owned()
}

pub fn record_of(start: Option<&str>, moves: &str) -> Record {
    let mut position = Xiangqi.start(&Setup { position: start.map(str::to_owned), ..Setup::default() }).unwrap();
    let setup = Setup { position: Some(position.text()), ..Setup::default() };
    let turns =
        moves.split_whitespace().map(|action| Turn::new(position.side_to_move(), position.play(action).unwrap()));
    let names = PerSide(["甲".into(), "乙".into()]);
    let sheet = Scoresheet { game: &Xiangqi, setup, names, turns: turns.collect(), time: None };
    let verdict = recorded_verdict(&sheet, GameResult::First);
    Record::new(sheet, verdict)
}

pub fn write(format: &OwnFormat, record: &Record, tree: Option<&Tree>) -> Written {
    format.write(record, &Heading::default(), tree).unwrap()
}

#[test]
fn a_date_is_put_in_the_standard_form_only_where_it_is_sure() {
    for (written, kept) in [
        ("1997年11月6日", Some("1997.11.06")),
        ("2025-09-00", Some("2025.09.??")),
        ("1999/12", Some("1999.12.??")),
        ("0000-00-00", None),
        ("03-09-05", Some("03-09-05")),
        ("1981年-2001年", Some("1981年-2001年")),
        ("20世纪30年代", Some("20世纪30年代")),
    ] {
        let mut tags = tags::Tags::default();
        tags.set("Date", written);
        assert_eq!(tags.get("Date"), kept);
    }
}

#[test]
fn a_position_with_more_pieces_than_a_set_is_refused() {
    let record = record_of(Some("3k5/9/9/9/9/9/9/9/9/RRR1K4 w"), "");
    for format in [&XQF, &DHTMLXQ] {
        assert!(format.write(&record, &Heading::default(), None).unwrap_err().0.contains("more pieces of one kind"));
    }
}

#[test]
fn signs_and_words_before_a_move_become_part_of_its_comment() {
    let record = record_of(None, "h2e2");
    let mut tree = Tree::of_game(&record.sheet);
    tree.notes_mut(1).introduction = "Bold:".into();
    tree.notes_mut(1).comment = "the usual start".into();
    tree.notes_mut(1).add_mark(5);
    let (again, notes) = read_one(&XQF, &write(&XQF, &record, Some(&tree)).bytes).unwrap();
    assert_eq!(outline(&again, notes.tree.as_ref()), "h2e2{Bold:\n\n!? the usual start}");
}

#[test]
fn a_line_of_any_length_needs_no_stack() {
    let record = record_of(None, "h2e2");
    let mut tree = Tree::of_game(&record.sheet);
    let moves = ["a0a1", "a9a8", "a1a0", "a8a9"].into_iter().cycle().take(20_000);
    moves.fold(START, |id, action| tree.add(id, crate::games::Played { action: action.into(), effect: None }));
    let small_stack = std::thread::Builder::new().stack_size(256 << 10);
    let count = move || {
        let tree_in = |format| read_one(format, &write(format, &record, Some(&tree)).bytes).unwrap().1.tree.unwrap();
        [&XQF, &DHTMLXQ].map(|format| tree_in(format).id_limit())
    };
    assert_eq!(small_stack.spawn(count).unwrap().join().unwrap(), [20_002; 2]);
}

const TEXT: &str = "([ a|\\\\<&\n,é许銀김😀]|\\\\u0041|\\[/DhtmlXQ\\]|<br>|&lt;){0,20}";

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_study_that_is_written_and_read_again_is_the_same(
        set_up_after in prop_oneof![Just(0usize), 1..40usize],
        picks in prop::collection::vec(any::<usize>(), 41..80),
        branches in prop::collection::vec((any::<usize>(), any::<usize>(), prop_oneof![Just(String::new()), TEXT]), 0..40),
        names in prop::array::uniform2("[a-z许銀김é|<]{1,20}"),
        result in prop::sample::select(vec![GameResult::First, GameResult::Second, GameResult::Draw, GameResult::Unknown]),
    ) {
        let mut record = record_of(None, "");
        let mut position = record.sheet.start().unwrap();
        for (index, pick) in picks.into_iter().enumerate() {
            let legal = position.legal_actions().unwrap();
            let Some(action) = legal.get(pick % legal.len().max(1)) else { break };
            if index == set_up_after {
                record.sheet.setup.position = Some(position.text());
                record.sheet.turns.clear();
            }
            record.sheet.turns.push(Turn::new(position.side_to_move(), position.play(action).unwrap()));
        }
        record.sheet.names = PerSide(names.clone());
        record.verdict.result = result;
        record.tags = vec![("ECCO".into(), "Z99".into()), ("Event".into(), names.concat()), ("Weather".into(), "Rain: 雨".into())];
        let mut tree = Tree::of_game(&record.sheet);
        for (fork, pick, comment) in branches {
            let fork = fork % tree.id_limit();
            let mut position = record.sheet.start().unwrap();
            tree.ancestry(fork).collect::<Vec<_>>().iter().rev().for_each(|&id| position.replay(&tree[id].played.action, None).unwrap());
            tree.notes_mut(fork).comment = tidy_comment(&comment);
            let legal = position.legal_actions().unwrap();
            if let Some(action) = legal.get(pick % legal.len().max(1)) {
                tree.add(fork, position.play(action).unwrap());
            }
        }
        let gist = |record: &Record, tree: Option<&Tree>| {
            let mut tags = record.tags.clone();
            tags.sort();
            // XQF has no counters.
            let start = record.sheet.start().unwrap().text().split(" - ").next().unwrap().to_owned();
            (start, record.sheet.turns.len(), outline(record, tree), record.sheet.names.clone(), tags, record.verdict.result)
        };
        for format in [&XQF, &DHTMLXQ] {
            let (again, notes) = read_one(format, &write(format, &record, Some(&tree)).bytes).unwrap();
            prop_assert_eq!(gist(&again, notes.tree.as_ref()), gist(&record, Some(&tree)), "{}", format.title);
            prop_assert_eq!(notes.cut_short, vec![]);
        }
    }
}
