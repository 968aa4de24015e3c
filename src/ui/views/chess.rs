//! A board of two woods, and pieces of boxwood and ebony.

use eframe::egui::{Painter, Rect};

use super::artwork::drawing;
use super::board::{Geometry, Look};
use crate::games::{Piece, Side};
use crate::ui::theme::board;

pub struct ChessLook;

impl Look for ChessLook {
    fn paint_field(&self, painter: &Painter, geometry: &Geometry) {
        geometry.paint_chequers(painter);
    }

    fn drawing(&self, piece: Piece) -> String {
        let shape = match piece.role {
            'K' => drawing!("chess/king"),
            'Q' => drawing!("chess/queen"),
            'R' => drawing!("chess/rook"),
            'B' => drawing!("chess/bishop"),
            'N' => drawing!("chess/knight"),
            _ => drawing!("chess/pawn"),
        };
        let finish = if piece.side == Side::First { board::BOXWOOD } else { board::EBONY };
        let [lit, shaded, detail, outline] =
            [finish.lit, finish.shaded, finish.detail, board::OUTLINE].map(|colour| colour.to_hex());
        format!(
            r#"<style>
                 .body {{ fill: url(#light); stroke: {outline}; stroke-width: 2.5; stroke-linejoin: round }}
                 .detail {{ fill: none; stroke: {detail}; stroke-width: 2; stroke-linecap: round }}
                 .dot {{ fill: {detail} }}
               </style>
               <linearGradient id="light">
                 <stop offset="0.3" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
               </linearGradient>
               <ellipse cx="52" cy="91" rx="31" ry="4" opacity="0.22"/>
               <g transform="translate(0 1)">{shape}</g>"#
        )
    }

    fn mark_move(&self, painter: &Painter, square: Rect) {
        painter.rect_filled(square, 0, board::LAST_MOVE);
    }

    fn roles(&self) -> &'static str {
        "KQRBNP"
    }
}
