//! Club nights, their entrants and what they handed in.
