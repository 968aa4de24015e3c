//! What a visitor of the club page may see.
