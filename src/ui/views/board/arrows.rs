//! Moves that are expected or suggested, drawn over the pieces.

use eframe::egui::{Color32, Painter, Shape, Stroke, vec2};

use super::geometry::Geometry;
use super::line;
use crate::games::Square;
use crate::ui::theme::board;
use crate::ui::views::Moment;

/// How a move is drawn.
#[derive(Clone, Copy)]
pub struct Pen {
    colour: Color32,
    /// In squares.
    width: f32,
    is_broken: bool,
}

impl Pen {
    pub fn solid(colour: Color32) -> Pen {
        Pen { colour, width: 0.15, is_broken: false }
    }

    pub fn thin(colour: Color32) -> Pen {
        Pen { width: 0.09, ..Pen::solid(colour) }
    }

    pub fn broken(colour: Color32) -> Pen {
        Pen { colour, width: 0.12, is_broken: true }
    }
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

/// An arrow, or a ring for a move that places a stone.
pub fn paint(painter: &Painter, geometry: &Geometry, path: &[Square], pen: Pen) {
    let stroke = Stroke::new(geometry.cell * pen.width, pen.colour);
    if let [point] = *path {
        painter.circle_stroke(geometry.centre(point), geometry.cell * 0.33, stroke);
    }
    let [.., before, last] = *path else { return };
    let mut line: Vec<_> = path.iter().map(|&square| geometry.centre(square)).collect();
    let tip = geometry.centre(last);
    let way = (tip - geometry.centre(before)).normalized() * geometry.cell;
    let neck = tip - way * 0.4;
    let start = (line[1] - line[0]).normalized() * geometry.cell * 0.25;
    line[0] += start;
    line[path.len() - 1] = neck;
    if pen.is_broken {
        painter.extend(Shape::dashed_line(&line, stroke, stroke.width * 1.2, stroke.width * 0.7));
    } else {
        painter.line(line, stroke);
    }
    let barb = way.rot90() * (0.07 + pen.width);
    painter.add(Shape::convex_polygon(vec![tip, neck - barb, neck + barb], pen.colour, Stroke::NONE));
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
