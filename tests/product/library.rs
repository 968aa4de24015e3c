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

#[test]
fn names_that_differ_only_in_case_or_encoding_are_one_name_everywhere() {
    let scratch = Scratch::new();
    for (file, name) in [("one.js", "Øy Zoë"), ("two.js", "øY ZOE\u{308}")] {
        scratch.write(file, bot(&format!("// {file}")));
        scratch.exits(0, &["bots", "add", file, "--name", name]);
    }
    let bots = scratch.json(&["bots", "list"]);
    let own = Vec::from_iter(list(&bots).iter().filter(|bot| bot["house"] == false));
    assert_eq!((own.len(), &own[0]["name"], &own[0]["version"]), (1, &"Øy Zoë".into(), &2.into()));

    scratch.write_league("name = 'Vår'", &["ØY ZOË", "Rookie"]);
    scratch.run_league();
    assert_eq!(list(&scratch.json(&["standings", "VA\u{30a}R"])["games"]).len(), 2);
    assert_mentions(&scratch.exits(0, &["games", "--player", "ZOE\u{308}"]).stdout, "Øy Zoë");

    let twins = "[[players]]\nname = 'Zoë'\nscript = 'one.js'\n[[players]]\nname = 'Zoe\u{308}'\nscript = 'two.js'";
    scratch.write("twins.toml", format!("game = 'alkkagi'\n{twins}"));
    assert_mentions(&scratch.exits(1, &["run", "twins.toml"]).stderr, "two players are called");
}
