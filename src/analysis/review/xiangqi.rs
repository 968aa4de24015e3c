use super::material::Terms;
use super::{Finish, PieceKind};

pub const TERMS: Terms = Terms {
    pieces: &[
        ('R', PieceKind::Chariot, 18),
        ('C', PieceKind::Cannon, 9),
        ('N', PieceKind::Horse, 8),
        ('B', PieceKind::Elephant, 4),
        ('A', PieceKind::Advisor, 4),
        ('P', PieceKind::Soldier, 2),
    ],
    finish: Finish::Mate,
};
