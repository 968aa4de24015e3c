//! Keeps a bot and its files alike.
