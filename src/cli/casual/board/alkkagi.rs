//! The stones as a map in text, and a shot as three words.

use std::any::Any;

use serde_json::json;

use crate::games::Position;
use crate::games::alkkagi::Board;

pub const HOW_TO_SHOOT: &str = "Write a stone, an angle and a power, such as: A1 45 1.2. \
    The angle 0 points right and 90 down, and the power is 1.6 at most.";

/// The board's side, in the units of a stone's place.
const SIZE: f64 = 100.0;
const COLUMNS: usize = 50;
const ROWS: usize = 25;
/// So that a name at the right edge is whole.
const SPARE_COLUMNS: usize = 2;

/// With each stone's exact place beside its row. `None` for another game.
pub fn draw(position: &dyn Position) -> Option<String> {
    let board: &Board = (position as &dyn Any).downcast_ref()?;
    let cell_of = |place: f64, cells: usize| ((place / SIZE * cells as f64) as usize).min(cells - 1);
    let mut rows = vec![(vec![' '; COLUMNS + SPARE_COLUMNS], String::new()); ROWS];
    for stone in board.stones.data(board.stones.field.alive, None) {
        let (cells, places) = &mut rows[cell_of(stone.y, ROWS)];
        let id = crate::referee::printable(&stone.id);
        cells[cell_of(stone.x, COLUMNS)..].iter_mut().zip(id.chars()).for_each(|(cell, letter)| *cell = letter);
        places.push_str(&format!(" {id} ({:.1}, {:.1})", stone.x, stone.y));
    }
    let edge = format!("+{}+", "-".repeat(COLUMNS + SPARE_COLUMNS));
    let rows: String = rows.iter().map(|(cells, places)| format!("|{}|{places}\n", String::from_iter(cells))).collect();
    Some(format!("{edge}\n{rows}{edge}"))
}

/// Also as the move list writes it, and as a bot's JSON.
pub fn read_shot(typed: &str) -> Result<String, String> {
    if typed.starts_with('{') {
        return Ok(typed.into());
    }
    let plain = typed.replace(['°', '×'], " ");
    let number = |word: &str| word.replace(',', ".").parse::<f64>().ok().filter(|number| number.is_finite());
    let [stone, angle, power] = Vec::from_iter(plain.split_whitespace())[..] else { return Err(HOW_TO_SHOOT.into()) };
    let (angle, power) = number(angle).zip(number(power)).ok_or(HOW_TO_SHOOT)?;
    Ok(json!({ "stoneId": stone.to_uppercase(), "angle": angle.rem_euclid(360.0), "power": power }).to_string())
}
