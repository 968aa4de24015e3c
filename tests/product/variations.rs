//! `variations`, and the way of a tree through files, merges, replays and repairs.

use std::process::Command;

use serde_json::{Value, json};

use crate::scratch::*;

const GAME: &str = "10000001";
const AWKWARD: &str = "A {brace} &#125; here\n[Event \"x\"]\n\n% 검은 돌, 红方 1-0\nThis line is about as long as one that a program would have wrapped\nend";

/// Each entry by the moves that lead to it, so that ids do not matter.
fn outline(entries: &Value) -> Vec<Value> {
    let gist =
        |entry: &Value| json!([entry["turn"], entry["label"], entry["introduction"], entry["comment"], entry["nags"]]);
    list(entries).iter().map(gist).collect()
}

fn shown(scratch: &Scratch, id: &str) -> Value {
    scratch.json(&["variations", "show", id])["variations"].take()
}

/// Returns the number of the move that it was about.
fn change(scratch: &Scratch, verb: &str, arguments: &[&str]) -> String {
    scratch.json(&[&["variations", verb, GAME], arguments].concat())["at"].to_string()
}

fn imported(name: &str, text: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write(name, text);
    scratch.json(&["import", name]);
    scratch
}

#[test]
fn python_chess_reads_our_tree_and_we_read_its() {
    let has_chess =
        Command::new("python3").args(["-c", "import chess.pgn"]).status().is_ok_and(|status| status.success());
    if !has_chess {
        return needs::skip("python-chess is not installed");
    }
    let scratch = imported("club.pgn", "[White \"Ada\"]\n1. e4 e5 2. Nf3 1-0");
    let sicilian = change(&scratch, "add", &["--after", "1", "c5"]);
    change(&scratch, "add", &["--after", &sicilian, "Nf3", "d6"]);
    let alapin = change(&scratch, "add", &["--after", &sicilian, "c3"]);
    change(
        &scratch,
        "comment",
        &["--at", &alapin, "Quiet,\n조용한 수 {sic}", "--before", "Or else", "--mark", "!?", "--mark", "+="],
    );
    change(&scratch, "comment", &["--at", "0", "Club night"]);
    change(&scratch, "comment", &["--at", "2", "--mark", "?"]);
    change(&scratch, "add", &["--after", "3", "Nc6"]);
    scratch.exits(0, &["export", "club", "--format", "pgn", "--out", "ours.pgn"]);
    let script = r#"
import chess.pgn, json, sys
game = chess.pgn.read_game(open(sys.argv[1], encoding="utf-8"))
def text(node, name):
    return " ".join(getattr(node, name + "s", None) or [getattr(node, name, "")])
def tree(node):
    return [node.san(), text(node, "starting_comment"), text(node, "comment"), sorted(node.nags), *map(tree, node.variations)]
print(json.dumps([len(game.errors), text(game, "comment"), *map(tree, game.variations)]))
open(sys.argv[2], "w", encoding="utf-8").write(game.accept(chess.pgn.StringExporter()))
"#;
    let mut python = Command::new("python3");
    python.args(["-c", script]).args([scratch.path("ours.pgn"), scratch.path("theirs.pgn")]);
    let open_game = json!(["e5", "", "", [2], ["Nf3", "", "", []], ["Nf3", "", "", [], ["Nc6", "", "", []]]]);
    let alapin = json!(["c3", "Or else", "Quiet,\n조용한 수 &#123;sic&#125;", [5, 14]]);
    let sicilian = json!(["c5", "", "", [], ["Nf3", "", "", [], ["d6", "", "", []]], alapin]);
    assert_eq!(exits(0, python).json(), json!([0, "Club night", ["e4", "", "", [], open_game, sicilian]]));
    let again = imported("theirs.pgn", &std::fs::read_to_string(scratch.path("theirs.pgn")).unwrap());
    assert_eq!(shown(&again, GAME), shown(&scratch, GAME));
}

