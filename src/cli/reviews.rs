//! What the reviews of all games print alike.

use serde_json::{Value, json};

use super::output;
use crate::store::GameRow;

pub fn print_review_json(game: &GameRow, turns: Vec<Value>) -> anyhow::Result<()> {
    let mut document = json!(game.line);
    document["turns"] = Value::Array(turns);
    output::print_json(&document)
}

pub fn print_heading(GameRow { line, .. }: &GameRow) -> anyhow::Result<()> {
    output::print(&format!("Game {}: {} v {}\n", line.id, line.first, line.second))
}

pub fn print_result(GameRow { line, .. }: &GameRow) -> anyhow::Result<()> {
    output::print(&format!("\n{}  {}", line.result.score(), line.detail))
}

pub fn blunder_mark(is_blunder: bool) -> String {
    if is_blunder { "blunder" } else { "" }.into()
}
