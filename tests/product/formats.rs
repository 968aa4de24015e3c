//! Swiss, knockout and pyramid, changes to a running league, SPRT and adjudication.

use serde_json::{Value, json};

use crate::scratch::*;

const FIVE: [&str; 5] = ["Rookie", "Scatter", "Nearest", "Measured", "Cutter"];

fn gist(summary: &Value) -> Value {
    json!([summary["standings"], summary["ratings"], summary["games"], summary["bracket"], summary["finished"]])
}

#[test]
fn every_format_resumes_after_kill_9_to_the_same_games() {
    for format in ["round-robin", "gauntlet", "pyramid", "swiss", "knockout"] {
        let [whole, broken] = [(); 2].map(|()| Scratch::new());
        [&whole, &broken]
            .iter()
            .for_each(|scratch| scratch.write_league(&format!("format = '{format}'\ngames_per_pair = 20"), &FIVE));
        let kills = (0..4).take_while(|_| kill_after(broken.command(&["run", "league.toml"]), 5)).count();
        assert!(kills > 0 && gist(&broken.run_league()) == gist(&whole.run_league()), "{format}");
    }
}

#[test]
fn a_swiss_and_a_knockout_play_each_game() {
    for (game, bots) in [
        ("alkkagi", ["Rookie", "Nearest"]),
        ("checkers", ["Hopper", "Kingmaker"]),
        ("xiangqi", ["Soldier", "Advisor"]),
        ("chess", ["Pawn", "Knight"]),
    ] {
        let scratch = Scratch::new();
        let field: String =
            (0..5).map(|seat| format!("[[players]]\nname = 'P{seat}'\nbot = '{}'\n", bots[0])).collect();
        let run = |format: &str| {
            scratch.write("league.toml", format!("game = '{game}'\nmax_turns = 12\n{format}\n{field}"));
            scratch.json(&["run", "--fresh", "league.toml"])
        };
        let swiss = run("format = 'swiss'\nrounds = 3");
        let points: f64 = list(&swiss["standings"]).iter().map(|row| row["points"].as_f64().unwrap()).sum();
        // Three rounds of two pairs, and three byes that are each worth two wins.
        assert_eq!((list(&swiss["games"]).len(), points), (12, 18.0));
        let knockout = run("format = 'knockout'");
        let ties: Vec<&Value> = list(&knockout["bracket"]).iter().flat_map(list).collect();
        assert_eq!(
            (ties.len(), &ties[6]["winner"], &knockout["finished"]),
            (7, &knockout["standings"][0]["name"], &json!(true))
        );
    }
}

#[test]
fn a_round_robin_stays_whole_through_an_entry_a_mended_version_and_a_withdrawal() {
    let scratch = Scratch::new();
    scratch.write("mine.js", bot("throw new Error('bug')"));
    scratch.write_league("", &["Rookie", "Nearest", "mine.js"]);
    scratch.run_league();
    assert_eq!(scratch.json(&["enter", "league", "Cutter"])["finished"], false);
    assert_eq!(column(&scratch.json(&["resume", "league"])["standings"], "played"), json!([6, 6, 6, 6]));
    scratch.write("mine.js", bot(""));
    scratch.write_league("games_per_pair = 4", &["Nearest", "mine.js", "Cutter", "Scatter"]);
    assert_mentions(&scratch.exits(1, &["run", "league.toml"]).stderr, "--amend");
    let summary = scratch.json(&["run", "league.toml", "--amend"]);
    assert_eq!(column(&summary["standings"], "played"), json!([12, 12, 12, 12, 0, 0]));
    let withdrawn: Vec<_> =
        list(&summary["standings"]).iter().filter(|row| row["withdrawn"] == true).map(|row| &row["name"]).collect();
    assert_eq!(withdrawn, ["Rookie", "mine (old 1)"]);
    assert_eq!(
        list(&summary["games"]).iter().filter(|game| game["reason"] == "crash").count(),
        6,
        "the annulled games are kept"
    );
    assert!(scratch.run_league() == summary);
}

#[test]
fn a_mended_runner_runs_its_gauntlet_anew_and_meets_late_entries() {
    let scratch = Scratch::new();
    scratch.write_league("format = 'gauntlet'", &FIVE[..3]);
    scratch.run_league();
    scratch.json(&["mend", "league", "Rookie", "Scout"]);
    scratch.json(&["enter", "league", "Cutter"]);
    let table = scratch.json(&["resume", "league"])["standings"].clone();
    let played = |name: &str| list(&table).iter().find(|row| row["name"] == name).unwrap()["played"].clone();
    assert_eq!(["Rookie", "Scatter", "Nearest", "Cutter"].map(played), [6, 2, 2, 2]);
}

