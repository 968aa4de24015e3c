//! A tree in the JSON that commands print. Scripts depend on these names.

use serde_json::{Value, json};

use crate::analysis::variations::{START, Tree};
use crate::games::PositionError;
use crate::referee::Scoresheet;

/// A flat list, since readers of JSON refuse deep nesting. Of the game's own moves, it has those with notes.
pub fn tree_to_json(tree: &Tree, sheet: &Scoresheet, notation: Option<&str>) -> Result<Value, PositionError> {
    let labels = tree.labels(sheet, |id, before| before.label(&tree[id].played.action, notation))?;
    let ids = std::iter::once(START).chain(tree.outline().map(|(id, _)| id));
    let entries = ids.filter(|&id| !tree.is_in_game(id) || !tree[id].notes.is_empty()).map(|id| {
        let node = &tree[id];
        let is_move = id != START;
        json!({
            "id": id,
            "parent": is_move.then_some(node.parent),
            "turn": node.turns,
            "inGame": tree.is_in_game(id),
            "player": is_move.then(|| labels[id].side.letter()),
            "action": is_move.then(|| sheet.game.action_to_json(&node.played.action)),
            "label": is_move.then_some(&labels[id].text),
            "introduction": node.notes.introduction,
            "comment": node.notes.comment,
            "nags": node.notes.marks,
        })
    });
    Ok(entries.collect())
}
