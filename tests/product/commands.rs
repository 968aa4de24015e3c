//! What each command prints, and its exit status.

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_mentions, bot, column, installed, list, project_file};

const DUEL: &str = r#"[{"id":"A1","owner":"A","x":30,"y":50},{"id":"B1","owner":"B","x":70,"y":50}]"#;
const KNOCKOUT: &str = r#"{"stoneId":"A1","angle":0,"power":1.6}"#;

#[test]
fn sim_prints_a_game_with_its_turns_and_stores_it() {
    let scratch = Scratch::new();
    let game = scratch.json(&["sim", "--bot", &project_file("bots/alkkagi/rookie.js"), "--opponent", "sample"]);
    assert_eq!(
        [&game["first"], &game["second"], &game["result"], &game["reason"]],
        ["rookie", "Measured", "second", "wipeout"]
    );
    assert_eq!(game["detail"], "Measured wins: A has no stones left.");
    assert_eq!(game["plies"], list(&game["turns"]).len());
    for (turn, player) in list(&game["turns"]).iter().zip(["A", "B"].iter().cycle()) {
        assert_eq!(turn["player"], *player);
        assert!(turn["action"]["stoneId"].as_str().unwrap().starts_with(player));
        assert!(turn["ms"].is_number() && turn["log"].is_array(), "{turn}");
    }
    assert_eq!(scratch.show(&game), game);
    assert_mentions(&scratch.exits(0, &["show", &game["id"].to_string()]).stdout, "0–1  Measured wins");
}

#[test]
fn sim_takes_two_files_a_seed_and_a_stone_count() {
    let scratch = Scratch::new();
    scratch.write("idle.js", bot(""));
    let play =
        |seed| scratch.json(&["sim", "--bot-a", "idle.js", "--bot-b", "idle.js", "--stone-count", "3", "--seed", seed]);
    let game = play("5");
    assert_eq!(column(&game["start"], "id"), json!(["A1", "A2", "A3", "B1", "B2", "B3"]));
    assert_eq!([&game["second"], &game["result"], &game["reason"]], ["idle (2)", "draw", "turn-limit"]);
    assert_eq!(game["plies"], 60);
    assert_eq!(play("5")["start"], game["start"]);
    assert_ne!(play("6")["start"], game["start"]);
}

#[test]
fn judge_prints_the_stones_left_and_the_result() {
    let scratch = Scratch::new();
    let open = scratch.json(&["judge", "alkkagi", "--position", DUEL]);
    assert_eq!(column(&open["position"], "x"), json!([30.0, 70.0]));
    for key in ["result", "reason", "legal"] {
        assert_eq!(open.get(key), Some(&Value::Null), "{key}");
    }
    let won = scratch.json(&["judge", "alkkagi", "--position", DUEL, KNOCKOUT]);
    assert_eq!(column(&won["position"], "id"), json!(["A1"]));
    assert_eq!([&won["result"], &won["reason"]], ["first", "wipeout"]);
}

#[test]
fn judge_agrees_with_a_played_game() {
    let scratch = Scratch::new();
    let game = scratch.json(&["sim", "--bot", &project_file("bots/alkkagi/cutter.js")]);
    let start = game["start"].to_string();
    let moves: Vec<String> = list(&game["turns"]).iter().map(|turn| turn["action"].to_string()).collect();
    let mut arguments = vec!["judge", "alkkagi", "--position", &start];
    arguments.extend(moves.iter().map(String::as_str));
    let ruling = scratch.json(&arguments);
    assert_eq!([&ruling["result"], &ruling["reason"]], [&game["result"], &game["reason"]]);
}

