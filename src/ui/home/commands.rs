//! What Home asks for.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum HomeCommand {}

impl App {
    pub(in crate::ui) fn carry_out_home(&mut self, command: HomeCommand, _context: &Context) {
        match command {}
    }
}
