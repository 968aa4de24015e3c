//! A person plays in the terminal.

use std::io::Write;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::scratch::*;

const ANN: &str = "[[players]]\nname = 'Ann'\nperson = true\n";
const BO: &str = "[[players]]\nname = 'Bo'\nperson = true\n";

impl Scratch {
    /// It waits for more input for as long as it is kept.
    fn sit_down(&self, arguments: &str, typed: &str) -> Child {
        let mut command = self.command(&Vec::from_iter(["play", "--json"].into_iter().chain(arguments.split(' '))));
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
        child
    }

    /// The JSON, and what the person was told.
    #[track_caller]
    fn play_typed(&self, arguments: &str, typed: &str) -> (Value, String) {
        outcome_of(self.sit_down(arguments, typed))
    }

    fn until_unfinished_has(&self, plies: u32) {
        eventually("the turns were saved", || {
            (self.json(&["my-games"])["unfinished"][0]["plies"] == plies).then_some(())
        });
    }
}

#[track_caller]
fn outcome_of(child: Child) -> (Value, String) {
    let output = child.wait_with_output().unwrap();
    let told = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{told}");
    (serde_json::from_slice(&output.stdout).unwrap(), told)
}

fn result_of(game: &Value) -> Value {
    json!([game["first"], game["second"], game["result"], game["reason"], game["plies"]])
}

#[test]
fn a_game_of_each_kind_is_left_taken_up_and_stored_under_the_remembered_name() {
    let scratch = Scratch::new();
    for (arguments, typed, opponent, on_board) in [
        ("alkkagi --name Åse --against Rookie", "a1 0 0,1", "Rookie", " A1 ("),
        ("checkers --against Hopper --strength easy", "11-15", "Hopper (easy)", "11M"),
        ("xiangqi --strength beginner", "h2e2", "Built-in search (beginner)", " 0  R N B A K A B N R"),
        ("chess --against Pawn", "e4", "Pawn", " 1  R N B Q K B N R"),
        ("gomoku --against Pebble", "h8", "Pebble", " X "),
    ] {
        let (left, told) = scratch.play_typed(arguments, &format!("nonsense\r\n\r\n{typed}\r\n"));
        assert_mentions(&told, "That move is refused");
        assert_mentions(&told, on_board);
        let (game, _) = scratch.play_typed(&format!("--resume {}", left["unfinished"]), "resign\n");
        assert_eq!(result_of(&game), json!(["Åse", opponent, "second", "resignation", 2]));
    }
    let mine = scratch.json(&["my-games"]);
    assert_eq!((list(&mine["unfinished"]).len(), list(&mine["games"]).len()), (0, 5));
    assert_eq!(list(&scratch.json(&["games", "--player", "åse"])).len(), 5);
    assert_eq!(scratch.json(&["leagues"]), json!([]));
    assert_mentions(&scratch.exits(0, &["export", "Casual Chess", "--format", "pgn"]).stdout, "[White \"Åse\"]");

    let other = Scratch::new();
    other.exits(0, &["merge", scratch.path("home").to_str().unwrap()]);
    assert_eq!((list(&other.json(&["my-games"])["games"]).len(), other.json(&["leagues"])), (5, json!([])));
}

#[test]
fn a_killed_game_goes_on_with_its_clocks_and_two_people_take_back_and_agree_a_draw() {
    let scratch = Scratch::new();
    let mut child = scratch
        .sit_down("chess --name Ann --against-person Bo --minutes 60 --increment 600", "e4\nh5\nundo\ne5\nNf3\n");
    scratch.until_unfinished_has(3);
    child.kill().unwrap();
    child.wait().unwrap();

    let (game, told) = scratch.play_typed("--resume", "draw\nNc6\ndraw\n");
    assert_eq!(result_of(&game), json!(["Ann", "Bo", "draw", "agreement", 4]));
    assert_eq!(column(&game["turns"], "action")[1]["move"], "e7e5");
    // Each of Bo's two moves has gained ten minutes, one before the kill and one after it.
    let last_minutes = told.rsplit_once("Bo has ").unwrap().1.split_once(':').unwrap().0;
    assert!(last_minutes.parse::<u32>().unwrap() > 70, "{told}");
}

