//! Mistakes put into sentences.
