//! Leagues from several stores come together, and nothing is lost.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::old_stores::{format_1_store, turn_into_format_1};
use crate::scratch::*;

const TRIO: &[&str] = &["Rookie", "Nearest", "Measured"];

/// Its games never go the same way twice.
fn with_fickle_league() -> Scratch {
    let scratch = Scratch::new();
    let shot = "{ stoneId: input.state.myStones[0].id, angle: Date.now() % 36000 / 100, power: 0.1 }";
    scratch.write("fickle.js", bot(&format!("return {shot};")));
    scratch.write_league("max_turns = 4\ngames_per_pair = 4", &["fickle.js", "Rookie"]);
    scratch
}

impl Scratch {
    #[track_caller]
    fn json_in(&self, home: &str, arguments: &[&str]) -> Value {
        self.json(&[arguments, &["--home", home]].concat())
    }

    /// Into the usual data folder. Returns the messages.
    #[track_caller]
    fn merge(&self, sources: &[&str]) -> String {
        self.exits(0, &[&["merge"], sources].concat()).stderr
    }

    fn games_by_league(&self) -> Value {
        column(&self.json(&["leagues"]), "played")
    }
}

#[test]
fn fresh_twins_stay_apart_even_if_their_games_are_the_same() {
    let scratch = Scratch::new();
    scratch.write_league("max_turns = 4", &TRIO[..2]);
    scratch.json_in("club", &["run", "league.toml"]);
    scratch.json_in("club", &["run", "league.toml", "--fresh"]);
    scratch.json_in("club", &["save", "2", "--out", "second.ringside"]);
    scratch.json_in("club", &["overrule", "20000001", "draw", "--note", "the second's"]);
    let messages = scratch.merge(&["second.ringside", "club", "club", "second.ringside"]);
    assert!(!messages.contains("Conflict"), "{messages}");
    assert_eq!(scratch.games_by_league(), json!([2, 2]));
    assert_eq!(scratch.json(&["show", "10000001"])["rulings"][0]["note"], "the second's");
    assert_ne!(scratch.json(&["show", "20000001"])["reason"], "arbiter");
}

#[test]
fn one_league_file_played_whole_in_two_homes_gives_two_leagues() {
    let scratch = with_fickle_league();
    for home in ["one", "two"] {
        scratch.json_in(home, &["run", "league.toml"]);
    }
    assert_mentions(&scratch.merge(&["one", "two"]), "they hold different games. Both are kept");
    scratch.merge(&["two", "one"]);
    assert_eq!(scratch.games_by_league(), json!([4, 4]));
}

#[test]
fn shards_join_though_they_are_fresh_or_overlap_or_are_of_format_1() {
    let scratch = with_fickle_league();
    scratch.json_in("odd", &["run", "league.toml", "--shard", "1/2"]);
    turn_into_format_1(&scratch.path("odd/ringside.db"));
    scratch.json_in("even", &["run", "league.toml", "--shard", "2/2", "--fresh"]);
    scratch.json_in("third", &["run", "league.toml", "--shard", "1/3"]);
    assert_mentions(&scratch.merge(&["third", "odd", "even"]), "game 10000001 was played in both copies");
    assert_eq!(scratch.games_by_league(), json!([4]));
    let turns =
        |more: &[&str]| column(&scratch.json(&[&["show", "10000001"], more].concat())["turns"], "action").to_string();
    assert_eq!(
        BTreeSet::from([turns(&[]), turns(&["--attempt", "1"])]),
        BTreeSet::from([turns(&["--home", "odd"]), turns(&["--home", "third"])])
    );
}

#[test]
fn imports_of_one_name_and_size_stay_apart_and_one_that_has_grown_is_joined() {
    let scratch = Scratch::new();
    let game = |moves: &str| format!("[White \"Ada\"]\n[Black \"Bo\"]\n[Result \"1-0\"]\n\n{moves} 1-0\n\n");
    for (home, games) in [("one", vec!["1. e4 e5"]), ("two", vec!["1. d4 d5"]), ("grown", vec!["1. d4 d5", "1. c4 c5"])]
    {
        scratch.write("evening.pgn", games.into_iter().map(game).collect::<String>());
        scratch.json_in(home, &["import", "evening.pgn"]);
    }
    scratch.merge(&["one", "two", "grown", "two", "one"]);
    assert_eq!(scratch.games_by_league(), json!([2, 1]));
}

#[test]
fn rulings_and_changes_of_players_arrive_from_the_source() {
    let scratch = Scratch::new();
    scratch.write("mended.js", bot(""));
    scratch.write_league("max_turns = 4", TRIO);
    scratch.json_in("club", &["run", "league.toml"]);
    scratch.json_in("club", &["save", "league", "--out", "early.ringside"]);
    for change in [
        &["overrule", "10000001", "draw", "--note", "agreed"][..],
        &["overrule", "10000002", "replay", "--note", "wrong board"],
        &["resume", "league"],
        &["enter", "league", "Scatter"],
        &["mend", "league", "Nearest", "mended.js"],
        &["withdraw", "league", "Measured"],
        &["resume", "league"],
    ] {
        scratch.merge(&["club"]);
        scratch.json_in("club", change);
        assert_eq!(
            scratch.json(&["merge", "club", "early.ringside"]),
            scratch.json_in("club", &["standings", "league"])
        );
    }
    assert_eq!(scratch.json(&["show", "10000002"]), scratch.json_in("club", &["show", "10000002"]));
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 1);

    scratch.json(&["overrule", "10000003", "first", "--note", "here"]);
    scratch.json_in("club", &["overrule", "10000003", "second", "--note", "there"]);
    assert_mentions(&scratch.merge(&["club"]), "game 10000003 has two rulings: 1–0 here, and 0–1 there");
    assert_eq!(list(&scratch.json(&["show", "10000003"])["rulings"]).len(), 2);
}

