//! Sentences about people in leagues.
