//! Trial games of a bot that is being written.
