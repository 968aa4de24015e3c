//! The Help menu, which lists the keys and leads to the manual and the log.

use eframe::egui::{self, RichText, Ui};

use super::backend::Backend;
use super::{Command, arena, background, code_editor, manual, workbench};
use crate::system::log;

const WIDTH: f32 = 380.0;

pub fn menu(ui: &mut Ui, backend: &Backend) {
    egui::Popup::menu(&ui.add(egui::Button::selectable(false, say!("help-menu")))).show(|ui| {
        ui.set_width(WIDTH);
        let path = log::path(&backend.home).display().to_string();
        ui.label(concat!("Ringside ", env!("CARGO_PKG_VERSION")));
        if ui.button(say!("help-open-manual")).on_hover_text(say!("help-manual-hint")).clicked() {
            open_manual(ui, backend);
        }
        ui.separator();
        // The log's buttons below must stay within a low window.
        egui::ScrollArea::vertical().max_height(ui.ctx().content_rect().height() * 0.42).show(ui, show_keys);
        ui.separator();
        ui.weak(say!("help-log-hint"));
        ui.add(egui::Label::new(RichText::new(&path).monospace()).wrap());
        ui.separator();
        log_button(ui, backend);
        if ui.button(say!("help-copy-path")).clicked() {
            ui.ctx().copy_text(path);
        }
    });
}

fn open_manual(ui: &Ui, backend: &Backend) {
    let home = backend.home.clone();
    let command_sender = backend.command_sender.clone();
    background::spawn(ui.ctx(), move || {
        let complaint = match manual::write(&home) {
            Ok(page) => open::that(&page).err().map(|_| say!("help-manual-not-opened", path = page.display())),
            Err(error) => Some(say!("help-manual-not-written", path = home.display(), error)),
        };
        complaint.into_iter().for_each(|complaint| command_sender.send(Command::Complain(complaint)));
    });
}

fn show_keys(ui: &mut Ui) {
    egui::Grid::new("keys").min_row_height(0.0).spacing([16.0, 3.0]).show(ui, |ui| {
        for (title, keys) in [
            (say!("help-keys-arena"), arena::keys()),
            (say!("help-keys-workbench"), workbench::keys()),
            (say!("help-keys-editor"), code_editor::keys()),
        ] {
            ui.label(title);
            ui.end_row();
            for (key, what) in keys {
                ui.monospace(key);
                ui.label(RichText::new(what).small().weak());
                ui.end_row();
            }
        }
    });
}

pub fn log_button(ui: &mut Ui, backend: &Backend) {
    if !ui.button(say!("help-open-log")).clicked() {
        return;
    }
    let path = log::path(&backend.home);
    let command_sender = backend.command_sender.clone();
    // It may return only when the viewer is closed.
    background::spawn(ui.ctx(), move || {
        if !path.exists() {
            command_sender.send(Command::Complain(say!("help-log-not-written", path = path.display())));
        } else if open::that(&path).is_err() {
            command_sender.send(Command::Complain(say!("help-log-not-opened", path = path.display())));
        }
    });
}
