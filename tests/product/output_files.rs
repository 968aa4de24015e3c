//! The files that commands write: those that the user names, and the log.

use crate::scratch::*;

const MATCH: &str = "match -engine cmd=Pawn proto=script -engine cmd=Pawn proto=script -each st=600 -maxmoves 1";

fn words(line: &str) -> Vec<&str> {
    line.split(' ').collect()
}

fn read(scratch: &Scratch, name: &str) -> String {
    std::fs::read_to_string(scratch.path(name)).unwrap()
}

#[test]
fn no_command_writes_over_the_store() {
    let scratch = Scratch::new();
    scratch.exits(0, &words(MATCH));
    let before = scratch.json(&["leagues"]);
    let any_program = if cfg!(windows) { "cmd" } else { "sort" };
    for own in ["home/ringside.db", "home/../home/ringside.db-wal", "home/new/../ringside.db"] {
        for line in [
            format!("{MATCH} -pgnout file={own} append=false"),
            format!("export 1 --format csv --out {own}"),
            format!("{MATCH} -epdout {own}"),
            format!("{MATCH} -log file={own}"),
            format!("{MATCH} -engine cmd={any_program} name=Other stderr={own}"),
        ] {
            assert_mentions(&scratch.exits(1, &words(&line)).stderr, "is part of the store");
            assert_eq!(scratch.json(&["leagues"]), before, "{line}");
        }
    }
}

#[test]
fn the_log_has_each_start_and_error_and_nothing_of_workers_or_games() {
    let scratch = Scratch::new();
    let path = scratch.json(&["log"])["path"].clone();
    assert_eq!(path, scratch.path("home").join("ringside.log").to_str().unwrap());
    assert!(!scratch.path("home").exists(), "a command that needs no data folder makes none");
    scratch.exits(0, &words(&format!("{MATCH} -rounds 20")));
    let error = scratch.exits(1, &["standings", "Absent"]).stderr;
    let log = read(&scratch, "home/ringside.log");
    assert_mentions(log.lines().next().unwrap(), "ringside match -engine");
    assert_mentions(log.lines().last().unwrap(), error.trim().strip_prefix("ringside: ").unwrap());
    assert!(log.matches("started on").count() == 2 && log.lines().count() < 20, "{log}");
}

#[test]
fn a_log_that_cannot_be_written_troubles_no_command() {
    let scratch = Scratch::new();
    std::fs::create_dir_all(scratch.path("home/ringside.log")).unwrap();
    assert_eq!(scratch.exits(0, &["leagues", "--json"]).stderr, "");
}

#[test]
fn resume_carries_on_the_files_of_a_killed_match() {
    use std::io::BufRead;
    let scratch = Scratch::new();
    let line = format!("{MATCH} -rounds 20 -wait 200 -pgnout games.pgn -epdout ends.epd");
    let mut child = scratch.command(&words(&line)).stdout(std::process::Stdio::piped()).spawn().unwrap();
    let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().starts_with("Finished game")));
    child.kill().unwrap();
    child.wait().unwrap();
    scratch.json(&["resume", "1"]);
    assert_eq!(read(&scratch, "games.pgn").matches("[Event ").count(), 20);
    assert_eq!(read(&scratch, "ends.epd").lines().count(), 20);
}

#[cfg(target_os = "linux")]
#[test]
fn what_a_killed_command_left_is_cleared_at_the_next_start() {
    let scratch = Scratch::new();
    scratch.write("sleeper.py", "import time\nopen('notes', 'w').close()\ntime.sleep(600)");
    let players = "[[players]]\ncommand = 'python3 sleeper.py'\nprotocol = 'oneshot'\n[[players]]\nbot = 'Hopper'";
    scratch.write("league.toml", format!("game = 'checkers'\nmove_time_ms = 600000\n{players}"));
    scratch.write("temp/someone-elses", "");
    let command = |arguments: &[&str]| {
        let mut command = scratch.command(arguments);
        command.env("TMPDIR", scratch.path("temp"));
        command
    };
    let scratch_folders = || {
        let items = std::fs::read_dir(scratch.path("temp")).unwrap().flatten();
        items.filter(|item| item.path().join("work").exists()).count()
    };
    let mut running = command(&["run", "league.toml", "--concurrency", "1"]).spawn().unwrap();
    eventually("the program's folder", || (scratch_folders() == 1).then_some(()));
    exits(0, command(&["leagues"]));
    assert_eq!(scratch_folders(), 1, "a folder in use stays");
    running.kill().unwrap();
    running.wait().unwrap();
    exits(0, command(&["leagues"]));
    assert_eq!((scratch_folders(), scratch.path("temp/someone-elses").exists()), (0, true));
}
