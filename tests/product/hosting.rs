//! `ringside host`, visited over loopback.

mod languages;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(target_os = "linux")]
mod privacy;
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "most of its users need Linux"))]
mod room;
#[cfg(target_os = "linux")]
mod serving;
mod suspense;
