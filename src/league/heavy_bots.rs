//! A heavy bot on a computer where Node cannot run it.

use crate::players::TimeControl;
use crate::players::script::{NoNode, Weight, why_no_node};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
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
}
