use super::material::Terms;
use super::{Finish, PieceKind};

pub const TERMS: Terms = Terms {
    pieces: &[
        ('Q', PieceKind::Queen, 18),
        ('R', PieceKind::Rook, 10),
        ('B', PieceKind::Bishop, 6),
        ('N', PieceKind::Knight, 6),
        ('P', PieceKind::Pawn, 2),
    ],
    finish: Finish::Mate,
};