#[test]
fn a_league_that_is_being_played_takes_an_entry_and_a_withdrawal() {
    use std::io::BufRead;
    for format in ["format = 'round-robin'", "format = 'swiss'\nrounds = 3"] {
        let scratch = Scratch::new();
        scratch.write("slow.js", bot("const end = Date.now() + 5; while (Date.now() < end);"));
        scratch.write_league(
            &format!("{format}\ngames_per_pair = 400\nconcurrency = 1\nmax_turns = 4"),
            &["slow.js", "Rookie"],
        );
        let mut run = scratch
            .command(&["run", "league.toml"])
            .stdout(std::process::Stdio::null())
            .stderr(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        let mut lines = std::io::BufReader::new(run.stderr.take().unwrap()).lines();
        lines.next();
        scratch.json(&["enter", "league", "Nearest"]);
        let before = scratch.json(&["withdraw", "league", "slow"]);
        lines.for_each(drop);
        assert!(run.wait().unwrap().success());
        let after = scratch.json(&["standings", "league"]);
        let of_slow = |summary: &Value| {
            list(&summary["games"]).iter().filter(|game| game["first"] == "slow" || game["second"] == "slow").count()
        };
        assert!(
            after["finished"] == true
                && of_slow(&before) == of_slow(&after)
                && after["standings"][2]["withdrawn"] == true
        );
        let row = |name: &str| list(&after["standings"]).iter().find(|row| row["name"] == name).unwrap().clone();
        let rookie = row("Rookie");
        let is_swiss = format.contains("swiss");
        assert_eq!(row("Nearest")["played"], if is_swiss { 800 } else { 400 });
        let given = rookie["points"].as_f64().unwrap()
            - rookie["wins"].as_f64().unwrap()
            - rookie["draws"].as_f64().unwrap() / 2.0;
        assert_eq!(given as usize, if is_swiss { 400 - of_slow(&after) } else { 0 });
    }
}

#[test]
fn comparing_versions_stops_as_soon_as_it_is_clear_either_way() {
    let scratch = Scratch::new();
    for (bot, decision) in [("rookie", None), ("measured", Some("H1")), ("scatter", Some("H0"))] {
        scratch.json(&["bots", "add", "--name", "Mine", &project_file(&format!("bots/alkkagi/{bot}.js"))]);
        let Some(decision) = decision else { continue };
        let summary = scratch.json(&["bots", "compare", "Mine"]);
        let games = list(&summary["games"]).len();
        assert!(
            summary["sprt"]["decision"] == decision && summary["finished"] == true && games < 1000,
            "{}",
            summary["sprt"]
        );
        assert_eq!(
            list(&summary["duel"]["pairs"]).iter().map(|count| count.as_u64().unwrap()).sum::<u64>(),
            games as u64 / 2
        );
    }
}

#[test]
fn the_wbec_preset_limits_engines_takes_one_program_an_author_and_spares_a_bare_king_the_win() {
    let (Some(stockfish), scratch) = (engine("stockfish"), Scratch::new()) else { return };
    scratch.write("bad.js", "export function decide() { throw new Error('no') }");
    // A table that holds one value for each side to move: king and queen always win.
    scratch.write(
        "tables/KQvK.rtbw",
        [&[0x71, 0xe8, 0x23, 0x5d, 0x31, 0, 0xee, 0x66, 0x55, 0, 0x80, 4, 0x80, 0][..], &[0; 66]].concat(),
    );
    let league = |position: &str, author: &str| {
        let fish = format!(
            "[[players]]\ncommand = '{stockfish}'\nprotocol = 'uci'\nauthor = 'Ada'\noptions = {{ Hash = 1, threads = 4 }}\n"
        );
        let settings = format!(
            "preset = 'wbec'\ndepth = 1\nponder = false\ngames_per_pair = 1\ntablebases = 'tables'\nopenings = ['{position}']"
        );
        scratch
            .write("league.toml", format!("{settings}\n{fish}[[players]]\nscript = 'bad.js'\nauthor = '{author}'\n"));
    };
    let play = || scratch.show(&scratch.json(&["run", "--fresh", "league.toml"])["games"][0]);
    league("4k3/8/8/8/8/8/7r/Q6K w - - 0 1", "Bo");
    let game = play();
    assert_eq!(json!([game["result"], game["reason"], game["plies"]]), json!(["first", "adjudication", 1]));
    ["name Hash value 128", "name Threads value 1", "name SyzygyPath value /"]
        .iter()
        .for_each(|line| assert_mentions(&game["console"].to_string(), line));
    league("4k3/r7/8/8/8/8/8/4K3 b - - 0 1", "Bo");
    let game = play();
    assert_eq!(json!([game["result"], game["reason"]]), json!(["draw", "crash"]));
    league("4k3/r7/8/8/8/8/8/4K3 b - - 0 1", "ada");
    assert_mentions(&scratch.exits(1, &["run", "--fresh", "league.toml"]).stderr, "has the same author as stockfish");
}
