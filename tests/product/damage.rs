//! A store that is damaged, or is not this version's to use.

use serde_json::{Value, json};

use crate::scratch::*;

const PAGE: usize = 4096;

/// A store with a finished league, its summary and its bytes.
fn played() -> (Scratch, Value, Vec<u8>) {
    let scratch = Scratch::new();
    scratch.write_league("games_per_pair = 50", &["Rookie", "Scatter", "Nearest"]);
    let summary = scratch.run_league();
    let bytes = std::fs::read(scratch.path("home/ringside.db")).unwrap();
    (scratch, summary, bytes)
}

#[test]
fn repair_keeps_what_can_be_read_and_resume_plays_the_rest_again() {
    let (scratch, summary, sound) = played();
    assert_eq!(scratch.json(&["repair"]), json!({ "games": 150, "lost": 0, "kept": null }));
    let mut overwritten = sound.clone();
    let late = sound.len() - 12 * PAGE;
    overwritten[late..late + 3 * PAGE].fill(0x55);
    for damaged in [overwritten, sound[..late + 100].to_vec()] {
        scratch.write("home/ringside.db", &damaged);
        assert_mentions(
            &scratch.exits(1, &["export", "league", "--format", "json", "--turns"]).stderr,
            "`ringside repair`",
        );
        let repaired = scratch.json(&["repair"]);
        let [games, lost] = ["games", "lost"].map(|key| repaired[key].as_u64().unwrap());
        assert!(games > 75 && lost > 0 && games + lost == 150, "{repaired}");
        assert!(std::fs::read(repaired["kept"].as_str().unwrap()).unwrap() == damaged);
        assert_eq!(scratch.json(&["resume", "league"]), summary);
    }
}

#[test]
fn a_file_that_is_no_store_is_left_as_it_is_until_repair_sets_it_aside() {
    let scratch = Scratch::new();
    let damage = "not a database ".repeat(100);
    scratch.write("home/ringside.db", &damage);
    assert_mentions(&scratch.exits(1, &["leagues"]).stderr, "damaged");
    let repaired = scratch.json(&["repair"]);
    assert_eq!(std::fs::read_to_string(repaired["kept"].as_str().unwrap()).unwrap(), damage);
    assert_eq!(scratch.json(&["leagues"]), json!([]));
}

#[test]
fn a_store_from_a_newer_version_is_refused_untouched() {
    let (scratch, _, mut bytes) = played();
    // Where SQLite keeps `user_version`.
    bytes[63] = 99;
    scratch.write("home/ringside.db", &bytes);
    for command in [&["run", "league.toml"][..], &["repair"], &["merge", "home", "--home", "other"]] {
        assert_mentions(&scratch.exits(1, command).stderr, "use a newer Ringside");
    }
    assert!(std::fs::read(scratch.path("home/ringside.db")).unwrap() == bytes);
}

/// A league, a bot and a club of a game from the future, beside a league of today.
fn with_unknown_game() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot(""));
    scratch.write_league("name = 'Today'", &["Rookie", "Scatter"]);
    scratch.run_league();
    scratch.write_league("name = 'Future'\ngames_per_pair = 60", &["Rookie", "mine.js"]);
    scratch.run_league();
    scratch.write_league("name = 'Go club'", &["Rookie", "Scatter"]);
    scratch.exits(0, &["season", "create", "league.toml"]);
    let sql = "UPDATE leagues SET settings = json_set(settings, '$.game', 'go') WHERE id = 2;
        UPDATE games SET reason = 'two-passes' WHERE id / 10000000 = 2;
        UPDATE records SET body = x'00' WHERE game / 10000000 = 2;
        UPDATE bots SET game = 'go' WHERE name = 'mine';
        UPDATE clubs SET body = json_set(body, '$.settings.game', 'go')";
    rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap().execute_batch(sql).unwrap();
    scratch
}

#[test]
fn rows_of_an_unknown_game_fail_no_list_and_say_that_they_need_a_newer_ringside() {
    let scratch = with_unknown_game();
    let note = "The game \"go\" needs a newer Ringside. Left out, and not changed: 1 league, 1 bot, 1 club.";
    let listed = |command: &[&str]| {
        let printed = scratch.exits(0, &[command, &["--json"]].concat());
        assert_mentions(&printed.stderr, note);
        printed.json()
    };
    assert_eq!(column(&listed(&["leagues"]), "name"), json!(["Today"]));
    assert_eq!(column(&listed(&["games"]), "league"), json!(["Today", "Today"]));
    assert_eq!(column(&listed(&["games", "--player", "Rookie"]), "league"), json!(["Today", "Today"]));
    assert!(list(&listed(&["bots", "list"])).iter().all(|bot| bot["house"] == true));
    assert_eq!(listed(&["season", "list"]), json!([]));
    for command in [
        &["standings", "Future"][..],
        &["delete", "2", "--yes"],
        &["bots", "remove", "mine"],
        &["season", "play", "Go club"],
        &["season", "create", "league.toml"],
    ] {
        assert_mentions(&scratch.exits(1, command).stderr, "plays go, which this Ringside does not know; use a newer");
    }

    let merged = scratch.exits(0, &["--home", "other", "merge", "home", "--json"]);
    assert_mentions(&merged.stderr, "needs a newer Ringside. Left out, and not changed: 1 league.");
    assert_eq!(merged.json()["name"], "Today");
    assert_eq!(scratch.json(&["repair"])["kept"], Value::Null);

    let store = || rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    store().execute_batch("UPDATE records SET body = x'00' WHERE game = 10000001").unwrap();
    let repaired = scratch.json(&["repair"]);
    assert_eq!([&repaired["games"], &repaired["lost"]], [61, 1]);
    let sql = "SELECT count(*) FROM games JOIN records ON game = id WHERE reason = 'two-passes'";
    assert_eq!(store().query_row(sql, [], |row| row.get(0)), Ok(60));
    listed(&["leagues"]);
}
