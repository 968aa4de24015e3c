//! The ladder, with the range in which each rating likely lies.

use eframe::egui::{self, Align, Layout, Rangef, RichText, Ui, pos2};
use egui_extras::{Column, TableBuilder};

use crate::desk::ladder::{self, Rung};
use crate::store::nights::{Night, NightId};
use crate::store::{self, Store};
use crate::ui::backend::Query;
use crate::ui::{Command, Shell, theme, widgets, wording};

/// Or why they cannot be worked out.
pub type Rungs = Result<Vec<Rung>, String>;

pub fn read_rungs(store: &Store, night: NightId) -> store::Result<Rungs> {
    Ok(ladder::rungs(store, night).map_err(|error| error.to_string()))
}

pub fn rating(rung: &Rung) -> String {
    rung.rating.map_or(say!("night-ladder-no-rating").into(), |(elo, margin)| format!("{elo:+.0} ± {margin:.0}"))
}

#[derive(Default)]
pub struct LadderPage {
    rungs: Query<NightId, Rungs>,
}

impl LadderPage {
    pub fn show(&mut self, ui: &mut Ui, night: &Night, shell: &mut Shell<'_>) {
        let Some(rungs) = self.rungs.get(shell.backend, night.id, read_rungs) else { return };
        match (&*rungs, night.ladder) {
            (Err(why), _) => {
                _ = widgets::empty_state(ui, say!("night-ladder-unreadable"), &wording::sentence(why), None)
            }
            (Ok(rungs), Some(league)) if !rungs.is_empty() => {
                let button = |ui: &mut Ui, (): &mut ()| {
                    if ui.button(say!("night-ladder-games")).clicked() {
                        shell.ask(Command::ShowTable(league));
                    }
                };
                let note = say!("night-ladder-note");
                widgets::split_row(ui, &mut (), button, |ui, ()| {
                    drop(ui.add(egui::Label::new(RichText::new(note).weak()).wrap()))
                });
                show_table(ui, rungs);
            }
            _ => {
                let advice = say!("night-ladder-not-begun-advice");
                widgets::empty_state(ui, say!("night-ladder-not-begun"), advice, None);
            }
        }
    }
}

fn show_table(ui: &mut Ui, rungs: &[Rung]) {
    let palette = theme::palette(ui);
    let reach = rungs.iter().filter_map(|rung| rung.rating).map(|(elo, margin)| elo.abs() + margin).fold(1.0, f64::max);
    let name_width = (ui.available_width() * 0.3).clamp(150.0, 380.0);
    TableBuilder::new(ui)
        .striped(true)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .cell_layout(Layout::left_to_right(Align::Center))
        .column(Column::exact(44.0))
        .column(Column::exact(name_width).clip(true))
        .column(Column::exact(56.0))
        .column(Column::exact(104.0))
        .column(Column::remainder())
        .column(Column::exact(136.0))
        .header(theme::ROW_HEIGHT, |mut header| {
            let rank = format!(" {}", say!("night-ladder-column-rank"));
            for title in [
                rank.as_str(),
                say!("night-ladder-column-player"),
                say!("night-ladder-column-version"),
                say!("night-ladder-column-rating"),
                say!("night-ladder-column-range"),
                say!("night-ladder-column-games"),
            ] {
                header.col(|ui| drop(ui.weak(title)));
            }
        })
        .body(|body| {
            body.rows(34.0, rungs.len(), |mut row| {
                let rung = &rungs[row.index()];
                let games = match rung.is_provisional {
                    true => say!("night-ladder-too-few-games", count = rung.games),
                    false => wording::thousands(rung.games),
                };
                row.col(|ui| drop(ui.weak(format!(" {}", rung.rank))));
                row.col(|ui| drop(widgets::cut_label(ui, RichText::new(&rung.name).size(16.0))));
                row.col(|ui| drop(ui.weak(rung.version.map(|version| version.to_string()).unwrap_or_default())));
                row.col(|ui| drop(ui.colored_label(palette.accent, rating(rung))));
                row.col(|ui| rung.rating.into_iter().for_each(|rating| paint_range(ui, rating, reach)));
                row.col(|ui| drop(ui.weak(games)));
            });
        });
}

fn paint_range(ui: &Ui, (elo, margin): (f64, f64), reach: f64) {
    let palette = theme::palette(ui);
    let rect = ui.max_rect().shrink2(egui::vec2(8.0, 0.0));
    let at = |elo: f64| rect.center().x + (elo / reach) as f32 * rect.width() / 2.0;
    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, palette.line));
    ui.painter().hline(Rangef::new(at(elo - margin), at(elo + margin)), rect.center().y, (4.0, palette.muted));
    ui.painter().circle_filled(pos2(at(elo), rect.center().y), 5.0, palette.accent);
}
