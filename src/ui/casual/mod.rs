//! A person plays at this machine.

pub mod commands;
