//! A lined wooden board, with stones of slate and shell on its crossings.

use eframe::egui::{Painter, Rect, Stroke, StrokeKind};

use super::board::{Geometry, Look};
use crate::games::gomoku::Gomoku;
use crate::games::{Game, Square};
use crate::ui::theme::board;

pub struct GomokuLook;

impl Look for GomokuLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        let ink = Stroke::new(1.0, board::INK);
        geometry.paint_lines(painter, Gomoku.abilities().surface, ink);
        painter.rect_stroke(geometry.field.shrink(geometry.cell / 2.0), 0, (2.0, ink.color), StrokeKind::Middle);
        let size = geometry.files;
        let centre = (size % 2 == 1).then_some((size / 2, size / 2));
        let corners = [(3, 3), (3, size - 4), (size - 4, 3), (size - 4, size - 4)].into_iter().filter(|_| size >= 11);
        for (file, rank) in corners.chain(centre) {
            painter.circle_filled(geometry.centre(Square { file, rank }), (geometry.cell * 0.09).max(2.0), ink.color);
        }
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.circle_stroke(square.center(), square.width() * 0.45, (square.width() * 0.1, board::AIM));
    }

    fn border(&self) -> f32 {
        0.6
    }
}
