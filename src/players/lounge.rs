use super::{Player, Program};

/// Beyond this, a large field's idle engines would fill the memory with their hash tables.
const KEPT_PLAYERS: usize = 8;

/// One thread's players between games, so that their processes stay alive.
#[derive(Default)]
pub struct Lounge {
    /// The longest idle comes first.
    idle: Vec<(Program, Box<dyn Player>)>,
}

impl Lounge {
    pub fn take(&mut self, program: &Program) -> Box<dyn Player> {
        let same = self.idle.iter().position(|(idle, _)| idle == program);
        match same.or_else(|| self.idle.iter_mut().position(|(_, player)| player.adopt(program))) {
            Some(index) => self.idle.remove(index).1,
            None => program.player(),
        }
    }

    pub fn put_back(&mut self, program: Program, player: Box<dyn Player>) {
        self.idle.push((program, player));
        if self.idle.len() > KEPT_PLAYERS {
            self.idle.remove(0);
        }
    }
}
