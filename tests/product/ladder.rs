//! A hosted ladder with real bots, from its first game to the prizes.

use std::collections::HashSet;
use std::process::{Child, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

use crate::scratch::*;

const NIGHT: &str = "name = 'Cup'\ngame = 'alkkagi'\nformat = 'knockout'\nmax_turns = 2\nmove_time_ms = 60000\n\
    stone_count = 1\nconcurrency = 1\n[host]\nladder = true\nfolder = 'drop'\nprizes = ['A cake']\n";
/// Flicks its only stone away from the other and over the edge, and so loses to a bot that passes.
const RECKLESS: &str = "export function decide({ state: { myStones: [own], opponentStones: [other] } }) {\n\
    const angle = (Math.atan2(own.y - other.y, own.x - other.x) * 180 / Math.PI + 360) % 360;\n\
    return { stoneId: own.id, angle, power: 1.6 };\n}\n";

struct Host(Child);

impl Drop for Host {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// The file appears whole.
fn hand_in(scratch: &Scratch, name: &str, source: &str) {
    scratch.write("draft", source);
    std::fs::rename(scratch.path("draft"), scratch.path(&format!("drop/{name}.js"))).unwrap();
}

fn night_once(scratch: &Scratch, what: &str, holds: impl Fn(&Value) -> bool) -> Value {
    eventually(what, || {
        // Each look starts a program, which must not take the processor from the games.
        std::thread::sleep(Duration::from_millis(300));
        Some(scratch.json(&["night", "show", "Cup"])).filter(&holds)
    })
}

fn has_rung(night: &Value, name: &str, version: u64, games: u64) -> bool {
    let fits =
        |rung: &Value| rung["name"] == name && rung["version"] == version && rung["games"].as_u64() >= Some(games);
    list(&night["ladder"]).iter().any(fits)
}

#[test]
fn a_hosted_ladder_rests_wakes_for_a_new_version_and_seeds_the_final() {
    let scratch = Scratch::new();
    scratch.write("cup.toml", NIGHT);
    scratch.write("drop/Ada.js", bot(""));
    scratch.write("drop/Bo.js", bot(""));
    scratch.write("drop/Cy.js", bot(""));
    scratch.json(&["night", "open", "cup.toml"]);
    scratch.json(&["night", "check", "Cup"]);
    let mut host = scratch.command(&["host", "cup.toml", "--listen", "127.0.0.1:0"]);
    let _host = Host(host.stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap());

    night_once(&scratch, "all have 60 games", |night| {
        ["Ada", "Bo", "Cy"].iter().all(|name| has_rung(night, name, 1, 60))
    });
    let ladder = scratch.json(&["export", "Cup ladder", "--format", "json", "--turns"]);
    let games = list(&ladder["games"]);
    assert_eq!((&ladder["format"], games.len()), (&json!("ladder"), 90));
    let starts = games.iter().map(|game| json!([game["first"], game["second"], game["start"]]).to_string());
    assert_eq!(starts.collect::<HashSet<_>>().len(), 90);
    for pair in games.chunks(2) {
        assert_eq!([&pair[0]["first"], &pair[0]["start"]], [&pair[1]["second"], &pair[1]["start"]]);
    }

    hand_in(&scratch, "Ada", RECKLESS);
    let night = night_once(&scratch, "the new version has a rating", |night| has_rung(night, "Ada", 2, 20));
    assert_eq!(column(&night["ladder"], "name")[2], "Ada");
    assert_eq!(list(&night["ladder"]).len(), 3);

    scratch.json(&["night", "final", "Cup"]);
    let night = night_once(&scratch, "the final is finished", |night| night["finished"] == true);
    let first_round = &scratch.json(&["standings", "Cup"])["bracket"][0];
    assert_eq!([&first_round[0]["by"], &first_round[1]["players"][1]], ["bye", "Ada"]);
    assert_eq!(column(&night["prizes"], "prize"), json!(["A cake"]));
    let report = scratch.exits(0, &["night", "report", "Cup"]).stdout;
    for part in ["A cake", "<h2>Ladder", "Knockout. The loser of each match is out.", "Each move may take 1 minute."] {
        assert_mentions(&report, part);
    }
}
