//! What to say of a heavy bot on a computer where Node cannot run it.

use std::fmt::{Display, Formatter, Result};

use crate::league::SlowedBot;
use crate::players::TimeControl;
use crate::players::script::{NoNode, SLOWDOWN};

impl Display for NoNode {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing => write!(out, "Node.js is not installed"),
            Self::NoSandbox => write!(out, "this system has no sandbox for Node.js"),
            Self::Unusable => write!(out, "the installed Node.js is too old, or does not start in the sandbox"),
        }
    }
}

impl Display for SlowedBot {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let SlowedBot { name, cause, .. } = self;
        write!(
            out,
            "{name} is a heavy bot, but {cause}. It plays under QuickJS, which is up to {SLOWDOWN} times slower, \
             and may lose on time."
        )
    }
}

impl SlowedBot {
    /// What to write in a file or a command.
    pub fn advice(&self) -> String {
        let setting = match self.scaled {
            TimeControl::PerMove { ms } => {
                format!("move_time_ms = {ms} for this player in the league file, or --move-time-ms {ms} for sim")
            }
            time => format!("time_control = \"{time}\" for this player in the league file"),
        };
        let other_way = match self.cause {
            NoNode::NoSandbox => "If you trust the bot, you can set its runtime to node instead.",
            NoNode::Missing | NoNode::Unusable => "Or install Node.js 18 or later.",
        };
        format!("To make up for that, give it {}: set {setting}. {other_way}", self.scaled)
    }
}
