//! Typed causes put into sentences. Nothing here decides anything.
