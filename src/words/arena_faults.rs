//! Why a game is played again.

use std::fmt::{Display, Formatter, Result};

use crate::games::translated_title;
use crate::players::ArenaFault;

impl Display for ArenaFault {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Suspended => out.write_str(say!("fault-arena-suspended")),
            Self::ScratchDiskFull { folder } => out.write_str(&say!("fault-arena-disk-full", folder)),
            Self::NotStarted { program, error } => out.write_str(&say!("fault-arena-not-started", program, error)),
            Self::NoThread => out.write_str(say!("fault-arena-no-thread")),
            Self::Killed { status } => out.write_str(&say!("fault-arena-killed", status)),
            Self::NoEngineSandbox { error } => out.write_str(&say!("fault-arena-no-engine-sandbox", error)),
            Self::NoSandbox { error } => out.write_str(&say!("fault-arena-no-sandbox", error)),
            Self::CannotWrite { file, error } => out.write_str(&say!("fault-arena-cannot-write", file, error)),
            Self::WrongGame { protocol, game } => out.write_str(&say!(
                "fault-arena-wrong-game",
                protocol = protocol.title(),
                game = translated_title(game)
            )),
            Self::EngineNotStarted => out.write_str(say!("fault-arena-engine-not-started")),
            Self::FilesChanged => out.write_str(say!("fault-arena-files-changed")),
            Self::NotInstalled { program } => out.write_str(&say!("fault-arena-not-installed", program)),
            Self::UploadNotConfined => out.write_str(say!("fault-arena-upload-not-confined")),
            Self::NeedsBoard => out.write_str(say!("fault-arena-needs-board")),
            Self::ProgramNotSeated => out.write_str(say!("fault-arena-program-not-seated")),
            Self::NodeNotStarted { error } => out.write_str(&say!("fault-arena-node-not-started", error)),
            Self::WorkerNotStarted { error } => out.write_str(&say!("fault-arena-worker-not-started", error)),
            Self::WorkerNotReady { runtime, last_words } => {
                out.write_str(&say!("fault-arena-worker-not-ready", runtime, last_words))
            }
            Self::WorkerKilled => out.write_str(say!("fault-arena-worker-killed")),
            Self::BotNotLoaded => out.write_str(say!("fault-arena-bot-not-loaded")),
            Self::TooHeavyForQuickJs => out.write_str(say!("fault-arena-too-heavy")),
            Self::BadOpening(error) => out.write_str(&say!("fault-arena-bad-opening", error)),
            Self::BadMove(error) => error.fmt(out),
            Self::BadInput(message) => message.fmt(out),
            Self::Concerning { subject, fault } => out.write_str(&say!("fault-arena-concerning", subject, fault)),
        }
    }
}
