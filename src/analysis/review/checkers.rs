use super::material::Terms;
use super::{Finish, PieceKind};

pub const TERMS: Terms =
    Terms { pieces: &[('K', PieceKind::King, 3), ('M', PieceKind::Man, 2)], finish: Finish::Other };
