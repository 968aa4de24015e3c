//! Notes, diffs, the field and its verdicts, and older versions as players.

use serde_json::{Value, json};

use crate::scratch::*;

/// A bot called Mine, with these house bots' sources as its versions.
fn with_versions(sources: &[&str]) -> Scratch {
    let scratch = Scratch::new();
    sources.iter().for_each(|source| add_version(&scratch, source));
    scratch
}

fn add_version(scratch: &Scratch, source: &str) {
    // A copy, since going back to an older version writes to the file.
    std::fs::copy(project_file(&format!("bots/alkkagi/{source}.js")), scratch.path("Mine.js")).unwrap();
    scratch.json(&["bots", "add", "Mine.js"]);
}

fn use_small_field(scratch: &Scratch) {
    let removals = ["Scatter", "Measured", "Cutter"].map(|name| ["--remove", name]).concat();
    scratch.json(&[&["bots", "field", "Mine", "--games", "20"], &removals[..]].concat());
}

fn versions(scratch: &Scratch, arguments: &[&str]) -> Value {
    scratch.json(&[&["bots"], arguments].concat())["versions"].clone()
}

#[test]
fn each_version_plays_the_same_seeds_and_gets_a_plain_verdict() {
    let scratch = with_versions(&["scatter", "cutter"]);
    use_small_field(&scratch);
    assert_mentions(&scratch.exits(0, &["bots", "rate", "Mine"]).stdout, "v2 is stronger: ");
    let before = versions(&scratch, &["versions", "Mine"]);
    assert_eq!(column(&before, "played"), json!([40, 40]));
    assert_eq!(column(&before[1]["scores"], "opponent"), json!(["Rookie", "Nearest"]));
    let seeds = |version: &Value| {
        let league = version["league"].to_string();
        let games = scratch.json(&["standings", &league])["games"].clone();
        [0, 4, 39].map(|game| scratch.json(&["show", &games[game]["id"].to_string()])["seed"].as_u64().unwrap())
    };
    let old_seeds = seeds(&before[0]);
    assert!(old_seeds == seeds(&before[1]) && old_seeds[0] != old_seeds[1]);

    scratch.json(&["bots", "restore", "Mine", "1"]);
    let [file, first] = [scratch.path("Mine.js"), project_file("bots/alkkagi/scatter.js").into()].map(std::fs::read);
    assert_eq!(file.unwrap(), first.unwrap());
    let after = versions(&scratch, &["rate", "Mine"]);
    assert_eq!(list(&after)[..2], list(&before)[..]);
    assert!(after[2]["sameAs"] == 1 && after[2]["league"] == before[0]["league"]);
    assert_eq!(after[2]["verdict"]["change"], "weaker");
    assert_eq!(column(&versions(&scratch, &["rate", "Mine", "--more"]), "played"), json!([80, 80, 80]));
}

#[test]
fn another_field_begins_a_new_curve_and_the_old_one_comes_back_with_it() {
    let scratch = with_versions(&["scatter"]);
    use_small_field(&scratch);
    let rated = versions(&scratch, &["rate", "Mine"]);
    scratch.json(&["bots", "field", "Mine", "--remove", "Rookie", "--add", "Mine"]);
    assert_eq!(versions(&scratch, &["versions", "Mine"])[0]["rating"], Value::Null);

    add_version(&scratch, "nearest");
    let all = versions(&scratch, &["rate", "Mine", "--all"]);
    assert_eq!(column(&all[1]["scores"], "opponent"), json!(["Nearest", "Mine v1"]));
    assert_eq!(column(&all, "finished"), json!([true, true]));

    scratch.json(&["bots", "field", "Mine", "--remove", "Mine v1", "--add", "Rookie"]);
    assert_eq!(versions(&scratch, &["versions", "Mine"])[0], rated[0]);
}

#[test]
fn a_wrong_request_is_refused_with_its_cause_and_changes_nothing() {
    let scratch = with_versions(&["rookie"]);
    use_small_field(&scratch);
    let before = scratch.json(&["bots", "versions", "Mine"]);
    for (arguments, cause) in [
        (&["field", "Mine", "--games", "21"][..], "an even number"),
        (&["field", "Mine", "--remove", "Rookie", "--remove", "Nearest"], "needs an opponent"),
        (&["field", "Mine", "--remove", "Rokie"], "Rookie"),
        (&["field", "Mine", "--add", "Mine@7"], "no version 7"),
        (&["field", "Mine", "--rules", "house"], "no rules called"),
        (&["note", "Mine", "text", "--version", "2"], "no version 2"),
        (&["diff", "Mine"], "no version before it"),
        (&["diff", "Mine", "--to", "0"], "no version 0"),
        (&["restore", "Mine", "5"], "no version 5"),
        (&["rate", "Mine", "--version", "3"], "no version 3"),
    ] {
        assert_mentions(&scratch.exits(1, &[&["bots"], arguments].concat()).stderr, cause);
    }
    assert_eq!(scratch.json(&["bots", "versions", "Mine"]), before);
}

