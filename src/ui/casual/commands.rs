//! What these screens ask for.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum CasualCommand {}

impl App {
    pub(in crate::ui) fn carry_out_casual(&mut self, command: CasualCommand, _context: &Context) {
        match command {}
    }
}
