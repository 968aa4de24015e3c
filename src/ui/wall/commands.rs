//! What the wall asks for.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum WallCommand {}

impl App {
    pub(in crate::ui) fn carry_out_wall(&mut self, command: WallCommand, _context: &Context) {
        match command {}
    }
}
