//! Leaving the game on show for a line of one's own, and coming back. Nothing stored is changed.

use eframe::egui::{self, RichText, Ui};

use super::{Arena, Replay};
use crate::ui::views::Intent;
use crate::ui::{theme, widgets};

impl Arena {
    pub(super) fn obey(&mut self, intent: Intent) -> anyhow::Result<()> {
        let Some((replay, _)) = &self.shown else { return Ok(()) };
        let reached = self.playback.moment(replay).reached();
        match intent {
            Intent::Seek(at) => self.playback.seek(at, replay),
            Intent::Play(action) => self.enter_branch(replay.branch(reached, &action)?, reached),
            Intent::SetPosition { position, side } => self.enter_branch(replay.edited(position, side)?, 0),
        }
        Ok(())
    }

    /// Shows `branch` from this turn on. A branch of a branch still leads back to the game.
    pub(super) fn enter_branch(&mut self, branch: Replay, from: usize) {
        let Some((replay, _)) = &mut self.shown else { return };
        let left = (std::mem::replace(replay, branch), self.playback.at);
        self.trunk.get_or_insert(left);
        self.following = None;
        self.playback.seek(from as f64, replay);
        self.playback.playing = !self.playback.has_seen_all(replay);
    }

    pub(super) fn leave_branch(&mut self) {
        if let (Some((replay, _)), Some((trunk, at))) = (&mut self.shown, self.trunk.take()) {
            *replay = trunk;
            self.playback.seek(at, replay);
        }
    }
}

/// Returns whether the user wants to go back.
pub fn banner(ui: &mut Ui) -> bool {
    let mut goes_back = false;
    egui::Frame::new().fill(theme::palette(ui).selected).corner_radius(8).inner_margin(4).show(ui, |ui| {
        let button = |ui: &mut Ui, (): &mut ()| goes_back = ui.button("Back to the game").clicked();
        widgets::split_row(ui, &mut (), button, |ui, ()| {
            ui.add_space(theme::GAP / 2.0);
            widgets::cut_label(ui, RichText::new("This is a branch. The game itself is unchanged."));
        });
    });
    goes_back
}
