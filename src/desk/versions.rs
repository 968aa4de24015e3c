//! Notes, fields and verdicts for a bot's versions.
