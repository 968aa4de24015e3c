//! A chequered board with ridged discs, and a crown on each king.

use eframe::egui::{Painter, Rect};

use super::artwork::drawing;
use super::board::{Geometry, Look};

use crate::games::{Piece, Side};
use crate::ui::theme::board;

pub struct CheckersLook;

impl Look for CheckersLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        geometry.paint_chequers(painter);
    }

    fn drawing(&self, piece: Piece) -> String {
        let finish = if piece.side == Side::First { board::EBONY } else { board::BOXWOOD };
        let [lit, shaded, detail, outline, gold] =
            [finish.lit, finish.shaded, finish.detail, board::OUTLINE, board::GOLD].map(|colour| colour.to_hex());
        let face = match piece.role {
            'K' => format!(r#"<g fill="{gold}" stroke="{outline}">{}</g>"#, drawing!("checkers/crown")),
            _ => format!(
                r#"<circle cx="50" cy="48" r="17" fill="none" stroke="{detail}" stroke-width="1.6" opacity="0.55"/>"#
            ),
        };
        format!(
            r#"<radialGradient id="light" cx="0.38" cy="0.32" r="0.8">
              <stop offset="0.2" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
            </radialGradient>
            <circle cx="52" cy="55" r="36.5" opacity="0.28"/>
            <circle cx="50" cy="52.5" r="36" fill="{shaded}" stroke="{outline}" stroke-width="1.4"/>
            <circle cx="50" cy="48" r="36" fill="url(#light)" stroke="{outline}" stroke-width="1.4"/>
            <circle cx="50" cy="48" r="28.5" fill="none" stroke="{detail}" stroke-width="1.6" opacity="0.55"/>{face}"#
        )
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.rect_filled(square, 0, board::LAST_MOVE);
    }

    fn roles(&self) -> &'static str {
        "MK"
    }
}
