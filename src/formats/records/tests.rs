use proptest::prelude::*;

use super::*;
use crate::games::{self, GameResult, PerSide, Reason, Setup};
use crate::referee::{Record, Scoresheet, Turn, Verdict};

pub fn read_bytes(bytes: &[u8]) -> Vec<Result<Record, Skipped>> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    let mut scanner = Scanner::new(RecordFile::open(file.path()).unwrap());
    std::iter::from_fn(|| scanner.next_game().unwrap()).filter_map(|raw| interpret(&raw, "")).collect()
}

pub fn gists(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let gist = |outcome: Result<Record, Skipped>| match outcome {
        Ok(Record { sheet, verdict, .. }) => {
            let moves: Vec<&str> = sheet.turns.iter().map(|turn| &*turn.action).collect();
            format!("{} {} {} {}", sheet.game.id(), sheet.names.0.join("/"), moves.join(","), verdict.result.token())
        }
        Err(Skipped { line, why }) => format!("line {line}: {why}"),
    };
    read_bytes(bytes.as_ref()).into_iter().map(gist).collect()
}

#[test]
fn the_game_is_recognised_without_any_tag() {
    let text = "Hello,\nthe games: 1. e4 e5 1-0 and\n1.C2.5 H8+7 0-1\n1. 11-15 23-19 1/2-1/2\n1. H2-E2 *\n1. 炮二平五马８进７ 2-0\nd4 d5 *\n1. Thank you";
    let wanted = [
        "chess ?/? e2e4,e7e5 1-0",
        "xiangqi ?/? h2e2,h9g7 0-1",
        "checkers ?/? 11-15,23-19 1/2-1/2",
        "xiangqi ?/? h2e2 *",
        "xiangqi ?/? h2e2,h9g7 1-0",
        "chess ?/? d2d4,d7d5 *",
    ];
    assert_eq!(gists(text), wanted);
}

#[test]
fn comments_variations_and_stray_words_are_kept_beside_the_main_line() {
    let text = "% 1. a3\n[White \"A \\\"B\\\" C\"] [Black \"D \"E\"\"]\n\nsee below\n1. e4!? $1 {+0.35/12 0.29s, good;\n(very)} (1. d4 {:)} (1. c4) d5) 1... e5 ; a4\n\
        2.Nf3 +- Nc6 3 Bb5 a6 4. 0-0 Black resigns\n[Event \"next\"]\n[Result \"0-1\"]\n[FEN \"4k3/8/8/8/8/8/4p3/K7 b - - 0 9\"]\n9... e1=Q+";
    assert_eq!(gists(text), ["chess A \"B\" C/D \"E\" e2e4,e7e5,g1f3,b8c6,f1b5,a7a6,e1g1 *", "chess ?/? e2e1q 0-1"]);
    let turns = read_bytes(text.as_bytes()).remove(0).unwrap().sheet.turns;
    assert_eq!((turns[0].ms, turns[0].thought.as_ref().unwrap().depth), (290.0, Some(12)));
    assert_eq!(
        [&turns[0].log[..], &turns[1].log, &turns[6].log].concat(),
        ["good; (very)", "(1. d4 {:)} (1. c4) d5)", "a4", "Black", "resigns"]
    );
}

#[test]
fn a_bad_game_is_skipped_with_its_line_and_cause_and_the_next_comes_in() {
    for (bad, line, why) in [
        ("1. e4 e5\n2. Ke3 Nf6 1-0", 3, "move 2: Ke3 is illegal"),
        ("1. e4 e5\n2. Nff Nf6 1-0", 3, "\"Nff\" is not a move"),
        ("1. e4\n{never closed e5 1-0", 3, "a comment is never closed"),
        ("1. e4 (1. d4 e5 1-0", 2, "a variation is never closed"),
        ("[FEN \"8/8 w\"]\n1. e4 *", 1, "the FEN's board"),
        ("[Variant \"Crazyhouse\"]\n1. e4 *", 1, "does not play the variant \"Crazyhouse\""),
        ("1. 11-15 22-18 2. 8-11 *", 2, "capturing is compulsory"),
        (&format!("1. e4 {{{}}} *", "x".repeat(5 << 20)), 2, "longer than the limit of 4 MB"),
    ] {
        let read = gists(format!("[Event \"bad\"]\n{bad}\n\n[Event \"good\"]\n1. d4 0-1"));
        assert!(read.len() == 2 && read[0].starts_with(&format!("line {line}: ")) && read[0].contains(why), "{read:?}");
        assert_eq!(read[1], "chess ?/? d2d4 0-1");
    }
}

