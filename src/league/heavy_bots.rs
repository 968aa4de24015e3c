//! What to say of a heavy bot on a computer where Node cannot run it.

use std::fmt;

use crate::players::TimeControl;
use crate::players::script::{NoNode, SLOWDOWN, Weight, why_no_node};

#[derive(Clone, Debug, PartialEq)]
pub struct SlowedBot {
    pub name: String,
    pub cause: NoNode,
    /// The time that would make up for QuickJS.
    pub scaled: TimeControl,
}

impl SlowedBot {
    /// For a bot with its `own` time in a league with the `usual` one. `None` if it is light, or has Node or enough time.
    pub fn find(name: &str, weight: Weight, usual: TimeControl, own: TimeControl) -> Option<SlowedBot> {
        let scaled = weight.scaled_time(usual, own)?;
        Some(SlowedBot { name: name.into(), cause: why_no_node()?, scaled })
    }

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

impl fmt::Display for SlowedBot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let SlowedBot { name, cause, .. } = self;
        write!(
            formatter,
            "{name} is a heavy bot, but {cause}. It plays under QuickJS, which is up to {SLOWDOWN} times slower, \
             and may lose on time."
        )
    }
}
