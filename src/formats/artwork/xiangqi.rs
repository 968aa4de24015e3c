//! Discs with a character cut into each.

use super::{BLACK_LACQUER, BOXWOOD, PieceSet, RED_LACQUER, RIM, drawing};
use crate::games::{PerSide, Piece, Side};

pub static PIECES: PieceSet = PieceSet { roles: "KABNRCP", draw };

/// Each side counts from its own right.
pub fn file_names(notation: &str) -> Option<PerSide<&'static str>> {
    match notation {
        "WXF" => Some(PerSide(["987654321", "123456789"])),
        "Chinese" => Some(PerSide(["九八七六五四三二一", "123456789"])),
        _ => None,
    }
}

fn draw(piece: Piece) -> String {
    let characters = match piece.role {
        'K' => [drawing!("xiangqi/red-general"), drawing!("xiangqi/black-general")],
        'A' => [drawing!("xiangqi/red-advisor"), drawing!("xiangqi/black-advisor")],
        'B' => [drawing!("xiangqi/red-elephant"), drawing!("xiangqi/black-elephant")],
        'N' => [drawing!("xiangqi/red-horse"), drawing!("xiangqi/black-horse")],
        'R' => [drawing!("xiangqi/red-chariot"), drawing!("xiangqi/black-chariot")],
        'C' => [drawing!("xiangqi/red-cannon"), drawing!("xiangqi/black-cannon")],
        _ => [drawing!("xiangqi/red-soldier"), drawing!("xiangqi/black-soldier")],
    };
    let character = characters[piece.side as usize];
    let ink = if piece.side == Side::First { RED_LACQUER } else { BLACK_LACQUER };
    let lit = BOXWOOD.lit;
    let shaded = BOXWOOD.shaded;
    let rim = RIM;
    format!(
        r#"<radialGradient id="light" cx="0.38" cy="0.32" r="0.75">
                 <stop offset="0.25" stop-color="{lit}"/><stop offset="1" stop-color="{shaded}"/>
               </radialGradient>
               <circle cx="52" cy="54" r="45.5" opacity="0.25"/>
               <circle cx="50" cy="52" r="45" fill="{rim}"/>
               <circle cx="50" cy="48.5" r="44.5" fill="url(#light)" stroke="{rim}" stroke-width="1.2"/>
               <circle cx="50" cy="48.5" r="38.5" fill="none" stroke="{ink}" stroke-width="1.8"/>
               <g transform="translate(22 20) scale(0.56)" fill="{ink}" stroke="{ink}">{character}</g>"#
    )
}
