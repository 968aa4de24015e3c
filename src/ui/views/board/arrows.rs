//! Moves that are expected or suggested, drawn over the pieces.

use eframe::egui::{Color32, FontId, Painter, Rect, Shape, Stroke, vec2};

use super::geometry::Geometry;
use super::line;
use crate::games::Square;
use crate::ui::theme::board;
use crate::ui::views::Moment;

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
    let replay = moment.replay;
    let shown = moment.turns_shown();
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
    if let [point] = *path {
        painter.circle_stroke(geometry.centre(point), geometry.cell * 0.36, (geometry.cell * 0.14, colour));
    }
    let [.., before, last] = *path else { return };
    let mut line: Vec<_> = path.iter().map(|&square| geometry.centre(square)).collect();
    let tip = geometry.centre(last);
    let way = (tip - geometry.centre(before)).normalized() * geometry.cell;
    let neck = tip - way * 0.4;
    let start = (line[1] - line[0]).normalized() * geometry.cell * 0.25;
    line[0] += start;
    line[path.len() - 1] = neck;
    painter.line(line, Stroke::new(geometry.cell * 0.15, colour));
    let head = vec![tip, neck - way.rot90() * 0.22, neck + way.rot90() * 0.22];
    painter.add(Shape::convex_polygon(head, colour, Stroke::NONE));
}

/// The way that a capture took, with a cross where each piece was jumped. A plain step leaves no trace.
pub fn paint_jumps(painter: &Painter, geometry: &Geometry, path: &[Square]) {
    let stroke = Stroke::new(geometry.cell * 0.06, board::PLAYED);
    let arm = geometry.cell * 0.15;
    for leg in path.windows(2).filter(|leg| leg[0].rank.abs_diff(leg[1].rank) == 2) {
        let [from, to] = [leg[0], leg[1]].map(|square| geometry.centre(square));
        let over = from.lerp(to, 0.5);
        painter.line_segment([from, to], stroke);
        painter.circle_filled(from, arm * 0.7, board::PLAYED);
        painter.circle_filled(over, arm * 1.7, board::CONTACT);
        for way in [vec2(arm, arm), vec2(arm, -arm)].map(|way| way * 0.75) {
            painter.line_segment([over - way, over + way], Stroke::new(stroke.width, board::WHITE_STONE));
        }
    }
}
