//! The engine's end of each protocol: a front end's lines become steps, and a player's answers become lines.

mod asynchronous;
mod course;
mod gomoku_piskvork;
mod identity;
mod qianhong;
mod search;
#[cfg(test)]
mod tests;
mod ucci;
mod uci;
mod xboard;

use std::time::Duration;

pub use course::Course;
pub use identity::Identity;
pub use qianhong::plugin_info;
pub use search::{Allowance, Answer, Search, TimeLeft};

use super::{Protocol, Thought};
use crate::games::GameResult;

/// What a server wants done. Each step is finished before the next, so a line after `GetReady` proves readiness.
pub enum Step {
    Say(String),
    /// Asks for [`Server::introduce`].
    Introduce,
    /// Do now whatever should not wait for a running clock.
    GetReady,
    /// By the player's own name for it. A button has no value.
    SetOption(String, Option<String>),
    Ponder(bool),
    /// Ends in one [`Server::answer`], unless it is abandoned.
    Search(Box<Search>),
    Hurry,
    Abandon,
    /// To the search that is running.
    OfferDraw,
    /// Also abandons a search.
    EndGame(Option<GameResult>),
    Quit,
}

#[derive(Default)]
pub struct Steps(pub Vec<Step>);

impl Steps {
    fn push(&mut self, step: Step) {
        self.0.push(step);
    }

    /// As one line, whatever a player or a front end put into the text.
    fn say(&mut self, text: impl AsRef<str>) {
        self.push(Step::Say(text.as_ref().replace(char::is_control, " ")));
    }
}

/// Why a command was not carried out.
type Refusal = String;

pub trait Server {
    fn hear(&mut self, line: &str, steps: &mut Steps);

    /// Whether a line that comes during a search is meant for that search. If not, it waits for the answer.
    fn listens_while_searching(&self) -> bool {
        true
    }

    fn introduce(&mut self, identity: Identity, steps: &mut Steps);

    /// The thought's line is canonical and legal.
    fn report(&mut self, thought: &Thought, elapsed: Duration, steps: &mut Steps);

    fn answer(&mut self, answer: Answer, steps: &mut Steps);

    /// Tells the user of a fault, without answering anything.
    fn complain(&self, why: &str, steps: &mut Steps);
}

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

/// The first word, and the rest.
fn split(line: &str) -> (&str, &str) {
    let line = line.trim();
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

fn number<T: std::str::FromStr>(text: &str) -> Result<T, Refusal> {
    text.parse().map_err(|_| format!("\"{text}\" is not a number that fits here"))
}

/// A clock that has run out may be negative.
fn duration(text: &str, unit: Duration) -> Result<Duration, Refusal> {
    const LONGEST_SECONDS: f64 = 7.0 * 24.0 * 3600.0;
    let seconds = (number::<f64>(text)? * unit.as_secs_f64()).clamp(0.0, LONGEST_SECONDS);
    Duration::try_from_secs_f64(seconds).map_err(|_| format!("\"{text}\" is not a time"))
}
