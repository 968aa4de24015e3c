//! The Live tab: every game that is being played.

pub mod commands;

use eframe::egui::Ui;

use super::Shell;

#[derive(Default)]
pub struct Wall {}

impl Wall {
    pub fn show(&mut self, _ui: &mut Ui, _shell: &mut Shell<'_>) {}
}
