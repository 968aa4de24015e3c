//! What only Cute Chess prints.

pub mod outcomes;
pub mod ranking;
