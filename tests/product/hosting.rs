//! `ringside host`, visited over loopback.

mod limits;
mod privacy;
mod room;
mod serving;
mod suspense;
