//! Sentences about the ladder, challenges and prizes.
