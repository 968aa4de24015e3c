//! What to say of a heavy bot on a computer where Node cannot run it.

use std::fmt::{Display, Formatter, Result};

use crate::league::SlowedBot;
use crate::players::TimeControl;
use crate::players::script::{NoNode, SLOWDOWN};
use crate::system::language::sentences;

impl Display for NoNode {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        match self {
            Self::Missing => out.write_str(say!("heavy-node-missing")),
            Self::NoSandbox => out.write_str(say!("heavy-node-no-sandbox")),
            Self::Unusable => out.write_str(say!("heavy-node-unusable")),
        }
    }
}

impl Display for SlowedBot {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        let SlowedBot { name, cause, .. } = self;
        out.write_str(&say!("heavy-slowed", name, cause, slowdown = SLOWDOWN))
    }
}

impl SlowedBot {
    /// What to write in a file or a command.
    pub fn advice(&self) -> String {
        let time = self.scaled;
        let remedy = match time {
            TimeControl::PerMove { ms } => say!("heavy-give-move-time", time, ms),
            _ => say!("heavy-give-time-control", time),
        };
        let other_way = match self.cause {
            NoNode::NoSandbox => say!("heavy-or-trust"),
            NoNode::Missing | NoNode::Unusable => say!("heavy-or-install"),
        };
        sentences([remedy.as_str(), other_way])
    }
}
