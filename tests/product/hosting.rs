//! The club page's routes and limits, on loopback.
