//! Sentences about marks.
