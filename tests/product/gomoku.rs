//! Gomoku from the commands: its house bots, brains at both ends of the protocol, and its records.

use serde_json::{Value, json};

use crate::scratch::*;

fn league(scratch: &Scratch, settings: &str, players: &str) -> Value {
    scratch.write("league.toml", format!("game = 'gomoku'\n{settings}\n{players}"));
    scratch.json(&["run", "league.toml", "--fresh"])
}

/// A house bot behind the adapter, as a league's player.
fn brain(name: &str, bot: &str) -> String {
    let bot = project_file(&format!("bots/gomoku/{bot}.js"));
    let command =
        json!([env!("CARGO_BIN_EXE_ringside"), "adapt", "--bot", bot, "--gui", "piskvork", "--game", "gomoku"]);
    format!("[[players]]\nname = '{name}'\nprotocol = 'piskvork'\ncommand = {command}\n")
}

fn assert_played_out(summary: &Value) {
    for game in list(&summary["games"]) {
        assert!(game["reason"] == "five" || game["reason"] == "board-full", "{game}");
    }
}

#[test]
fn judge_takes_the_rules_and_the_size_and_explains_a_forbidden_move() {
    let scratch = Scratch::new();
    let line = ["judge", "gomoku", "--rules", "renju", "f8", "a1", "g8", "a3", "h6", "a5", "h7", "a7"];
    assert_eq!(scratch.json(&line)["banned"], json!(["h8"]));
    let lost = scratch.json(&[&line[..], &["h8"]].concat());
    assert_eq!([&lost["result"], &lost["reason"]], ["second", "forbidden-move"]);
    assert_mentions(lost["cycle"][0]["why"].as_str().unwrap(), "a double three: from e8 to h8, and from h5 to h8");
    assert_eq!(list(&scratch.json(&["judge", "gomoku", "--board-size", "26", "z26"])["legal"]).len(), 675);
    assert_mentions(&scratch.exits(1, &["judge", "gomoku", "z26"]).stderr, "off the board of 15 by 15");
    assert_mentions(&scratch.exits(2, &["judge", "chess", "--board-size", "9"]).stderr, "no setting of Chess");
    assert_eq!(scratch.json(&["perft", "gomoku", "3", "--board-size", "5"])["leaves"], 25 * 24 * 23);
}

#[test]
fn the_house_bots_play_each_rule_set_and_rank_by_their_strength() {
    let scratch = Scratch::new();
    for (rules, size) in [("standard", 5), ("renju", 15), ("caro", 9), ("caro-exact", 11)] {
        let settings = format!("rules = '{rules}'\nboard_size = {size}");
        assert_played_out(&league(&scratch, &settings, &players(&["Pebble", "Hunter"])));
    }
    let summary = league(&scratch, "games_per_pair = 12", &players(&["Pebble", "Builder", "Hunter"]));
    assert_eq!(column(&summary["standings"], "name"), json!(["Hunter", "Builder", "Pebble"]));
}

#[test]
fn bots_are_brains_behind_the_adapter_under_gomocups_terms_and_under_swap2() {
    let scratch = Scratch::new();
    let brains = brain("One", "hunter") + &brain("Two", "pebble");
    for settings in ["preset = 'gomocup'\ngames_per_pair = 2", "swap2 = true\nrules = 'renju'"] {
        let summary = league(&scratch, settings, &brains);
        assert_played_out(&summary);
        assert_eq!(summary["standings"][0]["wins"], 2);
    }
    let hunter = project_file("bots/gomoku/hunter.js");
    let adapter = [env!("CARGO_BIN_EXE_ringside"), "adapt", "--bot", &hunter, "--gui", "piskvork", "--game", "gomoku"];
    scratch.exits(0, &[&["check", "--protocol", "piskvork", "--game", "gomoku", "--"], &adapter[..]].concat());
}

#[test]
fn the_adapter_answers_a_managers_lines_in_order() {
    let scratch = Scratch::new();
    let lines = "about\nTURN 1,1\nSTART 99\nSTART 15\nINFO rule 4\nINFO colour blue\nYXSTOP\n\
        BOARD\n7,7,1\n7,8,2\n8,7,1\n8,8,2\n9,7,1\n9,8,2\n10,7,1\n6,7,2\nDONE\nTAKEBACK 11,7\nTURN 7,7\nINFO rule 2\nTURN 0,0\nEND\n";
    let arguments = ["adapt", "--bot", &project_file("bots/gomoku/hunter.js"), "--gui", "piskvork", "--game", "gomoku"];
    let finished =
        assert_cmd::Command::from_std(scratch.command(&arguments)).write_stdin(lines.replace('\n', "\r\n")).assert();
    let said = String::from_utf8(finished.success().get_output().stdout.clone()).unwrap();
    let first_words = Vec::from_iter(said.lines().filter_map(|line| line.split(' ').next()));
    assert_eq!(first_words, ["name=\"hunter\",", "ERROR", "ERROR", "OK", "UNKNOWN", "11,7", "OK", "ERROR", "ERROR"]);
}

