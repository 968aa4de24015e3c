//! Who stood better, over a whole game.
