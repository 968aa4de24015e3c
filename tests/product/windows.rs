//! Real Windows programs as players. `scripts/check-wine` builds them with MinGW, and names their folder.

use serde_json::{Value, json};

use crate::scratch::*;

const PLAYERS: &str = "RINGSIDE_WINDOWS_PLAYERS";
const SHARE: &str = "RINGSIDE_WINDOWS_SHARE";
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
    let settings = "game = 'chess'\ngames_per_pair = 30\nconcurrency = 1\nopenings = 'none'";
    scratch.write("league.toml", format!("{settings}\n{PATIENT}\n{players}"));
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
    for (manner, limit, reason) in [("crash", 60_000, "crash"), ("sleep", 300, "timeout"), ("loop", 300, "timeout")] {
        let faulty = engine_player("Faulty", manner) + &format!("move_time_ms = {limit}\n");
        let league = format!("game = 'chess'\ngames_per_pair = 1\n{PATIENT}\n{faulty}{}", engine_player("Sound", ""));
        let games = play(&scratch, league);
        assert_eq!(json!([games[0]["result"], games[0]["reason"]]), json!(["second", reason]), "{games}");
    }
}

#[test]
fn an_engine_that_answers_within_its_limit_never_loses_on_time() {
    let Some(scratch) = with_players() else { return };
    let players = ["Ada", "Bo"].map(|name| engine_player(name, "think")).concat();
    let games = play(&scratch, format!("game = 'chess'\nmove_time_ms = 1000\n{players}"));
    assert_eq!(column(&games, "reason"), json!(["checkmate", "checkmate"]), "{games}");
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

#[test]
fn engines_can_open_the_tablebases_that_a_league_names() {
    let Some(scratch) = with_players() else { return };
    scratch.write("tables/table", "");
    let tables = "tablebases = 'tables'\nadjudicate_by_tablebases = false";
    let players = ["Ada", "Bo"].map(|name| engine_player(name, "")).concat();
    let games = play(&scratch, format!("game = 'chess'\ngames_per_pair = 1\n{tables}\n{PATIENT}\n{players}"));
    assert_eq!(games[0]["reason"], "checkmate", "{games}");
}

/// The league file, both engines and the data folder are all under `root`.
fn plays_under(root: &str, scratch: &Scratch) {
    std::fs::create_dir_all(format!(r"{root}\{FOLDER}")).unwrap();
    let engine = format!(r"{root}\{FOLDER}\engine.exe");
    std::fs::copy(scratch.path(FOLDER).join("engine.exe"), &engine).unwrap();
    let far = format!("[[players]]\nname = 'Far'\nprotocol = 'uci'\ncommand = '\"{engine}\"'\n");
    let [league, home] = ["league.toml", "내 자료"].map(|name| format!(r"{root}\{name}"));
    std::fs::write(&league, format!("game = 'chess'\n{PATIENT}\n{far}{}", engine_player("Near", ""))).unwrap();
    let games = scratch.json(&["run", &league, "--home", &home])["games"].clone();
    assert_eq!(column(&games, "reason"), json!(["checkmate", "checkmate"]), "{games}");
    assert_eq!(scratch.json(&["standings", "league", "--home", &home])["games"], games);
}

#[test]
fn a_league_plays_under_the_prefix_for_long_paths() {
    let Some(scratch) = with_players() else { return };
    plays_under(&format!(r"\\?\{}", scratch.path("long").display()), &scratch);
}

#[test]
fn a_league_plays_on_a_share() {
    let Some(scratch) = with_players() else { return };
    let Some(share) = std::env::var_os(SHARE) else { return needs::skip(&format!("{SHARE} is not set")) };
    let folder = tempfile::tempdir_in(share).unwrap();
    plays_under(folder.path().to_str().unwrap(), &scratch);
}
