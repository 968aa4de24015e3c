//! Programs in any language that live for a game, and exchange one line of JSON each turn.

/// What a file dialog offers.
pub const SOURCE_ENDINGS: [&str; 12] = ["py", "cpp", "cc", "cxx", "c", "java", "jar", "rs", "pl", "rb", "lua", "php"];
