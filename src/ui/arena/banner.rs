//! The row that says a branch is on show.

use eframe::egui::{RichText, Ui};

use crate::ui::{theme, widgets};

/// Returns whether the user wants to go back.
pub fn show(ui: &mut Ui) -> bool {
    show_with(ui, say_branch)
}

pub fn say_branch(ui: &mut Ui) {
    let label = widgets::cut_label(ui, RichText::new(say!("arena-branch")).small().color(theme::palette(ui).accent));
    label.on_hover_text(say!("arena-branch-hint"));
}

/// With something else on its left.
pub fn show_with(ui: &mut Ui, left: impl FnOnce(&mut Ui)) -> bool {
    let mut goes_back = false;
    ui.scope(|ui| {
        make_compact(ui);
        let button = |ui: &mut Ui, (): &mut ()| goes_back = ui.button(say!("arena-back-to-game")).clicked();
        widgets::split_row(ui, &mut (), button, |ui, ()| left(ui));
    });
    goes_back
}

pub const COMPACT_HEIGHT: f32 = 24.0;

/// Makes the buttons that follow small.
pub fn make_compact(ui: &mut Ui) {
    let style = ui.style_mut();
    style.override_text_style = Some(eframe::egui::TextStyle::Small);
    style.spacing.interact_size.y = COMPACT_HEIGHT;
    style.spacing.button_padding = eframe::egui::vec2(7.0, 3.0);
    style.spacing.item_spacing.x = 4.0;
}
