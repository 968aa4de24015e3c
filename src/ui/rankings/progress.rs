//! The leaders' points, game by game.

use eframe::egui::Ui;
use egui_plot::{Corner, Legend, Line, Plot};

use crate::competition::Tally;
use crate::games::PerSide;
use crate::store::{self, LeagueId, Store, Table};
use crate::ui::backend::{Backend, Query};
use crate::ui::theme;

const SAMPLES: u32 = 200;

/// For each seat, its points after each sampled number of games.
pub type Race = Vec<Vec<[f64; 2]>>;

fn read(store: &Store, id: LeagueId) -> store::Result<Race> {
    let league = store.league_row(id)?;
    let (worth, stride) = (league.settings.points, league.played.div_ceil(SAMPLES).max(1));
    let (mut points, mut count) = (vec![0.0; league.players as usize], 0u32);
    let mut race: Race = vec![vec![[0.0, 0.0]]; points.len()];
    store.each_result(id, |_, PerSide([first, second]), result| {
        points[first] += Tally::of(result).points(worth);
        points[second] += Tally::of(result).reversed().points(worth);
        count += 1;
        if count.is_multiple_of(stride) || count == league.played {
            race.iter_mut().zip(&points).for_each(|(line, &points)| line.push([count.into(), points]));
        }
    })?;
    Ok(race)
}

pub fn show(ui: &mut Ui, table: &Table, query: &mut Query<LeagueId, Race>, backend: &Backend) {
    let (id, colours) = (table.league.id, theme::palette(ui).series);
    let Some(race) = query.get(backend, id, read) else { return };
    let plot =
        Plot::new(("progress", id)).legend(Legend::default().position(Corner::LeftTop).follow_insertion_order(true));
    let plot = plot
        .show_grid(false)
        .x_axis_label("Games played")
        .y_axis_label("Points")
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false);
    ui.name_inputs("Points over the league", |ui| {
        plot.show(ui, |plot| {
            for (standing, colour) in table.standings.iter().zip(colours) {
                plot.line(Line::new(&table.names[standing.seat], race[standing.seat].clone()).color(colour).width(2.0));
            }
        });
    });
}
