//! Each stated limit is refused in a sentence, by a program that may not take more than 300 MB.

use crate::scratch::*;

#[track_caller]
fn is_refused(scratch: &Scratch, status: i32, command: &str, words: &str) {
    let Printed { stderr, stdout } = exits(status, scratch.shell(&[], &format!("ulimit -d 300000; {command}")));
    assert_mentions(&(stderr + &stdout), words);
}

#[test]
fn a_file_without_an_end_is_refused_by_every_reader() {
    let scratch = Scratch::new();
    scratch.write("league.toml", format!("game = 'chess'\nopenings = '/dev/zero'\n{}", players(&["Pawn", "Knight"])));
    for (command, words) in [
        ("sim --bot /dev/zero", "limit of 4 MB"),
        ("run /dev/zero", "limit of 1 MB"),
        ("import /dev/zero", "a line longer than the limit of 64 MB"),
        ("import <(cat /dev/zero)", "a line longer than the limit of 64 MB"),
        ("run league.toml", "a line longer than the limit of 64 MB"),
    ] {
        is_refused(&scratch, 1, &format!("ringside {command}"), words);
    }
}

#[test]
fn too_many_players_or_games_are_refused() {
    let scratch = Scratch::new();
    scratch.write("large.js", " ".repeat(1 << 20));
    let field = |size: u32, source: &str| {
        String::from_iter((0..size).map(|seat| format!("[[players]]\n{source}\nname = '{seat}'\n")))
    };
    for (rest, words) in [
        (field(10_000, "script = 'large.js'"), "2 to 1000 players, and this one has 10000"),
        (format!("games_per_pair = 9999999\n{}", field(1000, "bot = 'Rookie'")), "1 to 9999999 games"),
        (format!("games_per_pair = 10000000\n{}", field(2, "bot = 'Rookie'")), "from 1 to 9999999"),
    ] {
        scratch.write_league(&rest, &[]);
        is_refused(&scratch, 1, "ringside run league.toml", words);
    }
}

#[test]
fn deep_nesting_overflows_no_stack_and_long_games_are_refused() {
    let scratch = Scratch::new();
    let deep = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    scratch.write("deep.pgn", format!("[Event \"x\"]\n1. e4 {} *", deep("(1. d4 ", ")")));
    scratch.write("long.pgn", format!("[Event \"x\"]\n1. e4 {{{}}} *", "word\n".repeat(2 << 20)));
    scratch.write("deep.js", bot(&deep("[", "]")));
    scratch.write("deep.toml", format!("game = {}", deep("[", "]")));
    assert_eq!(list(&scratch.json(&["import", "deep.pgn"])["games"]).len(), 1);
    is_refused(&scratch, 0, "ringside import long.pgn", "longer than the limit of 4 MB");
    is_refused(&scratch, 1, "ringside run deep.toml", "deep.toml, line 1");
    assert_mentions(&scratch.exits(1, &["check", "deep.js"]).stdout, "nested too deeply");
}
