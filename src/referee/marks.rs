//! Drawings and named numbers that a player writes as log lines.
