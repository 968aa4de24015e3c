use serde_json::{Value, json};

use super::*;
use crate::games::{GameResult, Reason};

fn board(stones: &[(&str, f64, f64)]) -> Board {
    let list: Vec<Value> =
        stones.iter().map(|(id, x, y)| json!({ "id": id, "owner": id[..1], "x": x, "y": y })).collect();
    Board::new(Stones::parse(&json!(list).to_string()).unwrap())
}

fn shot(id: &str, angle: f64, power: f64) -> String {
    json!({ "stoneId": id, "angle": angle, "power": power }).to_string()
}

#[test]
fn the_benchmark_grid_drops_8893_stones() {
    assert_eq!(benchmark::play_grid(&benchmark::grid_stones().field), 8893);
}

#[test]
fn a_layout_is_mirrored_spread_out_and_in_its_half() {
    for seed in 0..200 {
        let field = Stones::from_seed(seed, 15).field;
        for slot in 0..15 {
            let a = field.centre(slot);
            let b = field.centre(slot + 15);
            assert!((10.0..=42.0).contains(&a.x) && (10.0..=90.0).contains(&a.y));
            assert_eq!((b.x, b.y), (100.0 - a.x, 100.0 - a.y));
            assert!((0..slot).all(|other| (field.centre(other).x - a.x).hypot(field.centre(other).y - a.y) >= 6.0));
        }
    }
}

#[test]
fn a_bad_shot_names_its_fault_and_changes_nothing() {
    let mut position = board(&[("A1", 30.0, 50.0), ("B1", 70.0, 50.0)]);
    let before = position.text();
    for (action, message) in [
        (shot("B1", 0.0, 1.0), "stoneId is \"B1\", not one of A's live stones"),
        (shot("A1", 360.5, 1.0), "angle is 360.5, outside 0 to 360"),
        (shot("A1", -1.0, 1.0), "angle is -1, outside 0 to 360"),
        (shot("A1", 0.0, 1.61), "power is 1.61, outside 0 to 1.6"),
        (r#"{"stoneId":"A1","angle":"90","power":1}"#.into(), "angle is \"90\", not a number"),
        (r#"{"stoneId":"A1","angle":90}"#.into(), "power is missing"),
    ] {
        assert_eq!(position.play(&action).unwrap_err().to_string(), message);
        assert_eq!(position.text(), before);
    }
    assert!(position.play(r#"{"stoneId":"A1","angle":360,"power":0,"why":"extra keys are ignored"}"#).is_ok());
}

#[test]
fn one_shot_that_empties_both_sides_draws() {
    let mut position = board(&[("A1", 90.0, 50.0), ("B1", 97.0, 53.0)]);
    position.play(&shot("A1", 0.0, 1.6)).unwrap();
    let ending = position.ending().unwrap();
    assert_eq!((ending.result, ending.reason), (GameResult::Draw, Reason::Wipeout));
}

#[test]
fn after_sixty_turns_more_stones_win_and_equal_counts_draw() {
    let stones = [("A1", 30.0, 50.0), ("B1", 70.0, 50.0), ("B2", 70.0, 70.0)];
    for (count, result) in [(3, GameResult::Second), (2, GameResult::Draw)] {
        let mut position = board(&stones[..count]);
        for turn in 0..60 {
            assert_eq!(position.ending(), None);
            position.play(&shot(["A1", "B1"][turn % 2], 0.0, 0.0)).unwrap();
        }
        assert_eq!(position.ending().map(|ending| (ending.result, ending.reason)), Some((result, Reason::TurnLimit)));
    }
}

#[test]
fn stones_collide_in_the_order_of_their_numbers_however_they_are_listed() {
    let position = board(&[("B1", 70.0, 50.0), ("A10", 30.0, 50.0), ("A9", 20.0, 50.0)]);
    assert_eq!([0, 1, 2].map(|slot| position.stones.id(slot)), ["A9", "A10", "B1"]);
}

#[test]
fn a_bad_position_names_the_stone() {
    for (text, message) in [
        (r#"[{"id":"A1","owner":"C","x":1,"y":1}]"#, "stone A1 has the owner"),
        (r#"[{"id":"A1","owner":"A","x":102.3,"y":1}]"#, "stone A1 is off the board"),
        (r#"[{"id":"A1","owner":"A","x":1,"y":1},{"id":"A1","owner":"B","x":9,"y":9}]"#, "stone A1 is listed twice"),
        (r#"[{"id":"A1","owner":"A","x":1}]"#, "missing field `y`"),
    ] {
        assert!(Stones::parse(text).unwrap_err().to_string().contains(message), "{text}");
    }
}

#[test]
fn an_animation_ends_on_the_record_even_if_the_physics_disagrees() {
    let before = board(&[("A1", 30.0, 50.0), ("B1", 70.0, 50.0), ("B2", 70.0, 70.0)]);
    let action = shot("A1", 0.0, 1.6);
    let mut after = before.clone();
    after.replay(&action, Some(r#"[["A1",60,51,true],["B1",90,50,true],["B2",70,103,false]]"#)).unwrap();
    let trace = animation::animate(&before, before.shot(&action).unwrap(), &after);
    assert_eq!(trace.frames[0].field, before.stones.field);
    assert_eq!(trace.frames.last().unwrap().field, after.stones.field);
    assert_eq!(trace.exits.iter().map(|exit| exit.slot).collect::<Vec<_>>(), [2]);
    assert!(trace.frames.iter().all(|frame| frame.field.is_alive(1)));
}

#[test]
fn simulate_takes_either_sides_shot_and_keeps_the_callers_view() {
    let mut position = board(&[("A1", 30.0, 50.0), ("B1", 70.0, 50.0)]);
    let action = shot("A1", 0.0, 1.6);
    let next = Alkkagi.simulate(Side::Second, &position.bot_state(Side::Second), &action).unwrap();
    position.play(&action).unwrap();
    let mut expected: Value = serde_json::from_str(&position.bot_state(Side::Second)).unwrap();
    expected["result"] = "loss".into();
    assert_eq!(serde_json::from_str::<Value>(&next).unwrap(), expected);
}

#[test]
#[ignore = "needs Node.js and ../shared/alkkagi/reference.mjs"]
fn twenty_thousand_shots_agree_with_the_reference_to_a_millionth() {
    let reference = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/alkkagi/reference.mjs");
    // The program compares its own real path with the one that it was started by.
    let reference = std::fs::canonicalize(reference).unwrap();
    let output = std::process::Command::new("node").arg(reference).args(["cases", "7", "20000"]).output().unwrap();
    let cases = String::from_utf8(output.stdout).unwrap();
    assert_eq!(cases.lines().count(), 20_000, "{}", String::from_utf8_lossy(&output.stderr));
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let mut position = Board::new(Stones::parse(&case["stones"].to_string()).unwrap());
        position.play(&case["action"].to_string()).unwrap();
        for stone in case["after"].as_array().unwrap() {
            let slot = position.stones.find_live(stone["id"].as_str().unwrap());
            assert_eq!(stone["alive"], slot.is_some(), "{stone} in {line}");
            if let Some(centre) = slot.map(|slot| position.stones.field.centre(slot)) {
                let error = (centre.x - stone["x"].as_f64().unwrap()).hypot(centre.y - stone["y"].as_f64().unwrap());
                assert!(error < 1e-6, "{stone} is off by {error} in {line}");
            }
        }
    }
}
