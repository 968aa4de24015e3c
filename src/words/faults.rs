//! What a player did wrong, each as a clause about "it".

use std::fmt::{Display, Formatter, Result};

use crate::players::{Breach, FaultCause, ForbiddenDeed, ProgramFault, ScriptFault, WrongAnswer};
use crate::protocols::driving::{ProtocolFault, Quote, Warning};

impl Display for FaultCause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::PastTimeLimit { ms } => write!(out, "it went past its time limit of {ms} ms"),
            Self::ClockRanOut { ms } => write!(out, "its clock ran out; it had {ms} ms for the move"),
            Self::PersonOutOfTime => write!(out, "the time on the clock ran out"),
            Self::AcceptedUnofferedDraw => write!(out, "it accepted a draw that was not offered"),
            Self::FalseClaim(claim) => write!(out, "it claimed {claim}, but the game was not over"),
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
            Self::OutOfMemory { megabytes } => write!(out, "it ran out of memory: the limit is {megabytes} MB"),
            Self::FloodedLog => write!(out, "it flooded its log with over a million characters in one turn"),
            Self::NoDecide => write!(out, "it does not export a function called decide"),
            Self::Returned(answer) => write!(out, "decide returned {answer}, not a plain object"),
            Self::BadValue { key, shown } => write!(out, "its {key} is {shown}"),
            Self::Garbled => write!(out, "its answer could not be read"),
            Self::UsedBanned(name) => write!(out, "it used {name}, which is banned"),
            Self::UsedArena => write!(out, "it used arena, which this league does not offer"),
            Self::OverflowedStack => write!(out, "it overflowed its stack, as endless recursion does"),
            Self::Threw(message) => write!(out, "it threw {message}"),
            Self::CrashedRuntime { status } => write!(out, "it crashed its JavaScript engine ({status})"),
        }
    }
}

impl Display for WrongAnswer {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Null => write!(out, "null"),
            Self::Undefined => write!(out, "undefined"),
            Self::Array => write!(out, "an array"),
            Self::Promise => write!(out, "a Promise"),
            Self::Type(name) => write!(out, "a {name}"),
        }
    }
}

pub(super) fn after(last_words: &Option<String>) -> String {
    last_words.as_ref().map(|words| format!(", after writing \"{words}\"")).unwrap_or_default()
}

impl Display for ProgramFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing { program } => write!(out, "its program {program} is missing"),
            Self::NotExecutable { program } => write!(out, "its program {program} is not executable"),
            Self::CannotRun { program, error } => {
                write!(out, "its program {program} cannot run on this system: {error}")
            }
            Self::RefusedGreeting => write!(out, "it answered the greeting as an unknown command"),
            Self::NoAnswer { awaited, seconds } => {
                write!(out, "it sent no {} within {seconds} s", awaited.as_deref().unwrap_or("answer"))
            }
            Self::SilentSearch { seconds } => {
                write!(out, "it neither moved nor reported on its search for {seconds} s")
            }
            Self::KilledAgain { status } => write!(out, "it was killed ({status}), and not for the first time"),
            Self::Quit { last_words } => write!(out, "it quit without being asked to{}", after(last_words)),
            Self::Exited { code, last_words } => write!(out, "it exited with status {code}{}", after(last_words)),
            Self::Crashed { status, last_words } => write!(out, "it crashed ({status}){}", after(last_words)),
            Self::ClosedOutput { last_words } => write!(out, "it closed its output{}", after(last_words)),
            Self::PrintedNoMove { last_words } => write!(out, "it ended without printing a move{}", after(last_words)),
        }
    }
}

impl Display for ProtocolFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::MovedOutOfTurn(text) => write!(out, "it sent the move {text} when it was not its turn"),
            Self::DeniedHavingMove(answer) => write!(out, "it answered {answer} although it has a legal move"),
            Self::RefusedCommand { answer, command } => {
                write!(out, "it is out of step: it answered {answer} to {command}")
            }
            Self::RefusedLegalMove(answer) => write!(out, "it is out of step: it said {answer} of a legal move"),
            Self::RefusedLegalPosition => write!(out, "it refused a legal position"),
            Self::RefusedBoard { size, answer } => write!(out, "it refused a board of {size} by {size}, with {answer}"),
            Self::OffTheBoard { size, answer } => {
                write!(out, "it answered {answer}, which is off the board of {size} by {size}")
            }
            Self::UnfittingAnswer(answer) => write!(out, "it answered {answer}, which does not fit the question"),
            Self::ErrorForMove(answer) => write!(out, "it answered {answer} in place of a move"),
            Self::LacksSwap2(answer) => write!(out, "it does not know Swap2, and answered {answer}"),
            Self::Json(fault) => fault.fmt(out),
            Self::Flooded { megabytes } => {
                write!(out, "it flooded its output with more than {megabytes} MB and no answer")
            }
        }
    }
}

impl Display for Quote {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        write!(out, "\"{}\"", self.0)
    }
}

impl Display for Warning {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::MovedWhilePondering => {
                write!(out, "it sent bestmove while pondering, before ponderhit or stop; that move is ignored")
            }
        }
    }
}

impl Display for Breach {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::ForbiddenCall { deed, name } => write!(out, "it tried to {deed} ({name})"),
            Self::UnknownCall(number) => write!(out, "it tried to make system call {number}"),
            Self::UnnamedCall => write!(out, "it tried to use the network, start a process or reach another one"),
            Self::Threads { limit } => write!(out, "it started more than {limit} threads"),
            Self::Files { last_words } => {
                write!(out, "it reached for something outside its sandbox, and wrote \"{last_words}\"")
            }
            Self::Memory { limit } => write!(out, "it went past its {limit} MB of memory"),
            Self::MemoryRanOut { limit, last_words } => {
                write!(out, "it needed more than its {limit} MB of memory, and wrote \"{last_words}\"")
            }
            Self::StaticMemory { size, limit } => {
                write!(out, "its global and static variables take {size} MB, and it has only {limit} MB of memory")
            }
            Self::MemoryRequest { size, limit } => {
                write!(out, "it asked for {size} MB, and it has only {limit} MB of memory")
            }
            Self::Scratch { limit, files } => {
                write!(out, "it went past the {limit} MB and {files} files of its scratch folder")
            }
            Self::Output { limit } => write!(out, "it printed more than {limit} MB in one turn"),
        }
    }
}

impl Display for ForbiddenDeed {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::UseNetwork => write!(out, "use the network"),
            Self::StartProcess => write!(out, "start a process"),
            Self::Signal => write!(out, "signal another process"),
            Self::ShareMemory => write!(out, "share memory with another process"),
        }
    }
}
