//! The Help menu, which leads to the log.

use eframe::egui::{self, RichText, Ui};

use super::backend::Backend;
use super::{Command, background};
use crate::system::log;

const WIDTH: f32 = 340.0;

pub fn menu(ui: &mut Ui, backend: &Backend) {
    egui::Popup::menu(&ui.add(egui::Button::selectable(false, "Help"))).show(|ui| {
        ui.set_width(WIDTH);
        let path = log::path(&backend.home).display().to_string();
        ui.label(concat!("Ringside ", env!("CARGO_PKG_VERSION")));
        ui.weak("The log lists errors. Send it along when you report a fault.");
        ui.add(egui::Label::new(RichText::new(&path).monospace()).wrap());
        ui.separator();
        log_button(ui, backend);
        if ui.button("Copy its path").clicked() {
            ui.ctx().copy_text(path);
        }
    });
}

pub fn log_button(ui: &mut Ui, backend: &Backend) {
    if !ui.button("Open the log").clicked() {
        return;
    }
    let path = log::path(&backend.home);
    let command_sender = backend.command_sender.clone();
    // It may return only when the viewer is closed.
    background::spawn(ui.ctx(), move || {
        if !path.exists() {
            command_sender.send(Command::Complain(format!("The log {} could not be written.", path.display())));
        } else if open::that(&path).is_err() {
            command_sender
                .send(Command::Complain(format!("No program could open the log. It is at {}", path.display())));
        }
    });
}
