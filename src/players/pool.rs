use super::engine::EnginePlayer;
use super::json::JsonPlayer;
use super::oneshot::OneshotPlayer;
use super::script::{Note, Notes, ScriptPlayer};
use super::{Person, Player, Program};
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
            None => new_player(program, &self.notes),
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

/// No process starts until the player's first game.
fn new_player(program: &Program, notes: &Notes) -> Box<dyn Player> {
    match program {
        Program::Script(script) => Box::new(ScriptPlayer::new(script.clone(), notes.clone())),
        Program::Engine(engine) => Box::new(EnginePlayer::new(engine.clone())),
        Program::Oneshot(oneshot) => Box::new(OneshotPlayer::new(oneshot.clone())),
        Program::Json(json) => Box::new(JsonPlayer::new(json.clone())),
        // Only the window can seat a person. Nobody answers for this one, so its game is cancelled.
        Program::Person { .. } => Box::new(Person(std::sync::mpsc::channel().1)),
    }
}
