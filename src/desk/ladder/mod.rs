//! The ladder before a club night, its challenges and its final.
