//! A game turn by turn against the best actions.