#[test]
fn each_encoding_and_line_end_reads_the_same() {
    use encoding_rs::{BIG5, GBK, UTF_8, WINDOWS_1252};
    for (encoding, names, moves, wanted) in [
        (GBK, ["宝岛一号", "相眼竞技"], "炮二平五 马８进７", "h2e2,h9g7"),
        (GBK, ["许银川", "胡荣华"], "H2-E2 H9-G7", "h2e2,h9g7"),
        (BIG5, ["許銀川", "吳貴臨"], "炮二平五 馬８進７", "h2e2,h9g7"),
        (GBK, ["许银川", "胡荣华のチーム"], "H2-E2 H9-G7", "h2e2,h9g7"),
        (BIG5, ["王中文", "林天"], "H2-E2 H9-G7", "h2e2,h9g7"),
        (BIG5, ["許銀川", "吳貴臨"], "C2=5 H8+7", "h2e2,h9g7"),
        (WINDOWS_1252, ["Grünfeld", "Åse Ødegård"], "e4 e5", "e2e4,e7e5"),
        (UTF_8, ["김민수", "Réti"], "e4 e5", "e2e4,e7e5"),
    ] {
        let (first, game) = if moves.starts_with('e') { ("White", "chess") } else { ("Red", "xiangqi") };
        let text = format!("[{first} \"{}\"]\n[Black \"{}\"]\n1. {moves} 1-0\n", names[0], names[1]);
        let utf16 = |order: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [
            encoding.encode(&text.replace('\n', "\r\n")).0.into_owned(),
            format!("\u{feff}{}", text.replace('\n', "\r")).into_bytes(),
            utf16(u16::to_le_bytes, &format!("\u{feff}{text}")),
            utf16(u16::to_be_bytes, &text),
        ] {
            assert_eq!(gists(bytes), [format!("{game} {} {wanted} 1-0", names.join("/"))]);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 120, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_game_that_is_written_and_read_again_is_the_same(
        kind in prop::sample::select(vec![("chess", "standard", None), ("chess", "chess960", None), ("checkers", "english", None), ("xiangqi", "asian", Some("ICCS")), ("xiangqi", "asian", Some("WXF")), ("xiangqi", "asian", Some("Chinese"))]),
        (seed, set_up_after) in (any::<u64>(), prop_oneof![Just(0usize), 1..30usize]),
        picks in prop::collection::vec(any::<usize>(), 0..200),
        names in prop::array::uniform2("[a-z\\\\\"\\[\\]{}%;(é김]{1,12}"),
        result in prop::sample::select(vec![GameResult::First, GameResult::Second, GameResult::Draw, GameResult::Unknown]),
    ) {
        let game = games::find(kind.0).unwrap();
        let mut setup = Setup { seed, rules: Some(kind.1.into()), ..Setup::default() };
        let mut position = game.start(&setup).unwrap();
        let mut turns = Vec::new();
        setup.position = Some(position.text());
        for (index, pick) in picks.into_iter().enumerate() {
            let legal = position.legal_actions().unwrap();
            let side = position.side_to_move();
            let Some(action) = legal.get(pick % legal.len().max(1)) else { break };
            turns.push(Turn { ms: (pick % 5000) as f64, ..Turn::new(side, position.play(action).unwrap()) });
            if index + 1 == set_up_after {
                setup.position = Some(position.text());
                turns = Vec::new();
            }
        }
        let verdict = Verdict { result, reason: Reason::Crash, detail: format!("{} 1-0\n[Event \"x\"] ", names[0]).repeat(9).as_str().into(), forfeit: None };
        let record = Record::new(Scoresheet { game, setup, names: PerSide(names), turns, time: Some(PerSide::default()) }, verdict);
        let text = write(&record, &Heading { event: "E", round: "1".into(), notation: kind.2, ..Heading::default() }).unwrap();
        let gist = |Record { sheet, verdict, .. }: &Record| {
            let turns: Vec<_> = sheet.turns.iter().map(|turn| (turn.action.clone(), turn.ms)).collect();
            (sheet.game, sheet.names.clone(), sheet.setup.position.clone(), turns, verdict.result)
        };
        let read = read_bytes(text.repeat(2).as_bytes());
        prop_assert_eq!(read.iter().map(|again| again.as_ref().map(gist)).collect::<Vec<_>>(), vec![Ok(gist(&record)); 2], "{}", text);
    }
}

pub fn annotated(text: &str) -> (Record, Annotations) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let raw = Scanner::new(RecordFile::open(file.path()).unwrap()).next_game().unwrap().unwrap();
    raw.interpret_watching("", &mut |_, _| {}).unwrap().unwrap()
}

#[test]
fn plain_comments_cost_no_tree_and_a_wrapped_line_is_joined() {
    let long = "The knight is on its way to the rim, where it will stay for a long";
    let (record, annotations) = annotated(&format!("1. e4 {{+0.35/12 0.29s}} e5 2. Nh3+\n{{{long}\ntime.}} *"));
    assert!(annotations.tree.is_none());
    let tree = tree_of_log(&record.sheet).unwrap();
    assert_eq!([&tree[1].notes.comment, &tree[3].notes.comment], ["", &format!("{long} time.")]);
}

#[test]
fn marks_are_read_as_signs_and_as_numbers() {
    let tree = annotated("1. e4!? $14 e5$2 2. Nf3 +- (2. Nc3?? =) *").1.tree.unwrap();
    assert_eq!([1, 2, 3, 4].map(|id| tree[id].notes.marks.clone()), [&[5, 14][..], &[2], &[18], &[4, 10]]);
}
