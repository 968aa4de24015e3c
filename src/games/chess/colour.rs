use shakmaty::Color;

use crate::games::Side;

pub fn side(color: Color) -> Side {
    color.fold_wb(Side::First, Side::Second)
}

pub fn color_name(color: Color) -> &'static str {
    color.fold_wb("White", "Black")
}
