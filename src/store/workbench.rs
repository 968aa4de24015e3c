//! The single games that a bot has played for practice.
