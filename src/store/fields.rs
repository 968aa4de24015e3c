//! The opponents that each new version of a bot plays.
