//! A bot's versions: notes, changes, the field and the rating curve.

use eframe::egui::{Context, Ui};

use super::Shell;
use super::app::App;
use super::views::Moment;
use crate::store::Bot;

#[derive(Default)]
pub struct VersionsPanel {}

pub enum VersionsCommand {}

impl VersionsPanel {
    /// `moment` is what the board shows.
    pub fn show(&mut self, _ui: &mut Ui, _bot: &Bot, _moment: Option<Moment<'_>>, _shell: &mut Shell<'_>) {}
}

impl App {
    pub(super) fn carry_out_versions(&mut self, command: VersionsCommand, _context: &Context) {
        match command {}
    }

    pub(super) fn rate_new_version(&mut self, _bot: crate::store::BotId) {}
}
