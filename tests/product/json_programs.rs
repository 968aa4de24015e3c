//! The protocol `json`, its starters, and programs that get it wrong.
#![cfg(target_os = "linux")]

use serde_json::{Value, json};

use crate::scratch::*;

/// A Python program that runs `body` in each turn and then plays the first legal move.
fn program(body: &str) -> String {
    let body = body.replace('\n', "\n    ");
    format!(
        "import json, os, sys, time\nfor line in sys.stdin:\n    turn = json.loads(line)\n    \
         action = json.dumps({{'move': turn['state']['legalMoves'][0]}})\n    {body}\n    print(action, flush=True)\n"
    )
}

/// One short game of chess, in which `source` moves first. `own` are more keys of its table.
fn game_of(source: &str, move_time_ms: u32, own: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("mine.py", source);
    let mine = format!("command = 'python3 mine.py'\nprotocol = 'json'\nmove_time_ms = {move_time_ms}\n{own}");
    let settings = "game = 'chess'\ngames_per_pair = 1\nmax_turns = 6\nmove_time_ms = 20000";
    scratch.write("league.toml", format!("{settings}\n[[players]]\n{mine}\n{}", players(&["Pawn"])));
    scratch.show(&scratch.run_league()["games"][0])
}

fn assert_no_forfeit(summary: &Value) {
    for game in list(&summary["games"]) {
        assert!(
            !["timeout", "illegal-move", "crash", "restriction"].contains(&game["reason"].as_str().unwrap()),
            "{game}"
        );
    }
}

#[test]
fn the_four_starters_play_a_league_in_every_game_in_the_sandbox() {
    let scratch = Scratch::new();
    for (language, file) in [("python", "Ada.py"), ("cpp", "Bo.cpp"), ("java", "Cy.java"), ("rust", "Di.rs")] {
        scratch.exits(0, &["bots", "starter", language, "--out", &format!("entries/{file}")]);
    }
    for (game, rules) in
        [("alkkagi", ""), ("checkers", ""), ("xiangqi", ""), ("chess", ""), ("gomoku", "rules = 'renju'")]
    {
        let settings = "entries = 'entries'\ngames_per_pair = 1\nmax_turns = 80\nmove_time_ms = 20000";
        scratch.write(&format!("{game}.toml"), format!("game = '{game}'\n{rules}\n{settings}"));
        let summary = scratch.json(&["run", &format!("{game}.toml")]);
        assert_eq!(column(&summary["standings"], "played"), json!([3, 3, 3, 3]), "{game}");
        assert_eq!(summary["sandbox"]["unconfined"], json!([]), "{game}");
        assert_no_forfeit(&summary);
        for played in list(&summary["games"]) {
            let turns = &scratch.show(played)["turns"];
            let has_one_mark = |log: &Value| list(log).len() == 1 && log[0].as_str().unwrap().starts_with("@value ");
            assert!(list(&column(turns, "log")).iter().all(has_one_mark), "{turns}");
        }
    }
}

#[test]
fn a_starter_never_replaces_a_file() {
    let scratch = Scratch::new();
    assert_eq!(scratch.json(&["bots", "starter", "python"]), json!({ "file": "starter.py", "language": "Python" }));
    scratch.write("starter.py", "mine");
    assert_mentions(&scratch.exits(1, &["bots", "starter", "python"]).stderr, "exists already");
    assert_eq!(std::fs::read_to_string(scratch.path("starter.py")).unwrap(), "mine");
}

#[test]
fn one_process_plays_the_game_and_each_turn_has_its_own_log_and_the_options() {
    let body = "print(os.getpid(), file=sys.stderr)\n\
                print(turn['game'], turn['playerId'], turn['turn'], turn['options'], file=sys.stderr)";
    let game = game_of(&program(body), 20_000, "options = { depth = 3, greed = 0.5, style = 'bold' }");
    let process = &game["turns"][0]["log"][0];
    for turn in [0, 2, 4] {
        let seen = format!("chess A {turn} {{'depth': 3, 'greed': 0.5, 'style': 'bold'}}");
        assert_eq!(game["turns"][turn]["log"], json!([process, seen]));
    }
}

#[test]
fn marks_stay_with_their_turn_however_long_the_log_is() {
    let body = "for number in range(100): print(f\"@value n{number} {turn['turn']}\\n{'x' * 999}\", file=sys.stderr)";
    let game = game_of(&program(body), 20_000, "");
    for turn in [0, 2, 4] {
        let values = column(&game["turns"][turn]["marks"], "value");
        assert_eq!(Vec::from_iter(list(&values).iter().map(Value::as_f64)), [Some(turn as f64); 100]);
    }
}

#[test]
fn a_slow_start_is_not_on_the_clock_but_a_slow_first_turn_is() {
    assert_eq!(
        game_of(&format!("import time\ntime.sleep(1.5)\n{}", program("pass")), 1000, "")["reason"],
        "turn-limit"
    );
    let game = game_of(&program("time.sleep(8)"), 200, "");
    assert_eq!([&game["reason"], &game["plies"]], [&json!("timeout"), &json!(0)]);
    assert_mentions(game["detail"].as_str().unwrap(), "past its time limit of 200 ms");
}

