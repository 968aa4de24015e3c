//! Puts a worker's report into words for the bot's author.

use std::time::Duration;

use super::messages::{FaultKind, FaultReport};
use super::{BANNED_NAMES, BOT_FILE, MEMORY_LIMIT};
use crate::games::Reason;
use crate::players::Fault;

pub fn out_of_memory() -> Fault {
    Fault::new(Reason::Crash, format!("it ran out of memory: the limit is {} MB", MEMORY_LIMIT >> 20))
}

pub fn explain(report: &FaultReport, limit: Duration) -> Fault {
    let message = &report.message;
    let fault = match report.kind {
        FaultKind::Time => Fault::timeout(limit),
        FaultKind::Memory => out_of_memory(),
        FaultKind::LogFlood => Fault::new(Reason::Restriction, format!("it flooded its log with {message}")),
        FaultKind::BadAnswer => Fault::new(Reason::IllegalMove, message),
        FaultKind::NoDecide => Fault::new(Reason::Crash, "it does not export a function called decide"),
        FaultKind::Threw => Fault::new(Reason::Crash, explain_exception(message)),
    };
    Fault { line: line_in_bot(&report.stack), ..fault }
}

fn explain_exception(message: &str) -> String {
    let missing = message.strip_prefix("ReferenceError: ").and_then(|rest| rest.strip_suffix(" is not defined"));
    match missing {
        Some(name) if BANNED_NAMES.contains(&name) => format!("it used {name}, which is banned"),
        Some("arena") => "it used arena, which this league does not offer".into(),
        _ if message.contains("Maximum call stack size") => "it overflowed its stack, as endless recursion does".into(),
        _ if message.contains("could not load module") => "it used import, which is banned".into(),
        _ => format!("it threw {message}"),
    }
}

/// The innermost line of the bot's own that a stack trace names.
pub fn line_in_bot(stack: &str) -> Option<u32> {
    let (_, rest) = stack.split_once(&format!("{BOT_FILE}:"))?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
