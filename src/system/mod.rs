//! What every room may need of the machine.

pub mod log;
pub mod temporary;
