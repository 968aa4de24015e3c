//! A tile for each table of each league that this window plays.

use std::collections::BTreeMap;
use std::sync::Arc;

use eframe::egui::Ui;

use super::tile::{CLOCK_REFRESH, Tile};
use crate::desk::Runs;
use crate::runner::Control;
use crate::store::LeagueId;

/// Taking up a game replays its turns, so one frame takes up only a few.
const NEW_GAMES_A_FRAME: usize = 4;

#[derive(Default)]
pub struct Tables {
    /// A run stays until its last results have been seen.
    runs: BTreeMap<i64, Run>,
}

struct Run {
    league: LeagueId,
    control: Arc<Control>,
    /// By table. One without a tile gets it in a frame or two.
    tiles: BTreeMap<usize, Option<Tile>>,
}

impl Tables {
    /// A tile whose result has been seen goes on with the game that its table has now, however many came between.
    pub fn follow(&mut self, ui: &Ui, runs: &Runs) {
        for (league, control) in runs.iter() {
            if !control.is_paused() {
                ui.ctx().request_repaint_after(CLOCK_REFRESH);
            }
            let new = || Run { league, control: control.clone(), tiles: BTreeMap::new() };
            self.runs.entry(league.0).or_insert_with(new).control = control.clone();
        }
        self.runs.retain(|_, run| {
            runs.get(run.league).is_some() || run.tiles.values().flatten().any(|tile| !tile.may_be_replaced(ui))
        });
        let mut allowance = NEW_GAMES_A_FRAME;
        for run in self.runs.values_mut() {
            for game in run.control.live_games() {
                let place = run.tiles.entry(game.table).or_default();
                if place.as_ref().is_some_and(|tile| tile.shows(&game) || !tile.may_be_replaced(ui)) {
                    continue;
                }
                if allowance == 0 {
                    ui.ctx().request_repaint();
                } else {
                    allowance -= 1;
                    *place = Tile::of_live(&game);
                }
            }
        }
    }

    pub fn leagues(&self) -> Vec<LeagueId> {
        self.runs.values().map(|run| run.league).collect()
    }

    /// Always in the same order, each with its league and table.
    pub fn places(&mut self) -> Vec<(LeagueId, usize, Option<&mut Tile>)> {
        let places = self.runs.values_mut().flat_map(|Run { league, tiles, .. }| {
            let league = *league;
            tiles.iter_mut().map(move |(&table, tile)| (league, table, tile.as_mut()))
        });
        places.collect()
    }
}
