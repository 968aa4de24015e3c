//! Moves that are expected or suggested, drawn over the pieces.

use eframe::egui::{Color32, FontId, Painter, Rect, Shape, Stroke, vec2};

use super::{Geometry, Moment, line};
use crate::games::Square;
use crate::ui::theme::board;

/// Above the arrow's tail for the first name and below it for the second, so that two never cover each other.
pub fn paint_name(painter: &Painter, geometry: &Geometry, path: &[Square], index: usize, name: &str) {
    let Some(&first) = path.first() else { return };
    let font = FontId::proportional((geometry.cell * 0.22).round().clamp(10.0, 16.0));
    let text = painter.layout_no_wrap(name.into(), font, board::WHITE_STONE);
    let centre = geometry.centre(first) + vec2(0.0, geometry.cell * if index == 0 { -0.36 } else { 0.36 });
    let rect = Rect::from_center_size(centre, text.size());
    painter.rect_filled(rect.expand2(vec2(4.0, 1.0)), 4, board::SUGGESTED[index % 2].to_opaque());
    painter.galley(rect.min, text, board::WHITE_STONE);
}

/// The next move of the search on show: the one being weighed, or the answer that the last mover expects.
pub fn expected_move(moment: Moment<'_>) -> Option<Vec<Square>> {
    let (replay, shown) = (moment.replay, moment.turns_shown());
    let to_move = replay.position(shown).side_to_move();
    let (from, thought) =
        [to_move, !to_move].into_iter().filter_map(|side| moment.thought(side)).max_by_key(|(from, _)| *from)?;
    let mut steps = line::walk(replay.position(from), &thought.line).into_iter();
    for played in &replay.labels[from..shown] {
        steps.next().filter(|step| step.label == *played)?;
    }
    steps.next().map(|step| step.path)
}

pub fn paint(painter: &Painter, geometry: &Geometry, path: &[Square], colour: Color32) {
    let [first, .., last] = *path else { return };
    let (from, tip) = (geometry.centre(first), geometry.centre(last));
    let way = (tip - from).normalized() * geometry.cell;
    let neck = tip - way * 0.4;
    painter.line_segment([from + way * 0.25, neck], Stroke::new(geometry.cell * 0.15, colour));
    let head = vec![tip, neck - way.rot90() * 0.22, neck + way.rot90() * 0.22];
    painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
}
