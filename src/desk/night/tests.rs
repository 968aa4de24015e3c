//! Nights, from joining to the league.
