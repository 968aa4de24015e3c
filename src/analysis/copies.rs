//! Which entries are copies or near copies of each other.
