//! The strip that says a branch is on show.

use eframe::egui::{self, RichText, Ui};

use crate::ui::{theme, widgets};

/// Returns whether the user wants to go back.
pub fn show(ui: &mut Ui) -> bool {
    let mut goes_back = false;
    egui::Frame::new().fill(theme::palette(ui).selected).corner_radius(8).inner_margin(4).show(ui, |ui| {
        let button = |ui: &mut Ui, (): &mut ()| goes_back = ui.button("Back to the game").clicked();
        widgets::split_row(ui, &mut (), button, |ui, ()| {
            ui.add_space(theme::GAP / 2.0);
            widgets::cut_label(ui, RichText::new("This is a branch. The game itself is unchanged."));
        });
    });
    goes_back
}
