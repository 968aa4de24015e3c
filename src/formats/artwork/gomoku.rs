//! Stones of slate and shell.

use super::PieceSet;
use crate::games::{Piece, Side};

pub static PIECES: PieceSet = PieceSet { roles: "S", draw };

fn draw(piece: Piece) -> String {
    let [lit, shaded] = if piece.side == Side::First { ["#6b7079", "#14161a"] } else { ["#ffffff", "#cfcabb"] };
    format!(
        r##"<radialGradient id="light" cx="0.36" cy="0.3" r="0.7">
                 <stop offset="0" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
               </radialGradient>
               <circle cx="52.5" cy="53.5" r="45.5" opacity="0.3"/>
               <circle cx="50" cy="50" r="46" fill="url(#light)" stroke="#2a2118" stroke-opacity="0.45" stroke-width="1.5"/>"##
    )
}
