//! Real Windows programs as players. `scripts/check-wine` builds them with MinGW, and names their folder.

use serde_json::{Value, json};

use crate::scratch::*;

const PLAYERS: &str = "RINGSIDE_WINDOWS_PLAYERS";
const FOLDER: &str = "내 엔진 (new)";
const PATIENT: &str = "move_time_ms = 60000";

/// With `engine.exe` and `starter.exe` in a folder whose name has spaces and Hangul.
fn with_players() -> Option<Scratch> {
    let Some(built) = std::env::var_os(PLAYERS) else {
        needs::skip(&format!("{PLAYERS} is not set"));
        return None;
    };
    let scratch = Scratch::new();
    for name in ["engine.exe", "starter.exe"] {
        scratch.write(&format!("{FOLDER}/{name}"), std::fs::read(std::path::Path::new(&built).join(name)).unwrap());
    }
    Some(scratch)
}

/// Its program is named without `.exe`.
fn engine_player(name: &str, arguments: &str) -> String {
    format!("[[players]]\nname = '{name}'\nprotocol = 'uci'\ncommand = '\"{FOLDER}\\engine\" {arguments}'\n")
}

fn play(scratch: &Scratch, league: String) -> Value {
    scratch.write("league.toml", league);
    scratch.json(&["run", "--fresh", "league.toml"])["games"].clone()
}

#[test]
fn a_killed_league_of_engines_leaves_no_process_and_plays_on() {
    let Some(scratch) = with_players() else { return };
    let locks = scratch.path("locks");
    std::fs::create_dir(&locks).unwrap();
    let players = ["Ada", "Bo"].map(|name| engine_player(name, &format!("parent \"{}\"", locks.display()))).concat();
    scratch.write("league.toml", format!("game = 'chess'\ngames_per_pair = 30\nconcurrency = 1\n{PATIENT}\n{players}"));
    assert!(kill_after(scratch.command(&["run", "league.toml"]), 4));
    let files = Vec::from_iter(std::fs::read_dir(&locks).unwrap().map(|item| item.unwrap().path()));
    assert!(files.len() >= 4, "two engines and a child of each have run: {files:?}");
    for file in files {
        eventually("its process had ended", || std::fs::remove_file(&file).ok());
    }
    let games = scratch.json(&["resume", "league"])["games"].clone();
    assert_eq!(column(&games, "reason"), json!(vec!["checkmate"; 30]));
}

#[test]
fn an_engine_that_crashes_sleeps_or_loops_loses_only_that_game() {
    let Some(scratch) = with_players() else { return };
    for (manner, reason) in [("crash", "crash"), ("sleep", "timeout"), ("loop", "timeout")] {
        let faulty = engine_player("Faulty", manner) + "move_time_ms = 300\n";
        let league = format!("game = 'chess'\ngames_per_pair = 1\n{PATIENT}\n{faulty}{}", engine_player("Sound", ""));
        let games = play(&scratch, league);
        assert_eq!(json!([games[0]["result"], games[0]["reason"]]), json!(["second", reason]), "{games}");
    }
}

#[test]
fn a_one_shot_program_plays_and_one_past_its_memory_forfeits() {
    let Some(scratch) = with_players() else { return };
    let league = |command: String| {
        let program = format!("[[players]]\nname = 'Mine'\nprotocol = 'oneshot'\ncommand = '{command}'\n");
        format!("game = 'checkers'\ngames_per_pair = 1\nmax_turns = 6\n{PATIENT}\n{program}{}", players(&["Hopper"]))
    };
    let with_drive = scratch.path(FOLDER).join("starter.exe");
    assert_eq!(play(&scratch, league(format!("\"{}\"", with_drive.display())))[0]["plies"], 6);
    let games = play(&scratch, league(format!("\"{FOLDER}\\engine.exe\" eat-at-once")));
    assert_eq!(games[0]["reason"], "restriction");
    assert_mentions(games[0]["detail"].as_str().unwrap(), "512 MB");
}

#[test]
fn a_batch_file_is_found_by_pathext() {
    let Some(scratch) = with_players() else { return };
    std::fs::copy(scratch.path(FOLDER).join("engine.exe"), scratch.path("engine.exe")).unwrap();
    scratch.write("fool.cmd", "@\"%~dp0engine.exe\"\r\n");
    scratch.write("fool", "#!/bin/sh\n");
    let wrapped = "[[players]]\nname = 'Wrapped'\nprotocol = 'uci'\ncommand = '.\\fool'\n";
    let league = format!("game = 'chess'\ngames_per_pair = 1\n{PATIENT}\n{wrapped}{}", engine_player("Plain", ""));
    assert_eq!(play(&scratch, league)[0]["reason"], "checkmate");
}
