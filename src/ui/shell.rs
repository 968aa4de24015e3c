use super::{Backend, Command};
use crate::desk::Runs;
use crate::store::Bot;

/// What every tab may read, and where it leaves what the user asked for.
pub struct Shell<'a> {
    pub backend: &'a Backend,
    pub runs: &'a Runs,
    pub bots: &'a [Bot],
    pub commands: Vec<Command>,
}

impl Shell<'_> {
    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }
}
