//! `analyze --game` and `analyze --league` in board games.

use serde_json::{Value, json};

use crate::scratch::{Scratch, assert_mentions, column, engine, list};

const GAME: &str = "10000001";

fn with_game(moves: &str) -> Scratch {
    let scratch = Scratch::new();
    scratch.write("games.pgn", format!("[White \"Ada\"]\n[Black \"Bo\"]\n\n{moves}\n"));
    scratch.exits(0, &["import", "games.pgn"]);
    scratch
}

/// A judge that plays its first legal move, and scores the position for itself by `score`.
fn add_judge(scratch: &Scratch, name: &str, score: &str) {
    let body = format!("console.log('@value score', {score}); return {{ move: state.legalMoves[0] }};");
    let file = format!("{name}.js");
    scratch.write(&file, format!("export function decide({{ state }}) {{ {body} }}"));
    scratch.exits(0, &["bots", "add", "--game", "chess", "--name", name, &file]);
}

fn review(scratch: &Scratch, flags: &[&str]) -> Value {
    scratch.json(&[&["analyze", "--game", GAME], flags].concat())
}

#[test]
fn a_game_is_reviewed_with_nothing_installed_and_the_review_is_kept() {
    let scratch = with_game("1. f3 e5 2. g4 Qh4# 0-1");
    let first = review(&scratch, &[]);
    let blunder = &first["turns"][2];
    assert_eq!([&blunder["grade"], &blunder["cause"], &blunder["phase"]], ["blunder", "allows-win", "opening"]);
    assert!(first["accuracy"]["first"].as_f64() < first["accuracy"]["second"].as_f64(), "{first}");
    assert_mentions(&scratch.exits(0, &["analyze", "--game", GAME]).stdout, "blunder  g4 allows mate by Qh4#; ");
    add_judge(&scratch, "Level", "0");
    assert_eq!(review(&scratch, &["--engine", "Level"])["judge"], "Level");
    assert_eq!(review(&scratch, &[])["judge"], "Level");
    assert_eq!(review(&scratch, &["--fresh"]), first);
    assert_eq!(review(&scratch, &["--engine", "Level"])["judge"], "Level");
}

#[test]
fn a_stored_review_serves_only_the_judge_and_the_time_that_made_it() {
    let scratch = with_game("1. e4 *");
    add_judge(&scratch, "Clock", "Date.now() % 100000 / 10000");
    let made = |flags: &[&str]| review(&scratch, &[&["--engine", "Clock"], flags].concat());
    let first = made(&[]);
    assert_eq!(made(&[]), first);
    let slower = made(&["--move-time-ms", "300"]);
    assert_ne!(slower, first);
    assert_ne!(made(&["--move-time-ms", "300", "--fresh"]), slower);
}

#[test]
fn a_mistake_is_named_only_if_the_deeper_look_confirms_it() {
    let scratch = with_game("1. e4 Nf6 *");
    add_judge(&scratch, "Hasty", "state.moves[1] === 'g8f6' && state.clocks.myMs <= 200 ? 5 : 0");
    add_judge(&scratch, "Firm", "state.moves[1] === 'g8f6' ? 5 : 0");
    let grades = |judge| column(&review(&scratch, &["--engine", judge])["turns"], "grade");
    assert_eq!(grades("Hasty"), json!([null, null]));
    assert_eq!(review(&scratch, &[])["turns"][1]["advantage"], 0.0, "the graph shows the deeper score");
    assert_eq!(grades("Firm"), json!([null, "blunder"]));
}

#[test]
fn stockfish_does_not_call_alekhines_defence_a_blunder() {
    let Some(stockfish) = engine("stockfish") else { return };
    let scratch = with_game("1. e4 Nf6 2. e5 Nd5 *");
    scratch.exits(0, &["bots", "add", "--name", "Fish", "--", &stockfish]);
    let review = review(&scratch, &["--engine", "Fish"]);
    assert!(list(&review["turns"]).iter().all(|turn| turn["loss"].is_number() && turn["blunder"] == false), "{review}");
}

#[test]
fn a_players_report_names_its_weakness_and_its_worst_turn() {
    let scratch = with_game("1. e4 e5 1/2-1/2\n\n[White \"Ada\"]\n[Black \"Bo\"]\n\n1. f3 e5 2. g4 Qh4# 0-1");
    let command = ["analyze", "--league", "1", "--player", "ada", "--games", "1"];
    let report = scratch.json(&command);
    assert_eq!([&report["games"], &report["reviewed"]], [2, 1]);
    assert_eq!(report["weakness"], "Ada loses most by overlooking threats that end the game.");
    let worst = &report["worstTurns"][0];
    assert_eq!(json!([worst["game"], worst["turn"], worst["played"]]), json!([10000002, 3, { "move": "g2g4" }]));
    assert_eq!(column(&report["byPhase"], "turns"), json!([2, 0, 0]));
    assert_eq!(column(&report["byOpening"], "opening"), json!(["A00 Barnes Opening", "C20 King's Pawn Game"]));
    assert_eq!(report["lostBy"], json!([{ "reason": "recorded", "forfeit": false, "count": 1, "game": 10000002 }]));
    let text = scratch.exits(0, &command).stdout;
    assert!(text.starts_with("Ada loses most by overlooking"), "{text}");
    assert_mentions(&text, "Games reviewed: 1 of 2");
    assert_eq!(scratch.json(&command[..5])["reviewed"], 2);
}

#[test]
fn flags_that_do_not_fit_their_subject_are_refused() {
    let scratch = with_game("1. e4 *");
    let refusal = |status, flags: &[&str]| scratch.exits(status, &[&["analyze"], flags].concat()).stderr;
    assert_mentions(&refusal(1, &["--game", GAME, "--engine", "Nobody"]), "Nobody");
    assert_mentions(&refusal(1, &["--game", GAME, "--move-time-ms", "5"]), "--engine");
    assert_mentions(&refusal(1, &["--for", "chess", "--side", "B"]), "says who moves");
    assert_mentions(&refusal(1, &["--for", "alkkagi"]), "--position");
    assert_mentions(&refusal(1, &["--position", "x", "--engine", "Fish"]), "--for chess");
    assert_mentions(&refusal(2, &["--game", GAME, "--for", "chess"]), "cannot be used with");
    assert_mentions(&refusal(2, &["--game", GAME, "--games", "3"]), "cannot be used with");
    let mate = ["analyze", "--for", "chess", "--position", "6k1/5ppp/8/8/8/8/8/R3K3 w - -", "--lines", "1"];
    assert_eq!(scratch.json(&mate)["lines"][0]["moves"], json!(["Ra8#"]));
}
