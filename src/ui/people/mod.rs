//! Pairings, and results entered by hand.

mod board_row;
pub mod commands;
mod page;
pub mod standings;

pub use page::PairingsPage;

use eframe::egui::{Key, Ui};

use super::widgets;

/// A field for a name, and its button. Returns the name once it is given.
pub fn name_field(ui: &mut Ui, typed: &mut String) -> Option<String> {
    let mut is_given = false;
    widgets::split_row(
        ui,
        &mut is_given,
        |ui, is_given| {
            let hint = say!("people-add-hint");
            *is_given |= ui.button(say!("people-add")).on_hover_text(hint).clicked();
        },
        |ui, is_given| {
            let field = widgets::text_field(ui, say!("people-name"), ui.available_width(), typed);
            *is_given |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            // A room's names are typed one after another.
            if *is_given {
                field.request_focus();
            }
        },
    );
    is_given.then(|| std::mem::take(typed).trim().to_owned()).filter(|name| !name.is_empty())
}