/// One short game of a brain in Python, as Black from an empty board. `cases` come before the usual answers.
#[cfg(unix)]
fn game_of(scratch: &Scratch, cases: &str, settings: &str) -> Value {
    let source = format!(
        "import sys\ndef say(text): sys.stdout.write(text + '\\r'); sys.stdout.flush()\nrow = 0\n\
         for line in sys.stdin.buffer:\n  open('heard', 'ab').write(line)\n  word = line.decode().split()[0]\n\
         {cases}\n  if word == 'START': say('ok')\n  if word == 'END': break\n\
         \x20 if word in ('BEGIN', 'TURN', 'DONE'): say('MESSAGE deep'); say(f'0,{{row}}'); row += 14\n"
    );
    scratch.write("brain.py", source);
    let odd = "[[players]]\nname = 'Odd'\ncommand = 'python3 brain.py'\nprotocol = 'piskvork'\npatience_ms = 3000\n";
    let settings = format!("games_per_pair = 1\nmax_turns = 3\n{settings}");
    scratch.show(&league(scratch, &settings, &(odd.to_owned() + &players(&["Pebble"])))["games"][0])
}

#[cfg(unix)]
#[test]
fn a_brain_hears_the_protocol_to_the_letter_and_may_end_its_lines_with_a_bare_return() {
    let scratch = Scratch::new();
    let settings =
        "rules = 'caro'\ntime_control = '60'\nmax_move_time_ms = 9000\nmemory_mb = 350\nopenings = ['0,0, 1,1']";
    assert_eq!(game_of(&scratch, "", settings)["reason"], "turn-limit");
    let heard = std::fs::read_to_string(scratch.path("heard")).unwrap();
    let expected = "ABOUT|START 15|INFO timeout_turn 9000|INFO timeout_match 60000|INFO max_memory 367001600|\
        INFO game_type 1|INFO rule 8|INFO time_left 60000|BOARD|7,7,1|8,8,2|DONE|INFO time_left 5";
    assert!(heard.replace("\r\n", "|").starts_with(expected) && heard.contains("\r\nTURN "), "{heard}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_faulty_brain_forfeits_with_the_cause() {
    for (case, settings, reason, cause) in [
        ("BEGIN': say('15,3')", "", "illegal-move", "\"15,3\", which is off the board of 15 by 15"),
        ("BEGIN': say('-1,0')", "", "illegal-move", "off the board"),
        ("TURN': say('0,0')", "", "illegal-move", "there is a stone on it"),
        ("BEGIN': say('ERROR no')", "", "illegal-move", "in place of a move"),
        ("START': continue", "", "timeout", "it sent no OK"),
        ("START': say('ERROR only 20'); continue", "", "crash", "it refused a board of 15 by 15"),
        ("BEGIN':\n    while True: say('DEBUG ' + 'x' * 9000)", "move_time_ms = 60000", "restriction", "it flooded"),
        ("SWAP2BOARD': say('UNKNOWN')", "swap2 = true", "illegal-move", "it does not know Swap2"),
        ("BEGIN': continue", "time_control = '600'\nmax_move_time_ms = 200", "timeout", "time limit of 200 ms"),
        (
            "BEGIN': big = b'x' * 99_000_000; continue",
            "memory_mb = 50\nmove_time_ms = 60000",
            "restriction",
            "its 50 MB",
        ),
    ] {
        let game = game_of(&Scratch::new(), &format!("  if word == '{case}"), settings);
        assert_eq!([&game["result"], &game["reason"]], ["second", reason], "{game}");
        assert_mentions(game["detail"].as_str().unwrap(), cause);
    }
}

#[test]
fn a_league_goes_out_as_sgf_and_psq_and_comes_back_with_the_same_winners() {
    let scratch = Scratch::new();
    let played = league(&scratch, "swap2 = true\ngames_per_pair = 4\nboard_size = 13", &players(&["Pebble", "Hunter"]));
    for format in ["sgf", "psq"] {
        let file = format!("as-{format}.{format}");
        scratch.exits(0, &["export", "league", "--format", format, "--out", &file]);
        let imported = scratch.json(&["import", &file]);
        assert_eq!((list(&imported["games"]).len(), &imported["skipped"]), (4, &json!([])));
        let table = &scratch.json(&["standings", &format!("as-{format}")])["standings"];
        assert_eq!(column(table, "wins"), column(&played["standings"], "wins"));
    }
    scratch.exits(0, &["export", "league", "--format", "psq", "--out", "each/"]);
    assert_eq!(std::fs::read_dir(scratch.path("each")).unwrap().count(), 4);
    assert_mentions(&scratch.exits(1, &["export", "league", "--format", "pgn"]).stderr, "sgf, psq");

    scratch.write("mixed.sgf", "(;GM[4];B[hh];W[hh])\n(;GM[4]RE[W+R];B[hh])");
    let imported = scratch.json(&["import", "mixed.sgf"]);
    assert_eq!(
        (column(&imported["games"], "result"), column(&imported["skipped"], "line")),
        (json!(["second"]), json!([1]))
    );
}
