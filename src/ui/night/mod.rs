//! The organizer's tab for a club night.

pub mod commands;

use eframe::egui::Ui;

use super::Shell;

#[derive(Default)]
pub struct NightTab {}

impl NightTab {
    pub fn show(&mut self, _ui: &mut Ui, _shell: &mut Shell<'_>) {}
}
