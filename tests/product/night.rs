//! A club night through the organizer's commands, with a watched folder and no server.

use serde_json::{Value, json};

use crate::scratch::*;

const QUICK: &str = "name = 'Friday'\ngame = 'alkkagi'\nmax_turns = 2\nmove_time_ms = 60000\n";

fn night(scratch: &Scratch, arguments: &[&str]) -> Value {
    scratch.json(&[&["night"], arguments].concat())
}

#[test]
fn a_night_goes_from_a_file_to_the_prize_list() {
    let scratch = Scratch::new();
    let host = "[host]\nladder = true\napproval = true\nfolder = 'drop'\nprizes = ['A <b>cake</b>']\n";
    scratch.write("friday.toml", format!("{QUICK}{host}{}", players(&["Rookie"])));
    let own = "const sums = input.state.myStones.map((stone, index) => [stone.x * index + 3, stone.y % 7 - index]);\n\
               for (const [left, right] of sums) { while (left > 9000 && right < -9000) { console.log(`${left}`); } }\n\
               switch (sums.length ** 2) { case 99: throw new Error('never'); default: sums.reverse().pop(); }";
    scratch.write("drop/Ada.js", bot(own));
    scratch.write("drop/Bo.js", bot(&own.replace("sums", "totals")));
    scratch.write("drop/Cy.js", "export function decide( {");
    let code = night(&scratch, &["open", "friday.toml"])["code"].clone();

    let shown = night(&scratch, &["check", "friday"]);
    assert_eq!(column(&shown["entrants"], "name"), json!(["Ada", "Bo", "Cy"]));
    assert_eq!(column(&shown["entrants"], "isReady"), json!([false, false, false]));
    assert_eq!(shown["entrants"][2]["newest"]["state"], "broken");
    assert_eq!(column(&shown["copies"], "names"), json!([["Ada", "Bo"]]));
    let text = scratch.exits(0, &["night", "show", "1"]).stdout;
    for part in [code.as_str().unwrap(), "waiting for your approval", "Version 1: ", "Ready: 0 of 3.", "Rookie"] {
        assert_mentions(&text, part);
    }

    night(&scratch, &["approve", "Friday", "--all"]);
    night(&scratch, &["rename", "Friday", "ada", "Ada Lee"]);
    let shown = night(&scratch, &["remove", "Friday", "Bo"]);
    assert_eq!(column(&shown["entrants"], "isReady"), json!([true, false]));
    assert_mentions(&scratch.exits(1, &["night", "token", "Friday", "Ada Le"]).stderr, "did you mean \"Ada Lee\"?");
    assert_eq!(scratch.exits(0, &["night", "token", "Friday", "Ada Lee"]).stdout.trim().len(), 32);
    night(&scratch, &["source", "Friday", "Ada Lee", "--out", "read.js"]);
    assert_eq!(std::fs::read_to_string(scratch.path("read.js")).unwrap(), bot(own));

    assert_eq!(night(&scratch, &["close", "friday.toml"])["isOpen"], false);
    assert_mentions(&scratch.exits(1, &["night", "open", "Friday", "--until", "2001-01-01"]).stderr, "has passed");
    scratch.exits(2, &["night", "open", "Friday", "--until", "soon"]);
    let reopened = night(&scratch, &["open", "friday.toml", "--until", "2999-01-01T00:00:00Z"]);
    assert_eq!(
        [&reopened["code"], &reopened["isOpen"], &reopened["deadline"]],
        [&code, &json!(true), &json!(32_472_144_000_i64)]
    );

    let summary = night(&scratch, &["final", "Friday"]);
    assert_eq!((&summary["finished"], list(&summary["standings"]).len()), (&json!(true), 2));
    let prizes = night(&scratch, &["report", "Friday", "--out", "report.html"])["prizes"].clone();
    assert_eq!(prizes[0]["prize"], "A <b>cake</b>");
    assert_eq!(night(&scratch, &["show", "Friday"])["prizes"], prizes);
    assert_mentions(&std::fs::read_to_string(scratch.path("report.html")).unwrap(), "Ada Lee");

    assert_eq!(column(&night(&scratch, &["list"])["nights"], "entrantCount"), json!([2]));
    night(&scratch, &["delete", "Friday", "--yes"]);
    assert_mentions(&scratch.exits(1, &["night", "show", "Friday"]).stderr, "there is no night called");
    assert_eq!(scratch.json(&["standings", summary["name"].as_str().unwrap()])["games"], summary["games"]);
}

#[test]
fn run_plays_the_file_of_a_night_and_the_night_has_that_league() {
    let scratch = Scratch::new();
    scratch.write("league.toml", format!("{QUICK}[host]\nprizes = ['A mug']\n{}", players(&["Rookie", "Cutter"])));
    assert_eq!(scratch.run_league()["finished"], true);
    let shown = night(&scratch, &["open", "league.toml"]);
    assert_eq!((&shown["finished"], &shown["players"]), (&json!(true), &json!(["Rookie", "Cutter"])));
    assert_eq!(night(&scratch, &["open", &project_file("examples/club-night.toml")])["isOpen"], true);
}

#[cfg(target_os = "linux")]
#[test]
fn where_nothing_can_be_confined_a_program_runs_only_when_that_upload_is_approved() {
    let scratch = Scratch::new();
    scratch.write("night.toml", "game = 'checkers'\nmax_turns = 2\nmove_time_ms = 60000\n[host]\nfolder = 'drop'");
    scratch.write("drop/Ada.c", "int main( {");
    let state_after = |arguments: &[&str]| {
        let mut command = scratch.command(&[&["night"], arguments, &["--json"]].concat());
        command.env("RINGSIDE_ASSUME_NO_SANDBOX", "1");
        exits(0, command).json()["entrants"][0]["newest"]["state"].clone()
    };
    state_after(&["open", "night.toml"]);
    assert_eq!(state_after(&["check", "night"]), "needs-approval");
    assert_eq!(state_after(&["approve", "night", "Ada"]), "needs-approval");
    assert_eq!(state_after(&["approve", "night", "Ada", "--upload", "1"]), "waiting");
    assert_eq!(state_after(&["check", "night"]), "broken");
    scratch.write("drop/Ada.c", "int main(void) {");
    assert_eq!(state_after(&["check", "night"]), "needs-approval");
}
