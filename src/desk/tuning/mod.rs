//! Tunes a bot's parameters, and tests the result.
