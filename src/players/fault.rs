//! Why a player gave no action. A fault and its causes are a stored format: add variants, and change none.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::ArenaFault;
use super::script::Frame;
use crate::games::{IllegalAction, Reason};
use crate::protocols::driving::{ProtocolFault, Quote};

/// What a player did wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub cause: FaultCause,
    /// In the player's source.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<u32>,
    /// Of that line, in a bot that was built from its files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<Box<str>>,
    /// The referee moves it to the forfeit, so that lists of games need not hold it.
    #[serde(skip)]
    pub stack: Box<[Frame]>,
}

impl Fault {
    pub fn new(cause: FaultCause) -> Fault {
        Fault { cause, line: None, file: None, stack: Box::default() }
    }

    pub fn timeout(limit: Duration) -> Fault {
        Fault::new(FaultCause::PastTimeLimit { ms: limit.as_millis() as u64 })
    }

    pub fn reason(&self) -> Reason {
        match &self.cause {
            FaultCause::PastTimeLimit { .. } | FaultCause::ClockRanOut { .. } | FaultCause::PersonOutOfTime => {
                Reason::Timeout
            }
            FaultCause::AcceptedUnofferedDraw | FaultCause::FalseClaim(_) => Reason::FalseClaim,
            FaultCause::Action(_) => Reason::IllegalMove,
            FaultCause::Script(fault) => fault.reason(),
            FaultCause::Program(fault) => fault.reason(),
            FaultCause::Protocol(fault) => fault.reason(),
            FaultCause::Breach(_) => Reason::Restriction,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum FaultCause {
    PastTimeLimit {
        ms: u64,
    },
    /// With the time that it had for the move.
    ClockRanOut {
        ms: u64,
    },
    PersonOutOfTime,
    AcceptedUnofferedDraw,
    FalseClaim(Quote),
    Action(IllegalAction),
    Script(ScriptFault),
    Program(ProgramFault),
    Protocol(ProtocolFault),
    Breach(Breach),
}

/// Of a JavaScript bot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ScriptFault {
    OutOfMemory {
        megabytes: usize,
    },
    FloodedLog,
    NoDecide,
    Returned(WrongAnswer),
    /// A key of its action holds what JSON cannot.
    BadValue {
        key: String,
        shown: String,
    },
    Garbled,
    UsedBanned(String),
    UsedArena,
    OverflowedStack,
    Threw(String),
    CrashedRuntime {
        status: String,
    },
}

impl ScriptFault {
    fn reason(&self) -> Reason {
        match self {
            Self::FloodedLog => Reason::Restriction,
            Self::Returned(_) | Self::BadValue { .. } | Self::Garbled => Reason::IllegalMove,
            Self::OutOfMemory { .. }
            | Self::NoDecide
            | Self::UsedBanned(_)
            | Self::UsedArena
            | Self::OverflowedStack
            | Self::Threw(_)
            | Self::CrashedRuntime { .. } => Reason::Crash,
        }
    }
}

/// What `decide` returned in place of a plain object.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum WrongAnswer {
    Null,
    Undefined,
    Array,
    Promise,
    /// As `typeof` names it.
    Type(String),
}

/// Of an engine or a one-shot program. A `status` or an `error` is in the system's words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ProgramFault {
    Missing {
        program: String,
    },
    NotExecutable {
        program: String,
    },
    CannotRun {
        program: String,
        error: String,
    },
    RefusedGreeting,
    /// `awaited` is a word of the protocol.
    NoAnswer {
        awaited: Option<String>,
        seconds: f64,
    },
    SilentSearch {
        seconds: u64,
    },
    KilledAgain {
        status: String,
    },
    Quit {
        last_words: Option<String>,
    },
    Exited {
        code: i32,
        last_words: Option<String>,
    },
    Crashed {
        status: String,
        last_words: Option<String>,
    },
    ClosedOutput {
        last_words: Option<String>,
    },
    PrintedNoMove {
        last_words: Option<String>,
    },
}

impl ProgramFault {
    fn reason(&self) -> Reason {
        match self {
            Self::NoAnswer { .. } | Self::SilentSearch { .. } => Reason::Timeout,
            Self::PrintedNoMove { .. } => Reason::IllegalMove,
            Self::Missing { .. }
            | Self::NotExecutable { .. }
            | Self::CannotRun { .. }
            | Self::RefusedGreeting
            | Self::KilledAgain { .. }
            | Self::Quit { .. }
            | Self::Exited { .. }
            | Self::Crashed { .. }
            | Self::ClosedOutput { .. } => Reason::Crash,
        }
    }
}

/// A restriction that a program broke. Sizes are in megabytes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Breach {
    ForbiddenCall {
        deed: ForbiddenDeed,
        name: String,
    },
    /// By its number.
    UnknownCall(i64),
    /// The system killed it, and does not say for which call.
    UnnamedCall,
    Threads {
        limit: u64,
    },
    Files {
        last_words: String,
    },
    Memory {
        limit: u64,
    },
    MemoryRanOut {
        limit: u64,
        last_words: String,
    },
    StaticMemory {
        size: u64,
        limit: u64,
    },
    MemoryRequest {
        size: u64,
        limit: u64,
    },
    Scratch {
        limit: u64,
        files: usize,
    },
    Output {
        limit: u64,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ForbiddenDeed {
    UseNetwork,
    StartProcess,
    Signal,
    ShareMemory,
}

impl From<IllegalAction> for Fault {
    fn from(cause: IllegalAction) -> Fault {
        Fault::new(FaultCause::Action(cause))
    }
}

impl From<ScriptFault> for Fault {
    fn from(cause: ScriptFault) -> Fault {
        Fault::new(FaultCause::Script(cause))
    }
}

impl From<ProgramFault> for Fault {
    fn from(cause: ProgramFault) -> Fault {
        Fault::new(FaultCause::Program(cause))
    }
}

impl From<ProtocolFault> for Fault {
    fn from(cause: ProtocolFault) -> Fault {
        Fault::new(FaultCause::Protocol(cause))
    }
}

impl From<Breach> for Fault {
    fn from(cause: Breach) -> Fault {
        Fault::new(FaultCause::Breach(cause))
    }
}

/// Why no action came.
#[derive(Clone, Debug, PartialEq)]
pub enum Failure {
    Player(Fault),
    /// Not the player's doing, so the game is played again.
    Arena(ArenaFault),
    Cancelled,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Failure::Player(fault)
    }
}
