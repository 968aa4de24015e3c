use super::{fuzz, fuzz_bytes};
use crate::analysis::variations::Tree;
use crate::formats::records::{self, RecordFile, Scanner};
use crate::formats::{bot_source, openings, text};
use crate::games::{self, polyglot::Book};
use crate::players::process::Lines;
use crate::players::{Clock, TimeControl, engine};

const RECORDS: [&str; 10] = [
    "{Start &#125;} 1. e4!? ({Or} 1. d4 $14 d5 (1... Nf6 +- ; rest )\n2. c4 {a\nb}) (1... Ke3 (x)) 2. c4) 1... e5 (1... e5 2. Nf3 *) *\n",
    "[Event \"A \\\"b\\\"\"]\n[White \"Åse\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n\n1. e4 {+0.35/12 0.29s} e5 $1 (1... c5 {x} (1... e6)) 2. Nf3 {-M3/9 1s, a} ; note\n% escape\nNc6 {book} 1-0\n",
    "[Variant \"Chess960\"]\n[FEN \"4k3/P7/8/8/8/8/8/R3K3 b Q - 3 40\"]\n40... Kd7 41. a8=Q *\n",
    "[Game \"Chinese Chess\"]\n[Red \"甲\"]\n[Format \"Chinese\"]\n1. 炮二平五 马８进７\n2. H2+3 I9-H9 红胜\n",
    "[GameType \"21\"]\n[FEN \"B:W21-32:B1-12\"]\n1. 11-15 22-18 2. 15x22 25x18 1/2-1/2\n",
    "[GameType \"21,W,8,8,N1,0\"]\n/FEN \"B:W21-32:B1-12\"/ 1. 11 -\n15(?) % note\n22 - 18 (1... 23 - 19 % x\n) 2. 15 x 22 /FEN \"W:W18:B9\"/ 0-0\n",
    "[White Ann]\n［Black „Bo“］\n[Result \"+/-\"]\n１．ｅ２ – ｅ４！ ｛a｝ ♞ f6 （１…ｅ５） 2. N f3± Z0 {b} (2... d5) 3. O - O ½ - ½\n",
    "[TimeControl \"40/180+2:60\"]\n1. e4 {[%eval #-3,12] [%clk 0:03:00.5] [%emt 0:00:01]} e5 {d=9, mt=00:01:05, tl=5, n=7, wv=-M5,} 2. Sf3 {+1000.05/9 1:05} Sc6 {(Lb5) /0, 4ms} (2... Df6) *\n",
    "[Variant \"Xiangqi\"]\n[Red \"&#44608;\"]\n1. Cbe3 Nbc8 2. Nbc3 Rab10 (2... a10a9) 1 - 0\n1、炮二平五，马８进７2.马二进三好棋 车 九 平 八 *\n",
    "[FEN \"4k3/P7/8/8/8/8/8/4K3 w - - hmvc 9; c0 \\\"x\\\"; fmvn 4;\"] [Site \"C:\\\"] 4. a8(Q)+ -- 0-0\n",
];

#[test]
fn fuzz_records() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut seeds = RECORDS.map(Vec::from).to_vec();
    seeds.push(encoding_rs::GBK.encode(RECORDS[3]).0.into());
    seeds.push(RECORDS[1].encode_utf16().flat_map(u16::to_le_bytes).collect());
    fuzz_bytes(&seeds, |bytes| {
        std::fs::write(&file, bytes).unwrap();
        let mut scanner = Scanner::new(RecordFile::open(file.path()).unwrap());
        while let Some(raw) = scanner.next_game().unwrap() {
            let mut watched = 0;
            if let Some(Ok((record, annotations))) = raw.interpret_watching("pgn", &mut |plies, _| watched = plies) {
                assert_eq!(watched, record.sheet.turns.len());
                let is_silent = annotations.cut_short.is_empty() && record.sheet.turns.is_empty();
                assert!(!is_silent || (0..raw.words.len()).all(|index| raw.word(index).unwrap().0 == "--"));
                let tree = annotations.tree.or_else(|| records::tree_of_log(&record.sheet));
                records::write(&record, &Default::default()).unwrap();
                records::write_annotated(&record, &Default::default(), tree.as_ref()).unwrap();
            }
        }
    });
}

