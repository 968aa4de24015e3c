//! People in leagues: their pairings, and results entered by hand.
