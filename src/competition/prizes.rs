//! Who gets which prize.