#[test]
fn fuzz_stored_trees() {
    let seed = r#"[{"parent":0,"action":"","notes":{"comment":"a"}},{"parent":0,"action":"e2e4","notes":{"marks":[1]}},{"parent":1,"action":"e7e5","effect":"x"},{"parent":0,"action":"d2d4"}]"#;
    fuzz(&[seed], |text| {
        if let Ok(tree) = Tree::unpack(text) {
            assert_eq!(Tree::unpack(&tree.pack()).unwrap().walk().count(), tree.walk().count());
        }
    });
}

#[test]
fn fuzz_openings() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let lists = [
        "# list\n4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"x\"; hmvc 98; fmvn 81;\n3k5/9/9/1c7/9/9/9/9/R8/4K4 w - - 0 1 moves a1a2\n",
        "B:W21-32:B1-12\n",
    ];
    fuzz_bytes(&[&lists[..], &RECORDS].concat(), |bytes| {
        std::fs::write(&file, bytes).unwrap();
        games::ALL.iter().for_each(|&game| drop(openings::read(file.path(), game, &Default::default(), 3)));
    });
}

#[test]
fn fuzz_books() {
    let entry = |key: u64, action: u16| [&key.to_be_bytes()[..], &action.to_be_bytes(), &[0, 1, 0, 0, 0, 0]].concat();
    let seed =
        [entry(0x463b96181691fc9c, 0o1434), entry(0x463b96181691fc9c, 0o1333), entry(0x823c9b50fd114196, 0o6444)]
            .concat();
    let start = games::find("chess").unwrap().start(&Default::default()).unwrap();
    let mut random = games::random::Random::new(1, games::random::Stream::Book);
    fuzz_bytes(&[seed], |bytes| {
        if let Some(action) = Book::new(bytes.into()).ok().and_then(|book| book.pick(&*start, &mut random)) {
            start.duplicate().play(&action).unwrap();
        }
    });
}

#[test]
fn fuzz_sources_and_their_encodings() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fuzz_bytes(
        &["\u{feff}Here, 친구:\r\n```js\r\nexport function decide() { return { move: 'e4' } }\r\n```\n~~~\nx\n~~~"],
        |bytes| {
            std::fs::write(&file, bytes).unwrap();
            bot_source::guess_game(&bot_source::from_paste(&text::read(file.path(), 1 << 20).unwrap()), None);
        },
    );
}

#[test]
fn fuzz_the_files_of_a_bot() {
    let seed = "import a, * as all from './a';\nexport * from '../x/./a.js';\nexport const decide = (n: 1) => ({ a, n })\n  .b(`${all.c}`)\n\
                ====\nexport default class {}\nlet { a = 1 } = {}; export { a as c }; export enum 가 { B }";
    fuzz(&[seed], |text| {
        let (entry, helper) = text.split_once("====").unwrap_or((text, ""));
        let files = [("x/bot.ts", entry), ("x/a.ts", helper)]
            .map(|(name, text)| serde_json::json!({ "name": name, "text": text }));
        crate::players::script::project::answer(&serde_json::json!({ "Link": files }).to_string()).unwrap();
    });
}

#[test]
fn fuzz_clocks_commands_and_lines() {
    fuzz(&["40/2:30+0.1", "inf", "wine \"a b\\x.exe\" 'c' d\\ e\r\nnext\n"], |text| {
        text.parse::<TimeControl>()
            .into_iter()
            .for_each(|time| Clock::new(time).charge(std::time::Duration::from_secs(1)));
        assert!(engine::split_command(text).ok().is_none_or(|words| !words.is_empty()));
        let mut lines = Lines::default();
        text.as_bytes().chunks(7).for_each(|piece| lines.push(piece));
        assert_eq!(std::iter::from_fn(|| lines.pop()).count(), text.matches('\n').count());
    });
}
