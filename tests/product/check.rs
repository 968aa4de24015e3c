//! `check`, and the bots that ship with the program.

use serde_json::{Value, json};

use crate::scratch::{PASS, RUNTIMES, Scratch, assert_mentions, bot, list, project_file};

/// The first finding of this severity, from a check that ends with `status`.
fn finding(source: &str, status: i32, severity: &str) -> Value {
    let scratch = Scratch::new();
    scratch.write("mine.js", source);
    let report = scratch.exits(status, &["check", "mine.js", "--json"]).json();
    assert_eq!(report["ok"], status == 0);
    list(&report["findings"]).iter().find(|finding| finding["severity"] == severity).cloned().unwrap_or_default()
}

#[test]
fn every_house_bot_passes() {
    let scratch = Scratch::new();
    let house = scratch.json(&["bots", "list"]);
    assert!(list(&house).len() >= 6);
    for bot in list(&house) {
        let [game, name] = ["game", "name"].map(|key| bot[key].as_str().unwrap().to_lowercase());
        let printed = scratch.exits(0, &["check", "--game", &game, &project_file(&format!("bots/{game}/{name}.js"))]);
        assert_mentions(&printed.stdout, "is ready to play");
    }
}

#[test]
fn every_whole_bot_in_the_guide_passes() {
    let guide = Scratch::new().exits(0, &["bots", "guide"]).stdout;
    let blocks = guide.split("```js\n").skip(1).filter_map(|rest| rest.split("```").next());
    let bots: Vec<&str> = blocks.filter(|block| block.contains("export function decide")).collect();
    assert!(bots.len() >= 2);
    for source in bots {
        assert_eq!(finding(source, 0, "fault"), Value::Null);
    }
}

#[test]
fn the_guide_stands_alone_and_names_every_house_bot() {
    let scratch = Scratch::new();
    let guide = scratch.exits(0, &["bots", "guide"]).stdout;
    assert!(!guide.contains("]("), "a link leads nowhere once the guide is pasted");
    for bot in list(&scratch.json(&["bots", "list", "--game", "alkkagi"])) {
        assert_mentions(&guide, &format!("| {} |", bot["name"].as_str().unwrap()));
    }
}

#[test]
fn a_fault_exits_with_1_and_names_its_line() {
    for (body, line, message) in [
        ("if (false) require('fs');", json!(2), "`require` is banned"),
        ("\nlet = = 1;", json!(3), "syntax error"),
        ("if (input.playerId === 'B') missing();", json!(2), "as B"),
        ("return [];", Value::Null, "returned an array"),
    ] {
        let fault = finding(&bot(body), 1, "fault");
        assert_eq!(fault["line"], line, "{fault}");
        assert_mentions(fault["message"].as_str().unwrap(), message);
    }
}

#[test]
fn a_banned_word_in_a_comment_or_a_string_is_no_offence() {
    assert_eq!(finding(&bot("const windowSize = 'fetch'; // eval"), 0, "warning"), Value::Null);
}

#[test]
fn a_bot_that_would_not_run_on_the_site_passes_with_a_warning() {
    let warning = finding(&bot("arena.simulate;"), 0, "warning");
    assert_mentions(warning["message"].as_str().unwrap(), "not offered on the Bot Brawl site");
}

#[test]
fn a_clock_or_a_console_method_that_the_site_may_lack_passes_with_a_warning() {
    for (body, name) in [
        ("performance.now();", "`performance`"),
        ("console.assert(true);", "`console.assert`"),
        ("console['table']([1]);", "`console.table`"),
        ("const { time } = console; time();", "only `console.log`"),
    ] {
        let warning = finding(&bot(body), 0, "warning");
        assert_mentions(warning["message"].as_str().unwrap(), name);
        assert_eq!(warning["line"], 2);
    }
}

#[test]
fn an_action_that_is_no_plain_object_passes_with_a_warning() {
    let scratch = Scratch::new();
    for runtime in RUNTIMES {
        for (base, warnings) in [("new (class Shot {})()", 1), ("Object.create({})", 1), ("Object.create(null)", 0)] {
            scratch.write("mine.js", bot(&format!("if (input.turn > 3) return Object.assign({base}, {PASS});")));
            let report = scratch.json(&["check", "mine.js", "--runtime", runtime]);
            assert_eq!(report["findings"].to_string().matches("asks for a plain object").count(), warnings, "{base}");
        }
    }
}
