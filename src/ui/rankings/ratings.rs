//! Ratings with their error bars, and an SPRT as it goes.

use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};
use egui_extras::{Column, TableBuilder};
use egui_plot::{HLine, Line, Plot};

use crate::competition::{self, Crosstable, Rating, Tally};
use crate::store::{self, LeagueId, Outline, Store};
use crate::ui::backend::{Backend, Query};
use crate::ui::{theme, widgets};

const SAMPLES: u32 = 150;

#[derive(Default)]
pub struct RatingsPage {
    ratings: Query<LeagueId, Vec<Rating>>,
    news: Query<LeagueId, Option<String>>,
    /// The log-likelihood ratio after each sampled number of games.
    course: Query<LeagueId, Vec<[f64; 2]>>,
}

fn read_course(store: &Store, id: LeagueId) -> store::Result<Vec<[f64; 2]>> {
    let league = store.league_row(id)?;
    let plan = store.plan(id)?;
    let mut results = Crosstable::new(2);
    let mut points = vec![[0.0, 0.0]];
    let stride = league.played.div_ceil(SAMPLES).next_multiple_of(2).max(2);
    let mut twins = competition::Twins::default();
    store.each_result(id, |number, seats, result| {
        twins.add(
            &mut results,
            number,
            plan.fixture(number).and_then(|fixture| fixture.twin),
            seats,
            Tally::of(result),
        );
        let played = results.total(0).played();
        if played.is_multiple_of(stride) || played == league.played {
            points.extend(league.settings.sprt.map(|sprt| [played.into(), sprt.llr(results.meeting(0, 1))]));
        }
    })?;
    Ok(points)
}

impl RatingsPage {
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, backend: &Backend) {
        let id = table.league.id;
        let palette = theme::palette(ui);
        let Some(ratings) = self.ratings.get(backend, id, Store::ratings) else {
            return;
        };
        if table.league.settings.sprt.is_some() {
            let news = self.news.get(backend, id, |store, id| Ok(store.table(id)?.sprt_news()));
            ui.label(news.as_deref().and_then(Option::as_deref).unwrap_or_default());
        }
        if let Some(sprt) = table.league.settings.sprt.filter(|_| !table.league.is_practice) {
            let [lower, upper] = sprt.bounds();
            let course = self.course.get(backend, id, read_course).unwrap_or_default();
            let plot = Plot::new(("sprt", id))
                .height((ui.available_height() - 130.0).max(80.0))
                .show_grid(false)
                .x_axis_label(say!("rankings-games-played"));
            let plot = plot
                .include_y(lower * 1.1)
                .include_y(upper * 1.1)
                .allow_drag(false)
                .allow_zoom(false)
                .allow_scroll(false);
            ui.name_inputs(say!("rankings-sprt-plot"), |ui| {
                plot.show(ui, |plot| {
                    plot.hline(HLine::new(say!("rankings-sprt-stronger"), upper).color(palette.good));
                    plot.hline(HLine::new(say!("rankings-sprt-no-gain"), lower).color(palette.bad));
                    plot.line(Line::new(say!("rankings-sprt-ratio"), course.to_vec()).color(palette.accent).width(2.0));
                })
            });
        } else if ratings.is_empty() {
            widgets::empty_state(ui, say!("rankings-no-ratings"), say!("rankings-no-ratings-advice"), None);
            return;
        }
        show_list(ui, table, &ratings);
    }
}

fn show_list(ui: &mut Ui, table: &Outline, ratings: &[Rating]) {
    let palette = theme::palette(ui);
    let reach = ratings.iter().map(|row| row.elo.abs() + row.margin).fold(1.0, f64::max);
    let name_width = (ui.available_width() * 0.36).clamp(160.0, 320.0);
    TableBuilder::new(ui)
        .striped(true)
        .min_scrolled_height(0.0)
        .auto_shrink(false)
        .cell_layout(Layout::left_to_right(Align::Center))
        .column(Column::exact(name_width).clip(true))
        .column(Column::exact(96.0))
        .column(Column::remainder())
        .column(Column::exact(104.0))
        .header(theme::ROW_HEIGHT, |mut header| {
            header.col(|ui| drop(ui.weak(format!(" {}", say!("rankings-player")))));
            for title in
                [say!("rankings-column-elo"), say!("rankings-column-range"), say!("rankings-column-above-next")]
            {
                header.col(|ui| drop(ui.weak(title)));
            }
        })
        .body(|body| {
            body.rows(34.0, ratings.len(), |mut row| {
                let Rating { seat, elo, margin, superiority } = ratings[row.index()];
                row.col(|ui| {
                    drop(widgets::cut_label(
                        ui,
                        RichText::new(format!(" {}", table.names.get(seat).map_or("", String::as_str))).size(16.0),
                    ))
                });
                row.col(|ui| drop(ui.label(RichText::new(format!("{elo:+.0} ± {margin:.0}")).color(palette.accent))));
                row.col(|ui| {
                    let rect = ui.max_rect().shrink2(vec2(8.0, 0.0));
                    let at = |elo: f64| rect.center() + vec2((elo / reach) as f32 * rect.width() / 2.0, 0.0);
                    ui.painter().vline(rect.center().x, rect.y_range(), (1.0, palette.line));
                    ui.painter().rect_filled(
                        egui::Rect::from_two_pos(at(elo - margin), at(elo + margin)).expand(2.0),
                        2,
                        palette.muted,
                    );
                    ui.painter().circle_filled(at(elo), 5.0, palette.accent);
                });
                let likely = |chance: f64| say!("rankings-likely", percent = format!("{:.0}", 100.0 * chance));
                row.col(|ui| drop(ui.weak(superiority.map(likely).unwrap_or_default())));
            });
        });
}
