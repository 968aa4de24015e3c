//! What a player did wrong, each as a clause about "it".

use std::fmt::{Display, Formatter, Result};

use crate::players::{Breach, FaultCause, ForbiddenDeed, ProgramFault, ScriptFault, WrongAnswer};
use crate::protocols::driving::{ProtocolFault, Quote, Warning};

impl Display for FaultCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::PastTimeLimit { ms } => out.write_str(&say!("fault-past-time-limit", ms)),
            Self::ClockRanOut { ms } => out.write_str(&say!("fault-clock-ran-out", ms)),
            Self::PersonOutOfTime => out.write_str(say!("fault-person-out-of-time")),
            Self::AcceptedUnofferedDraw => out.write_str(say!("fault-unoffered-draw")),
            Self::FalseClaim(claim) => out.write_str(&say!("fault-false-claim", claim)),
            Self::Action(cause) => cause.fmt(out),
            Self::Script(cause) => cause.fmt(out),
            Self::Program(cause) => cause.fmt(out),
            Self::Protocol(cause) => cause.fmt(out),
            Self::Breach(cause) => cause.fmt(out),
        }
    }
}

impl Display for ScriptFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::OutOfMemory { megabytes } => out.write_str(&say!("fault-out-of-memory", megabytes)),
            Self::FloodedLog => out.write_str(say!("fault-flooded-log")),
            Self::NoDecide => out.write_str(say!("fault-no-decide")),
            Self::Returned(answer) => answer.fmt(out),
            Self::BadValue { key, shown } => out.write_str(&say!("fault-bad-value", key, shown)),
            Self::Garbled => out.write_str(say!("fault-garbled")),
            Self::UsedBanned(name) => out.write_str(&say!("fault-used-banned", name)),
            Self::UsedArena => out.write_str(say!("fault-used-arena")),
            Self::OverflowedStack => out.write_str(say!("fault-overflowed-stack")),
            Self::Threw(message) => out.write_str(&say!("fault-threw", message)),
            Self::CrashedRuntime { status } => out.write_str(&say!("fault-crashed-runtime", status)),
        }
    }
}

impl Display for WrongAnswer {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Null => out.write_str(&say!("fault-returned-nothing", value = "null")),
            Self::Undefined => out.write_str(&say!("fault-returned-nothing", value = "undefined")),
            Self::Array => out.write_str(say!("fault-returned-array")),
            Self::Promise => out.write_str(&say!("fault-returned-type", kind = "Promise")),
            Self::Type(kind) => out.write_str(&say!("fault-returned-type", kind)),
        }
    }
}

fn with_last_words(out: &mut Formatter<'_>, fault: &str, last_words: &Option<String>) -> Result {
    match last_words {
        Some(words) => out.write_str(&say!("fault-with-last-words", fault, words)),
        None => out.write_str(fault),
    }
}

impl Display for ProgramFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing { program } => out.write_str(&say!("fault-program-missing", program)),
            Self::NotExecutable { program } => out.write_str(&say!("fault-not-executable", program)),
            Self::CannotRun { program, error } => out.write_str(&say!("fault-cannot-run", program, error)),
            Self::RefusedGreeting => out.write_str(say!("fault-refused-greeting")),
            Self::NoAnswer { awaited: Some(awaited), seconds } => {
                out.write_str(&say!("fault-no-awaited-answer", awaited, seconds))
            }
            Self::NoAnswer { awaited: None, seconds } => out.write_str(&say!("fault-no-answer", seconds)),
            Self::SilentSearch { seconds } => out.write_str(&say!("fault-silent-search", seconds)),
            Self::KilledAgain { status } => out.write_str(&say!("fault-killed-again", status)),
            Self::Quit { last_words } => with_last_words(out, say!("fault-quit"), last_words),
            Self::Exited { code, last_words } => with_last_words(out, &say!("fault-exited", code), last_words),
            Self::Crashed { status, last_words } => with_last_words(out, &say!("fault-crashed", status), last_words),
            Self::ClosedOutput { last_words } => with_last_words(out, say!("fault-closed-output"), last_words),
            Self::PrintedNoMove { last_words } => with_last_words(out, say!("fault-printed-no-move"), last_words),
        }
    }
}

impl Display for ProtocolFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::MovedOutOfTurn(text) => out.write_str(&say!("fault-moved-out-of-turn", text)),
            Self::DeniedHavingMove(answer) => out.write_str(&say!("fault-denied-having-move", answer)),
            Self::RefusedCommand { answer, command } => out.write_str(&say!("fault-refused-command", answer, command)),
            Self::RefusedLegalMove(answer) => out.write_str(&say!("fault-refused-legal-move", answer)),
            Self::RefusedLegalPosition => out.write_str(say!("fault-refused-legal-position")),
            Self::RefusedBoard { size, answer } => out.write_str(&say!("fault-refused-board", size, answer)),
            Self::OffTheBoard { size, answer } => out.write_str(&say!("fault-off-the-board", answer, size)),
            Self::UnfittingAnswer(answer) => out.write_str(&say!("fault-unfitting-answer", answer)),
            Self::ErrorForMove(answer) => out.write_str(&say!("fault-error-for-move", answer)),
            Self::LacksSwap2(answer) => out.write_str(&say!("fault-lacks-swap2", answer)),
            Self::Json(fault) => fault.fmt(out),
            Self::Flooded { megabytes } => out.write_str(&say!("fault-flooded-output", megabytes)),
        }
    }
}

impl Display for Quote {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        out.write_str(&say!("fault-quote", text = self.0))
    }
}

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::MovedWhilePondering => out.write_str(say!("fault-moved-while-pondering")),
        }
    }
}

impl Display for Breach {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::ForbiddenCall { deed, name } => out.write_str(&match deed {
                ForbiddenDeed::UseNetwork => say!("fault-used-network", name),
                ForbiddenDeed::StartProcess => say!("fault-started-process", name),
                ForbiddenDeed::Signal => say!("fault-signalled", name),
                ForbiddenDeed::ShareMemory => say!("fault-shared-memory", name),
            }),
            Self::UnknownCall(number) => out.write_str(&say!("fault-unknown-call", number)),
            Self::UnnamedCall => out.write_str(say!("fault-unnamed-call")),
            Self::Threads { limit } => out.write_str(&say!("fault-threads", limit)),
            Self::Files { last_words } => out.write_str(&say!("fault-files", last_words)),
            Self::Memory { limit } => out.write_str(&say!("fault-memory", limit)),
            Self::MemoryRanOut { limit, last_words } => out.write_str(&say!("fault-memory-ran-out", limit, last_words)),
            Self::StaticMemory { size, limit } => out.write_str(&say!("fault-static-memory", size, limit)),
            Self::MemoryRequest { size, limit } => out.write_str(&say!("fault-memory-request", size, limit)),
            Self::Scratch { limit, files } => out.write_str(&say!("fault-scratch", limit, files)),
            Self::Output { limit } => out.write_str(&say!("fault-output", limit)),
        }
    }
}
