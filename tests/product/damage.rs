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
