//! Advice and findings, as the Bots tab shows them.

use eframe::egui::{self, RichText, Ui};

use crate::ui::wording;

pub fn show_advice(ui: &mut Ui) {
    ui.heading(say!("bots-advice-heading"));
    ui.weak(say!("bots-advice-saving"));
    ui.weak(say!("bots-advice-versions"));
}

pub fn show_engine_advice(ui: &mut Ui) {
    ui.heading(say!("bots-engine-advice-heading"));
    ui.weak(say!("bots-engine-advice-choosing"));
    ui.weak(say!("bots-engine-advice-saving"));
    ui.weak(say!("bots-engine-advice-trust"));
}

/// Its first line is a sentence, and the others are evidence.
pub fn show_message(ui: &mut Ui, message: &str) {
    let (summary, evidence) = message.split_once('\n').unwrap_or((message, ""));
    ui.add(egui::Label::new(wording::sentence(summary)).selectable(true));
    if !evidence.is_empty() {
        ui.add(egui::Label::new(RichText::new(evidence).monospace().weak()).selectable(true));
    }
}
