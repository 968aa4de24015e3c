//! Parameters as text: in a flag, and in the log of a program.
