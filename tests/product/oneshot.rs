//! The one-shot protocol, and programs that get it wrong.

use serde_json::Value;

use crate::scratch::*;

pub fn starter(name: &str) -> String {
    std::fs::read_to_string(project_file(&format!("bots/checkers/starters/{name}"))).unwrap()
}

/// One short game of a Python program, which moves first, with its turns.
pub fn game_of(scratch: &Scratch, source: &str, settings: &str) -> Value {
    scratch.write("mine.py", source);
    let player = "[[players]]\ncommand = 'python3 mine.py'\nprotocol = 'oneshot'\n[[players]]\nbot = 'Hopper'\n";
    let time = if settings.contains("move_time_ms") { "" } else { "move_time_ms = 20000" };
    scratch.write(
        "league.toml",
        format!("game = 'checkers'\ngames_per_pair = 1\nmax_turns = 4\n{time}\n{settings}\n{player}"),
    );
    scratch.show(&scratch.json(&["run", "--fresh", "league.toml"])["games"][0])
}

#[test]
fn the_position_comes_as_an_argument_and_a_line_and_chatter_goes_to_the_log() {
    let chatter =
        "import sys\nprint('got', sys.argv[1:], repr(sys.stdin.read()))\nprint('thinking', file=sys.stderr)\n";
    let game = game_of(&Scratch::new(), &format!("{chatter}{}print()\n", starter("starter.py")), "");
    assert_eq!(game["reason"], "turn-limit");
    let line = "xxxxxxxxxxxx........oooooooooooo,X";
    let log = list(&game["turns"][0]["log"]);
    assert!(
        log.len() == 2
            && log.contains(&format!("got ['{line}'] '{line}\\n'").into())
            && log.contains(&"thinking".into()),
        "{log:?}"
    );
}

#[test]
fn each_kind_of_bad_answer_has_its_reason_and_a_clear_sentence() {
    for (source, start, reason, words) in [
        ("pass", "", "illegal-move", "it ended without printing a move"),
        ("print('11-15')\nprint('good luck')", "", "illegal-move", "\"good luck\" is not a move"),
        ("print('11-14')", "", "illegal-move", "the man on 11 cannot move there"),
        ("print('2x2')", "B:W6,7,14,15,32:BK2", "illegal-move", "ambiguous, and could be 2x9x18x11x2 or 2x11x18x9x2"),
        ("print('9x18')", "B:W14,23,29:B9", "illegal-move", "carried to its end, as in 9x18x27"),
        ("print('11-15')\nraise SystemExit(3)", "", "crash", "it exited with status 3"),
        ("1 / 0", "", "crash", "after writing \"ZeroDivisionError: division by zero\""),
        ("import os\nos.abort()", "", "crash", "SIGABRT"),
        ("import os\nos.kill(os.getpid(), 9)", "", "crash", "SIGKILL"),
        ("while True: print('x' * 999)", "", "restriction", "it printed more than 1 MB"),
    ] {
        let openings = if start.is_empty() { String::new() } else { format!("openings = ['{start}']") };
        let game = game_of(&Scratch::new(), source, &openings);
        assert_eq!((&game["result"], &game["reason"]), (&"second".into(), &reason.into()), "{game}");
        assert_mentions(game["detail"].as_str().unwrap(), words);
    }
}

#[test]
fn a_program_that_never_ends_loses_on_time_even_after_printing_a_move() {
    for source in ["print('11-15', flush=True)\nwhile True: pass", "import os, time\nos.close(1)\ntime.sleep(999)"] {
        assert_eq!(game_of(&Scratch::new(), source, "move_time_ms = 300")["reason"], "timeout");
    }
}

#[test]
fn a_move_needs_no_line_break() {
    assert_eq!(game_of(&Scratch::new(), "print('11-15', end='')", "")["turns"][0]["action"]["move"], "11-15");
}

#[test]
fn the_scratch_folder_lasts_for_one_game() {
    let scratch = Scratch::new();
    let count = "import os\nprint(os.getcwd(), len(os.listdir('.')))\nos.mkdir(str(len(os.listdir('.'))))\n";
    for _ in 0..2 {
        let game = game_of(&scratch, &(count.to_owned() + &starter("starter.py")), "");
        let seen = [0, 2].map(|turn| game["turns"][turn]["log"][0].as_str().unwrap().split_once(' ').unwrap());
        assert_eq!(seen, [(seen[0].0, "0"), (seen[0].0, "1")]);
        assert!(!std::path::Path::new(seen[0].0).exists());
    }
}

#[test]
fn commands_are_taken_as_the_competition_writes_them() {
    let scratch = Scratch::new();
    scratch.write("random.py", format!("import random\nrandom.random()\n{}", starter("starter.py")));
    scratch.write("random.java", starter("Starter.java").replace("Starter", "random"));
    assert!(std::process::Command::new("javac").arg(scratch.path("random.java")).status().unwrap().success());
    for command in [["python", "random.py"], ["java", "random"]] {
        let report = scratch.exits(
            0,
            &[&["check", "--json", "--protocol", "oneshot", "--game", "checkers", "--"], &command[..]].concat(),
        );
        assert_eq!(column(&report.json()["findings"], "severity"), Value::from(["passed"; 6]));
    }
}

#[test]
fn a_launcher_script_is_asked_for_its_interpreter() {
    use std::os::unix::fs::PermissionsExt;
    let scratch = Scratch::new();
    let path = std::env::var("PATH").unwrap();
    scratch.write("shims/python3", format!("#!/bin/sh\nPATH='{path}'\npython3 \"$@\"\nexit $?\n"));
    std::fs::set_permissions(scratch.path("shims/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    scratch.write("mine.py", starter("starter.py"));
    let mut check = scratch.command(&["check", "mine.py", "--game", "checkers"]);
    let output = check.env("PATH", format!("{}:{path}", scratch.path("shims").display())).output().unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stdout), "mine is ready to play");
}
