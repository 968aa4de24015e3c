//! League files, and what running one again does.

use serde_json::json;

use crate::scratch::{Scratch, assert_mentions, bot, column, list, players, project_file};

const TRIO: &[&str] = &["Scatter", "Nearest", "Measured"];

/// How many games one more `run` plays.
fn games_played_by_a_run(scratch: &Scratch) -> usize {
    scratch.exits(0, &["run", "league.toml"]).stderr.lines().filter(|line| line.starts_with("Game ")).count()
}

#[test]
fn the_table_is_the_sum_of_the_games() {
    let scratch = Scratch::new();
    scratch.write_league("name = '금요일'\ngames_per_pair = 6\npoints = { win = 3, draw = 1 }", TRIO);
    let summary = scratch.run_league();
    assert_eq!((&summary["name"], &summary["finished"]), (&json!("금요일"), &json!(true)));
    for row in list(&summary["standings"]) {
        let count = |as_first: &str, as_second: &str| {
            let games = list(&summary["games"]).iter();
            let is =
                |game: &serde_json::Value, side: &str, result| game[side] == row["name"] && game["result"] == result;
            games.filter(|game| is(game, "first", as_first) || is(game, "second", as_second)).count()
        };
        let [wins, draws, losses] = [count("first", "second"), count("draw", "draw"), count("second", "first")];
        assert_eq!([&row["played"], &row["wins"], &row["draws"], &row["losses"]], [12, wins, draws, losses]);
        assert_eq!(row["points"], (3 * wins + draws) as f64);
    }
    assert!(list(&summary["standings"]).is_sorted_by(|a, b| a["points"].as_f64() >= b["points"].as_f64()));
    assert_eq!(scratch.json(&["standings", "금요일"]), summary);
    assert_mentions(&scratch.exits(0, &["standings", "금요일"]).stdout, "금요일: 18 of 18 games");
}

#[test]
fn concurrency_changes_no_move() {
    let [alone, together] = [1, 2].map(|concurrency| {
        let scratch = Scratch::new();
        scratch.write_league(&format!("games_per_pair = 20\nconcurrency = {concurrency}"), TRIO);
        let summary = scratch.run_league();
        let full = scratch.json(&["export", "league", "--format", "json", "--turns"]);
        (summary, list(&full["games"]).iter().map(|game| column(&game["turns"], "action")).collect::<Vec<_>>())
    });
    assert_eq!(alone.1.len(), 60);
    assert!(alone == together);
}

#[test]
fn a_league_game_can_be_played_again_alone_from_its_seed() {
    let scratch = Scratch::new();
    scratch.write_league("games_per_pair = 3", &["Scatter", "Measured"]);
    let game = scratch.show(&scratch.run_league()["games"][2]);
    let again =
        scratch.json(&["sim", "--bot", &project_file("bots/alkkagi/scatter.js"), "--seed", &game["seed"].to_string()]);
    assert_eq!(column(&again["turns"], "action"), column(&game["turns"], "action"));
}

#[test]
fn in_a_gauntlet_only_the_first_player_meets_the_others() {
    let scratch = Scratch::new();
    scratch.write_league("format = 'gauntlet'", TRIO);
    let games = &scratch.run_league()["games"];
    assert_eq!(column(games, "first"), json!(["Scatter", "Measured", "Nearest", "Scatter"]));
    assert_eq!(column(games, "second"), json!(["Nearest", "Scatter", "Scatter", "Measured"]));
}

#[test]
fn a_second_run_plays_only_what_is_missing() {
    let scratch = Scratch::new();
    let at_once = Scratch::new();
    scratch.write_league("games_per_pair = 2", TRIO);
    assert_eq!([games_played_by_a_run(&scratch), games_played_by_a_run(&scratch)], [6, 0]);
    scratch.write_league("games_per_pair = 5", TRIO);
    assert_eq!(games_played_by_a_run(&scratch), 9);
    at_once.write_league("games_per_pair = 5", TRIO);
    assert_eq!(scratch.run_league(), at_once.run_league());
}

#[test]
fn fresh_starts_another_league_and_keeps_the_first() {
    let scratch = Scratch::new();
    scratch.write_league("", TRIO);
    let first = scratch.run_league();
    let second = scratch.json(&["run", "league.toml", "--fresh"]);
    assert_ne!(first["games"][0]["id"], second["games"][0]["id"]);
    assert_eq!(column(&scratch.json(&["leagues"]), "played"), json!([6, 6]));
    assert_eq!([scratch.json(&["standings", "1"]), scratch.json(&["standings", "league"])], [first, second]);
}

