//! A comparison, the best moves and the bots' suggestions, drawn over the pieces.

use eframe::egui::{Color32, Painter, Pos2, Stroke, Vec2, vec2};

use super::arrows::{self, Pen};
use super::geometry::Geometry;
use crate::games::{BoardPosition, Square};
use crate::ui::theme::board;
use crate::ui::views::advice::Advice;
use crate::ui::views::labels::{Label, Labels};

pub struct AdvicePainter<'a> {
    pub painter: &'a Painter,
    pub labels: &'a Labels,
    pub geometry: &'a Geometry,
    pub position: &'a dyn BoardPosition,
}

impl AdvicePainter<'_> {
    pub fn paint(&self, advice: &Advice) {
        for (rank, action) in advice.best_actions().iter().enumerate().rev() {
            let pen = if rank == 0 { Pen::solid(board::BEST_MOVE) } else { Pen::thin(board::NEXT_BEST_MOVE) };
            self.paint_move(action, pen);
        }
        for ((name, action), colour) in advice.suggestions.iter().zip(board::SUGGESTIONS.into_iter().cycle()) {
            self.paint_named(name, action, Pen::solid(colour.gamma_multiply(0.8)), colour);
        }
        let Some(comparison) = &advice.comparison else { return };
        // The broken arrow goes on top, so that both show where they share a line.
        if let Some(better) = &comparison.better {
            self.paint_named(say!("view-better"), better, Pen::solid(board::BETTER.gamma_multiply(0.9)), board::BETTER);
            self.paint_sign(better, &[&[vec2(-1.0, 0.1), vec2(-0.3, 0.8), vec2(1.0, -0.7)]], board::BETTER);
        }
        self.paint_named(say!("view-played"), &comparison.played, Pen::broken(board::MISTAKE), board::MISTAKE);
        let cross: [&[Vec2]; 2] = [&[vec2(-0.8, -0.8), vec2(0.8, 0.8)], &[vec2(-0.8, 0.8), vec2(0.8, -0.8)]];
        self.paint_sign(&comparison.played, &cross, board::MISTAKE);
    }

    /// `None` for what is no legal move here.
    fn path_of(&self, action: &str) -> Option<Vec<Square>> {
        self.position.read_move(action).ok().map(|action| self.position.path_of(&action))
    }

    /// Returns the points that it passes.
    fn paint_move(&self, action: &str, pen: Pen) -> Option<Vec<Pos2>> {
        let path = self.path_of(action)?;
        arrows::paint(self.painter, self.geometry, &path, pen);
        let points: Vec<Pos2> = path.iter().map(|&square| self.geometry.centre(square)).collect();
        self.labels.avoid_line(&points);
        points.last().inspect(|&&end| self.labels.avoid_piece(end, self.geometry.cell * 0.3));
        Some(points)
    }

    fn paint_named(&self, name: &str, action: &str, pen: Pen, colour: Color32) {
        let Some(points) = self.paint_move(action, pen) else { return };
        let cell = self.geometry.cell;
        self.labels.add(match points[..] {
            // A choice of colour touches no square.
            [] => {
                let text = say!("view-named-move", name, label = self.position.describe(action));
                Label::new(text, colour, self.geometry.field.center_bottom(), 0.0)
            }
            [point] => Label::new(name, colour, point, cell * 0.46),
            [.., before, last] => {
                Label::new(name, colour, before.lerp(last, 0.6), cell * 0.2).toward((last - before).rot90())
            }
        });
    }

    /// Inside the ring of a move that places a stone.
    fn paint_sign(&self, action: &str, strokes: &[&[Vec2]], colour: Color32) {
        let Some(&[point]) = self.path_of(action).as_deref() else { return };
        let centre = self.geometry.centre(point);
        let cell = self.geometry.cell;
        self.painter.circle_filled(centre, cell * 0.36, colour);
        for stroke in strokes {
            let points = stroke.iter().map(|&offset| centre + offset * cell * 0.23);
            self.painter.line(points.collect(), Stroke::new(cell * 0.11, board::WHITE_STONE));
        }
    }
}
