//! One frame of the projector.

use eframe::egui::{self, Ui};

use super::{Projector, controls, screen};
use crate::ui::{Command, Shell, theme};

impl Projector {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.fetch(shell);
        self.advance(ui.input(|input| input.stable_dt).min(0.25));
        egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            screen::show(ui, self, shell);
            controls::show(ui, self, shell);
        });
        if self.marked.replace(self.programme.game()) != self.marked {
            shell.ask(Command::MarkPlace(self.programme.game()));
        }
        if self.playback.playing && self.replay.is_some() {
            ui.ctx().request_repaint();
        }
    }
}
