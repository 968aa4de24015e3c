use std::sync::Arc;

use crate::games::{BoardPosition, Position, Variant};

/// One player's clock, in milliseconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Timer {
    pub left: u64,
    pub increment: u64,
    pub moves_to_go: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    Unlimited,
    PerMove(u64),
    /// `base` and `moves` describe a whole period of the engine's own clock.
    Clocks {
        own: Timer,
        other: Timer,
        base: u64,
        moves: Option<u32>,
    },
}

/// A position of a board game with its history, and the limits of a search from it.
#[derive(Clone)]
pub struct Search {
    pub start: Arc<dyn Position>,
    /// Whether `start` is the one that a protocol's "new game" sets up.
    pub is_usual_start: bool,
    /// Shared, since a copy for each move would cost more than all else that the arena does.
    pub moves: Arc<Vec<String>>,
    pub position: Arc<dyn Position>,
    pub banned: Vec<String>,
    pub draw_offered: bool,
    pub budget: Budget,
    /// The most that this move may take of a clock, in milliseconds.
    pub move_cap: Option<u64>,
    /// In bytes.
    pub memory: Option<u64>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
}

pub fn board_of(position: &dyn Position) -> &dyn BoardPosition {
    position.as_board().expect("engines are seated only at board games")
}

impl Search {
    pub fn board(&self) -> &dyn BoardPosition {
        board_of(&*self.position)
    }

    pub fn variant(&self) -> Variant {
        self.board().variant()
    }

    pub fn allowed_moves(&self) -> Vec<String> {
        self.position
            .legal_actions()
            .unwrap_or_default()
            .into_iter()
            .filter(|action| !self.banned.contains(action))
            .collect()
    }

    /// Calls `visit` with the position before each of the first `count` moves, and returns the one after them.
    pub fn walk(&self, count: usize, mut visit: impl FnMut(usize, &dyn BoardPosition)) -> Box<dyn Position> {
        let mut position = self.start.duplicate();
        for (index, action) in self.moves.iter().take(count).enumerate() {
            visit(index, board_of(&*position));
            // The referee has accepted every one of them.
            let _ = position.replay(action, None);
        }
        position
    }

    /// The search after one more move, unless that is illegal or ends the game.
    pub fn after(&self, text: &str) -> Option<Search> {
        let mut position = self.position.duplicate();
        let action = position.play(text).ok().filter(|_| position.ending().is_none())?.action;
        let moves = [&self.moves[..], &[action]].concat().into();
        let banned = board_of(&*position).banned_moves();
        Some(Search { moves, banned, position: position.into(), draw_offered: false, ..self.clone() })
    }

    /// The same search with no history.
    pub fn bare(&self) -> Search {
        let is_usual_start = self.is_usual_start && self.moves.is_empty();
        Search { start: self.position.clone(), is_usual_start, moves: Arc::default(), ..self.clone() }
    }

    pub fn has_same_start(&self, other: &Search) -> bool {
        Arc::ptr_eq(&self.start, &other.start) || self.start.text() == other.start.text()
    }

    /// Whether this position or the one before it had already occurred.
    pub fn is_repeating(&self) -> bool {
        let placement = |position: &dyn Position| position.text().split(' ').take(2).collect::<String>();
        let mut seen = Vec::new();
        self.walk(self.moves.len(), |_, position| seen.push(placement(position)));
        seen.push(placement(&*self.position));
        (seen.len().saturating_sub(2)..seen.len()).any(|index| seen[..index].contains(&seen[index]))
    }
}

/// What an engine that keeps its own game has been told of ours.
#[derive(Default)]
pub struct Told {
    /// The last search that it was brought to. `None` means that it must be set up anew.
    pub search: Option<Search>,
}

impl Told {
    /// How many of the moves of `search` it has, if it has no others.
    pub fn moves_of(&self, search: &Search) -> Option<usize> {
        let told = self.search.as_ref().filter(|told| told.has_same_start(search))?;
        search.moves.starts_with(&told.moves).then_some(told.moves.len())
    }
}
