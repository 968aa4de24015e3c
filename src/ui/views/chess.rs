//! A board of two woods, and pieces of boxwood and ebony.

use eframe::egui::{Color32, Painter, Rect};

use super::board::{Geometry, Look};
use crate::games::PerSide;
use crate::ui::theme::board;

pub struct ChessLook;

impl Look for ChessLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        geometry.paint_chequers(painter);
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.rect_filled(square, 0, board::LAST_MOVE);
    }

    fn side_colours(&self) -> PerSide<Color32> {
        PerSide([board::WHITE_STONE, board::BLACK_STONE])
    }
}
