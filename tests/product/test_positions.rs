//! Kept positions, and versions scored on them.

use serde_json::{Value, json};

use crate::scratch::*;

/// A1 can push B1 over the edge. B2 is far from everything.
const STONES: &str = r#"[{"id":"A1","owner":"A","x":80,"y":50},{"id":"A2","owner":"A","x":40,"y":30},
    {"id":"B1","owner":"B","x":92,"y":50},{"id":"B2","owner":"B","x":20,"y":80}]"#;
const MATE_IN_ONE: &str = "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1";

/// One more version of the bot "Mine", whose `decide` is `body`.
fn add_version(scratch: &Scratch, game: &str, body: &str) {
    scratch.write("mine.js", format!("export function decide(input) {{ {body} }}"));
    scratch.json(&["bots", "add", "mine.js", "--name", "Mine", "--game", game]);
}

fn add_shot(scratch: &Scratch, stone: &str, angle: f64, power: f64) {
    add_version(scratch, "alkkagi", &format!("return {{ stoneId: '{stone}', angle: {angle}, power: {power} }};"));
}

fn keep(scratch: &Scratch, arguments: &[&str]) -> Value {
    scratch.json(&[&["positions", "add", "Mine"], arguments].concat())
}

/// One key of each version's result in a position, the newest first.
fn results(scratch: &Scratch, position: usize, key: &str) -> Value {
    column(&scratch.json(&["positions", "run", "Mine"])["positions"][position]["results"], key)
}

