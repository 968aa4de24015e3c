//! Archives, a watched folder and copies among the entries.
