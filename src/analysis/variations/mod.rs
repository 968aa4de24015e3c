//! The lines that people have tried beside a game, with their comments and marks.
//!
//! Nodes lie in one list and nothing here recurses, so no depth of nesting can overflow a stack.

mod edit;
mod labels;
pub mod marks;
pub mod spellings;
mod stored;
#[cfg(test)]
mod tests;
mod walk;

pub use edit::{Change, Edit, EditError, Place};
pub use labels::{Label, goes_in_pairs};
pub use walk::Step;

use crate::games::{Played, PositionError};
use crate::referee::{Scoresheet, Turn};

pub type NodeId = usize;

/// The position before the first move.
pub const START: NodeId = 0;

/// In characters, for one that is typed or given to a command.
pub const LONGEST_COMMENT: usize = 20_000;

/// What has been written about a move. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub struct Notes {
    /// A comment that stands before the move.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub introduction: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub comment: String,
    /// The numbers that PGN has for them, in rising order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub marks: Vec<u8>,
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        self.introduction.is_empty() && self.comment.is_empty() && self.marks.is_empty()
    }

    pub fn add_mark(&mut self, mark: u8) {
        if let Err(place) = self.marks.binary_search(&mark) {
            self.marks.insert(place, mark);
        }
    }

    /// Joining the same notes again adds nothing.
    pub fn join(&mut self, other: &Notes) {
        for (own, theirs) in [(&mut self.introduction, &other.introduction), (&mut self.comment, &other.comment)] {
            if own.is_empty() {
                own.clone_from(theirs);
            } else if own != theirs {
                let mut known: std::collections::HashSet<&str> = own.split("\n\n").chain([""]).collect();
                let new: Vec<&str> = theirs.split("\n\n").filter(|paragraph| known.insert(paragraph)).collect();
                own.extend(new.into_iter().flat_map(|paragraph| ["\n\n", paragraph]));
            }
        }
        other.marks.iter().for_each(|&mark| self.add_mark(mark));
    }
}

/// A comment as it is kept: with one kind of line end, and without stray spaces or control characters.
pub fn tidy_comment(text: &str) -> String {
    let lines = text.trim().lines().map(|line| crate::referee::printable(line).trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n").trim().into()
}

#[derive(Clone, Debug)]
pub struct Node {
    pub parent: NodeId,
    /// How many turns lead here.
    pub turns: usize,
    pub played: Played,
    pub notes: Notes,
    /// The game's own move is the first.
    pub children: Vec<NodeId>,
}

/// A parent's id is lower than its children's. In a tree that was just made or read, the game's moves are 1, 2, 3…
#[derive(Clone, Debug)]
pub struct Tree {
    nodes: Vec<Node>,
    /// The start, and then each move of the game itself.
    game: Vec<NodeId>,
}

impl Default for Tree {
    fn default() -> Tree {
        let played = Played { action: String::new(), effect: None };
        let start = Node { parent: START, turns: 0, played, notes: Notes::default(), children: Vec::new() };
        Tree { nodes: vec![start], game: vec![START] }
    }
}

impl std::ops::Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id]
    }
}

pub fn played_in(turn: &Turn) -> Played {
    Played { action: turn.action.clone(), effect: turn.effect.clone() }
}

impl Tree {
    pub fn of_game(sheet: &Scoresheet) -> Tree {
        let mut tree = Tree::default();
        sheet.turns.iter().for_each(|turn| tree.extend_game(played_in(turn)));
        tree
    }

    pub fn extend_game(&mut self, played: Played) {
        let end = self.game[self.game.len() - 1];
        let next = self.add(end, played);
        self.nodes[end].children.sort_by_key(|&child| child != next);
        self.game.push(next);
    }

    /// One more than the highest id, even of a node that has been removed.
    pub fn id_limit(&self) -> usize {
        self.nodes.len()
    }

    /// The start, and then each move of the game itself.
    pub fn game(&self) -> &[NodeId] {
        &self.game
    }

    pub fn is_in_game(&self, id: NodeId) -> bool {
        self.game.get(self[id].turns) == Some(&id)
    }

    /// Whether it has nothing but the game's moves.
    pub fn is_bare(&self) -> bool {
        let adds_nothing = |node: &Node| node.notes.is_empty() && node.children.iter().all(|&id| self.is_in_game(id));
        self.game.iter().all(|&id| adds_nothing(&self[id]))
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        &mut self.nodes[id].notes
    }

    pub fn child(&self, parent: NodeId, action: &str) -> Option<NodeId> {
        self[parent].children.iter().copied().find(|&child| self[child].played.action == action)
    }

    /// Gives the move that is there already, if it is the same.
    pub fn add(&mut self, parent: NodeId, played: Played) -> NodeId {
        self.child(parent, &played.action).unwrap_or_else(|| {
            let id = self.nodes.len();
            let turns = self[parent].turns + 1;
            self.nodes.push(Node { parent, turns, played, notes: Notes::default(), children: Vec::new() });
            self.nodes[parent].children.push(id);
            id
        })
    }

    /// With all that follows it.
    pub fn detach(&mut self, id: NodeId) {
        let parent = self[id].parent;
        self.nodes[parent].children.retain(|&child| child != id);
    }

    /// The moves from `id` back to the first.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| Some(self[id].parent)).take_while(|&id| id != START)
    }

    /// The first choice at each turn after `id`.
    pub fn continuation(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(id), |&id| self[id].children.first().copied()).skip(1)
    }

    /// Takes in all of `other`, which begins at the same position. Where its game went otherwise, that is a variation.
    pub fn join(&mut self, other: &Tree) {
        let mut waiting = vec![(START, START)];
        while let Some((own, theirs)) = waiting.pop() {
            self.nodes[own].notes.join(&other[theirs].notes);
            let first = waiting.len();
            for &child in &other[theirs].children {
                waiting.push((self.add(own, other[child].played.clone()), child));
            }
            waiting[first..].reverse();
        }
    }

    /// For a position that has no game: its first line becomes one.
    pub fn with_a_game(&self, sheet: &Scoresheet) -> Result<(Scoresheet, Tree), PositionError> {
        let mut sheet = sheet.clone();
        if sheet.turns.is_empty() {
            let mut position = sheet.start()?;
            for Node { played, .. } in self.continuation(START).map(|id| &self[id]) {
                sheet.turns.push(Turn::new(position.side_to_move(), played.clone()));
                let replayed = position.replay(&played.action, played.effect.as_deref());
                replayed.map_err(|error| PositionError(error.to_string()))?;
            }
        }
        let mut tree = Tree::of_game(&sheet);
        tree.join(self);
        Ok((sheet, tree))
    }
}
