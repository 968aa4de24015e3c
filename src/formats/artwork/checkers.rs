//! Ridged discs, with a crown on each king.

use super::{BOXWOOD, EBONY, GOLD, OUTLINE, PieceSet, drawing};
use crate::games::{Piece, Side};

pub static PIECES: PieceSet = PieceSet { roles: "MK", draw };

fn draw(piece: Piece) -> String {
    let finish = if piece.side == Side::First { EBONY } else { BOXWOOD };
    let lit = finish.lit;
    let shaded = finish.shaded;
    let detail = finish.detail;
    let outline = OUTLINE;
    let gold = GOLD;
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
