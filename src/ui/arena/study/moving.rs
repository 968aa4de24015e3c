//! Putting a move of the tree on the board, and a move on the board into the tree.

use anyhow::{Context, ensure};

use crate::analysis::variations::{Change, Edit, NodeId, Place};
use crate::referee::Scoresheet;
use crate::ui::arena::{Arena, Replay};

fn no_game() -> &'static str {
    say!("arena-study-no-game")
}

impl Arena {
    fn seek_turn(&mut self, turns: usize) {
        if let Some((replay, _)) = &self.shown {
            self.playback.seek(turns as f64, replay);
        }
    }

    /// The move on show.
    pub(super) fn current_move(&mut self) -> Option<NodeId> {
        let turns = self.playback.moment(&self.shown.as_ref()?.0).turns_shown();
        self.document()?.line.get(turns).copied()
    }

    pub(super) fn go_to(&mut self, id: NodeId) -> anyhow::Result<()> {
        let left_family = self.trunk.as_ref().map(|trunk| trunk.0.family);
        let document = self.document().with_context(no_game)?;
        let turns = document.tree[id].turns;
        let is_in_game = document.tree.is_in_game(id);
        let shows_game = document.tree.game().last() == Some(&document.line_end());
        if is_in_game && left_family == Some(document.game.family) {
            self.leave_branch();
        } else if if is_in_game { !shows_game } else { !document.is_on_line(id) } {
            let line = document.line_through(id)?;
            self.enter_branch(line, turns);
        }
        self.seek_turn(turns);
        Ok(())
    }

    /// To the move before or after the one on show, among those that were tried in its place.
    pub(super) fn go_to_other_choice(&mut self, way: isize) -> anyhow::Result<()> {
        let Some((current, document)) = self.current_move().zip(self.document()) else { return Ok(()) };
        let choices = &document.tree[document.tree[current].parent].children;
        let place = choices.iter().position(|&id| id == current).and_then(|place| place.checked_add_signed(way));
        let other = place.and_then(|place| choices.get(place).copied());
        other.map_or(Ok(()), |id| self.go_to(id))
    }

    pub(super) fn edit_move(&mut self, id: NodeId, change: Change) -> anyhow::Result<()> {
        let document = self.document().with_context(no_game)?;
        document.edit(Edit { place: document.tree.place_of(id), change })?;
        Ok(())
    }

    /// Follows the game or a variation that has this move after `turns`, or else begins a variation with it.
    pub(in crate::ui::arena) fn play_variation(&mut self, turns: usize, action: &str) -> anyhow::Result<()> {
        let branch = self.shown.as_ref().with_context(no_game)?.0.branch(turns, action)?;
        let document = self.document().with_context(no_game)?;
        match document.tree.child(document.line[turns], &branch.sheet.turns[turns].action) {
            Some(known) => self.go_to(known)?,
            None => self.enter_branch(branch, turns),
        }
        let document = self.document().with_context(no_game)?;
        let id = document.line[turns + 1];
        if document.is_preview(id) {
            self.edit_move(id, Change::Add)?;
        }
        self.seek_turn(turns);
        self.following = None;
        self.playback.playing = true;
        self.study.stop = self.shown.as_ref().map(|(replay, _)| (replay.key, turns + 1));
        Ok(())
    }

    pub(super) fn stop_after_own_move(&mut self) {
        let key = self.shown.as_ref().map(|(replay, _)| replay.key);
        let stop = self.study.stop.take().filter(|&(own, _)| Some(own) == key);
        match stop {
            // The user has paused it or gone elsewhere.
            Some(_) if !self.playback.playing => {}
            Some((_, turns)) if self.playback.at >= turns as f64 => self.seek_turn(turns),
            stop => self.study.stop = stop,
        }
    }

    pub(super) fn remove_variation(&mut self, family: u64, place: Place) -> anyhow::Result<()> {
        let Some(document) = self.document().filter(|document| document.game.family == family) else { return Ok(()) };
        let id = document.edit(Edit { place, change: Change::Remove })?;
        if document.is_on_line(id) {
            let parent = document.tree[id].parent;
            let turns = document.tree[parent].turns;
            if document.tree.is_in_game(parent) {
                return self.go_to(parent);
            }
            let line = document.line_through(parent)?;
            self.enter_branch(line, turns);
            self.seek_turn(turns);
        }
        Ok(())
    }

    /// A person's game waits meanwhile.
    pub(super) fn set_up(&mut self, sheet: Scoresheet) -> anyhow::Result<()> {
        ensure!(!self.game().is_some_and(Replay::forbids_help), say!("arena-study-finish-league-game"));
        let position = Replay::new(Replay::UNSTORED, sheet)?;
        let left = self.trunk.as_ref().filter(|trunk| trunk.2.is_some()).map(|trunk| &trunk.0);
        let seated = left.or(self.shown.as_ref().filter(|_| self.sitting.is_some()).map(|(replay, _)| replay));
        if let Some(seated) = seated.filter(|replay| replay.is_live()) {
            let title = position.sheet.game.title();
            ensure!(seated.sheet.game == position.sheet.game, say!("arena-study-position-of-other-game", title));
            self.enter_branch(position, 0);
        } else {
            self.following = None;
            self.put_on(position);
        }
        self.seek_turn(0);
        Ok(())
    }
}
