//! Test positions and their scores.
