//! Tunes, as far as they have come.
