//! What a front end's lines come to, in any protocol.

use std::time::Duration;

use super::{Answer, Identity, Steps};
use crate::protocols::Thought;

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
