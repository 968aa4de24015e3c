//! Programs in any language that live for a game, and exchange one line of JSON each turn.
