//! Keeps test positions, and scores versions on them.