#[test]
fn a_changed_script_or_setting_is_never_mixed_into_a_league() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot(""));
    scratch.write_league("", &["mine.js", "Rookie"]);
    let before = scratch.run_league();
    for (settings, body, change) in [
        ("seed = 2", "", "settings have changed"),
        ("games_per_pair = 1", "", "can only be raised"),
        ("", "// edited", "\"mine\" has changed"),
    ] {
        scratch.write("mine.js", bot(body));
        scratch.write_league(settings, &["mine.js", "Rookie"]);
        let refusal = scratch.exits(1, &["run", "league.toml"]).stderr;
        assert_mentions(&refusal, change);
        assert_mentions(&refusal, "--fresh");
    }
    assert_eq!(scratch.json(&["standings", "league"]), before);
}

#[test]
fn a_wrong_file_is_refused_before_any_game_with_its_line() {
    let scratch = Scratch::new();
    for (settings, names, line, advice) in [
        ("games_per_par = 4", TRIO, 2, "did you mean \"games_per_pair\"?"),
        ("\nseed = 'one'", TRIO, 3, "whole number"),
        ("name = Friday", TRIO, 2, "quoted"),
        ("", &["Rookie", "Mesured"], 6, "did you mean \"Measured\"?"),
        ("", &["Rookie", "nowhere.js"], 6, "cannot read nowhere.js"),
        ("", &["Rookie"], 3, "needs 2 to"),
    ] {
        scratch.write_league(settings, names);
        let refusal = scratch.exits(1, &["run", "league.toml"]).stderr;
        assert_mentions(&refusal, &format!("league.toml, line {line}: "));
        assert_mentions(&refusal, advice);
    }
    assert_eq!(scratch.json(&["leagues"]), json!([]));
}

#[test]
fn a_file_from_windows_finds_its_scripts_beside_itself() {
    let scratch = Scratch::new();
    scratch.write("club/bots/mine.js", bot(""));
    let text = format!("\u{feff}game = 'alkkagi'\n{}", players(&["bots\\mine.js", "Rookie"]));
    scratch.write("club/friday.toml", text.replace('\n', "\r\n"));
    assert_eq!(column(&scratch.json(&["run", "club/friday.toml"])["games"], "first"), json!(["mine", "Rookie"]));
}

#[test]
fn without_node_the_league_waits_and_charges_nobody() {
    let scratch = Scratch::new();
    scratch.write_league("[[players]]\nbot = 'Nearest'\nruntime = 'node'", &["Rookie"]);
    let mut command = assert_cmd::Command::from_std(scratch.command(&["run", "league.toml"]));
    let failed = command.env("PATH", scratch.path("empty")).assert().code(1);
    assert_mentions(&String::from_utf8_lossy(&failed.get_output().stderr), "Node.js could not be started");
    assert_eq!(scratch.json(&["standings", "league"])["games"], json!([]));
    assert_eq!(games_played_by_a_run(&scratch), 2);
}

#[test]
fn the_examples_play_to_the_end_without_a_forfeit() {
    for (file, games) in [("house-league", 40), ("gauntlet", 30)] {
        let summary = Scratch::new().json(&["run", &project_file(&format!("examples/{file}.toml"))]);
        let played_out = |game: &&serde_json::Value| game["reason"] == "wipeout" || game["reason"] == "turn-limit";
        assert_eq!(list(&summary["games"]).iter().filter(played_out).count(), games, "{file}");
    }
}

#[test]
fn an_estimate_plays_nothing_and_falls_once_the_players_are_known() {
    let scratch = Scratch::new();
    scratch.write_league("games_per_pair = 4", &["Rookie", "Nearest"]);
    let before = scratch.json(&["run", "league.toml", "--estimate"]);
    assert_eq!((before["games"].as_u64(), before["estimate"].as_str()), (Some(4), Some("at-most")));
    assert!(list(&scratch.json(&["leagues"])).is_empty());
    scratch.json(&["run", "league.toml"]);
    let after = scratch.json(&["run", "league.toml", "--estimate"]);
    assert!(after["estimate"] == "about" && after["seconds"].as_f64() < before["seconds"].as_f64());
}
