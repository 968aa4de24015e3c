//! A lined wooden board, with stones of slate and shell on its crossings.

use eframe::egui::{Painter, Rect, Stroke, StrokeKind};

use super::board::{Geometry, Look};
use crate::games::gomoku::Gomoku;
use crate::games::{Game, Piece, Side, Square};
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

    fn drawing(&self, piece: Piece) -> String {
        let [lit, shaded] = if piece.side == Side::First { ["#6b7079", "#14161a"] } else { ["#ffffff", "#cfcabb"] };
        format!(
            r##"<radialGradient id="light" cx="0.36" cy="0.3" r="0.7">
                 <stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
               </radialGradient>
               <circle cx="52.5" cy="53.5" r="45.5" opacity="0.3"/>
               <circle cx="50" cy="50" r="46" fill="url(#light)" stroke="#2a2118" stroke-opacity="0.45" stroke-width="1.5"/>"##
        )
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.circle_filled(square.center(), square.width() * 0.56, board::AIM);
    }

    fn border(&self) -> f32 {
        0.6
    }

    fn roles(&self) -> &'static str {
        "S"
    }
}