#[test]
fn a_tree_with_awkward_text_comes_back_the_same_in_each_format() {
    for (name, format, text, lines) in [
        ("a.pgn", &["pgn"][..], "1. e4 e5 2. Nf3 *", [&["c5", "Nf3"][..], &["Nc6"]]),
        ("a.pgn", &["pgn", "--notation", "chinese"], "1. h2e2 h9g7 2. h0g2 *", [&["b9c7", "H2+3"], &["i9h9"]]),
        ("a.pdn", &["pdn"], "1. 11-15 23-19 2. 8-11 *", [&["22-18", "15x22"], &["22-17"]]),
        ("a.sgf", &["sgf"], "(;GM[4];B[hh];W[ii];B[gg])", [&["a1", "b2"], &["c3"]]),
    ] {
        let scratch = imported(name, text);
        let end = change(&scratch, "add", &[&["--after", "1"], lines[0]].concat());
        for (at, comment) in [(&*end, AWKWARD), ("0", AWKWARD), ("1", "3s")] {
            change(&scratch, "comment", &["--at", at, comment]);
        }
        change(&scratch, "comment", &["--at", &end, "--mark", "??", "--mark", "$140"]);
        change(&scratch, "add", &[&["--after", "3"], lines[1]].concat());
        let tree = shown(&scratch, GAME);
        assert_eq!(list(&tree).iter().filter(|entry| entry["comment"] == AWKWARD).count(), 2);
        let written = scratch.exits(0, &[&["export", "a", "--format"], format].concat()).stdout;
        let again = imported(name, &written);
        assert_eq!(outline(&shown(&again, GAME)), outline(&tree), "{written}");
        assert_eq!(list(&again.json(&["show", GAME])["turns"]).len(), 3);
        assert_eq!(scratch.json(&["export", "a", "--format", "json", "--turns"])["games"][0]["variations"], tree);
    }
}

#[test]
fn an_illegal_move_costs_the_rest_of_its_variation_and_a_second_import_adds_its_notes() {
    let scratch = Scratch::new();
    scratch.write("a.pgn", "1. e4 (1. d4 d5 (1... Nf6)\n2. Ke3 (2. c4) e6) (1. c4!) 1... e5 *");
    scratch.write("b.sgf", "(;GM[4];B[hh](;W[ii])(;W[aa]\n\n;B[hh];W[bb])(;W[cc]))");
    let report = scratch.json(&["import", "a.pgn", "b.sgf"]);
    assert_eq!((column(&report["cutShort"], "line"), &report["skipped"]), (json!([2, 3]), &json!([])));
    assert_mentions(report["cutShort"][0]["why"].as_str().unwrap(), "Ke3 is illegal");
    assert_eq!(column(&shown(&scratch, GAME), "label"), json!(["d4", "d5", "Nf6", "c4"]));
    assert_eq!(column(&shown(&scratch, "20000001"), "label"), json!(["a1", "c3"]));
    scratch.write("a.pgn", "1. e4 e5 (1... c6) *");
    assert_eq!(scratch.json(&["import", "a.pgn"])["known"], 1);
    assert_eq!(column(&shown(&scratch, GAME), "label"), json!(["d4", "d5", "Nf6", "c4", "c6"]));
}

#[test]
fn variations_nest_to_any_depth() {
    let levels = "(1. Nf3 Nh6 (1... Nf6 2. Nc3 (2. Ng1 Nc6 (2... Ng8 3. e3 ".repeat(1250);
    let scratch = imported("a.pgn", &format!("1. e4 {levels}{} *", ")".repeat(5000)));
    let written = scratch.exits(0, &["export", "a", "--format", "pgn"]).stdout;
    assert_eq!((written.matches('(').count(), list(&shown(&scratch, GAME)).len()), (5000, 10_000));
}

