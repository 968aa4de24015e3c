//! A bot's test positions, and how its versions did in them.

use eframe::egui::{Context, Ui};

use super::Shell;
use super::app::App;
use super::views::Moment;
use crate::store::Bot;

#[derive(Default)]
pub struct PositionsPanel {}

pub enum PositionsCommand {}

impl PositionsPanel {
    /// `moment` is what the board shows.
    pub fn show(&mut self, _ui: &mut Ui, _bot: &Bot, _moment: Option<Moment<'_>>, _shell: &mut Shell<'_>) {}
}

/// For the row by the board.
pub fn keep_button(_ui: &mut Ui, _bot: &Bot, _moment: Moment<'_>, _shell: &mut Shell<'_>) {}

impl App {
    pub(super) fn carry_out_test_positions(&mut self, command: PositionsCommand, _context: &Context) {
        match command {}
    }

    pub(super) fn score_new_version(&mut self, _bot: crate::store::BotId) {}
}
