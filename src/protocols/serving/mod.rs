//! The engine's end of each protocol: a front end's lines become steps, and a player's answers become lines.

mod asynchronous;
mod course;
mod gomoku_piskvork;
mod identity;
mod qianhong;
mod reading;
mod search;
mod server;
mod steps;
#[cfg(test)]
mod tests;
mod ucci;
mod uci;
mod xboard;

pub use course::Course;
pub use identity::Identity;
pub use qianhong::plugin_info;
pub use search::{Allowance, Answer, Search, TimeLeft};
pub use server::Server;
pub use steps::{Step, Steps};

use super::Protocol;
use reading::{Refusal, duration, number, split};

/// `usual` is the game at its usual start.
pub fn server(protocol: Protocol, usual: Course) -> Box<dyn Server> {
    match protocol {
        Protocol::Uci => Box::new(uci::Uci::new(usual)),
        Protocol::Ucci => Box::new(ucci::Ucci::new(usual)),
        Protocol::XBoard => Box::new(xboard::XBoard::new(usual)),
        Protocol::Qianhong => Box::new(qianhong::Qianhong::new(usual)),
        Protocol::Piskvork => Box::new(gomoku_piskvork::Piskvork::new(&usual)),
    }
}
