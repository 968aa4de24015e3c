//! Archives and a watched folder of entries.
