//! Leagues from several stores come together, and nothing is lost.
