//! The Help menu, which lists the keys and leads to the log.

use eframe::egui::{self, RichText, Ui};

use super::backend::Backend;
use super::{Command, arena, background, code_editor, workbench};
use crate::system::log;

const WIDTH: f32 = 380.0;

pub fn menu(ui: &mut Ui, backend: &Backend) {
    egui::Popup::menu(&ui.add(egui::Button::selectable(false, "Help"))).show(|ui| {
        ui.set_width(WIDTH);
        let path = log::path(&backend.home).display().to_string();
        ui.label(concat!("Ringside ", env!("CARGO_PKG_VERSION")));
        ui.separator();
        // The log's buttons below must stay within a low window.
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() / 2.0).show(ui, show_keys);
        ui.separator();
        ui.weak("The log lists errors. Send it along when you report a fault.");
        ui.add(egui::Label::new(RichText::new(&path).monospace()).wrap());
        ui.separator();
        log_button(ui, backend);
        if ui.button("Copy its path").clicked() {
            ui.ctx().copy_text(path);
        }
    });
}

fn show_keys(ui: &mut Ui) {
    egui::Grid::new("keys").min_row_height(0.0).spacing([16.0, 3.0]).show(ui, |ui| {
        for (title, keys) in [
            ("In the Arena", &arena::KEYS[..]),
            ("In the workbench", &workbench::KEYS),
            ("In the editor", &code_editor::KEYS),
        ] {
            ui.label(title);
            ui.end_row();
            for (key, what) in keys {
                ui.monospace(*key);
                ui.label(RichText::new(*what).small().weak());
                ui.end_row();
            }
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
