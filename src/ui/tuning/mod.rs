//! A bot's parameters, and the tune that looks for better values.

use eframe::egui::{Context, Ui};

use super::Shell;
use super::app::App;
use super::views::Moment;
use crate::store::Bot;

#[derive(Default)]
pub struct TuningPanel {}

pub enum TuningCommand {}

impl TuningPanel {
    /// What the bot would play with the sliders' values, at the moment that was last shown.
    pub fn suggestions(&self) -> Vec<(String, String)> {
        Vec::new()
    }

    /// `moment` is what the board shows.
    pub fn show(&mut self, _ui: &mut Ui, _bot: &Bot, _moment: Option<Moment<'_>>, _shell: &mut Shell<'_>) {}
}

impl App {
    pub(super) fn carry_out_tuning(&mut self, command: TuningCommand, _context: &Context) {
        match command {}
    }
}
