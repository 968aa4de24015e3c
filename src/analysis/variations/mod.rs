//! The lines that leave a game, and the comments on its moves.
