//! The best shots in a position, and the stones in danger.

use anyhow::bail;
use serde_json::{Value, json};

use super::{percent, rated_json, share_json};
use crate::analysis::alkkagi::ShotMap;
use crate::analysis::alkkagi::shot_map::{ANGLES, Danger, POWERS};
use crate::cli::{Globals, output};
use crate::games::alkkagi::{Board, Stones};
use crate::games::{Position, Side};

const BEST_SHOTS: usize = 10;

pub fn print(position: &str, side: Side, globals: &Globals) -> anyhow::Result<()> {
    let board = Board::new(Stones::parse(position)?);
    if let Some(ending) = board.ending() {
        bail!("there is nothing to analyze: the game is over, as {}", ending.cause);
    }
    let stones = &board.stones;
    let shots = stones.count(side) as usize * ANGLES * POWERS;
    let (best, danger) =
        rayon::join(|| ShotMap::complete(stones, side).best(BEST_SHOTS), || ShotMap::complete(stones, !side).danger());
    if globals.json {
        let best: Vec<Value> = best.iter().map(|rated| rated_json(rated, stones)).collect();
        let describe = |&Danger { slot, share, shot }| json!({ "stoneId": stones.id(slot), "share": share_json(share), "shot": shot.to_json(stones) });
        let danger: Vec<Value> = danger.iter().map(describe).collect();
        return output::print_json(&json!({ "side": side.letter(), "shots": shots, "best": best, "danger": danger }));
    }
    output::print(&format!("The best of {}'s {shots} shots\n", side.letter()))?;
    let rows = best.iter().map(|rated| {
        [board.describe_shot(rated.shot), rated.won.to_string(), rated.lost.to_string(), percent(rated.robustness, 0)]
    });
    output::print_columns(["Shot", ">Won", ">Lost", ">Robustness"], rows)?;
    if danger.is_empty() {
        return output::print(&format!("\nNo shot of {}'s would remove a stone", (!side).letter()));
    }
    output::print(&format!("\nIn danger, if {} were to shoot\n", (!side).letter()))?;
    let rows = danger
        .iter()
        .map(|danger| [stones.id(danger.slot).into(), percent(danger.share, 2), board.describe_shot(danger.shot)]);
    output::print_columns(["Stone", ">Share of shots", "Such as"], rows)
}
