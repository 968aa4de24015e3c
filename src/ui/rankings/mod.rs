//! The Rankings tab: a league's table, crosstable, progress and profiles. Any cell leads to its games.

mod bracket;
mod browser;
mod cells;
pub mod chooser;
mod crosstable;
mod export_menu;
mod game_row;
mod games;
mod ladder;
mod profile;
mod progress;
mod ratings;
mod roster;
pub mod table;

use eframe::egui::{RichText, Ui};
use strum::VariantArray;

use super::backend::Query;
use super::collections::{CollectionsCommand, Finding, Indexing, OpeningsPage};
use super::people::{self, PairingsPage};
use super::widgets::{self, Edge, league_controls};
use super::{Command, Shell, theme};
use crate::competition::Format;
use crate::store::{ClubId, GameFilter, LeagueId, LeagueRow, LeagueTable, Outline, Search, Store};
pub use crosstable::CrosstablePage;
pub use export_menu::export_menu;
use games::GameList;

/// Of the width, beside the pairings.
const STANDINGS_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Default, PartialEq, VariantArray)]
pub enum Page {
    #[default]
    Table,
    Pairings,
    Bracket,
    Crosstable,
    Ratings,
    Progress,
    Openings,
    Profile,
    Players,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Table => say!("rankings-page-table"),
            Page::Pairings => say!("rankings-page-pairings"),
            Page::Bracket => say!("rankings-page-bracket"),
            Page::Crosstable => say!("rankings-page-crosstable"),
            Page::Ratings => say!("rankings-page-ratings"),
            Page::Progress => say!("rankings-page-progress"),
            Page::Openings => say!("rankings-page-openings"),
            Page::Profile => say!("rankings-page-profile"),
            Page::Players => say!("rankings-page-players"),
        }
    }
}

#[derive(Default)]
pub struct Rankings {
    /// Without one, the newest league, and practice or a collection only if there is no other.
    selected: Option<LeagueId>,
    pub page: Page,
    pub filter: GameFilter,
    leagues: Query<(), Vec<LeagueRow>>,
    outline: Query<LeagueId, Outline>,
    /// Only read for a bracket.
    table: Query<LeagueId, LeagueTable>,
    pub pairings: PairingsPage,
    roster: roster::RosterPage,
    crosstable: CrosstablePage,
    openings: OpeningsPage,
    indexing: Indexing,
    race: Query<LeagueId, progress::Race>,
    profile: profile::ProfilePage,
    games: GameList,
    /// While it is open, it fills the tab.
    browser: Option<browser::Browser>,
    /// So does this.
    ladder: Option<ladder::Ladder>,
    ratings: ratings::RatingsPage,
    /// Of the width, for the list of games, once the user has chosen.
    games_share: Option<f32>,
    /// The league that `page` was chosen for.
    paged: Option<LeagueId>,
}

impl Rankings {
    pub fn select(&mut self, league: LeagueId) {
        self.selected = Some(league);
        self.filter = GameFilter::default();
        self.browser = None;
        self.ladder = None;
        self.pairings.show_present_round();
    }

    pub fn show_pairings(&mut self, league: LeagueId) {
        self.select(league);
        self.page = Page::Pairings;
        self.paged = Some(league);
    }

    pub fn show_club(&mut self, club: ClubId) {
        self.browser = None;
        self.ladder = Some(ladder::Ladder::new(club));
    }

    pub fn browse(&mut self, search: Search) {
        self.browser = Some(browser::Browser::new(search));
        self.ladder = None;
    }

