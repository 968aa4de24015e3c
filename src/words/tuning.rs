//! Sentences about parameters and tunes.
