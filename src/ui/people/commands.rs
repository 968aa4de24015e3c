//! What these screens ask for.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum PeopleCommand {}

impl App {
    pub(in crate::ui) fn carry_out_people(&mut self, command: PeopleCommand, _context: &Context) {
        match command {}
    }
}
