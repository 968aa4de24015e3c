//! The player whose clock is running.

use std::time::{Duration, Instant};

use crate::players::console::Console;
use crate::players::process::Process;
use crate::players::{Failure, Player, Reply, Timed};

pub struct Thinker<'a> {
    player: &'a mut dyn Player,
    opponent: &'a mut dyn Player,
    console: &'a Console,
    is_asked: bool,
}

impl<'a> Thinker<'a> {
    pub fn new(player: &'a mut dyn Player, opponent: &'a mut dyn Player, console: &'a Console) -> Self {
        Thinker { player, opponent, console, is_asked: false }
    }

    /// The first call asks the player, so that the asking is the first thing on its clock.
    pub fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        if !std::mem::replace(&mut self.is_asked, true) {
            self.player.go();
        }
        let reply = self.player.listen(until);
        if matches!(reply, Ok(None)) && Instant::now() >= until {
            self.opponent.attend();
        }
        reply
    }
}

impl Timed for Thinker<'_> {
    fn process(&mut self) -> Option<&mut Process> {
        self.player.process()
    }

    fn excused(&mut self, time: Duration) {
        self.console.set_excused(time);
    }
}
