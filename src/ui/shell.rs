use super::night::room::RoomState;
use super::{Backend, Command};
use crate::desk::Runs;
use crate::games::Game;
use crate::store::Bot;

/// What every tab may read, and where it leaves what the user asked for.
pub struct Shell<'a> {
    pub backend: &'a Backend,
    pub runs: &'a Runs,
    pub room: &'a RoomState,
    pub bots: &'a [Bot],
    /// The user's game: Home, its forms and the Bots tab start from it.
    pub game: &'static dyn Game,
    pub commands: Vec<Command>,
}

impl Shell<'_> {
    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }
}
