//! The club page, in Chromium.
