//! The small programs that an author begins from.

use strum::{Display, VariantArray};

/// Displayed as commands take it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Starter {
    Python,
    Cpp,
    Java,
    Rust,
}

impl Starter {
    pub fn language(self) -> &'static str {
        match self {
            Starter::Python => "Python",
            Starter::Cpp => "C++",
            Starter::Java => "Java",
            Starter::Rust => "Rust",
        }
    }

    pub fn file_name(self) -> &'static str {
        match self {
            Starter::Python => "starter.py",
            Starter::Cpp => "starter.cpp",
            Starter::Java => "Starter.java",
            Starter::Rust => "starter.rs",
        }
    }

    pub fn source(self) -> &'static str {
        match self {
            Starter::Python => include_str!("../../../bots/starters/starter.py"),
            Starter::Cpp => include_str!("../../../bots/starters/starter.cpp"),
            Starter::Java => include_str!("../../../bots/starters/Starter.java"),
            Starter::Rust => include_str!("../../../bots/starters/starter.rs"),
        }
    }
}
