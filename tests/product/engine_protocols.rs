//! Engines are treated to the letter of their protocol.
