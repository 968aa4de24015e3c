//! Who stands better, as a bar beside a board.
