//! A league from someone else runs no command before the user has agreed.
