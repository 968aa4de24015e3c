//! The numbers that a script offers for tuning.
