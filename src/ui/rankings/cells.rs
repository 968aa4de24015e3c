use eframe::egui::{RichText, Ui};

use crate::competition::Standing;
use crate::store::GameFilter;

/// A cell that leads to its games. A second click shows all games again.
pub fn filter_cell(ui: &mut Ui, text: RichText, name: &str, leads_to: GameFilter, filter: &mut GameFilter) {
    ui.spacing_mut().button_padding.x = 5.0;
    let button = eframe::egui::Button::selectable(*filter == leads_to, text).truncate();
    if ui.add(button).accessible_name(name).on_hover_text(name).clicked() {
        *filter = if *filter == leads_to { GameFilter::default() } else { leads_to };
    }
}

/// One who has withdrawn has no place.
pub fn place_of(standing: &Standing) -> String {
    if standing.has_withdrawn { "–".into() } else { standing.rank.to_string() }
}
