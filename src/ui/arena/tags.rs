//! What an imported game's file says of it: the event, the date, the place and the rest.

use eframe::egui::{self, Label, RichText, Ui};

use super::{Replay, sidebar};
use crate::words::tags;

const HEADING_WIDTH: f32 = 92.0;

/// Of the height beside the board. The pages need the rest, so further tags scroll.
const HEIGHT_SHARE: f32 = 0.17;

pub fn show(ui: &mut Ui, game: &Replay) {
    let facts = tags::facts(&game.tags);
    if facts.is_empty() {
        return;
    }
    let height = ui.available_height() * HEIGHT_SHARE;
    let area = egui::ScrollArea::vertical().id_salt(("tags", game.id.0)).max_height(height).auto_shrink([false, true]);
    sidebar::card(ui, |ui| {
        area.show(ui, |ui| {
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 2.0);
            ui.spacing_mut().interact_size.y = 0.0;
            for (heading, text) in &facts {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| {
                        ui.set_width(HEADING_WIDTH);
                        ui.add(Label::new(RichText::new(heading).small().weak()).wrap());
                    });
                    ui.vertical(|ui| ui.add(Label::new(RichText::new(text).small()).wrap().selectable(true)));
                });
            }
        });
    });
}
