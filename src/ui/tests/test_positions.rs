//! test_positions