#[test]
fn a_game_that_an_earlier_release_imported_has_the_notes_of_its_log() {
    let scratch = imported("a.pgn", "1. e4 {Best by test} (1. d4 {solid} d5) e5 {(a remark)} *");
    // Those releases stored the same record, and no tree.
    let store = rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    assert_eq!(store.execute("DELETE FROM variations", []).unwrap(), 1);
    assert_eq!(scratch.json(&["show", GAME])["turns"][0]["log"], json!(["Best by test", "(1. d4 {solid} d5)"]));
    assert_eq!(column(&shown(&scratch, GAME), "comment"), json!(["Best by test", "solid", "", "(a remark)"]));
    change(&scratch, "comment", &["--at", "1", ""]);
    assert!(!scratch.exits(0, &["export", "a", "--format", "pgn"]).stdout.contains("Best by test"));
}

#[test]
fn a_command_promotes_and_removes_and_says_why_it_cannot() {
    let scratch = imported("a.pgn", "1. e4 (1. d4 d5) (1. c4 {English}) e5 *");
    change(&scratch, "promote", &["--at", "4"]);
    let printed = scratch.exits(0, &["variations", "remove", GAME, "--at", "5"]).stdout;
    assert_eq!(
        printed,
        "    0  Start\n    1  1. e4\n    3    1. c4\n         | English\n    4    1. d4\n    2  1... e5\n"
    );
    for (arguments, why) in [
        (&["remove", GAME, "--at", "1"][..], "a move of the game itself"),
        (&["promote", GAME, "--at", "3"], "first of its variations already"),
        (&["remove", GAME, "--at", "9"], "no move 9; the highest number is 4"),
        (&["add", GAME, "--after", "2", "Nf3", "Ke3"], "move 2 of the line: Ke3 is illegal"),
        (&["show", "10000002"], "there is no game 10000002"),
    ] {
        assert_mentions(&scratch.exits(1, &[&["variations"], arguments].concat()).stderr, why);
    }
    assert_eq!(scratch.exits(0, &["variations", "show", GAME]).stdout, printed);
}

#[test]
fn a_tree_of_shots_merges_and_outlives_a_replay_and_a_repair() {
    let scratch = Scratch::new();
    scratch.write_league("games_per_pair = 2", &["Rookie", "Nearest"]);
    scratch.run_league();
    let record = scratch.json(&["show", GAME]);
    let shot = |angle: u32| json!({ "stoneId": "A1", "angle": angle, "power": 0.5 }).to_string();
    change(&scratch, "add", &["--after", "0", &shot(10)]);
    change(&scratch, "comment", &["--at", "1", "Mine"]);
    assert_eq!(scratch.json(&["show", GAME]), record);

    let other = Scratch::new();
    other.exits(0, &["merge", scratch.path("home").to_str().unwrap()]);
    change(&other, "add", &["--after", "0", &shot(20)]);
    change(&other, "comment", &["--at", "1", "Yours"]);
    for _ in 0..2 {
        scratch.exits(0, &["merge", other.path("home").to_str().unwrap()]);
    }
    let joined = shown(&scratch, GAME);
    assert_eq!(column(&joined, "comment"), json!(["Mine\n\nYours", "", ""]));
    assert_eq!([&joined[1], &joined[2]].map(|entry| entry["action"]["angle"].as_f64()), [Some(10.0), Some(20.0)]);

    scratch.json(&["overrule", GAME, "replay", "--note", "again"]);
    scratch.json(&["resume", "league"]);
    assert_eq!(shown(&scratch, GAME), joined);

    scratch.json(&["variations", "comment", "10000002", "--at", "0", "To be damaged"]);
    let open = || rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    open().execute("UPDATE variations SET body = '[' WHERE game = 10000002", []).unwrap();
    assert_mentions(&scratch.exits(1, &["variations", "show", "10000002"]).stderr, "`ringside repair`");
    assert_eq!(scratch.json(&["repair"])["lostVariations"], 1);
    assert_eq!((shown(&scratch, GAME), shown(&scratch, "10000002")), (joined, json!([])));
}