#[test]
fn a_person_loses_on_time() {
    let scratch = Scratch::new();
    let mut child = scratch.sit_down("checkers --name Ann --against-person Bo --minutes 0.0001", "");
    let _open_input = child.stdin.take();
    let (game, _) = outcome_of(child);
    assert_eq!(result_of(&game), json!(["Ann", "Bo", "second", "timeout", 0]));
    assert_eq!(game["detail"], "Ann forfeits on turn 1: the time on the clock ran out.");
}

#[test]
fn a_person_resigns_while_the_bot_thinks() {
    let scratch = Scratch::new();
    scratch.write("Endless.js", "export function decide() { for (;;) {} }");
    scratch.write(
        "league.toml",
        format!("game = 'chess'\ntime_control = '60:00'\ngames_per_pair = 1\n{ANN}{}", players(&["Endless.js"])),
    );
    let id = scratch.run_league()["awaited"][0]["id"].to_string();
    let mut child = scratch.sit_down(&id, "e4\n");
    scratch.until_unfinished_has(1);
    child.stdin.as_mut().unwrap().write_all(b"resign\n").unwrap();
    assert_eq!(result_of(&outcome_of(child).0), json!(["Ann", "Endless", "second", "resignation", 1]));
}

#[test]
fn a_leagues_game_gives_no_help_outlasts_a_break_and_counts_in_the_table() {
    let scratch = Scratch::new();
    scratch.write("league.toml", format!("game = 'chess'\nmove_time_ms = 1\ngames_per_pair = 2\n{ANN}{BO}"));
    let awaited = scratch.run_league()["awaited"].clone();
    let [one, other] = [0, 1].map(|index| awaited[index]["id"].to_string());
    let (left, told) = scratch.play_typed(&one, "f3\ne5\nhint\nundo\n");
    assert_eq!(told.matches("off in a league's game").count(), 2);
    let refusal = scratch.exits(1, &["my-games", "--discard", &left["unfinished"].to_string()]).stderr;
    assert_mentions(&refusal, "cannot be discarded");

    let (game, _) = scratch.play_typed(&one, "g4\nQh4\n");
    assert_eq!(result_of(&game), json!([awaited[0]["first"], awaited[0]["second"], "second", "checkmate", 4]));
    let summary = scratch.json(&["standings", "league"]);
    assert_eq!(column(&summary["games"], "id"), json!([awaited[0]["id"]]));
    scratch.exits(1, &["play", &one]);

    // Its result is entered by hand while it is being played.
    let mut child = scratch.sit_down(&other, "e4\n");
    scratch.until_unfinished_has(1);
    scratch.exits(0, &["result", &other, "draw"]);
    child.stdin.as_mut().unwrap().write_all(b"resign\n").unwrap();
    assert_mentions(&outcome_of(child).1, "kept as a casual one");
    assert_eq!(column(&scratch.json(&["my-games"])["games"], "plies"), json!([1]));
    assert_eq!(scratch.json(&["show", &other])["result"], "draw");
}

#[test]
fn an_engine_is_turned_down_by_its_own_option_and_a_depth() {
    let Some(stockfish) = engine("stockfish") else { return };
    let scratch = Scratch::new();
    scratch.exits(0, &["bots", "add", "--name", "Fish", "--", &stockfish]);
    scratch.play_typed("chess --against Fish --strength easy --move-time-ms 600000", "e4\n");
    let (game, _) = scratch.play_typed("--resume", "d4\nmoves\nresign\n");
    let console = game["console"].to_string();
    assert_mentions(&console, "setoption name Skill Level value 3");
    assert_mentions(&console, "depth 2");
}

#[test]
fn a_wrong_call_is_explained_and_leaves_no_game() {
    let scratch = Scratch::new();
    for (status, arguments, cause) in [
        (2, &["play", "go"][..], "there is no game called"),
        (2, &["play", "chess", "--minutes", "0"], "above 0"),
        (2, &["play", "10000001", "--minutes", "5"], "keep their own"),
        (1, &["play", "--resume"], "no game is unfinished"),
        (1, &["play", "--resume", "7"], "no unfinished game 7"),
        (1, &["play", "chess", "--against", "Pwan"], "Pawn"),
        (1, &["play", "chess", "--name", "Bo", "--against-person", "BO"], "another name"),
    ] {
        assert_mentions(&scratch.exits(status, arguments).stderr, cause);
    }
    assert_eq!(scratch.play_typed("chess", "").0, json!({ "unfinished": null }));
    assert_eq!(scratch.json(&["my-games"]), json!({ "unfinished": [], "games": [] }));
}
