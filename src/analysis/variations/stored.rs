//! A tree as the store keeps it: a flat list, so that reading it needs no recursion.

use serde::{Deserialize, Serialize};

use super::{Notes, START, Tree};
use crate::games::{Played, to_json_text};

/// This is a stored format. The first is the start.
#[derive(Serialize, Deserialize)]
struct Entry {
    /// Its place in the list, which is an earlier one.
    parent: usize,
    action: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    effect: Option<String>,
    #[serde(default, skip_serializing_if = "Notes::is_empty")]
    notes: Notes,
}

impl Tree {
    /// It holds the game as far as anything was added to it, and so still makes sense if the game is played again.
    pub fn pack(&self) -> String {
        let has_more =
            |id: &usize| !self[*id].notes.is_empty() || self[*id].children.iter().any(|&child| !self.is_in_game(child));
        let needed_turns = self.game.iter().rposition(has_more).unwrap_or(0);
        let mut entries = Vec::new();
        let mut waiting = vec![(START, 0)];
        while let Some((id, parent)) = waiting.pop() {
            let node = &self[id];
            if !self.is_in_game(id) || node.turns <= needed_turns {
                waiting.extend(node.children.iter().rev().map(|&child| (child, entries.len())));
                let Played { action, effect } = node.played.clone();
                entries.push(Entry { parent, action, effect, notes: node.notes.clone() });
            }
        }
        to_json_text(&entries)
    }

    /// It knows of no game. Join it to [`Tree::of_game`].
    pub fn unpack(text: &str) -> Result<Tree, String> {
        let entries: Vec<Entry> = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let mut tree = Tree::default();
        let mut ids = Vec::with_capacity(entries.len());
        for Entry { parent, action, effect, notes } in entries {
            let id = match ids.get(parent) {
                Some(&parent) => tree.add(parent, Played { action, effect }),
                None if ids.is_empty() => START,
                None => return Err(say!("variation-fault-orphan", number = ids.len())),
            };
            tree.notes_mut(id).join(&notes);
            ids.push(id);
        }
        Ok(tree)
    }
}
