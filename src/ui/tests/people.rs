//! Pairings, and results entered by hand.