#[test]
fn a_version_has_a_note_and_a_diff() {
    let scratch = Scratch::new();
    for power in ["1", "1.5"] {
        scratch.write("mine.js", bot(&format!("const power = {power};")));
        scratch.json(&["bots", "add", "mine.js"]);
    }
    scratch.json(&["bots", "note", "mine", "더 세게"]);
    assert_eq!(column(&versions(&scratch, &["versions", "mine"]), "note"), json!(["", "더 세게"]));
    assert_mentions(&scratch.exits(0, &["bots", "diff", "mine"]).stdout, "\n-const power = 1;\n+const power = 1.5;\n");
    let back = scratch.json(&["bots", "diff", "mine", "--from", "2", "--to", "1"]);
    assert_eq!(back["files"][0]["hunks"][0]["lines"][2], json!({ "old": null, "new": 2, "text": "const power = 1;" }));
}

#[test]
fn practice_is_left_out_of_the_list_of_leagues_even_after_a_merge_or_a_repair() {
    let scratch = with_versions(&["scatter", "cutter"]);
    scratch.json(&["bots", "note", "Mine", "Cuts"]);
    let compared = scratch.exits(0, &["bots", "compare", "Mine"]).stdout;
    assert_mentions(&compared, "Mine v2 is stronger than Mine v1: ");
    assert!(!compared.contains("likelihood"), "{compared}");
    assert_eq!(scratch.json(&["standings", "Mine v2 against v1"])["verdict"]["change"], "stronger");
    scratch.json(&["--home", "other", "merge", "home"]);
    let store = rusqlite::Connection::open(scratch.path("home/ringside.db")).unwrap();
    store.execute("UPDATE records SET body = x'00' WHERE game = (SELECT min(game) FROM records)", []).unwrap();
    drop(store);
    assert_eq!(scratch.json(&["repair"])["lost"], 1);
    for home in ["home", "other"] {
        assert_eq!(scratch.json(&["--home", home, "leagues"]), json!([]));
        let practice = scratch.json(&["--home", home, "leagues", "--practice"]);
        assert_eq!(column(&practice, "name"), json!(["Mine v2 against v1"]));
    }
    assert_eq!(versions(&scratch, &["versions", "Mine"])[1]["note"], "Cuts");
}

#[cfg(unix)]
#[test]
fn an_older_program_does_not_play_with_newer_files() {
    let scratch = Scratch::new();
    for answer in ["11-15", "10-14"] {
        scratch.write("mine.sh", format!("echo {answer}\n"));
        scratch.exits(0, &["bots", "add", "--game", "checkers", "--protocol", "oneshot", "--", "sh", "mine.sh"]);
    }
    assert_mentions(&scratch.exits(1, &["bots", "compare", "mine"]).stderr, "the files of mine v1 have changed");
}

#[test]
fn any_version_plays_in_a_league_file_and_as_a_late_entry() {
    let scratch = with_versions(&["scatter", "nearest", "cutter"]);
    let league = |older: &str| format!("game = 'alkkagi'\n[[players]]\nbot = 'Mine'\n[[players]]\n{older}\n");
    for (older, cause) in [
        ("bot = 'Mine'\nversion = 4", "line 6: Mine has no version 4"),
        ("bot = 'Mien'\nversion = 1", "line 5: the library has no bot"),
        ("script = 'mine.js'\nversion = 1", "line 6: only a bot from the library"),
    ] {
        scratch.write("mine.js", bot(""));
        scratch.write("league.toml", league(older));
        assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, cause);
    }
    scratch.write("league.toml", league("bot = 'Mine'\nversion = 1"));
    assert_eq!(column(&scratch.json(&["run", "league.toml"])["standings"], "name"), json!(["Mine", "Mine v1"]));
    assert_mentions(&scratch.exits(0, &["enter", "league", "Mine@2"]).stdout, "Mine v2");
}
