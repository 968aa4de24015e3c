//! Whether Ringside may choose Node on this computer.

use std::sync::OnceLock;

use super::Runtime;
use super::connection::Connection;
use crate::players::files::locate;
use crate::players::{Waiter, sandbox};

/// Why Ringside does not choose Node on this computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum NoNode {
    Missing,
    NoSandbox,
    Unusable,
}

/// `None` if Node may run a bot that nobody trusts.
pub fn why_no_node() -> Option<NoNode> {
    static STARTS: OnceLock<bool> = OnceLock::new();
    if !sandbox::unenforced().is_empty() {
        Some(NoNode::NoSandbox)
    } else if locate("node", None).is_none() {
        Some(NoNode::Missing)
    } else {
        let starts = STARTS.get_or_init(|| Connection::open(Runtime::Node, &Waiter::default()).is_ok());
        (!starts).then_some(NoNode::Unusable)
    }
}
