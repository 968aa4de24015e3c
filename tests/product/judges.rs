//! The best lines of a position, by each kind of judge.

use serde_json::{Value, json};

use crate::scratch::*;

/// Black's queen hangs.
const HANGING_QUEEN: &str = "rnb1kbnr/1pp1pppp/p7/3q4/8/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 4";
const MATE_IN_TWO: &str = "5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1";

fn analyse(scratch: &Scratch, game: &str, more: &[&str]) -> Value {
    scratch.json(&[&["analyze", "--for", game], more].concat())
}

fn first_moves(analysis: &Value) -> Vec<&str> {
    list(&analysis["lines"]).iter().map(|line| line["actions"][0].as_str().unwrap()).collect()
}

#[test]
fn every_board_game_has_lines_with_nothing_installed() {
    let scratch = Scratch::new();
    for game in ["chess", "xiangqi", "checkers", "gomoku"] {
        let analysis = analyse(&scratch, game, &["--lines", "2", "--move-time-ms", "50"]);
        assert_eq!((&analysis["judge"], first_moves(&analysis).len()), (&json!("Built-in search"), 2));
        for line in list(&analysis["lines"]) {
            let actions = list(&line["actions"]).iter().map(|action| action.as_str().unwrap());
            scratch.exits(0, &Vec::from_iter(["judge", game].into_iter().chain(actions)));
        }
    }
}

#[test]
fn a_mate_is_shown_with_its_distance_and_ends_the_search() {
    let scratch = Scratch::new();
    let arguments =
        ["analyze", "--for", "chess", "--position", MATE_IN_TWO, "--lines", "1", "--move-time-ms", "3600000"];
    assert_mentions(&scratch.exits(0, &arguments).stdout, "+M2  Qg8+ Rxg8 Nf7#");
    assert_eq!(scratch.json(&arguments)["lines"][0]["advantage"], json!({ "win": { "side": "first", "moves": 2 } }));
    let over = scratch.exits(0, &["analyze", "--for", "gomoku", "--position", "a1b1c1d1e1/a2b2c2d2 w"]);
    assert_mentions(&over.stdout, "The game is over, 1–0");
    assert_mentions(&scratch.exits(1, &["analyze", "--for", "chess", "--position", "8/8"]).stderr, "FEN");
}

#[test]
fn an_engine_of_any_protocol_judges() {
    let scratch = Scratch::new();
    for (program, protocol, game, position, best) in [
        ("stockfish", "uci", "chess", HANGING_QUEEN, "c3d5"),
        ("fairy-stockfish", "xboard", "chess", HANGING_QUEEN, "c3d5"),
        ("fairy-stockfish", "ucci", "xiangqi", "3k5/9/9/9/r7R/9/9/9/9/5K3 w", "i5a5"),
        ("fairy-stockfish", "uci", "xiangqi", "3k5/9/9/9/r7R/9/9/9/9/5K3 w", "i5a5"),
    ] {
        let Some(path) = engine(program) else { return };
        let name = format!("{protocol}-{game}");
        scratch.exits(0, &["bots", "add", "--game", game, "--protocol", protocol, "--name", &name, "--", &path]);
        let analysis = analyse(&scratch, game, &["--position", position, "--engine", &name, "--move-time-ms", "300"]);
        assert_eq!((&analysis["judge"], first_moves(&analysis)[0]), (&json!(name), best), "{analysis}");
        assert!(analysis["lines"][0]["score"].as_str().unwrap().starts_with('+'), "{analysis}");
        assert_eq!(first_moves(&analysis).len(), 3, "{analysis}");
    }
}

#[test]
fn a_house_bot_names_the_best_move_and_the_other_lines_are_filled_in() {
    let analysis = analyse(&Scratch::new(), "checkers", &["--engine", "Hopper", "--move-time-ms", "1"]);
    let moves = std::collections::BTreeSet::from_iter(first_moves(&analysis));
    assert_eq!((&analysis["judge"], moves.len()), (&json!("Hopper"), 3));
    assert!(list(&analysis["lines"]).iter().all(|line| line["advantage"]["score"].is_number()), "{analysis}");
}

#[test]
fn a_position_may_be_on_a_board_of_another_size() {
    let four = ["--board-size", "20", "--position", "t17a1t18a3t19a5t20a7", "--move-time-ms", "50"];
    assert_eq!(first_moves(&analyse(&Scratch::new(), "gomoku", &four))[0], "t16");
}
