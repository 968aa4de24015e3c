//! What these screens ask for.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum NightCommand {}

impl App {
    pub(in crate::ui) fn carry_out_night(&mut self, command: NightCommand, _context: &Context) {
        match command {}
    }
}
