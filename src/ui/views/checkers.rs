//! A chequered board with ridged discs, and a crown on each king.

use eframe::egui::{Painter, Rect};

use super::board::{Geometry, Look};

use crate::ui::theme::board;

pub struct CheckersLook;

impl Look for CheckersLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        geometry.paint_chequers(painter);
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.rect_filled(square, 0, board::LAST_MOVE);
    }
}
