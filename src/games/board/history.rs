//! A board game in progress: a diagram and the way to it.

use std::borrow::Cow;

use super::Diagram;
use super::past::Past;
use crate::games::{IllegalAction, Position};

#[derive(Clone)]
pub struct History<D> {
    pub now: D,
    pub past: Past<D>,
    pub since_capture: usize,
    pub last_move_code: u16,
}

/// For a game's own files in other rooms. `None` for a position of another game.
pub fn diagram_of<D: Diagram>(position: &dyn Position) -> Option<&D> {
    (position as &dyn std::any::Any).downcast_ref::<History<D>>().map(|history| &history.now)
}

impl<D: Diagram> History<D> {
    pub fn new(now: D) -> Self {
        History { now, past: Past::new(), since_capture: 0, last_move_code: 0 }
    }

    pub fn moves(&self) -> Vec<&str> {
        self.past.moves()
    }

    /// The diagrams since the last irreversible move, oldest first, without `now`.
    pub fn earlier(&self) -> Cow<'_, [D]> {
        self.past.diagrams()
    }

    pub fn read(&self, text: &str) -> Result<D::Move, IllegalAction> {
        let text = text.trim();
        self.now.read(text).map_err(|refusal| refusal.of(text))
    }

    pub fn spell_all(&self, steps: Vec<D::Move>) -> Vec<String> {
        steps.into_iter().map(|step| self.now.spell(step)).collect()
    }
}
