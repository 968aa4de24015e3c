//! Why a game is played again, at no cost to its players.

use serde::{Deserialize, Serialize};

use crate::games::{IllegalAction, PositionError, Protocol};

/// An `error` or a `status` is in the system's words. A report of `check` may store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ArenaFault {
    Suspended,
    ScratchDiskFull {
        folder: String,
    },
    NotStarted {
        program: String,
        error: String,
    },
    NoThread,
    /// By a signal, which the system may have sent.
    Killed {
        status: String,
    },
    NoEngineSandbox {
        error: String,
    },
    NoSandbox {
        error: String,
    },
    CannotWrite {
        file: String,
        error: String,
    },
    /// With the title of the game.
    WrongGame {
        protocol: Protocol,
        game: String,
    },
    EngineNotStarted,

    FilesChanged,
    NotInstalled {
        program: String,
    },
    NeedsBoard,
    ProgramNotSeated,
    UploadNotConfined,

    NodeNotStarted {
        error: String,
    },
    WorkerNotStarted {
        error: String,
    },
    WorkerNotReady {
        runtime: String,
        last_words: String,
    },
    WorkerKilled,
    BotNotLoaded,
    TooHeavyForQuickJs,

    BadOpening(IllegalAction),
    BadMove(IllegalAction),
    /// A position, an option, a book or a table that cannot be used, in the message of what read it.
    BadInput(String),
    /// Of one command or file.
    Concerning {
        subject: String,
        fault: Box<ArenaFault>,
    },
}

impl ArenaFault {
    pub fn concerning(self, subject: impl ToString) -> ArenaFault {
        ArenaFault::Concerning { subject: subject.to_string(), fault: self.into() }
    }
}

impl From<PositionError> for ArenaFault {
    fn from(error: PositionError) -> ArenaFault {
        ArenaFault::BadInput(error.0)
    }
}
