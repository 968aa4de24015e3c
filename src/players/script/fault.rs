//! Turns a worker's report into a fault.

use std::time::Duration;

use super::messages::{self, FaultKind, FaultReport};
use super::{BANNED_NAMES, BOT_FILE, MEMORY_LIMIT, Script, stack};
use crate::players::{Fault, ScriptFault, WrongAnswer};

pub fn out_of_memory() -> Fault {
    ScriptFault::OutOfMemory { megabytes: MEMORY_LIMIT >> 20 }.into()
}

pub fn explain(report: &FaultReport, limit: Duration, script: &Script) -> Fault {
    let message = &report.message;
    let fault = match report.kind {
        FaultKind::Time => Fault::timeout(limit),
        FaultKind::Memory => out_of_memory(),
        FaultKind::LogFlood => ScriptFault::FloodedLog.into(),
        FaultKind::NoObject => ScriptFault::Returned(wrong_answer(message)).into(),
        FaultKind::BadValue => {
            let (key, shown) = messages::split(message);
            ScriptFault::BadValue { key: key.into(), shown: shown.into() }.into()
        }
        FaultKind::NoDecide => ScriptFault::NoDecide.into(),
        FaultKind::Threw => explain_exception(message).into(),
    };
    let stack = stack::frames(&report.stack, script);
    let line = stack.first().map(|frame| frame.line);
    let file = stack.first().and_then(|frame| frame.file.as_deref()).map(Into::into);
    Fault { line, file, stack: stack.into(), ..fault }
}

fn wrong_answer(kind: &str) -> WrongAnswer {
    match kind {
        "null" => WrongAnswer::Null,
        "undefined" => WrongAnswer::Undefined,
        "array" => WrongAnswer::Array,
        "promise" => WrongAnswer::Promise,
        name => WrongAnswer::Type(name.into()),
    }
}

/// `message` is in the runtime's words, or the bot's.
fn explain_exception(message: &str) -> ScriptFault {
    let missing = message.strip_prefix("ReferenceError: ").and_then(|rest| rest.strip_suffix(" is not defined"));
    match missing {
        Some(name) if BANNED_NAMES.contains(&name) => ScriptFault::UsedBanned(name.into()),
        Some("arena") => ScriptFault::UsedArena,
        _ if message.contains("Maximum call stack size") => ScriptFault::OverflowedStack,
        _ if message.contains("could not load module") => ScriptFault::UsedBanned("import".into()),
        _ => ScriptFault::Threw(message.into()),
    }
}

/// The innermost line of the bot's own that a stack trace names.
pub fn line_in_bot(stack: &str) -> Option<u32> {
    let (_, rest) = stack.split_once(&format!("{BOT_FILE}:"))?;
    rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()
}
