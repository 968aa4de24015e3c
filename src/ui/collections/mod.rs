//! The Collections tab: imported games, and the search among them or among the games of a league.

mod commands;
mod dialogs;
mod finding;
mod form;
mod games;
mod heading;
mod importing;
mod indexing;
mod openings;
mod position;
mod skipped;

use eframe::egui::{Event, Ui};
use strum::VariantArray;

use super::backend::Query;
use super::rankings::{CrosstablePage, table};
use super::widgets::{self, Edge};
use super::{Command, Shell, theme};
use crate::desk::collections::Filter;
use crate::store::{self, GameFilter, LeagueId, LeagueRow, Outline, Store};
pub use commands::CollectionsCommand;
pub use finding::Finding;
pub use importing::Source;
pub use indexing::Indexing;
pub use openings::{OpeningsPage, opening_label};

/// Of each kind.
const LISTED: u32 = 500;
/// Of the width, for the board.
const POSITION_SHARE: f32 = 0.235;

#[derive(Clone, Copy, Default, PartialEq, VariantArray)]
enum Page {
    #[default]
    Games,
    Openings,
    Table,
    Crosstable,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Games => say!("collections-games"),
            Page::Openings => say!("collections-openings"),
            Page::Table => say!("collections-table"),
            Page::Crosstable => say!("collections-crosstable"),
        }
    }
}

/// What the user can choose from.
struct Choices {
    leagues: Vec<LeagueRow>,
    /// The one that was asked for, or else the newest collection.
    current: Option<LeagueRow>,
}

#[derive(Default)]
pub struct Collections {
    selected: Option<LeagueId>,
    choices: Query<Option<LeagueId>, Choices>,
    screen: Screen,
    pub dialogs: dialogs::Dialogs,
}

/// All that is about one collection.
#[derive(Default)]
struct Screen {
    page: Page,
    /// Without the position.
    filter: Filter,
    position: position::PositionField,
    indexing: Indexing,
    games: games::GameList,
    openings: OpeningsPage,
    outline: Query<LeagueId, Outline>,
    crosstable: CrosstablePage,
}

fn read_choices(store: &Store, wanted: Option<LeagueId>) -> store::Result<Choices> {
    let collections = store.collections(LISTED)?;
    let current = wanted.and_then(|id| store.league_row(id).ok()).or_else(|| collections.first().cloned());
    Ok(Choices { leagues: [collections, store.played_leagues(LISTED)?].concat(), current })
}

impl Collections {
    fn select(&mut self, league: Option<LeagueId>) {
        if std::mem::replace(&mut self.selected, league) != league {
            self.screen = Screen::default();
        }
    }

    fn find(&mut self, finding: Finding) {
        self.select(Some(finding.league));
        self.screen.find(finding);
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some((asked, choices)) = self.choices.latest(shell.backend, self.selected, read_choices) else { return };
        if asked == self.selected {
            self.select(choices.current.as_ref().map(|league| league.id));
        }
        if choices.current.as_ref().map(|league| league.id) != self.selected {
            return;
        }
        self.take_paste(ui, choices.current.as_ref(), shell);
        let Some(league) = &choices.current else { return heading::show_welcome(ui, shell) };
        let before = self.screen.filter.clone();
        let chosen = widgets::card(ui, |ui| {
            let chosen = heading::show(ui, &choices.leagues, league, shell);
            form::show(ui, league.settings.game, &mut self.screen.filter);
            chosen
        });
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        self.screen.show(ui, league, self.screen.filter != before, shell);
        if chosen.is_some() {
            self.select(chosen);
        }
    }

    /// A paste that no text field wants is a position to search for, or games to import.
    fn take_paste(&mut self, ui: &Ui, league: Option<&LeagueRow>, shell: &mut Shell<'_>) {
        let text_of = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let pasted = ui.input(|input| input.events.iter().find_map(text_of));
        let Some(text) = pasted.filter(|_| !ui.ctx().text_edit_focused()) else { return };
        if league.is_some_and(|league| position::is_position(&league.settings, &text)) {
            self.screen.position.go_to(text.trim().into());
            self.screen.page = Page::Games;
        } else {
            let game = league.map_or(shell.game, |league| league.settings.game);
            let into = league.filter(|league| league.is_collection()).map(|league| league.id);
            shell.ask(CollectionsCommand::Offer(Source::Text(text, game), into).into());
        }
    }
}

impl Screen {
    fn find(&mut self, Finding { filter, position, .. }: Finding) {
        self.position.restore(position, filter.position);
        self.filter = Filter { position: None, ..filter };
        self.page = Page::Games;
    }

    fn show(&mut self, ui: &mut Ui, league: &LeagueRow, mut has_search_changed: bool, shell: &mut Shell<'_>) {
        let game = league.settings.game;
        if game.abilities().has_squares() {
            let width = (ui.available_width() * POSITION_SHARE).round().max(position::LEAST_WIDTH);
            has_search_changed |= widgets::strip(ui, "position", Edge::Left, width, |ui| {
                widgets::full_card(ui, |ui| self.position.show(ui, league, shell))
            });
        }
        // The tables are of all games.
        if has_search_changed && self.page != Page::Openings {
            self.page = Page::Games;
        }
        widgets::full_card(ui, |ui| {
            self.show_page_buttons(ui, league, shell);
            self.indexing.keep_up(ui, league.id, shell.backend);
            match (self.page, self.position.key()) {
                (Page::Table | Page::Crosstable, _) => self.show_table(ui, league.id, shell),
                (_, Err(why)) => show_refusal(ui, say!("collections-position-unreadable"), &why),
                (page, Ok(key)) => {
                    let filter = Filter { position: key, ..self.filter.clone() };
                    let finding = Finding { league: league.id, filter, position: self.position.text().into() };
                    if page == Page::Games {
                        self.games.show(ui, game, finding, shell);
                    } else {
                        self.openings.show(ui, game, finding, shell);
                    }
                }
            }
        });
    }

    fn show_page_buttons(&mut self, ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
        let clear = |ui: &mut Ui, screen: &mut Screen| {
            let is_searching = screen.filter != Filter::default() || !screen.position.text().is_empty();
            if is_searching && ui.button(say!("collections-clear-search")).clicked() {
                screen.filter = Filter::default();
                screen.position.restore(String::new(), None);
            }
        };
        widgets::split_row(ui, self, clear, |ui, screen| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let is_offered = |page: &&Page| **page != Page::Openings || league.settings.game.abilities().has_squares();
            for &page in Page::VARIANTS.iter().filter(is_offered) {
                ui.selectable_value(&mut screen.page, page, page.title());
            }
            let hint = say!("collections-ratings-hint");
            if ui.selectable_label(false, say!("collections-ratings")).on_hover_text(hint).clicked() {
                shell.ask(Command::ShowTable(league.id));
            }
        });
    }

    fn show_table(&mut self, ui: &mut Ui, league: LeagueId, shell: &mut Shell<'_>) {
        let read = self.outline.latest_slowly(shell.backend, league, Store::outline);
        let Some((_, outline)) = read else { return drop(ui.weak(say!("collections-adding-up"))) };
        let mut clicked = GameFilter::default();
        if self.page == Page::Table {
            table::show(ui, &outline, &mut clicked);
        } else {
            self.crosstable.show(ui, &outline, &mut clicked, shell.backend);
        }
        if clicked != GameFilter::default() {
            shell.ask(CollectionsCommand::Find(Finding::of_cell(&outline, clicked)).into());
        }
    }
}

fn show_refusal(ui: &mut Ui, title: &str, why: &str) {
    widgets::empty_state(ui, title, &super::wording::sentence(why), None);
}
