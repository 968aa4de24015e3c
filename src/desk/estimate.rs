//! How long a league will take.
