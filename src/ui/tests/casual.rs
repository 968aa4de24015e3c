//! A person plays at this machine.
