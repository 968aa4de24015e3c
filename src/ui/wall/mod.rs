//! The Live tab: every game that is being played. The projector and Home use its cards too.

pub mod captions;
pub mod card;
pub mod commands;
pub mod layout;
mod leagues;
mod overview;
pub mod scores;
mod spotlight;
mod stored;
mod tables;
pub mod text;
mod tile;

use eframe::egui::{Id, Ui};

use super::backend::Query;
use super::{Command, Shell, theme, widgets};
use crate::store::LeagueId;
use commands::WallCommand;
use overview::Overview;
pub use spotlight::Spotlight;
use stored::StoredTiles;
use tables::Tables;

/// A command that is killed writes nothing to the store, so the wall looks now and then whether it still plays.
const ELSEWHERE_SECONDS: f32 = 2.0;

#[derive(Default)]
pub struct Wall {
    tables: Tables,
    stored: StoredTiles,
    /// By this window's leagues, and `looks`.
    overview: Query<(Vec<LeagueId>, u64), Overview>,
    looks: u64,
}

impl Wall {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.tables.follow(ui, shell.runs);
        let key = (self.tables.leagues(), self.looks);
        let answer = self.overview.latest(shell.backend, key, |store, (own, _)| overview::read(store, &own));
        let Some((_, overview)) = answer else { return };
        if !overview.elsewhere.is_empty() {
            self.looks = (ui.input(|input| input.time) / f64::from(ELSEWHERE_SECONDS)) as u64;
            ui.ctx().request_repaint_after_secs(ELSEWHERE_SECONDS / 2.0);
        }
        let is_running = !overview.own.is_empty() || !overview.elsewhere.is_empty();
        self.stored.follow(ui, &overview.games, is_running);
        if is_running {
            leagues::show(ui, &overview, shell);
            ui.add_space(theme::GAP / 3.0);
        } else if !overview.games.is_empty() {
            leagues::show_idle(ui, shell);
        } else {
            return widgets::full_card(ui, |ui| {
                if widgets::empty_state(ui, say!("wall-idle"), say!("wall-idle-advice"), Some(say!("wall-demo"))) {
                    shell.ask(Command::Wall(WallCommand::PlayDemo(shell.game)));
                }
            });
        }
        self.show_tiles(ui, &overview, shell);
    }

    fn show_tiles(&mut self, ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
        // A league's tiles wait for its name, or they would share a frame with the latest results.
        let running = self.tables.places().into_iter().filter_map(|(id, table, tile)| {
            let league = overview.own.iter().find(|league| league.id == id)?;
            Some((Id::unique(("table", id.0, table)), &league.settings.name, tile))
        });
        let stored = self.stored.tiles.iter_mut().enumerate();
        let stored = stored.map(|(place, (league, tile))| (Id::unique(("result", place)), &*league, Some(tile)));
        let places: Vec<_> = running.chain(stored).collect();
        if places.is_empty() {
            let advice = match overview.own.is_empty() {
                true => say!("wall-waiting-elsewhere"),
                false => say!("wall-waiting-here"),
            };
            widgets::full_card(ui, |ui| widgets::empty_state(ui, say!("wall-waiting"), advice, None));
        }
        let rects = layout::grid(ui.available_rect_before_wrap(), places.len(), layout::text_size);
        for ((place, league, tile), rect) in places.into_iter().zip(rects) {
            match tile {
                Some(tile) => tile.show(ui, place, rect, league, shell),
                None => _ = ui.painter().rect_filled(rect, 8, theme::palette(ui).card),
            }
        }
    }
}
