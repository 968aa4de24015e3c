//! Whose games the explorer counts: a collection or a league, and in it perhaps one player or some years.

use std::sync::Arc;

use eframe::egui::containers::menu::{MenuButton, MenuConfig};
use eframe::egui::{Button, PopupCloseBehavior, Ui};

use crate::desk::collections::Filter;
use crate::games::{Game, Side};
use crate::store::{self, LeagueId, LeagueRow, Store};
use crate::ui::backend::Query;
use crate::ui::{Backend, widgets, wording};

/// The newest of all games together.
const MOST_LISTED: u32 = 200;

/// With fewer games, the league of the game on show has too little to say, and the largest is chosen.
const ENOUGH_GAMES: u32 = 10;

const FIELD_WIDTH: f32 = 220.0;

type Subject = (&'static dyn Game, Option<LeagueId>);

#[derive(Default)]
pub struct Source {
    leagues: Query<Subject, Vec<LeagueRow>>,
    chosen: Option<LeagueId>,
    pub filter: Filter,
}

/// The collections first.
fn read(store: &Store, (game, own): Subject) -> store::Result<Vec<LeagueRow>> {
    let mut leagues = store.collections(MOST_LISTED)?;
    leagues.extend(store.played_leagues(MOST_LISTED)?);
    let unlisted = own.filter(|&own| leagues.iter().all(|league| league.id != own));
    leagues.extend(unlisted.and_then(|own| store.league_row(own).ok()));
    leagues.retain(|league| league.settings.game == game && league.played > 0);
    Ok(leagues)
}

impl Source {
    /// `None` until they have been read.
    pub fn leagues(
        &mut self,
        game: &'static dyn Game,
        own: Option<LeagueId>,
        backend: &Backend,
    ) -> Option<Arc<Vec<LeagueRow>>> {
        let ((asked, _), leagues) = self.leagues.latest(backend, (game, own), read)?;
        (asked == game).then_some(leagues)
    }

    pub fn is_filtered(&self) -> bool {
        !self.filter.player.trim().is_empty() || !self.filter.date.trim().is_empty()
    }

    /// Returns the one to explore, or `None` if there is none.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        game: &dyn Game,
        leagues: &[LeagueRow],
        own: Option<LeagueId>,
    ) -> Option<LeagueId> {
        let find = |id: Option<LeagueId>| leagues.iter().find(|league| Some(league.id) == id);
        let usual = || find(own).filter(|own| own.played >= ENOUGH_GAMES);
        let largest = || leagues.iter().max_by_key(|league| league.played);
        let mut current = find(self.chosen).or_else(usual).or_else(largest)?.id;
        let name = |id: &LeagueId| {
            let describe =
                |league: &LeagueRow| format!("{} ({})", league.settings.name, wording::thousands(league.played));
            find(Some(*id)).map(describe).unwrap_or_default()
        };
        let filter = |ui: &mut Ui, source: &mut Source| source.show_filter(ui, game);
        widgets::split_row(ui, self, filter, |ui, source| {
            let ids = leagues.iter().map(|league| league.id);
            if widgets::choose(ui, say!("arena-explorer-source"), ui.available_width(), &mut current, ids, name) {
                source.chosen = Some(current);
            }
        });
        Some(current)
    }

    fn show_filter(&mut self, ui: &mut Ui, game: &dyn Game) {
        let stays_open = MenuConfig::new().close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let button = Button::new(say!("arena-explorer-filter")).selected(self.is_filtered());
        MenuButton::from_button(button).config(stays_open).ui(ui, |ui| {
            let filter = &mut self.filter;
            ui.weak(say!("arena-explorer-filter-player"));
            widgets::hinted_field(
                ui,
                say!("arena-explorer-filter-name"),
                say!("arena-explorer-filter-name-hint"),
                FIELD_WIDTH,
                &mut filter.player,
            );
            let has_player = !filter.player.trim().is_empty();
            filter.side.take_if(|_| !has_player);
            ui.add_enabled_ui(has_player, |ui| {
                ui.horizontal(|ui| {
                    ui.selectable_value(&mut filter.side, None, say!("arena-explorer-filter-either-side"));
                    for side in Side::BOTH {
                        let label = say!("arena-explorer-filter-side", side = game.side_name(side));
                        ui.selectable_value(&mut filter.side, Some(side), label);
                    }
                });
            });
            ui.weak(say!("arena-explorer-filter-date"));
            widgets::hinted_field(
                ui,
                say!("arena-explorer-filter-years"),
                say!("arena-explorer-filter-years-hint"),
                FIELD_WIDTH,
                &mut filter.date,
            );
            if ui.button(say!("arena-explorer-filter-clear")).clicked() {
                *filter = Filter::default();
                ui.close();
            }
        });
    }
}
