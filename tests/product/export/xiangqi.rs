//! XQF, DhtmlXQ and PGN in GBK, in and out.

use std::process::Command;

use serde_json::{Value, json};

use crate::scratch::*;

const STUDY: &str = "[Game \"Chinese Chess\"]\n[Event \"春季赛\"]\n[Red \"王小明\"]\n[Black \"李大山\"]\n\n\
    {序言} 1. H2-E2 {中炮} (1. C3-C4) 1... H9-G7 (1... H7-E7 {顺炮} 2. H0-G2) 2. H0-G2 0-1\n";
const PROBLEM: &str = "[Game \"Chinese Chess\"]\n[Red \"김철수\"]\n[Black \"Fairy-Stockfish 14\"]\n\
    [FEN \"3k5/9/9/9/r8/9/9/9/9/4K4 b - - 0 1\"]\n\n1... A5-E5 *\n";

fn imported() -> (Scratch, Value) {
    let scratch = Scratch::new();
    scratch.write("club.pgn", [STUDY, PROBLEM].concat());
    let games = scratch.json(&["import", "club.pgn"])["games"].take();
    (scratch, games)
}

fn gists(scratch: &Scratch, games: &Value) -> Vec<Value> {
    let gist = |game: &Value| {
        let shown = scratch.show(game);
        let tree = scratch.json(&["variations", "show", &game["id"].to_string()])["variations"].take();
        let moves = ["turn", "label", "comment"].map(|key| column(&tree, key));
        json!([shown["first"], shown["second"], shown["result"], column(&shown["turns"], "action"), moves])
    };
    list(games).iter().map(gist).collect()
}

#[test]
fn each_format_comes_back_with_its_names_variations_and_comments() {
    let (scratch, games) = imported();
    for (options, files, told) in [
        ("xqf --out club", "club/game-1.xqf club/game-2.xqf", "(Black: Fairy-Stockfish 14)"),
        ("dhtmlxq --out club.txt", "club.txt", ""),
        ("pgn --encoding GBK --out gbk.pgn", "gbk.pgn", "In game 2, characters that GBK lacks"),
    ] {
        let arguments: Vec<&str> = ["export", "club", "--format"].into_iter().chain(options.split(' ')).collect();
        let printed = scratch.exits(0, &arguments).stderr;
        assert!(printed.contains(told) && printed.is_empty() == told.is_empty(), "{printed}");
        let other = Scratch::new();
        let paths: Vec<String> = files.split(' ').map(|file| scratch.path(file).display().to_string()).collect();
        let again = other.json(&["import"].into_iter().chain(paths.iter().map(String::as_str)).collect::<Vec<_>>());
        assert_eq!(gists(&other, &again["games"]), gists(&scratch, &games), "{options}");
    }
    let bytes = std::fs::read(scratch.path("gbk.pgn")).unwrap();
    let text = encoding_rs::GBK.decode(&bytes).0;
    for part in ["[Format \"Chinese\"]\r\n", "1. 炮二平五", "马８进７", "[ECCO \"B05\"]", "[Opening \"中炮"] {
        assert_mentions(&text, part);
    }
}

#[test]
fn a_file_of_xqf_takes_one_game_and_a_cut_one_costs_no_other() {
    let (scratch, games) = imported();
    let export =
        |status, rest: &[&str]| scratch.exits(status, &[&["export", "club", "--format", "xqf"], rest].concat());
    assert_mentions(&export(1, &["--out", "all.xqf"]).stderr, "holds one game, and there are 2; write to a folder");
    assert_mentions(&export(1, &["--game", "20000001", "--out", "all.xqf"]).stderr, "is not in \"club\"");
    assert!(!scratch.path("all.xqf").exists());
    export(0, &["--game", "1", "--out", "one.xqf"]);
    export(0, &["--game", &games[0]["id"].to_string(), "--out", "same.xqf"]);
    let bytes = std::fs::read(scratch.path("one.xqf")).unwrap();
    assert_eq!(std::fs::read(scratch.path("same.xqf")).unwrap(), bytes);
    let other = Scratch::new();
    other.write("cut.xqf", &bytes[..1030]);
    other.write("whole.XQF", bytes);
    let report = other.json(&["import", "cut.xqf", "whole.XQF"]);
    assert_eq!(column(&report["games"], "first"), json!(["王小明"]));
    assert_mentions(report["skipped"][0]["why"].as_str().unwrap(), "byte 1030: the file ends in the middle");
}

#[test]
fn an_export_names_the_opening_unless_the_game_has_its_own_name() {
    let scratch = Scratch::new();
    let moves = "1. e4 c5 2. Nf3 d6 3. d4 cxd4 4. Nxd4 Nf6 5. Nc3 a6 *\n";
    scratch.write("a.pgn", format!("[White \"A\"]\n{moves}[ECO \"B20\"]\n{moves}[Opening \"Mine\"]\n{moves}"));
    scratch.json(&["import", "a.pgn"]);
    let text = scratch.exits(0, &["export", "a", "--format", "pgn"]).stdout;
    let is_of_opening = |line: &&str| ["[ECO", "[Opening", "[Variation"].iter().any(|tag| line.starts_with(tag));
    assert_eq!(
        text.lines().filter(is_of_opening).collect::<String>(),
        r#"[ECO "B90"][Opening "Sicilian Defense"][Variation "Najdorf Variation"][ECO "B20"][ECO "B90"][Opening "Mine"]"#
    );
}

#[test]
fn cchess_reads_our_xqf() {
    let python = |code: &str| Command::new("python3").args(["-c", code]).output();
    if !python("import cchess").is_ok_and(|output| output.status.success()) {
        return needs::skip("the Python package cchess is not installed");
    }
    let (scratch, _) = imported();
    scratch.exits(0, &["export", "club", "--format", "xqf", "--out", "club/"]);
    let read = |file: &str| -> Value {
        let output = python(&format!(
            "import cchess, json\ngame = cchess.Game.read_from({:?})\n\
             print(json.dumps([game.info['red'], game.info['result'], game.init_board.to_fen(), game.annote, \
             game.first_move.annote, sorted(game.dump_iccs_moves())]))",
            scratch.path(file)
        ));
        let output = output.unwrap();
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{}", String::from_utf8_lossy(&output.stderr)))
    };
    let start = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w";
    let lines = json!([["c3c4"], ["h2e2", "h7e7", "h0g2"], ["h2e2", "h9g7", "h0g2"]]);
    assert_eq!(read("club/game-1.xqf"), json!(["王小明", "0-1", start, "序言", "中炮", lines]));
    let whole_name = "Tags in full:\r\nBlack: Fairy-Stockfish 14";
    let problem = "3k5/9/9/9/r8/9/9/9/9/4K4 b";
    assert_eq!(read("club/game-2.xqf"), json!(["김철수", "*", problem, whole_name, null, [["a5e5"]]]));
}
