//! Storing variations and comments.

use eframe::egui::Context;

use crate::ui::app::App;

pub enum StudyCommand {}

impl App {
    pub(in crate::ui) fn carry_out_study(&mut self, command: StudyCommand, _context: &Context) {
        match command {}
    }
}
