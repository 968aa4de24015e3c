//! Tuning by simultaneous perturbation (SPSA).

mod parameter;

pub use parameter::{Parameter, RangeFault};