#[test]
fn a_shot_is_graded_by_its_outcome_and_a_version_that_loses_it_is_a_regression() {
    let scratch = Scratch::new();
    add_shot(&scratch, "A1", 180.0, 1.6);
    add_shot(&scratch, "A1", 1.5, 0.9);
    add_shot(&scratch, "A2", 0.0, 0.1);
    add_version(&scratch, "alkkagi", "throw new Error('oops');");
    keep(&scratch, &["--position", STONES, "--move", r#"{"stoneId":"A1","angle":0,"power":1}"#, "--name", "Push"]);
    keep(&scratch, &["--position", STONES, "--move", r#"{"stoneId":"A2","angle":5,"power":0.11}"#]);
    assert_eq!(keep(&scratch, &["--position", STONES])["goal"]["kind"], "near-best");

    assert_eq!(results(&scratch, 0, "right"), json!([false, false, true, false]));
    assert_eq!(results(&scratch, 0, "regression"), json!([true, true, false, false]));
    assert_eq!(results(&scratch, 1, "right"), json!([false, true, false, false]));
    let losses = results(&scratch, 2, "loss");
    assert!(losses[3].as_f64() > losses[2].as_f64(), "losing a stone is worse than winning one: {losses}");
    let table = scratch.exits(0, &["positions", "run", "Mine"]).stdout;
    assert_mentions(&table, "worse   worse   right   wrong");
    assert_mentions(&table, "oops");

    scratch.json(&["positions", "edit", "Mine", "push", "--any-move"]);
    assert_eq!(results(&scratch, 0, "right"), json!([false, true, true, true]));
    scratch.json(&["positions", "remove", "Mine", "Push"]);
    assert_eq!(column(&scratch.json(&["positions", "list", "Mine"]), "name"), json!(["Turn 1", "Turn 1 (2)"]));
}

#[test]
fn a_position_of_a_stored_game_keeps_its_moves_in_every_game() {
    for (game, house) in
        [("checkers", "Hopper"), ("xiangqi", "Soldier"), ("chess", "Pawn"), ("gomoku", "Pebble"), ("alkkagi", "Rookie")]
    {
        let scratch = Scratch::new();
        let answer = if game == "alkkagi" { PASS } else { "{ move: input.state.legalMoves[0] }" };
        add_version(&scratch, game, &format!("if (input.state.turn === 1) throw 1; return {answer};"));
        let settings = format!("game = '{game}'\ngames_per_pair = 1\nmax_turns = 4\n{}", players(&["Mine", house]));
        scratch.write("league.toml", settings);
        let stored = scratch.show(&scratch.run_league()["games"][0]);
        let id = stored["id"].to_string();
        let played = &stored["turns"][2]["action"];
        let action = played["move"].as_str().or(played.as_str()).map_or(played.to_string(), String::from);
        keep(&scratch, &["--from", &id, "--turn", "3", "--move", &action]);
        keep(&scratch, &["--from", &id, "--turn", "2", "--any-move"]);
        let totals = json!([{ "version": 1, "right": 1, "total": 2, "regressions": 0 }]);
        assert_eq!(scratch.json(&["positions", "run", "Mine"])["versions"], totals, "{game}");
        assert_eq!(results(&scratch, 0, "action"), json!([played]), "{game}");
    }
}

#[test]
fn an_engine_or_the_built_in_search_judges_how_much_worse_a_move_is() {
    let Some(stockfish) = engine("stockfish") else { return };
    let scratch = Scratch::new();
    scratch.exits(0, &["bots", "add", "--game", "chess", "--protocol", "uci", "--name", "Fish", "--", &stockfish]);
    add_version(&scratch, "chess", "return { move: 'c3d5' };");
    add_version(&scratch, "chess", "return { move: 'a2a3' };");
    let kept = keep(&scratch, &["e4", "d5", "exd5", "Qxd5", "Nc3", "a6"]);
    assert_eq!(kept["goal"], json!({ "kind": "near-best", "within": 0.5, "judge": null }));
    for (judge, name) in [("Fish", json!("Fish")), ("built-in", Value::Null)] {
        scratch.json(&["positions", "edit", "Mine", "1", "--judge", judge]);
        let scored = &scratch.json(&["positions", "run", "Mine"])["positions"][0];
        assert_eq!(scored["goal"]["judge"], name);
        assert_eq!(column(&scored["results"], "right"), json!([false, true]));
        assert!(scored["results"][0]["loss"].as_f64().unwrap() > 2.0, "{scored}");
    }
}

#[test]
fn a_bot_can_judge_if_it_logs_a_score_and_the_built_in_search_takes_over_when_it_is_removed() {
    let scratch = Scratch::new();
    let rate = "console.log('@value score', input.state.moves[0] === 'a1a2' ? 3 : 1);";
    scratch.write(
        "rater.js",
        format!("export function decide(input) {{ {rate} return {{ move: input.state.turn ? 'h7h6' : 'a1a7' }}; }}"),
    );
    scratch.json(&["bots", "add", "rater.js", "--name", "Rater", "--game", "chess"]);
    add_version(&scratch, "chess", "return { move: 'a1a2' };");
    keep(&scratch, &["--position", MATE_IN_ONE, "--judge", "Rater"]);
    assert_eq!(results(&scratch, 0, "loss"), json!([2.0]));

    scratch.json(&["bots", "remove", "Rater"]);
    add_version(&scratch, "chess", "return { move: 'a1a3' };");
    for detail in results(&scratch, 0, "detail").as_array().unwrap() {
        assert_mentions(detail.as_str().unwrap(), "misses a win or loses the game. Expected: Ra8#");
    }

    scratch.write("broken.js", "export function decide() { throw new Error('oops'); }");
    scratch.json(&["bots", "add", "broken.js", "--name", "Broken", "--game", "chess"]);
    scratch.json(&["positions", "edit", "Mine", "1", "--judge", "Broken"]);
    assert_eq!(results(&scratch, 0, "right"), json!([null, null]));
    assert_mentions(results(&scratch, 0, "detail")[0].as_str().unwrap(), "The judge made no move");
}

#[test]
fn what_cannot_be_tested_is_refused_with_its_cause() {
    let scratch = Scratch::new();
    add_version(&scratch, "chess", "return { move: 'a1a8' };");
    assert_eq!(
        keep(&scratch, &["--position", MATE_IN_ONE, "--move", "Ra8#", "--name", "Mate"])["goal"]["kind"],
        "move"
    );
    for (more, cause) in [
        (&["--move", "a1a8"][..], "kept already, as \"Mate\""),
        (&["--name", "mate"], "called \"mate\" already"),
        (&["--move", "a1b2"], "that move is refused"),
        (&["--judge", "Nobody"], "Nobody"),
        (&["--within", "NaN"], "must be 0 or more"),
        (&["Ra8"], "the game is over"),
    ] {
        let arguments = [&["positions", "add", "Mine", "--position", MATE_IN_ONE], more].concat();
        assert_mentions(&scratch.exits(1, &arguments).stderr, cause);
    }
    assert_mentions(&scratch.exits(1, &["positions", "remove", "Mine", "Matte"]).stderr, "Mate");
    assert_eq!(results(&scratch, 0, "right"), json!([true]));
}
