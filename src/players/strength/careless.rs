//! Any player, with errors added: some moves are made at random, and shots miss their aim.

use std::sync::Arc;
use std::time::Instant;

use super::{Strength, turn_shot};
use crate::games::random::{Random, Stream};
use crate::games::{GameResult, Position};
use crate::players::console::Console;
use crate::players::process::Process;
use crate::players::{Failure, Player, Program, Reply, Request, Seating, Timed, Waiter};

/// What goes wrong in one turn.
enum Lapse {
    /// The player is not asked.
    RandomMove(String),
    Aim {
        position: Box<dyn Position>,
        degrees: f64,
    },
}

pub struct Careless {
    player: Box<dyn Player>,
    strength: Strength,
    seed: u64,
    console: Arc<Console>,
    lapse: Option<Lapse>,
}

impl Careless {
    pub fn new(player: Box<dyn Player>, strength: Strength) -> Careless {
        Careless { player, strength, seed: 0, console: Arc::default(), lapse: None }
    }

    /// It follows from the seed and the turn, so a game that is taken up again goes on alike.
    fn lapse_in(&self, request: &Request<'_>) -> Option<Lapse> {
        let mut random = Random::new(self.seed ^ ((request.moves.len() as u64) << 32), Stream::Book);
        let Some(mut allowed) = request.position.legal_actions() else {
            let degrees = (2.0 * random.fraction() - 1.0) * self.strength.aiming_error();
            return Some(Lapse::Aim { position: request.position.duplicate(), degrees });
        };
        if random.fraction() >= self.strength.random_share() {
            return None;
        }
        allowed.retain(|action| !request.banned.contains(action));
        random.shuffle(&mut allowed);
        allowed.pop().map(Lapse::RandomMove)
    }

    fn random_move(&self) -> Option<&String> {
        if let Some(Lapse::RandomMove(action)) = &self.lapse { Some(action) } else { None }
    }
}

impl Timed for Careless {
    fn process(&mut self) -> Option<&mut Process> {
        self.player.process()
    }
}

impl Player for Careless {
    fn adopt(&mut self, _: &Program) -> bool {
        false
    }

    fn begin(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Failure> {
        self.seed = seating.seed;
        self.console = seating.console.clone();
        self.lapse = None;
        self.player.begin(seating, waiter)
    }

    fn prepare(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Failure> {
        self.lapse = self.lapse_in(request);
        if self.random_move().is_none() {
            return self.player.prepare(request, waiter);
        }
        // Or the turn would be stored with the search of the one before.
        self.console.set_thought(request.position.side_to_move(), None);
        Ok(())
    }

    fn go(&mut self) {
        if self.random_move().is_none() {
            self.player.go();
        }
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        if let Some(action) = self.random_move() {
            return Ok(Some(Reply::Action { action: action.clone(), offers_draw: false }));
        }
        let mut reply = self.player.listen(until)?;
        if let (Some(Reply::Action { action, .. }), Some(Lapse::Aim { position, degrees })) = (&mut reply, &self.lapse)
            && let Some(turned) = turn_shot(&**position, action, *degrees)
        {
            *action = turned;
        }
        Ok(reply)
    }

    fn wait_for_opponent(&mut self, request: &Request<'_>) {
        self.player.wait_for_opponent(request);
    }

    fn attend(&mut self) {
        self.player.attend();
    }

    fn take_log(&mut self) -> Vec<String> {
        self.player.take_log()
    }

    fn finish(&mut self, result: Option<GameResult>) {
        self.player.finish(result);
    }
}
