//! What a shot would do, drawn over the position before it.

use eframe::egui::{Color32, Pos2, Stroke, vec2};

use super::table::BoardCanvas;
use crate::games::alkkagi::physics::{self, members};
use crate::games::alkkagi::{Board, Shot, Stones};
use crate::ui::theme::board;

/// Returns where the stone that was shot ends.
pub fn paint(table: &BoardCanvas, stones: &Stones, shot: Shot, colour: Color32) -> Pos2 {
    let trace = physics::trace(&stones.field, shot.slot(), shot.velocity());
    let last = trace.frames.len() - 1;
    let end = &trace.frames[last].field;
    for slot in members(stones.field.alive).filter(|&slot| end.centre(slot) != stones.field.centre(slot)) {
        let mut path = table.path(&trace, slot, last);
        // From the stone's edge, so that its id can still be read.
        if let [start, next, ..] = &mut path[..] {
            *start += (*next - *start).normalized() * table.stone_radius().min(start.distance(*next));
        }
        // The pale edge keeps a path visible on a map as well as on wood.
        for stroke in [Stroke::new(4.5, board::WHITE_STONE), Stroke::new(2.5, colour)] {
            path.windows(2).for_each(|leg| _ = table.painter.line_segment([leg[0], leg[1]], stroke));
        }
        let place = table.at(end.centre(slot));
        if end.is_alive(slot) {
            table.paint_stone(stones, slot, end.centre(slot), 0.8);
            table.painter.circle_stroke(place, table.stone_radius(), (2.0, colour));
        } else {
            table.paint_tag(place, format!("{} out", stones.id(slot)), colour);
        }
    }
    table.at(end.centre(shot.slot()))
}

/// Each asked bot's shot, in a colour of its own. An answer that is no legal shot has nothing to draw.
pub fn paint_suggestions(table: &BoardCanvas, position: &Board, suggestions: &[(String, String)]) {
    let mut named: Vec<(Pos2, &String, Color32)> = Vec::new();
    for ((who, action), &colour) in suggestions.iter().zip(board::SUGGESTIONS.iter().cycle()) {
        let Ok(shot) = position.shot(action) else { continue };
        let end = paint(table, &position.stones, shot, colour);
        let mut place = table.at(position.stones.field.centre(shot.slot())).lerp(end, 0.5);
        // Two bots often agree, and both names must still be read.
        while named.iter().any(|(other, ..)| (other.y - place.y).abs() < 20.0 && (other.x - place.x).abs() < 90.0) {
            place += vec2(0.0, 20.0);
        }
        named.push((place, who, colour));
    }
    for (place, who, colour) in named {
        table.paint_tag(place, who.clone(), colour);
    }
}
