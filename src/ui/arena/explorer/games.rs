//! Some of the games that reached the position.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Button, FontSelection, RichText, Ui, vec2};

use crate::desk::collections::{Found, Page};
use crate::ui::theme;

/// Returns the one that was clicked.
pub fn show<'a>(ui: &mut Ui, page: &'a Page) -> Option<&'a Found> {
    let listed = page.games.len();
    let heading = match listed == page.total as usize {
        true => say!("arena-explorer-reached-in", count = page.total),
        false => say!("arena-explorer-first-of", listed, count = page.total),
    };
    ui.add_space(theme::GAP * 0.75);
    ui.label(RichText::new(heading).small().weak());
    ui.spacing_mut().button_padding = vec2(5.0, 3.0);
    let mut clicked = None;
    for found in &page.games {
        if ui.add(button(ui, found)).clicked() {
            clicked = Some(found);
        }
    }
    clicked
}

fn button(ui: &Ui, Found { row, event, date, .. }: &Found) -> Button<'static> {
    let palette = theme::palette(ui);
    let known = Vec::from_iter([event.as_str(), date.as_str()].into_iter().filter(|text| !text.is_empty()));
    let origin =
        if known.is_empty() { say!("arena-explorer-game", game = row.id().number()) } else { known.join(" · ") };
    let players = say!("arena-explorer-players", first = row.line.first, second = row.line.second);
    let mut text = LayoutJob::default();
    for part in [
        RichText::new(players + "\n").size(14.0).color(palette.text),
        RichText::new(origin).small().color(palette.muted),
    ] {
        part.append_to(&mut text, ui.style(), FontSelection::Default, Align::Min);
    }
    let score = RichText::new(row.line.result.score()).size(14.0);
    Button::selectable(false, text).right_text(score).wrap().min_size(vec2(ui.available_width(), 0.0))
}