#[test]
fn a_swiss_merged_half_way_and_again_when_finished_is_one_league_in_either_format() {
    for is_old in [false, true] {
        let scratch = Scratch::new();
        scratch.write("mended.js", bot(""));
        scratch.write("slow.js", bot("for (const end = Date.now() + 100; Date.now() < end; );"));
        let players = ["slow.js", "Rookie", "Nearest", "Measured"];
        scratch.write_league("format = 'swiss'\nrounds = 3\nmax_turns = 4\nconcurrency = 1", &players);
        kill_after(scratch.command(&["run", "league.toml", "--home", "club"]), 4);
        scratch.json_in("club", &["save", "league", "--out", "half.ringside"]);
        scratch.json_in("club", &["mend", "league", "Rookie", "mended.js"]);
        let finished = scratch.json_in("club", &["resume", "league"]);
        if is_old {
            ["half.ringside", "club/ringside.db"].iter().for_each(|file| turn_into_format_1(&scratch.path(file)));
        }
        assert_eq!(scratch.json(&["merge", "half.ringside", "club", "half.ringside"]), finished);
        assert_eq!(scratch.games_by_league(), json!([12]));
    }
}

#[test]
fn twins_of_format_1_stay_apart_and_each_finds_its_own_file() {
    let scratch = with_fickle_league();
    scratch.json_in("club", &["run", "league.toml"]);
    scratch.json_in("club", &["run", "league.toml", "--fresh"]);
    scratch.json_in("club", &["save", "2", "--out", "second.ringside"]);
    ["second.ringside", "club/ringside.db"].iter().for_each(|file| turn_into_format_1(&scratch.path(file)));
    let messages = scratch.merge(&["second.ringside", "club", "second.ringside"]);
    assert!(!messages.contains("Conflict"), "{messages}");
    assert_eq!(scratch.games_by_league(), json!([4, 4]));
}

#[test]
fn the_released_store_finds_its_leagues_in_a_copy_that_has_played_on() {
    let scratch = Scratch::new();
    ["home/ringside.db", "club/ringside.db", "old.ringside"]
        .iter()
        .for_each(|file| scratch.write(file, format_1_store()));
    scratch.json_in("club", &["resume", "Unfinished"]);
    let messages = scratch.merge(&["club", "old.ringside"]);
    assert!(!messages.contains("Conflict"), "{messages}");
    assert_eq!(scratch.json(&["leagues"]), scratch.json_in("club", &["leagues"]));
}

#[test]
fn saving_over_the_store_is_refused_by_any_name() {
    let scratch = Scratch::new();
    scratch.write_league("max_turns = 2", &TRIO[..2]);
    let summary = scratch.run_league();
    let mut names =
        vec!["home/ringside.db", "home/../home/./ringside.db-wal", "home/ringside.db-shm", "home/Ringside.DB"];
    #[cfg(unix)]
    for (target, link, name) in [("home", "folder", "folder/ringside.db"), ("home/ringside.db-wal", "log", "log")] {
        std::os::unix::fs::symlink(target, scratch.path(link)).unwrap();
        names.push(name);
    }
    if cfg!(unix) {
        std::fs::hard_link(scratch.path("home/ringside.db"), scratch.path("twin")).unwrap();
        names.push("twin");
    }
    for name in names {
        assert_mentions(&scratch.exits(1, &["save", "league", "--out", name]).stderr, "is part of the store");
    }
    scratch.json(&["save", "league", "--out", "ringside.db"]);
    assert_eq!(scratch.json(&["standings", "league"]), summary);
}

#[test]
fn a_player_entered_or_mended_from_a_file_is_what_the_next_league_takes() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot("throw new Error('broken')"));
    scratch.write("repaired.js", bot(""));
    scratch.write("guest.js", bot("// A guest."));
    scratch.json(&["bots", "add", "mine.js"]);
    let players = "players = [{ bot = 'mine', name = 'Board 1' }, { bot = 'Rookie' }]";
    scratch.write("first.toml", format!("game = 'alkkagi'\nmax_turns = 2\n{players}"));
    scratch.json(&["run", "first.toml"]);
    scratch.json(&["mend", "first", "Board 1", "repaired.js"]);
    scratch.json(&["enter", "first", "guest.js", "--name", "Guest"]);
    scratch.write_league("max_turns = 2", &["mine", "Guest"]);
    let reasons = column(&scratch.run_league()["games"], "reason");
    assert!(list(&reasons).len() == 2 && !list(&reasons).contains(&json!("crash")), "{reasons}");
}
