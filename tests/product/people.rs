//! People in leagues.
