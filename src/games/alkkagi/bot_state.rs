//! The `state` that a bot sees, and what `arena` does with it.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use serde_json::json;
use serde_json::value::RawValue;

use super::physics::{BOARD_SIZE, FRICTION, MAX_STEPS, RESTITUTION, SHOT_SPEED, STONE_RADIUS, STOP_SPEED, SUB_STEPS};
use super::shot::{MAX_POWER, Shot};
use super::stones::{StoneData, Stones};
use super::{Board, search};
use crate::games::{IllegalAction, Position, Side, to_json_text};
use crate::system::language::Language;

/// Room for the state of nine stones a side, so that its text need not grow.
const USUAL_LENGTH: usize = 2048;

static BOARD: LazyLock<Box<RawValue>> =
    LazyLock::new(|| raw(&json!({ "width": BOARD_SIZE, "height": BOARD_SIZE, "stoneRadius": STONE_RADIUS })));

static PHYSICS: LazyLock<Box<RawValue>> = LazyLock::new(|| {
    raw(&json!({
        "collisionModel": "equal-mass-normal-impulse",
        "shotSpeed": SHOT_SPEED,
        "powerToVelocity": "initialSpeed = power * shotSpeed",
        "maxInitialSpeed": 5.44,
        "maxHeadOnImpulse": 5.222,
        "restitution": RESTITUTION,
        "friction": FRICTION,
        "stopSpeed": STOP_SPEED,
        "maxSteps": MAX_STEPS,
        "subSteps": SUB_STEPS,
    }))
});

fn raw(value: &serde_json::Value) -> Box<RawValue> {
    serde_json::value::to_raw_value(value).expect("a JSON value is valid JSON")
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Shown<'a> {
    turn: u32,
    stone_count: u32,
    my_stones: Vec<StoneData<'a>>,
    opponent_stones: Vec<StoneData<'a>>,
    board: &'a RawValue,
    physics: &'a RawValue,
    legal_power_range: [f64; 2],
    /// Only `arena.simulate` has the key; its value is null while the game goes on.
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<Option<&'static str>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Given<'a> {
    #[serde(default)]
    turn: u32,
    stone_count: Option<u32>,
    #[serde(borrow)]
    my_stones: Vec<StoneData<'a>>,
    #[serde(borrow)]
    opponent_stones: Vec<StoneData<'a>>,
}

fn show(board: &Board, viewer: Side) -> Shown<'_> {
    Shown {
        turn: board.turn,
        stone_count: board.stone_count,
        my_stones: board.stones.data(board.stones.live(viewer), Some(true)),
        opponent_stones: board.stones.data(board.stones.live(!viewer), Some(true)),
        board: &BOARD,
        physics: &PHYSICS,
        legal_power_range: [0.0, MAX_POWER],
        result: None,
    }
}

pub fn write(board: &Board, viewer: Side) -> String {
    let mut text = Vec::with_capacity(USUAL_LENGTH);
    serde_json::to_writer(&mut text, &show(board, viewer)).expect("plain data has a JSON form");
    String::from_utf8(text).expect("JSON is text")
}

/// The board, and the side whose stones are `myStones`.
fn read(caller: Side, state: &str) -> Result<(Board, Side), IllegalAction> {
    let mut given: Given<'_> =
        serde_json::from_str(state).map_err(|error| IllegalAction::UnreadableState(error.to_string()))?;
    // A bot may swap the two lists to look from the other side; the answer keeps its point of view.
    let owner_of = |list: &[StoneData<'_>]| list.first().and_then(|stone| Side::from_letter(&stone.owner));
    let viewer = owner_of(&given.my_stones).or(owner_of(&given.opponent_stones).map(|side| !side)).unwrap_or(caller);
    given.my_stones.append(&mut given.opponent_stones);
    // A bot reads the error, and a verdict may store it.
    let stones = Language::english().speak(|| Stones::from_data(given.my_stones));
    let mut board = Board::new(stones.map_err(|error| IllegalAction::ImpossibleState(error.0))?);
    board.stone_count = given.stone_count.unwrap_or(board.stone_count);
    board.turn = given.turn;
    Ok((board, viewer))
}

pub fn search(caller: Side, state: &str) -> Result<String, IllegalAction> {
    let (board, viewer) = read(caller, state)?;
    let describe = |line: &search::Line| {
        let fallen = |side| board.stones.count(side) - line.after_shot.stones.count(side);
        let mut shot = line.shot.to_json(&board.stones);
        shot["won"] = fallen(!viewer).into();
        shot["lost"] = fallen(viewer).into();
        shot["lead"] = line.lead().into();
        shot
    };
    Ok(to_json_text(&search::best_lines(&board, viewer).iter().map(describe).collect::<Vec<_>>()))
}

pub fn simulate(caller: Side, state: &str, action: &str) -> Result<String, IllegalAction> {
    let (before, viewer) = read(caller, state)?;
    let board = before.after(Shot::parse(action, &before.stones, None)?);
    let result = board.ending().map(|ending| ending.result.seen_by(viewer));
    Ok(to_json_text(&Shown { result: Some(result), ..show(&board, viewer) }))
}
