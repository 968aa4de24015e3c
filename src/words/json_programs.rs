//! Sentences about programs that speak JSON.
