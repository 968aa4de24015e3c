//! `ringside host`, visited over loopback.

mod languages;
mod limits;
mod privacy;
mod room;
mod serving;
mod suspense;
