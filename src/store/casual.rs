//! Games that a person played at this machine.
