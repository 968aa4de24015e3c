use super::script::{Note, Notes};
use super::{Player, Program};
use crate::games::PerSide;

/// Beyond this, a large field's idle engines would fill the memory with their hash tables.
const KEPT_PLAYERS: usize = 8;

/// One thread's players between games, so that their processes stay alive.
#[derive(Default)]
pub struct PlayerPool {
    /// The longest idle comes first.
    idle: Vec<(Program, Box<dyn Player>)>,
    notes: Notes,
}

impl PlayerPool {
    pub fn take(&mut self, program: &Program) -> Box<dyn Player> {
        let same = self.idle.iter().position(|(idle, _)| idle == program);
        match same.or_else(|| self.idle.iter_mut().position(|(_, player)| player.adopt(program))) {
            Some(index) => self.idle.remove(index).1,
            None => program.player(&self.notes),
        }
    }

    /// How the scripts among its players ran in the game that has just ended.
    pub fn take_script_notes(&mut self) -> PerSide<Option<Note>> {
        self.notes.take()
    }

    pub fn put_back(&mut self, program: Program, player: Box<dyn Player>) {
        self.idle.push((program, player));
        if self.idle.len() > KEPT_PLAYERS {
            self.idle.remove(0);
        }
    }
}
