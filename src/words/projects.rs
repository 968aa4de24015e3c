//! Sentences about bots of several files.
