//! A game with its tree, as the window holds it, and which line of the tree is on the board.

use std::sync::atomic::{AtomicU64, Ordering};

use super::keeping::Keeping;
use crate::analysis::variations::spellings::notations;
use crate::analysis::variations::{Edit, EditError, Label, NodeId, START, Tree, played_in};
use crate::games::{Game, Position};
use crate::referee::Turn;
use crate::ui::arena::Replay;

static NEXT_VERSION: AtomicU64 = AtomicU64::new(1);

/// By id. A move of a variation has its text in each of the game's notations. The game's own are named when shown.
pub type Labels = Vec<Label<Vec<String>>>;

/// The first notation is the canonical form in capitals, which the window does not use.
pub fn texts_of(game: &dyn Game, before: &dyn Position, action: &str) -> Vec<String> {
    let others = notations(game).iter().skip(1).map(|notation| before.label(action, Some(notation)));
    std::iter::once(before.describe(action)).chain(others).collect()
}

pub struct Document {
    pub game: Replay,
    pub tree: Tree,
    pub labels: Labels,
    /// Changes whenever the tree does.
    pub version: u64,
    /// The start and each move of the line on the board.
    pub line: Vec<NodeId>,
    /// The key and length of the replay that `line` is of.
    followed: Option<(u64, usize)>,
    /// The first move of `line` that is only shown. It leaves the tree when another line comes on the board.
    preview: Option<NodeId>,
    /// `None` where nothing is stored.
    pub keeping: Option<Keeping>,
}

impl Document {
    pub fn of(replay: &Replay) -> anyhow::Result<Document> {
        let mut document = Document {
            game: replay.cut(replay.turns())?,
            tree: Tree::default(),
            labels: vec![Label::of_start(replay.sheet.game, replay.position(0))],
            version: 0,
            line: vec![START],
            followed: None,
            preview: None,
            keeping: None,
        };
        document.take_new_turns();
        Ok(document)
    }

    fn note_change(&mut self) {
        self.version = NEXT_VERSION.fetch_add(1, Ordering::Relaxed);
    }

    fn take_new_turns(&mut self) {
        self.drop_preview();
        for (index, turn) in self.game.sheet.turns.iter().enumerate().skip(self.tree.game().len() - 1) {
            let previous = &self.labels[self.tree.game()[index]];
            let label = previous.next(self.game.sheet.game, turn.side, self.game.position(index + 1), Vec::new());
            self.tree.extend_game(played_in(turn));
            self.labels.resize(self.tree.id_limit(), label);
        }
        self.note_change();
    }

    /// With the game that it was made of, which may be going on.
    pub fn catch_up(&mut self, replay: &Replay) -> anyhow::Result<()> {
        if replay.turns() > self.game.turns() {
            let added = self.game.extend(replay.sheet.turns[self.game.turns()..].to_vec());
            self.take_new_turns();
            added?;
        }
        if self.game.verdict.is_none() {
            self.game.verdict.clone_from(&replay.verdict);
        }
        Ok(())
    }

    pub fn replace_tree(&mut self, tree: Tree, labels: Labels) {
        self.drop_preview();
        self.tree = tree;
        self.labels = labels;
        self.line = vec![START];
        self.note_change();
    }

    fn drop_preview(&mut self) {
        self.followed = None;
        if let Some(preview) = self.preview.take() {
            self.tree.detach(preview);
            self.note_change();
        }
    }

    /// Finds `replay`, which is of the same family, in the tree.
    pub fn follow(&mut self, replay: &Replay) {
        if self.followed == Some((replay.key, replay.turns())) {
            return;
        }
        self.drop_preview();
        self.line.truncate(1);
        let game = replay.sheet.game;
        for (index, turn) in replay.sheet.turns.iter().enumerate() {
            let parent = self.line[index];
            let id = self.tree.child(parent, &turn.action).unwrap_or_else(|| {
                let texts = texts_of(game, replay.position(index), &turn.action);
                self.labels.push(self.labels[parent].next(game, turn.side, replay.position(index + 1), texts));
                let id = self.tree.add(parent, played_in(turn));
                self.preview.get_or_insert(id);
                self.note_change();
                id
            });
            self.line.push(id);
        }
        self.followed = Some((replay.key, replay.turns()));
    }

    pub fn is_on_line(&self, id: NodeId) -> bool {
        self.line.get(self.tree[id].turns) == Some(&id)
    }

    pub fn is_preview(&self, id: NodeId) -> bool {
        self.is_on_line(id) && self.preview.is_some_and(|first| self.tree[first].turns <= self.tree[id].turns)
    }

    pub fn line_end(&self) -> NodeId {
        self.line[self.line.len() - 1]
    }

    /// Without the line that is only shown.
    pub fn kept_tree(&self) -> Tree {
        let mut tree = self.tree.clone();
        self.preview.inspect(|&preview| tree.detach(preview));
        tree
    }

    /// Its place is in the tree already. If that is in the preview, the preview is kept up to there.
    pub fn edit(&mut self, edit: Edit) -> Result<NodeId, EditError> {
        let id = self.tree.apply(&edit)?;
        if self.is_preview(id) {
            self.preview = self.line.get(self.tree[id].turns + 1).copied();
        }
        self.note_change();
        if let Some(keeping) = &mut self.keeping {
            keeping.add(edit);
        }
        Ok(id)
    }

    /// The way to `id`, and on from there by the first choices.
    pub fn line_through(&self, id: NodeId) -> anyhow::Result<Replay> {
        let mut way: Vec<NodeId> = self.tree.ancestry(id).collect();
        way.reverse();
        if !self.tree.is_in_game(id) {
            way.extend(self.tree.continuation(id));
        }
        let outside = way.iter().filter(|&&id| !self.tree.is_in_game(id));
        let turns: Vec<Turn> =
            outside.map(|&id| Turn::new(self.labels[id].side, self.tree[id].played.clone())).collect();
        let mut line = self.game.cut(if turns.is_empty() { self.game.turns() } else { way.len() - turns.len() })?;
        line.verdict = self.game.verdict.clone().filter(|_| turns.is_empty());
        line.extend(turns)?;
        Ok(line)
    }

    /// Without its number.
    pub fn text_of(&self, id: NodeId, notation: Option<&str>) -> String {
        let node = &self.tree[id];
        match node.turns.checked_sub(1).filter(|_| self.tree.is_in_game(id)) {
            Some(index) if notation.is_none() => self.game.labels[index].clone(),
            Some(index) => self.game.position(index).label(&node.played.action, notation),
            None => self.variation_text(id, notation).into(),
        }
    }

    pub fn variation_text(&self, id: NodeId, notation: Option<&str>) -> &str {
        let place = notations(self.game.sheet.game).iter().position(|own| Some(*own) == notation);
        self.labels[id].text.get(place.unwrap_or(0)).map_or("", String::as_str)
    }

    pub fn numbered(&self, id: NodeId, notation: Option<&str>) -> String {
        let label = &self.labels[id];
        format!("{}{} {}", label.number, label.dots(self.game.sheet.game), self.text_of(id, notation))
    }
}