#[test]
fn each_mistake_has_its_reason_and_a_clear_sentence() {
    for (body, reason, words) in [
        ("print('thinking')", "illegal-move", "\"thinking\" on standard output"),
        ("action += '\\ndone'", "illegal-move", "\"done\" on standard output"),
        ("action = {'move': 'e2e4'}", "illegal-move", "is not one line of JSON: key must be a string at column 2"),
        ("os.write(1, f'{action}\\n{action}\\n'.encode()); continue", "illegal-move", "when it was not asked"),
        ("action = '{\"move\": \"e2e5\"}'", "illegal-move", "e2e5"),
        ("print(action); break", "crash", "it ended before the game did"),
        ("1 / 0", "crash", "after writing \"ZeroDivisionError: division by zero\""),
        ("os.abort()", "crash", "SIGABRT"),
        ("os.kill(os.getpid(), 9)", "crash", "not for the first time"),
        ("while True: print('x' * 999, file=sys.stderr)", "restriction", "it printed more than 1 MB"),
        ("os.fork()", "restriction", "it tried to start a process"),
    ] {
        let game = game_of(&program(body), 20_000, "");
        assert_eq!([&game["result"], &game["reason"]], ["second", reason], "{game}");
        assert_mentions(game["detail"].as_str().unwrap(), words);
    }
}

#[test]
fn a_program_that_forgets_to_flush_is_told_so() {
    let forgetful = program("pass").replace(", flush=True", "");
    // A busy machine may use up the moment in which the cause is looked for.
    let is_told = |_| {
        let game = game_of(&forgetful, 100, "");
        assert_eq!(game["reason"], "timeout");
        game["detail"].as_str().unwrap().contains("flush standard output")
    };
    assert!((0..20).any(is_told));
}

#[test]
fn a_folder_for_checkers_may_hold_both_kinds_of_program() {
    let scratch = Scratch::new();
    scratch.write("entries/Ada.py", program("pass"));
    scratch.write("entries/Bo.py", format!("names = ['legalMoves']\n{}", crate::oneshot::starter("starter.py")));
    scratch.write("entries/Cy.py", program("pass").replace("'legalMoves'", "'legal' + 'Moves'"));
    assert_eq!(column(&scratch.json(&["entries", "entries"])["entries"], "ready"), json!([true, true, true]));
    let bots = scratch.json(&["bots", "list", "--game", "checkers"]);
    let kind = |name: &str| &list(&bots).iter().find(|bot| bot["name"] == name).unwrap()["kind"];
    assert_eq!(["Ada", "Bo", "Cy"].map(kind), ["json program", "one-shot program", "json program"]);
}

#[test]
fn a_source_is_taken_wherever_a_player_is() {
    let scratch = Scratch::new();
    scratch.write("mine.py", program("pass"));
    assert_eq!(scratch.json(&["check", "mine.py", "--game", "gomoku"])["kind"], "json program");
    scratch.exits(0, &["check", "--protocol", "json", "--game", "xiangqi", "--", "python3", "mine.py"]);
    assert_eq!(scratch.json(&["bots", "add", "mine.py", "--game", "chess"])[0]["kind"], "json program");

    let other = "[[players]]\nname = 'Other'\ncommand = 'mine.py'\nprotocol = 'json'\n";
    scratch.write("league.toml", format!("game = 'chess'\nmax_turns = 4\n{other}{}", players(&["mine"])));
    assert_eq!(column(&scratch.run_league()["games"], "reason"), json!(["turn-limit", "turn-limit"]));

    let flags = "match -engine cmd=mine.py name=A -engine cmd=python3 arg=mine.py -each proto=json st=20 -maxmoves 2";
    assert_mentions(&scratch.exits(0, &flags.split(' ').collect::<Vec<_>>()).stdout, "1/2-1/2");

    let adapt = "adapt --engine json --gui uci --game chess -- mine.py";
    let answer = "{ printf 'uci\\nposition startpos\\ngo movetime 20000\\n'; until grep -qs bestmove said; do sleep 0.05; done; }";
    exits(0, scratch.shell(&[], &format!("{answer} | ringside {adapt} > said")));
    assert_mentions(&std::fs::read_to_string(scratch.path("said")).unwrap(), "bestmove a2a3");
}

#[test]
fn a_source_that_does_not_compile_is_named_with_its_place_in_the_league_file() {
    let scratch = Scratch::new();
    scratch.write("mine.rs", "fn main() { nonsense }");
    scratch.write(
        "league.toml",
        format!("game = 'chess'\n[[players]]\ncommand = 'mine.rs'\nprotocol = 'json'\n{}", players(&["Pawn"])),
    );
    let complaint = scratch.exits(1, &["run", "league.toml"]).stderr;
    ["league.toml, line 2", "it does not compile", "mine.rs:1:13"]
        .iter()
        .for_each(|part| assert_mentions(&complaint, part));
}
