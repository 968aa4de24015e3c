//! The moves and diagrams that led to a position.
//!
//! A game that is being played adds to plain buffers. A copy shares all that its original shares, so keeping every
//! position of a game, each a copy of the one before, takes memory in step with the game's length.

use std::borrow::Cow;
use std::sync::Arc;

pub struct Past<D> {
    /// All that came before this stretch.
    shared: Option<Arc<Past<D>>>,
    /// Each canonical move of this stretch, followed by a space.
    moves: String,
    /// Those of this stretch since the last irreversible move, oldest first.
    diagrams: Vec<D>,
    /// The moves since the last irreversible one, in all stretches.
    quiet_plies: usize,
}

impl<D: Clone> Past<D> {
    pub fn new() -> Self {
        Past { shared: None, moves: String::new(), diagrams: Vec::new(), quiet_plies: 0 }
    }

    /// With the diagram that it was played in, unless the move is irreversible.
    pub fn add(&mut self, action: &str, before: Option<D>) {
        self.moves.extend([action, " "]);
        if let Some(diagram) = before {
            self.diagrams.push(diagram);
            self.quiet_plies += 1;
        } else {
            self.diagrams.clear();
            self.quiet_plies = 0;
        }
    }

    pub fn is_quiet(&self) -> bool {
        self.quiet_plies > 0
    }

    /// Newest first.
    fn stretches(&self) -> impl Iterator<Item = &Past<D>> {
        std::iter::successors(Some(self), |stretch| stretch.shared.as_deref())
    }

    pub fn moves(&self) -> Vec<&str> {
        if self.shared.is_none() {
            return self.moves.split_terminator(' ').collect();
        }
        let stretches: Vec<_> = self.stretches().collect();
        stretches.iter().rev().flat_map(|stretch| stretch.moves.split_terminator(' ')).collect()
    }

    /// The diagrams since the last irreversible move, oldest first.
    pub fn diagrams(&self) -> Cow<'_, [D]> {
        if self.diagrams.len() == self.quiet_plies {
            return Cow::Borrowed(&self.diagrams);
        }
        let newest_first = self.stretches().flat_map(|stretch| stretch.diagrams.iter().rev());
        let mut diagrams: Vec<D> = newest_first.take(self.quiet_plies).cloned().collect();
        diagrams.reverse();
        Cow::Owned(diagrams)
    }
}

impl<D: Clone> Clone for Past<D> {
    fn clone(&self) -> Self {
        let mut shared = self.shared.clone();
        if !self.moves.is_empty() {
            let diagrams = self.diagrams.clone();
            shared = Some(Arc::new(Past { shared, moves: self.moves.clone(), diagrams, ..*self }));
        }
        Past { shared, moves: String::new(), diagrams: Vec::new(), ..*self }
    }
}

impl<D> Drop for Past<D> {
    /// In a loop, since a long game has more stretches than the stack has room for.
    fn drop(&mut self) {
        let mut next = self.shared.take();
        while let Some(mut stretch) = next.and_then(Arc::into_inner) {
            next = stretch.shared.take();
        }
    }
}
