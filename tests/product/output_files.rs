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
    for own in ["home/ringside.db", "home/../home/ringside.db-wal", "home/new/../ringside.db"] {
        for line in [
            format!("{MATCH} -pgnout file={own} append=false"),
            format!("export 1 --format csv --out {own}"),
            format!("{MATCH} -epdout {own}"),
            format!("{MATCH} -log file={own}"),
            format!("{MATCH} -engine cmd=sort name=Other stderr={own}"),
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
