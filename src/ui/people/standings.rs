//! The table in short, beside the pairings.

use eframe::egui::{self, RichText, Ui};

use crate::store::Outline;
use crate::ui::{theme, widgets, wording};

pub fn show(ui: &mut Ui, table: &Outline) {
    let palette = theme::palette(ui);
    let rows = Vec::from_iter(table.standings.iter().filter(|row| !row.has_withdrawn));
    widgets::split_row(
        ui,
        &mut (),
        |ui, ()| drop(ui.weak(say!("people-points"))),
        |ui, ()| drop(ui.heading(say!("people-standings"))),
    );
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, rows.len(), |ui, places| {
        for row in &rows[places] {
            let points = RichText::new(wording::points(row.points)).size(16.0).color(palette.accent);
            widgets::split_row(
                ui,
                &mut (),
                |ui, ()| drop(ui.label(points)),
                |ui, ()| {
                    ui.add_sized(
                        [24.0, theme::ROW_HEIGHT],
                        egui::Label::new(RichText::new(row.rank.to_string()).weak()),
                    );
                    widgets::cut_label(ui, RichText::new(&table.names[row.seat]).size(16.0));
                },
            );
        }
    });
}
