//! `bots add`, `list` and `remove`.

use serde_json::json;

use crate::scratch::{Scratch, assert_mentions, bot, column, list};

#[test]
fn only_a_changed_source_is_a_new_version() {
    let scratch = Scratch::new();
    let add = |source: String| {
        scratch.write("mine.js", source);
        scratch.json(&["bots", "add", "mine.js", "--name", "알까기 왕"])[0].clone()
    };
    let first = add(bot("// one"));
    assert_eq!(add(bot("// one").replace('\n', "\r\n")), first);
    let second = add(bot("// two"));
    assert_eq!([&first["version"], &second["version"]], [1, 2]);
    assert_ne!(first["hash"], second["hash"]);
    assert_eq!(scratch.json(&["bots", "list"])[0], second);
}

#[test]
fn a_league_takes_the_newest_version_and_keeps_it_after_the_bot_is_removed() {
    let scratch = Scratch::new();
    for version in 1..=2 {
        scratch.write("mine.js", bot(&format!("console.log('version {version}');")));
        scratch.json(&["bots", "add", "mine.js"]);
    }
    scratch.write_league("", &["mine", "Rookie"]);
    let summary = scratch.run_league();
    scratch.json(&["bots", "remove", "mine"]);
    assert!(!list(&column(&scratch.json(&["bots", "list"]), "name")).contains(&json!("mine")));
    assert_eq!(scratch.json(&["standings", "league"]), summary);
    assert_eq!(scratch.show(&summary["games"][0])["turns"][0]["log"][0], "version 2");
}

#[test]
fn a_house_bot_cannot_be_replaced_or_removed() {
    let scratch = Scratch::new();
    let before = scratch.json(&["bots", "list"]);
    scratch.write("rookie.js", bot(""));
    assert_mentions(&scratch.exits(1, &["bots", "add", "rookie.js"]).stderr, "house bot");
    assert_mentions(&scratch.exits(1, &["bots", "remove", "Rookie"]).stderr, "house bot");
    assert_eq!(scratch.json(&["bots", "list"]), before);
}

#[test]
fn one_bad_path_adds_nothing() {
    let scratch = Scratch::new();
    let before = scratch.json(&["bots", "list"]);
    scratch.write("mine.js", bot(""));
    scratch.exits(1, &["bots", "add", "mine.js", "nowhere.js"]);
    assert_eq!(scratch.json(&["bots", "list"]), before);
}
