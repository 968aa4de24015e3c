//! One frame of the projector.

use eframe::egui::{self, Ui};

use super::{Projector, controls, ending, game_screen, wall_screen};
use crate::ui::{Command, Shell, theme};

impl Projector {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.advance(ui.input(|input| input.stable_dt).min(0.25));
        self.fetch(shell);
        egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            match self.screenings.is_empty() {
                true if !self.is_ready() => {}
                true => ending::show(ui, self),
                false if self.is_wall => wall_screen::show(ui, self, shell),
                false => game_screen::show(ui, self, shell),
            }
            controls::show(ui, self, shell);
        });
        if self.marked.replace(self.programme.place()) != self.marked {
            shell.ask(Command::MarkPlace(self.programme.place()));
        }
        if self.is_playing && self.screenings.iter().any(|screening| screening.is_moving()) {
            ui.ctx().request_repaint();
        }
    }
}