    pub fn forget(&mut self, league: LeagueId) {
        self.selected.take_if(|selected| *selected == league);
        self.filter = GameFilter::default();
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(leagues) = self.leagues.get(shell.backend, (), chooser::read) else {
            return;
        };
        if self.ladder.is_some() {
            self.ladder.take_if(|ladder| !ladder.show(ui, shell));
            return;
        }
        if self.browser.is_some() {
            self.browser.take_if(|browser| !browser.show(ui, &leagues, shell));
            return;
        }
        let Some(id) = self.selected.or(leagues.first().map(|league| league.id)) else {
            let advice = say!("rankings-none-yet-advice");
            if widgets::full_card(ui, |ui| {
                widgets::empty_state(ui, say!("rankings-none-yet"), advice, Some(say!("rankings-play-demo")))
            }) {
                shell.ask(Command::PlayDemo(crate::games::ALL[0]));
            }
            return;
        };
        let Some((_, table)) = self.outline.latest(shell.backend, id, |store, id| store.outline(id)) else { return };
        let has_bracket = table.league.settings.format == Format::Knockout;
        if [self.filter.player, self.filter.opponent].into_iter().flatten().any(|seat| seat >= table.names.len()) {
            self.filter = GameFilter::default();
        }
        widgets::card(ui, |ui| {
            self.show_heading(ui, &leagues, &table.league, shell);
            ui.label(RichText::new(facts(&table, shell)).weak());
            if let Some(protection) = &table.league.protection {
                let note = RichText::new(protection.sentence()).small();
                ui.label(if protection.is_whole() { note.weak() } else { note.color(theme::palette(ui).warning) });
            }
            if let Some(crowding) = table.league.crowding {
                ui.label(RichText::new(crowding.note()).small().color(theme::palette(ui).warning));
            }
        });
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        let is_offered = |page: &&Page| match page {
            Page::Pairings => table.league.has_people,
            Page::Bracket => has_bracket,
            Page::Openings => table.league.settings.game.abilities().has_squares(),
            Page::Players => !table.league.is_imported && !table.league.settings.is_ladder,
            _ => true,
        };
        // Until the chosen league has been read, the one before is on show.
        if table.league.id == id && self.paged.replace(id) != Some(id) {
            let usual = Some(self.page).filter(|page| is_offered(&page)).unwrap_or_default();
            self.page = if table.league.awaited > 0 {
                Page::Pairings
            } else if has_bracket {
                Page::Bracket
            } else if table.league.settings.sprt.is_some() {
                Page::Ratings
            } else {
                usual
            };
        }
        if self.page == Page::Pairings {
            widgets::strip(ui, "standings", Edge::Right, (ui.available_width() * STANDINGS_SHARE).floor(), |ui| {
                widgets::full_card(ui, |ui| people::standings::show(ui, &table));
            });
        } else if self.page != Page::Profile {
            // A profile has its own lists, and needs the room.
            let share = self.games_share.get_or_insert(0.42);
            widgets::resizable_strip(
                ui,
                || say!("rankings-width-of-games"),
                Edge::Right,
                share,
                |ui| {
                    widgets::full_card(ui, |ui| self.games.show(ui, &table, &mut self.filter, shell));
                },
            );
        }
        widgets::full_card(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 2.0;
                ui.spacing_mut().button_padding.x = 8.0;
                for &page in Page::VARIANTS.iter().filter(is_offered) {
                    ui.selectable_value(&mut self.page, page, page.title());
                }
            });
            match self.page {
                Page::Table => table::show(ui, &table, &mut self.filter),
                Page::Pairings => self.pairings.show(ui, &table.league, shell),
                Page::Players => self.roster.show(ui, &table, shell),
                Page::Progress => progress::show(ui, &table, &mut self.race, shell.backend),
                Page::Crosstable => self.crosstable.show(ui, &table, &mut self.filter, shell.backend),
                Page::Ratings => self.ratings.show(ui, &table, shell.backend),
                Page::Openings => {
                    self.indexing.keep_up(ui, table.league.id, shell.backend);
                    let finding = Finding::of_cell(&table, GameFilter { result: None, ..self.filter });
                    self.openings.show(ui, table.league.settings.game, finding, shell);
                }
                Page::Profile => self.profile.show(ui, &table, &mut self.filter, shell),
                Page::Bracket => {
                    if let Some(whole) = self.table.get(shell.backend, table.league.id, Store::table) {
                        whole.bracket.iter().for_each(|drawn| bracket::show(ui, &whole, drawn, &mut self.filter));
                    }
                }
            }
        });
    }

    fn show_heading(&mut self, ui: &mut Ui, leagues: &[LeagueRow], league: &LeagueRow, shell: &mut Shell<'_>) {
        let buttons = |ui: &mut Ui, shell: &mut &mut Shell<'_>| {
            if shell.runs.get(league.id).is_some() {
                if ui.button(say!("rankings-watch")).clicked() {
                    shell.ask(Command::Watch(league.id));
                }
            } else if ui.button(say!("rankings-delete")).clicked() {
                let question = say!("rankings-delete-question", name = league.settings.name, count = league.played);
                shell.ask(Command::Confirm {
                    question,
                    verb: say!("button-delete"),
                    then: Command::DeleteLeague(league.id).into(),
                });
            }
            export_menu(ui, league, shell);
            if league.is_collection() && ui.button(say!("rankings-search")).clicked() {
                shell.ask(CollectionsCommand::Find(Finding::all(league.id)).into());
            }
            if !league.is_imported {
                league_controls::room_button(ui, league, shell);
                league_controls::projector_button(ui, league, shell);
            }
            league_controls::buttons(ui, league, shell);
        };
        widgets::split_row(ui, &mut &mut *shell, buttons, |ui, _| {
            let folded: [chooser::Group; 2] = [
                (say!("rankings-group-practice"), |league| league.is_practice),
                (say!("rankings-group-collections"), LeagueRow::is_collection),
            ];
            if let Some(chosen) = chooser::show(ui, say!("rankings-league"), chooser::WIDTH, leagues, league, &folded) {
                self.select(chosen);
            }
        });
    }
}

fn facts(table: &Outline, shell: &Shell<'_>) -> String {
    let league = &table.league;
    let settings = &league.settings;
    let mut facts = vec![settings.game.title().to_owned(), league.format_title().into()];
    facts.extend((!league.is_imported).then(|| settings.time.to_string()));
    facts.push(league_controls::status(league, shell));
    facts.extend(settings.is_ladder.then(|| say!("rankings-ladder-order").into()));
    if let annulled @ 1.. = table.annulled_games() {
        facts.push(say!("rankings-annulled-games", count = annulled));
    }
    facts.join(" · ")
}
