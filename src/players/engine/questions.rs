//! The referee's requests of one game, as searches for a dialogue. What they have in common is made once.

use std::sync::Arc;

use crate::games::{Game, PerSide, Position, Setup, Side};
use crate::players::{Clock, Request, TimeControl};
use crate::protocols::driving::{Budget, Search, Timer};

#[derive(Default)]
pub struct Questions {
    /// The position that a protocol's "new game" sets up.
    usual_start: String,
    /// With its text. Behind the adapter it may change within a game.
    start: Option<(String, Arc<dyn Position>)>,
    /// They take turns, since the dialogue still holds the last.
    move_lists: [Arc<Vec<String>>; 2],
    /// See [`crate::players::Player::follow_one_game`].
    pub follows_one_game: bool,
}

impl Questions {
    pub fn new(game: &dyn Game) -> Questions {
        Questions {
            usual_start: game.start(&Setup::default()).as_deref().map(Position::text).unwrap_or_default(),
            ..Questions::default()
        }
    }

    pub fn put(&mut self, request: &Request<'_>, side: Side) -> Search {
        let is_free = request.start.as_board().is_some_and(|board| board.variant().free_castling);
        self.start.take_if(|(known, _)| !self.follows_one_game && *known != request.start.text());
        let (text, start) = self.start.get_or_insert_with(|| (request.start.text(), request.start.duplicate().into()));
        self.move_lists.swap(0, 1);
        let moves = Arc::make_mut(&mut self.move_lists[0]);
        match request.moves.get(moves.len()..).filter(|_| self.follows_one_game) {
            Some(new) => moves.extend_from_slice(new),
            None => request.moves.clone_into(moves),
        }
        Search {
            start: start.clone(),
            is_usual_start: !is_free && *text == self.usual_start,
            moves: self.move_lists[0].clone(),
            position: request.position.duplicate().into(),
            banned: request.banned.to_vec(),
            draw_offered: request.draw_offered,
            budget: budget(request.clocks, side),
            move_cap: request.limits.move_cap.map(|cap| cap.as_millis() as u64),
            memory: request.limits.memory,
            depth: request.limits.depth,
            nodes: request.limits.nodes,
        }
    }
}

fn budget(clocks: &PerSide<Clock>, side: Side) -> Budget {
    let timer = |clock: Clock| Timer {
        left: clock.remaining.as_millis() as u64,
        increment: clock.increment().as_millis() as u64,
        moves_to_go: clock.moves_to_go(),
    };
    match clocks[side].control {
        TimeControl::Unlimited => Budget::Unlimited,
        TimeControl::PerMove { ms } => Budget::PerMove(ms),
        TimeControl::Game { moves, base_ms, .. } => {
            let other = if clocks[!side].runs_on() { clocks[!side] } else { clocks[side] };
            Budget::Clocks { own: timer(clocks[side]), other: timer(other), base: base_ms, moves }
        }
    }
}
