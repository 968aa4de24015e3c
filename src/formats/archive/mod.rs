//! Archives that people hand in, read within limits.
