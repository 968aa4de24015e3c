//! The Home tab: a board, the leagues and collections so far, and the ways to start playing.

mod clock_field;
mod collection_list;
pub mod commands;
pub mod dialog;
pub mod fields;
mod heavy_bots;
mod league_form;
mod league_list;
mod play_yourself;
mod quick_match;
pub mod rules_field;
mod time_field;

use eframe::egui::{self, RichText, Ui};

use super::casual::{Exit, MyGamesPage, Reminder};
use super::command::Tab;
use super::wall::Spotlight;
use super::widgets::{self, Edge};
use super::{Command, Shell, theme};
use crate::formats::league_file::Preset;
use crate::games::{Game, Opening};
use crate::store::BotId;
use collection_list::CollectionList;
use league_form::LeagueForm;
use league_list::LeagueList;
use play_yourself::PlayYourself;
use quick_match::QuickMatch;
pub use time_field::TimeField;

/// The board takes what its height allows, but leaves this much for the leagues.
const LEAST_SIDE_WIDTH: f32 = 560.0;
/// What the board's card needs above and below the board.
const BOARD_CAPTIONS: f32 = 40.0;
const ACTION_HEIGHT: f32 = 36.0;

#[derive(Clone, Copy)]
enum Dialog {
    QuickMatch,
    PlayYourself,
}

#[derive(Default)]
pub struct Home {
    /// While it is open, it fills the tab.
    form: Option<LeagueForm>,
    /// So does this.
    my_games: Option<MyGamesPage>,
    reminder: Reminder,
    dialog: Option<Dialog>,
    quick_match: QuickMatch,
    play_yourself: PlayYourself,
    board: Spotlight,
    leagues: LeagueList,
    collections: CollectionList,
}

impl Home {
    pub fn open_form(&mut self, preset: Option<Preset>, game: &'static dyn Game, bots: Vec<BotId>) {
        self.dialog = None;
        self.my_games = None;
        self.form = Some(LeagueForm::new(preset, game, bots));
    }

    pub fn open_my_games(&mut self) {
        self.form = None;
        self.dialog = None;
        self.my_games = Some(MyGamesPage::default());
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
        if let Some(page) = &mut self.my_games {
            let Some(exit) = page.show(ui, shell) else { return };
            self.my_games = None;
            self.dialog = matches!(exit, Exit::NewGame).then_some(Dialog::PlayYourself);
            return ui.ctx().request_repaint();
        }
        let room = ui.available_size();
        let side_width = (room.x - room.y + BOARD_CAPTIONS).max(LEAST_SIDE_WIDTH);
        widgets::strip(ui, "side", Edge::Right, side_width, |ui| {
            widgets::card(ui, |ui| self.show_actions(ui, shell));
            ui.add_space(theme::GAP - ui.spacing().item_spacing.y);
            self.collections.show(ui, shell);
            // With an id of its own, its buttons keep theirs when the collections appear.
            let leagues = egui::UiBuilder::new().scope_id(ui.scope_id().with("leagues"));
            ui.scope_builder(leagues, |ui| widgets::full_card(ui, |ui| self.leagues.show(ui, shell)));
        });
        self.board.show(ui, ui.available_rect_before_wrap(), shell.game, shell);
        let flow = self.dialog.map(|open| match open {
            Dialog::QuickMatch => dialog::show(ui, say!("home-quick-match"), |ui| self.quick_match.show(ui, shell)),
            Dialog::PlayYourself => {
                dialog::show(ui, say!("home-play-yourself"), |ui| self.play_yourself.show(ui, shell))
            }
        });
        if flow.is_some_and(|flow| flow.is_break()) {
            self.dialog = None;
        }
    }

    fn show_actions(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let game = shell.game;
        let chooser = |ui: &mut Ui, (): &mut ()| {
            fields::user_game(ui, say!("home-your-game"), 170.0, game, shell);
        };
        widgets::split_row(ui, &mut (), chooser, |ui, ()| drop(ui.heading(say!("home-heading"))));
        ui.columns_const(|[first, second, third]| {
            if action(first, say!("home-demo"), say!("home-demo-note"), true) {
                shell.ask(Command::PlayDemo(game));
            }
            if action(second, say!("home-new-league"), say!("home-new-league-note"), false) {
                self.form = Some(LeagueForm::for_library(game, shell.bots));
            }
            if action(third, say!("home-quick-match-button"), say!("home-quick-match-note"), false) {
                self.dialog = Some(Dialog::QuickMatch);
            }
        });
        ui.columns_const(|[first, second, third]| {
            if action(first, say!("home-play-yourself-button"), say!("home-play-yourself-note"), false) {
                self.dialog = Some(Dialog::PlayYourself);
            }
            if action(second, say!("home-own-bot"), say!("home-own-bot-note"), false) {
                shell.ask(Command::Show(Tab::Bots));
            }
            if action(third, say!("home-open-file"), say!("home-open-file-note"), false) {
                shell.ask(Command::ChooseLeagueFile);
            }
        });
        self.reminder.show(ui, shell);
    }
}

/// A large button with a line under it. Returns whether it was clicked.
fn action(ui: &mut Ui, label: &str, note: &str, is_primary: bool) -> bool {
    let palette = theme::palette(ui);
    let button = match is_primary {
        true => egui::Button::new(RichText::new(label).color(palette.on_accent)).fill(palette.accent),
        false => egui::Button::new(label),
    };
    let shown = ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        let response = ui.add_sized([ui.available_width(), ACTION_HEIGHT], button);
        ui.label(RichText::new(note).small().weak());
        response.clicked()
    });
    shown.inner
}
