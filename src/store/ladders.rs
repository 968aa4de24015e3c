//! Ladders and challenges.
