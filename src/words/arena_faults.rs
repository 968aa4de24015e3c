//! Why a game is played again.

use std::fmt::{Display, Formatter, Result};

use crate::players::ArenaFault;

impl Display for ArenaFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Suspended => write!(out, "the arena was suspended while a clock ran"),
            Self::ScratchDiskFull { folder } => write!(out, "the disk of the scratch folder {folder} is full"),
            Self::NotStarted { program, error } => write!(out, "{program} could not be started: {error}"),
            Self::NoThread => write!(out, "no thread could be started"),
            Self::Killed { status } => write!(out, "it was killed ({status})"),
            Self::NoEngineSandbox { error } => write!(out, "an engine's sandbox could not be made: {error}"),
            Self::NoSandbox { error } => write!(out, "its sandbox could not be made: {error}"),
            Self::CannotWrite { file, error } => write!(out, "cannot write {file}: {error}"),
            Self::WrongGame { protocol, game } => write!(out, "a {} engine cannot play {game}", protocol.title()),
            Self::EngineNotStarted => write!(out, "an engine was asked before it was started"),
            Self::FilesChanged => {
                write!(out, "its files have changed since it was entered; put them back, or enter it anew")
            }
            Self::NotInstalled { program } => write!(out, "{program} is not installed"),
            Self::UploadNotConfined => {
                write!(out, "it was uploaded, and runs only with the whole sandbox, which this system lacks")
            }
            Self::NeedsBoard => write!(out, "one-shot programs play only on a board"),
            Self::ProgramNotSeated => write!(out, "a program was asked before its game began"),
            Self::NodeNotStarted { error } => {
                write!(out, "Node.js could not be started ({error}); install it, or use the runtime quickjs")
            }
            Self::WorkerNotStarted { error } => write!(out, "a script worker could not be started: {error}"),
            Self::WorkerNotReady { runtime, last_words } => {
                write!(out, "the {runtime} worker did not start. {last_words}")
            }
            Self::WorkerKilled => write!(out, "a script worker was killed from outside"),
            Self::BotNotLoaded => write!(out, "a bot was asked before it was loaded"),
            Self::TooHeavyForQuickJs => {
                write!(out, "a bot has turned out too heavy for QuickJS, and now plays under Node")
            }
            Self::BadOpening(error) => write!(out, "its opening: {error}"),
            Self::BadMove(error) => error.fmt(out),
            Self::BadInput(message) => message.fmt(out),
            Self::Concerning { subject, fault } => write!(out, "{subject}: {fault}"),
        }
    }
}