#[test]
fn a_job_that_fails_exits_with_1_and_says_why_on_standard_error() {
    let scratch = Scratch::new();
    let too_hard = KNOCKOUT.replace("1.6", "1.7");
    for (arguments, message) in [
        (&["sim", "--bot", "nowhere.js"][..], "cannot read nowhere.js"),
        (&["check", "nowhere.js"], "cannot read nowhere.js"),
        (&["run", "nowhere.toml"], "cannot read nowhere.toml"),
        (&["standings", "Friday"], "no league called \"Friday\""),
        (&["resume", "7"], "no league number 7"),
        (&["export", "Friday", "--format", "json"], "no league called"),
        (&["show", "12"], "no game 12"),
        (&["bots", "remove", "Rokie"], "did you mean \"Rookie\"?"),
        (&["judge", "alkkagi", "--position", "[1"], "a position is a JSON array"),
        (&["judge", "alkkagi", "--position", DUEL, &too_hard], "power is 1.7"),
        (&["judge", "alkkagi", "--position", DUEL, KNOCKOUT, KNOCKOUT], "the game is over"),
    ] {
        let printed = scratch.exits(1, &[arguments, &["--json"]].concat());
        assert_mentions(&printed.stderr, message);
        assert_eq!(printed.stdout, "");
    }
}

#[test]
fn a_wrong_call_exits_with_2_and_names_the_argument() {
    let scratch = Scratch::new();
    for (arguments, named) in [
        (&["simulate"][..], "simulate"),
        (&["sim"], "--bot"),
        (&["sim", "--bot", "a.js", "--stone-count", "16"], "outside 1 to 15"),
        (&["sim", "--bot", "a.js", "--runtime", "deno"], "quickjs, node"),
        (&["run", "a.toml", "--concurrency", "0"], "--concurrency"),
        (&["judge", "ludo"], "alkkagi"),
        (&["export", "Friday", "--format", "xls"], "csv"),
        (&["export", "Friday", "--format", "csv", "--json"], "--json"),
        (&["export", "Friday", "--format", "csv", "--turns"], "--turns"),
        (&["export", "Friday", "--format", "json", "--table"], "--table"),
        (&["bots", "add", "a.js", "b.js", "--name", "One"], "--name"),
    ] {
        assert_mentions(&scratch.exits(2, arguments).stderr, named);
    }
}

#[test]
fn the_home_flag_overrides_the_variable() {
    let scratch = Scratch::new();
    scratch.json(&["leagues", "--home", "elsewhere"]);
    assert!(scratch.path("elsewhere/ringside.db").exists() && !scratch.path("home").exists());
}

#[test]
fn the_demo_plays_and_deleting_it_asks_first() {
    let scratch = Scratch::new();
    assert_eq!(list(&scratch.json(&["demo", "checkers"])["games"]).len(), 6);
    assert_mentions(&scratch.exits(1, &["delete", "Demo league"]).stderr, "and its 6 games? This cannot be undone");
    assert_eq!(list(&scratch.json(&["leagues"])).len(), 1);
    scratch.json(&["delete", "Demo league", "--yes"]);
    assert_eq!(scratch.json(&["games"]), json!([]));
}

#[test]
fn a_league_file_from_windows_plays_under_a_path_with_spaces_and_hangul() {
    let scratch = Scratch::new();
    scratch.write("금요일 대회/Bots/New Bot.js", format!("\u{feff}{}", bot("").replace('\n', "\r\n")));
    scratch.write(
        "금요일 대회/League.TOML",
        "\u{feff}game = \"Alkkagi\"\r\nplayers = [{ script = \"bots\\new bot.JS\" }, { bot = \"ROOKIE\" }]\r\n",
    );
    let summary = scratch.json(&["run", "금요일 대회/League.TOML", "--home", "내 자료"]);
    assert_eq!(column(&summary["games"], "first"), json!(["New Bot", "Rookie"]));
    if cfg!(target_os = "linux") {
        assert_mentions(
            &scratch.exits(1, &["run", "금요일 대회\\league.toml"]).stderr,
            "did you mean 금요일 대회/League.TOML?",
        );
    }
}

#[test]
fn bench_plays_the_whole_grid_and_reports_its_speed() {
    let figures = Scratch::new().json(&["bench"]);
    assert_eq!([&figures["shots"], &figures["fallen"]], [12_960, 8893]);
    assert!(figures["shotsPerSecondPerCore"].as_u64() > Some(0) && figures["gamesPerSecond"].is_u64(), "{figures}");
    if installed("/usr/bin/c++".into()).is_some() {
        assert_eq!(figures["jsonTurnAddedMicros"].as_object().map(|games| games.len()), Some(5), "{figures}");
    }
}
