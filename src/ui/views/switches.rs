//! The chips above a board, which switch its overlays.

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{PopupCloseBehavior, Ui};

/// Narrower than other buttons, so that all chips share one row.
const PADDING: f32 = 7.0;

pub struct Switch<'a> {
    pub label: String,
    hint: &'static str,
    pub is_on: &'a mut bool,
    /// Seldom used, and so in the menu.
    is_folded: bool,
}

impl<'a> Switch<'a> {
    pub fn chip(is_on: &'a mut bool, label: impl Into<String>, hint: &'static str) -> Switch<'a> {
        Switch { label: label.into(), hint, is_on, is_folded: false }
    }

    pub fn folded(is_on: &'a mut bool, label: &str, hint: &'static str) -> Switch<'a> {
        Switch { is_folded: true, ..Switch::chip(is_on, label, hint) }
    }
}

pub fn show(ui: &mut Ui, switches: Vec<Switch<'_>>) {
    let (folded, chips): (Vec<_>, Vec<_>) = switches.into_iter().partition(|switch| switch.is_folded);
    let spacing = ui.spacing().clone();
    ui.spacing_mut().button_padding.x = PADDING;
    ui.spacing_mut().item_spacing.x = 4.0;
    for Switch { label, hint, is_on, .. } in chips {
        ui.toggle_value(is_on, label).on_hover_text(hint);
    }
    let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    MenuButton::new(say!("view-show-menu")).config(stays_open).ui(ui, |ui| {
        for Switch { label, hint, is_on, .. } in folded {
            ui.checkbox(is_on, label).on_hover_text(hint);
        }
    });
    *ui.spacing_mut() = spacing;
}
