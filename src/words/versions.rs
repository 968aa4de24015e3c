//! Sentences about versions.
