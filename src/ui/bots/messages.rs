//! Advice and findings, as the Bots tab shows them.

use eframe::egui::{self, RichText, Ui};

use crate::ui::wording;

pub fn show_advice(ui: &mut Ui) {
    ui.heading("A new bot");
    ui.weak("Give it a name and save it. It is checked at once: read for banned names, then tried in two games.");
    ui.weak("Each later save is a new version, and every game remembers the version that played it.");
}

pub fn show_engine_advice(ui: &mut Ui) {
    ui.heading("A new engine");
    ui.weak("Choose its file, drop it here, or type its command. Ringside starts it to find its protocol, name, games and options.");
    ui.weak("Saving adds it for each game that it plays.");
    ui.weak("An engine is not sandboxed. Add only programs that you trust.");
}

/// Its first line is a sentence, and the others are evidence.
pub fn show_message(ui: &mut Ui, message: &str) {
    let (summary, evidence) = message.split_once('\n').unwrap_or((message, ""));
    ui.add(egui::Label::new(wording::sentence(summary)).selectable(true));
    if !evidence.is_empty() {
        ui.add(egui::Label::new(RichText::new(evidence).monospace().weak()).selectable(true));
    }
}
