//! "My games": those that are unfinished, those that have ended, and each person's results.

use eframe::egui::{self, RichText, Ui};

use super::commands::CasualCommand;
use super::unfinished::{self, players, row};
use crate::desk::casual::{self, Career, MyGames};
use crate::games::{Game, PerSide};
use crate::store::{GameFilter, GameRow, LeagueRow};
use crate::ui::arena::commands::{ArenaCommand, Listing};
use crate::ui::backend::Query;
use crate::ui::widgets::{self, Edge};
use crate::ui::{Command, Shell, rankings, theme, wording};

/// Each game's own list, under Rankings, has the older ones.
const NEWEST: u32 = 100;
const RESULTS_SHARE: f32 = 0.4;

#[derive(Default)]
pub struct MyGamesPage {
    games: Query<(), MyGames>,
}

/// Where the user wants to go from the page.
pub enum Exit {
    Home,
    NewGame,
}

impl MyGamesPage {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> Option<Exit> {
        let mut exit = None;
        let buttons = |ui: &mut Ui, (): &mut ()| {
            if widgets::primary_button(ui, say!("casual-new-game")).clicked() {
                exit = Some(Exit::NewGame);
            }
            if ui.button(say!("casual-back-home")).clicked() {
                exit = Some(Exit::Home);
            }
        };
        widgets::card(ui, |ui| {
            widgets::split_row(ui, &mut (), buttons, |ui, ()| drop(ui.heading(say!("casual-my-games"))))
        });
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        let Some(games) = self.games.get(shell.backend, (), |store, ()| casual::my_games(store, NEWEST)) else {
            return exit;
        };
        if !games.leagues.is_empty() {
            let width = (ui.available_width() * RESULTS_SHARE).round();
            widgets::strip(ui, "results", Edge::Right, width, |ui| {
                scrolling_card(ui, "results", |ui| {
                    for (league, careers) in &games.leagues {
                        ui.push_id(league.id, |ui| show_results(ui, league, careers, shell));
                    }
                });
            });
        }
        scrolling_card(ui, "games", |ui| show_games(ui, &games, shell));
        exit
    }
}

fn scrolling_card(ui: &mut Ui, name: &str, contents: impl FnOnce(&mut Ui)) {
    widgets::full_card(ui, |ui| egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, contents));
}

fn section_title(title: &str) -> RichText {
    RichText::new(title).size(theme::NAME_SIZE).strong()
}

fn show_games(ui: &mut Ui, games: &MyGames, shell: &mut Shell<'_>) {
    if games.unfinished.is_empty() && games.finished.is_empty() {
        let advice = say!("casual-no-games-advice");
        widgets::empty_state(ui, say!("casual-no-games"), advice, None);
        return;
    }
    if !games.unfinished.is_empty() {
        ui.label(section_title(say!("casual-unfinished")));
        for game in &games.unfinished {
            ui.separator();
            ui.push_id(game.id, |ui| unfinished::show(ui, game, shell));
        }
        ui.add_space(theme::GAP);
    }
    if !games.finished.is_empty() {
        ui.label(section_title(say!("casual-finished")));
    }
    for (game, finished) in &games.finished {
        ui.separator();
        ui.push_id(finished.id(), |ui| show_finished(ui, *game, finished, shell));
    }
}

fn show_finished(ui: &mut Ui, game: &dyn Game, finished: &GameRow, shell: &mut Shell<'_>) {
    let line = &finished.line;
    let names = PerSide([line.first.clone(), line.second.clone()]);
    let reason = line.reason.title();
    let outcome = match line.result.winner() {
        Some(side) => say!("casual-won", winner = names[side], reason),
        None => say!("casual-drawn", reason),
    };
    let turns = say!("casual-turns", count = line.plies);
    let facts = [game.title().into(), outcome, turns, wording::date(finished.ended)];
    row(ui, &players(&names), &facts, |ui| {
        if ui.button(say!("casual-replay")).on_hover_text(say!("casual-replay-hint")).clicked() {
            let listing = Listing::League(finished.id().league(), GameFilter::default());
            shell.ask(Command::Arena(ArenaCommand::Open { game: finished.id(), mistake: None, listing }));
        }
        ui.label(line.result.score());
    });
}

fn show_results(ui: &mut Ui, league: &LeagueRow, careers: &[Career], shell: &mut Shell<'_>) {
    let buttons = |ui: &mut Ui, (): &mut ()| {
        rankings::export_menu(ui, league, shell);
        if ui.button(say!("casual-all-games")).clicked() {
            shell.ask(Command::ShowTable(league.id));
        }
    };
    widgets::split_row(ui, &mut (), buttons, |ui, ()| drop(ui.label(section_title(league.settings.game.title()))));
    for Career { name, seat, tally } in careers {
        ui.separator();
        let facts = [
            say!("casual-wins", count = tally.wins),
            say!("casual-draws", count = tally.draws),
            say!("casual-losses", count = tally.losses),
        ];
        row(ui, name, &facts, |ui| {
            if ui.button(say!("casual-why-lose")).clicked() {
                shell.ask(Command::Casual(CasualCommand::ShowProfile(league.id, *seat)));
            }
        });
    }
    ui.add_space(theme::GAP);
}
