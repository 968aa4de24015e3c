//! The leaders' points, game by game.

use eframe::egui::Ui;
use egui_plot::{Corner, Legend, Line, Plot};

use crate::competition::Tally;
use crate::games::PerSide;
use crate::store::{self, LeagueId, Outline, Store};
use crate::ui::backend::{Backend, Query};
use crate::ui::theme;

const SAMPLES: u32 = 200;
const LINES: usize = 8;

/// For each of the leaders, its name and its points after each sampled number of games.
pub type Race = Vec<(String, Vec<[f64; 2]>)>;

fn read(store: &Store, id: LeagueId) -> store::Result<Race> {
    let Outline { league, names, standings } = store.outline(id)?;
    let worth = league.settings.points;
    let stride = league.played.div_ceil(SAMPLES).max(1);
    let leaders = &standings[..standings.len().min(LINES)];
    let mut points = vec![0.0; leaders.len()];
    let mut count = 0u32;
    let mut race: Race = leaders.iter().map(|row| (names[row.seat].clone(), vec![[0.0, 0.0]])).collect();
    store.each_result(id, |_, PerSide([first, second]), result| {
        for (seat, tally) in [(first, Tally::of(result)), (second, Tally::of(result).reversed())] {
            leaders.iter().position(|row| row.seat == seat).inspect(|&place| points[place] += tally.points(worth));
        }
        count += 1;
        if count.is_multiple_of(stride) || count == league.played {
            race.iter_mut().zip(&points).for_each(|((_, line), &points)| line.push([count.into(), points]));
        }
    })?;
    Ok(race)
}

pub fn show(ui: &mut Ui, table: &Outline, query: &mut Query<LeagueId, Race>, backend: &Backend) {
    let id = table.league.id;
    let colours = theme::palette(ui).series;
    let Some(race) = query.get(backend, id, read) else { return };
    let plot =
        Plot::new(("progress", id)).legend(Legend::default().position(Corner::LeftTop).follow_insertion_order(true));
    let plot = plot
        .show_grid(false)
        .x_axis_label(say!("rankings-games-played"))
        .y_axis_label(say!("rankings-points"))
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false);
    ui.name_inputs(say!("rankings-progress-plot"), |ui| {
        plot.show(ui, |plot| {
            for ((name, line), colour) in race.iter().zip(colours) {
                plot.line(Line::new(name, line.clone()).color(colour).width(2.0));
            }
        });
    });
}
