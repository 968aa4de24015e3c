//! Pieces of boxwood and ebony.

use super::{BOXWOOD, EBONY, OUTLINE, PieceSet, drawing};
use crate::games::{Piece, Side};

pub static PIECES: PieceSet = PieceSet { roles: "KQRBNP", draw };

fn draw(piece: Piece) -> String {
    let shape = match piece.role {
        'K' => drawing!("chess/king"),
        'Q' => drawing!("chess/queen"),
        'R' => drawing!("chess/rook"),
        'B' => drawing!("chess/bishop"),
        'N' => drawing!("chess/knight"),
        _ => drawing!("chess/pawn"),
    };
    let finish = if piece.side == Side::First { BOXWOOD } else { EBONY };
    let lit = finish.lit;
    let shaded = finish.shaded;
    let detail = finish.detail;
    let outline = OUTLINE;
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
