//! What players call the way a game began.

use super::Setup;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
pub struct OpeningName {
    /// Such as `C42`. Several names may share one.
    pub code: &'static str,
    /// In English.
    pub name: &'static str,
}

/// A game's system of opening names.
#[derive(Debug)]
pub struct OpeningNames {
    /// The tag that holds the code in a record.
    pub tag: &'static str,
    /// No later move changes a name.
    pub longest_plies: usize,
    /// From a game's start and its first canonical moves.
    pub find: fn(&Setup, &[&str]) -> Option<OpeningName>,
    /// From a code and one of the game's notations, or none, where the notation or the reader has a language with names
    /// of its own.
    pub name_in_notation: fn(&str, &str) -> Option<&'static str>,
}
