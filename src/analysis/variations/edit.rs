//! Changes to a tree. They name a move by the way to it, so they fit any copy of the tree.

use super::{NodeId, Tree, tidy_comment};
use crate::games::Played;

#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    /// Of the game itself.
    pub turns: usize,
    /// What follows those.
    pub moves: Vec<Played>,
}

/// All but the last two add the place's moves if they are missing.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Add,
    Comment(String),
    Introduction(String),
    Marks(Vec<u8>),
    /// Puts its line before the others, at the nearest fork where it is not.
    Promote,
    /// With all that follows it.
    Remove,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub place: Place,
    pub change: Change,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum EditError {
    #[error("{}", say!("variation-fault-gone"))]
    Gone,
    #[error("{}", say!("variation-fault-in-game"))]
    InGame,
    #[error("{}", say!("variation-fault-first-already"))]
    FirstAlready,
}

impl Tree {
    pub fn place_of(&self, id: NodeId) -> Place {
        let outside = self.ancestry(id).take_while(|&id| !self.is_in_game(id));
        let mut moves: Vec<Played> = outside.map(|id| self[id].played.clone()).collect();
        moves.reverse();
        Place { turns: self[id].turns - moves.len(), moves }
    }

    /// The move that promoting `id` would put first.
    pub fn promotable(&self, id: NodeId) -> Option<NodeId> {
        let first_variation = |fork: NodeId| self[fork].children.iter().copied().find(|&id| !self.is_in_game(id));
        let mut outside = self.ancestry(id).take_while(|&id| !self.is_in_game(id));
        outside.find(|&id| first_variation(self[id].parent) != Some(id))
    }

    /// Returns the move at the edit's place. An error leaves the tree as it was.
    pub fn apply(&mut self, Edit { place, change }: &Edit) -> Result<NodeId, EditError> {
        let fork = *self.game.get(place.turns).ok_or(EditError::Gone)?;
        let id = if matches!(change, Change::Promote | Change::Remove) {
            let found = place.moves.iter().try_fold(fork, |id, played| self.child(id, &played.action));
            Some(found.ok_or(EditError::Gone)?).filter(|&id| !self.is_in_game(id)).ok_or(EditError::InGame)?
        } else {
            place.moves.iter().fold(fork, |id, played| self.add(id, played.clone()))
        };
        match change {
            Change::Add => {}
            Change::Comment(text) => self.notes_mut(id).comment = tidy_comment(text),
            Change::Introduction(text) => self.notes_mut(id).introduction = tidy_comment(text),
            Change::Marks(marks) => {
                let notes = self.notes_mut(id);
                notes.marks.clear();
                marks.iter().for_each(|&mark| notes.add_mark(mark));
            }
            Change::Promote => {
                let promoted = self.promotable(id).ok_or(EditError::FirstAlready)?;
                let parent = self[promoted].parent;
                let in_game = self.game.get(self[promoted].turns).copied();
                self.nodes[parent].children.sort_by_key(|&child| (Some(child) != in_game, child != promoted));
            }
            Change::Remove => self.detach(id),
        }
        Ok(id)
    }
}
