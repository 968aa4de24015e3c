//! The games of all leagues, by player, result, reason and league.

use eframe::egui::{self, RichText, Ui};
use strum::VariantArray;

use super::game_row::show_game;
use crate::games::Reason;
use crate::store::{GameId, GameRow, LeagueId, LeagueRow, Outcome, Search};
use crate::ui::arena::commands::Listing;
use crate::ui::backend::Query;
use crate::ui::{Shell, theme, widgets, wording};

const PAGE: usize = 200;
const LEAGUE_WIDTH: f32 = 200.0;

#[derive(Default)]
pub struct Browser {
    search: Search,
    /// Where each earlier page began.
    trail: Vec<Option<GameId>>,
    games: Query<Search, Vec<(GameRow, String)>>,
}

impl Browser {
    pub fn new(search: Search) -> Browser {
        Browser { search, ..Browser::default() }
    }

    /// Returns whether it stays open.
    pub fn show(&mut self, ui: &mut Ui, leagues: &[LeagueRow], shell: &mut Shell<'_>) -> bool {
        let before = self.search.clone();
        let mut stays = true;
        let back = |ui: &mut Ui, _: &mut Search| stays = !ui.button(say!("rankings-back-to-table")).clicked();
        widgets::card(ui, |ui| {
            widgets::split_row(ui, &mut self.search, back, |ui, search| show_filters(ui, search, leagues))
        });
        if self.search != before {
            self.search.before = None;
            self.trail = Vec::new();
        }
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        let read = self.games.latest(shell.backend, self.search.clone(), |store, search| {
            store.snapshot(|| store.browse(&search, PAGE as u32 + 1))
        });
        widgets::full_card(ui, |ui| read.inspect(|(_, games)| self.show_page(ui, games, shell)));
        stays
    }

    fn show_page(&mut self, ui: &mut Ui, games: &[(GameRow, String)], shell: &mut Shell<'_>) {
        if games.is_empty() {
            widgets::empty_state(ui, say!("rankings-no-game-fits"), say!("rankings-no-game-fits-advice"), None);
            return;
        }
        let has_more = games.len() > PAGE;
        let games = &games[..games.len().min(PAGE)];
        let first = self.trail.len() * PAGE;
        let turn = |ui: &mut Ui, (): &mut ()| {
            if ui.add_enabled(has_more, egui::Button::new(say!("rankings-older"))).clicked() {
                self.trail.push(std::mem::replace(&mut self.search.before, games.last().map(|(game, _)| game.id())));
            }
            if ui.add_enabled(!self.trail.is_empty(), egui::Button::new(say!("rankings-newer"))).clicked() {
                self.search.before = self.trail.pop().flatten();
            }
        };
        let count = if has_more || first > 0 {
            say!("rankings-games-from-to", first = first + 1, last = first + games.len())
        } else {
            say!("count-games", count = games.len())
        };
        widgets::split_row(ui, &mut (), turn, |ui, ()| drop(ui.weak(count)));
        ui.spacing_mut().item_spacing.y = 0.0;
        let listing = Listing::Search(Search { before: None, ..self.search.clone() });
        egui::ScrollArea::vertical().id_salt(games[0].0.id()).auto_shrink(false).show_rows(
            ui,
            theme::ROW_HEIGHT,
            games.len(),
            |ui, rows| {
                for (game, league) in &games[rows] {
                    ui.horizontal(|ui| {
                        let left = ui.cursor().left();
                        ui.allocate_ui(egui::vec2(LEAGUE_WIDTH, theme::ROW_HEIGHT), |ui| {
                            widgets::cut_label(ui, RichText::new(league).weak())
                        });
                        ui.add_space((left + LEAGUE_WIDTH - ui.cursor().left()).max(0.0));
                        show_game(ui, game, &listing, shell);
                    });
                }
            },
        );
    }
}

fn outcome_title(outcome: &Option<Outcome>) -> String {
    match outcome {
        None => say!("rankings-any-result"),
        Some(Outcome::Won) => say!("rankings-outcome-won"),
        Some(Outcome::Lost) => say!("rankings-outcome-lost"),
        Some(Outcome::Draw) => say!("rankings-outcome-draw"),
        Some(Outcome::First) => say!("rankings-outcome-first"),
        Some(Outcome::Second) => say!("rankings-outcome-second"),
    }
    .into()
}

fn show_filters(ui: &mut Ui, search: &mut Search, leagues: &[LeagueRow]) {
    fn any<T>(choices: impl IntoIterator<Item = T>) -> impl Iterator<Item = Option<T>> {
        std::iter::once(None).chain(choices.into_iter().map(Some))
    }
    widgets::hinted_field(ui, say!("rankings-player"), say!("rankings-any-player"), 180.0, &mut search.player);
    let outcomes = any(Outcome::VARIANTS.iter().copied());
    widgets::choose(ui, say!("rankings-result"), 170.0, &mut search.outcome, outcomes, outcome_title);
    let name = |reason: &Option<Reason>| {
        reason.map_or(say!("rankings-any-reason").into(), |reason| wording::sentence(reason.title()))
    };
    let reasons = any(Reason::VARIANTS.iter().copied());
    widgets::choose(ui, say!("rankings-reason"), 170.0, &mut search.reason, reasons, name);
    let name = |id: &Option<LeagueId>| {
        leagues
            .iter()
            .find(|league| Some(league.id) == *id)
            .map_or(say!("rankings-any-league").into(), |league| league.settings.name.clone())
    };
    let ids = any(leagues.iter().map(|league| league.id));
    widgets::choose(ui, say!("rankings-league"), 220.0, &mut search.league, ids, name);
}
