//! The Home tab: ways to start playing, and the leagues so far.

pub mod commands;
mod heavy_bots;
mod league_form;
mod league_list;
mod play_yourself;
mod quick_match;
mod rules_field;
mod time_field;

use eframe::egui::{self, RichText, Ui};

use super::backend::Query;
use super::command::Change;
use super::widgets::{self, Edge};
use super::{Command, Shell, theme};
use crate::formats::league_file::Preset;
use crate::games::{self, Game, Opening};
use crate::store::{BotId, ClubId};
use league_form::LeagueForm;
use play_yourself::PlayYourself;
use quick_match::QuickMatch;
pub use time_field::TimeField;

#[derive(Default)]
pub struct Home {
    form: Option<LeagueForm>,
    /// Until one is chosen, the first.
    demo_game: Option<&'static dyn Game>,
    quick_match: QuickMatch,
    play_yourself: PlayYourself,
    leagues: league_list::LeagueList,
    clubs: Query<(), Vec<(ClubId, String)>>,
}

impl Home {
    pub fn open_form(&mut self, preset: Option<Preset>, game: &'static dyn Game, bots: Vec<BotId>) {
        self.form = Some(LeagueForm::new(preset, game, bots));
    }

    pub fn close_form(&mut self) {
        self.form = None;
    }

    pub fn set_openings(&mut self, game: &'static dyn Game, name: String, openings: Vec<Opening>) {
        if let Some(form) = &mut self.form {
            form.set_openings(game, name, openings);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        if let Some(form) = &mut self.form {
            if form.show(ui, shell).is_break() {
                self.close_form();
            }
            return;
        }
        widgets::strip(ui, "start", Edge::Left, 400.0, |ui| {
            ui.spacing_mut().item_spacing.y = theme::GAP;
            egui::ScrollArea::vertical().show(ui, |ui| {
                widgets::card(ui, |ui| self.show_welcome(ui, shell));
                widgets::card(ui, |ui| self.quick_match.show(ui, shell));
                widgets::card(ui, |ui| show_own_bot(ui, shell));
            });
        });
        widgets::card(ui, |ui| self.play_yourself.show(ui, shell));
        ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        if let Some(clubs) =
            self.clubs.get(shell.backend, (), |store, ()| store.clubs()).filter(|clubs| !clubs.is_empty())
        {
            widgets::card(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    ui.heading("Seasons");
                    clubs
                        .iter()
                        .filter(|(_, name)| ui.button(name).clicked())
                        .for_each(|(id, _)| shell.ask(Command::Compete(Change::ShowClub(*id))));
                })
            });
            ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
        }
        widgets::full_card(ui, |ui| self.leagues.show(ui, shell));
    }

    fn show_welcome(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        ui.label(RichText::new("Let the bots fight it out").size(24.0));
        ui.weak("In the demo the house bots play each other while you watch the table fill.");
        ui.horizontal(|ui| {
            let game = self.demo_game.get_or_insert(games::ALL[0]);
            if widgets::primary_button(ui, "Play a demo league").clicked() {
                shell.ask(Command::PlayDemo(*game));
            }
            widgets::choose(ui, "Demo game", 150.0, game, games::ALL.iter().copied(), |game| game.title().into());
        });
        ui.horizontal(|ui| {
            if ui.button("New league…").clicked() {
                self.form = Some(LeagueForm::for_library(shell.bots));
            }
            if ui.button("Open a file…").on_hover_text("A league file, or a file of games, such as PGN").clicked() {
                shell.ask(Command::ChooseLeagueFile);
            }
        });
    }
}

fn show_own_bot(ui: &mut Ui, shell: &mut Shell<'_>) {
    ui.heading("Bring your own bot");
    ui.weak("Drop a JavaScript file or an engine on this window. Or copy the bot guide, ask a language model for a bot, and paste its answer.");
    if ui.button("Go to the library").clicked() {
        shell.ask(Command::Show(super::command::Tab::Bots));
    }
}
