//! Sentences about a club night and its entrants.
