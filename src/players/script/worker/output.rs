//! What the worker says to the arena.

use std::io::{self, Write};

use crate::games::to_json_text;
use crate::players::script::messages::{FaultKind, FaultReport};

pub fn say(line: &str) {
    if io::stdout().write_all(format!("{line}\n").as_bytes()).is_err() {
        // The arena has gone.
        std::process::exit(0);
    }
}

/// A runtime that has met a limit is not worth tidying, and could not be trusted with another game.
pub fn give_up(kind: FaultKind, message: String, stack: String) -> ! {
    say(&format!("fault {}", to_json_text(&FaultReport { kind, message, stack })));
    std::process::exit(0)
}
