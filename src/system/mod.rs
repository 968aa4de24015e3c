//! What every room may need of the machine.

#[macro_use]
pub mod language;
pub mod log;
pub mod paths;
pub mod temporary;
