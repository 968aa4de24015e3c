//! The position that is searched for: typed, pasted, taken from the Arena, or played on a small board.

use eframe::egui::{self, Ui, UiBuilder, vec2};

use super::CollectionsCommand;
use crate::desk::collections;
use crate::games::{PerSide, Setup};
use crate::league::Settings;
use crate::referee::Scoresheet;
use crate::store::{self, GameFilter, LeagueId, LeagueRow, Store};
use crate::ui::arena::Replay;
use crate::ui::backend::{Backend, Query};
use crate::ui::home::fields;
use crate::ui::views::{self, GameView, Intent, Moment};
use crate::ui::{Shell, widgets};

pub const LEAST_WIDTH: f32 = 270.0;
/// The tallest board's height, in widths.
const BOARD_SHAPE: f32 = 1.1;

struct Reading {
    key: Option<u64>,
    /// It has no turns.
    sheet: Scoresheet,
}

#[derive(Default)]
pub struct PositionField {
    /// A position or moves. Without any, every game passes.
    text: String,
    /// What the text was before each step.
    earlier: Vec<String>,
    reading: Query<(LeagueId, String), Result<Reading, String>>,
    /// The text that the three fields below were made from.
    read_text: Option<String>,
    key: Option<u64>,
    complaint: Option<String>,
    /// The last position that could be read.
    board: Option<Replay>,
    view: Option<Box<dyn GameView>>,
}

pub fn is_position(settings: &Settings, text: &str) -> bool {
    let setup = Setup { position: Some(text.trim().into()), ..settings.setup() };
    text.trim().lines().count() == 1 && settings.game.start(&setup).is_ok()
}

fn read(store: &Store, (league, text): (LeagueId, String)) -> store::Result<Result<Reading, String>> {
    let game = store.league_row(league)?.settings.game;
    // Only its games know the size of a collection's board.
    let first = store.games_matching(league, GameFilter::default(), 0..1)?.pop();
    let settings = first.map(|row| store.game(row.id())).transpose()?.map(|(_, record)| record.sheet.setup.settings);
    let position = collections::read_position(store, league, &text, "").map_err(|error| error.to_string());
    Ok(position.map(|position| {
        let key = position.as_board().filter(|_| !text.trim().is_empty()).map(|board| board.key());
        let setup =
            Setup { position: Some(position.text()), settings: settings.unwrap_or_default(), ..Setup::default() };
        let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
        Reading { key, sheet }
    }))
}

impl PositionField {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn key(&self) -> Result<Option<u64>, String> {
        self.complaint.clone().map_or(Ok(self.key), Err)
    }

    /// "Take back" undoes it.
    pub fn go_to(&mut self, text: String) {
        self.earlier.push(std::mem::replace(&mut self.text, text));
    }

    /// With its key, so that no other search is shown while the text is read.
    pub fn restore(&mut self, text: String, key: Option<u64>) {
        if self.text != text {
            self.earlier.clear();
            self.text = text;
            self.read_text = None;
            self.key = key;
            self.complaint = None;
        }
    }

    /// Only a new text is read, since a new board would drop the piece that the user holds.
    fn keep_up(&mut self, league: LeagueId, backend: &Backend) {
        if self.read_text.as_ref() == Some(&self.text) {
            return;
        }
        let Some(outcome) = self.reading.get(backend, (league, self.text.clone()), read) else { return };
        self.read_text = Some(self.text.clone());
        self.complaint = outcome.as_ref().as_ref().err().cloned();
        if let Ok(Reading { key, sheet }) = &*outcome {
            self.key = *key;
            self.board = Replay::new(Replay::UNSTORED, sheet.clone()).ok();
        }
    }

    /// Returns whether the user changed it.
    pub fn show(&mut self, ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) -> bool {
        let before = self.text.clone();
        let width = ui.available_width();
        fields::field(ui, say!("collections-position"), |ui| {
            widgets::hinted_field(
                ui,
                say!("collections-position"),
                say!("collections-position-hint"),
                width,
                &mut self.text,
            )
        });
        ui.horizontal(|ui| {
            if ui.button(say!("collections-from-arena")).on_hover_text(say!("collections-from-arena-hint")).clicked() {
                shell.ask(CollectionsCommand::SearchArenaBoard(league.settings.game).into());
            }
            if ui.add_enabled(!self.earlier.is_empty(), egui::Button::new(say!("collections-take-back"))).clicked() {
                self.text = self.earlier.pop().unwrap_or_default();
            }
        });
        self.keep_up(league.id, shell.backend);
        self.show_board(ui);
        self.text != before
    }

    fn show_board(&mut self, ui: &mut Ui) {
        let Some(replay) = &self.board else { return };
        let note =
            if self.key.is_some() { say!("collections-position-filters") } else { say!("collections-position-advice") };
        ui.add(egui::Label::new(egui::RichText::new(note).small().weak()).wrap());
        let room = ui.available_size();
        let (_, place) = ui.allocate_space(vec2(room.x, room.y.min(room.x * BOARD_SHAPE)));
        let view = self.view.get_or_insert_with(|| views::for_tile(replay.sheet.game));
        let moment = Moment { is_resting: true, ..Moment::at(replay, 0.0) };
        if let Some(Intent::Play(action)) = view.board(&mut ui.new_child(UiBuilder::new().max_rect(place)), moment) {
            let mut position = replay.position(0).duplicate();
            if position.play(&action).is_ok() {
                self.go_to(position.text());
                ui.ctx().request_repaint();
            }
        }
    }
}
