//! The board that the chosen rules begin with.

use eframe::egui::{Ui, Vec2};

use crate::games::{Game, PerSide, Setup};
use crate::league::Settings;
use crate::referee::Scoresheet;
use crate::ui::arena::Replay;
use crate::ui::views::{self, GameView, Moment};

/// A smaller board would be no use.
const LEAST_HEIGHT: f32 = 140.0;

#[derive(Default)]
pub struct Preview {
    of: Option<(&'static dyn Game, Setup)>,
    /// `None` if the rules have no such start.
    board: Option<(Replay, Box<dyn GameView>)>,
}

impl Preview {
    /// In the room that the column has left.
    pub fn show(&mut self, ui: &mut Ui, settings: &Settings) {
        let game = settings.game;
        let setup = Setup { seed: settings.seed, ..settings.setup() };
        if self.of.replace((game, setup.clone())) != self.of {
            let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
            self.board = Replay::new(Replay::UNSTORED, sheet).ok().map(|replay| (replay, views::for_tile(game)));
        }
        let size = Vec2::new(ui.available_width(), ui.available_height().floor() - 1.0);
        if let Some((replay, view)) = self.board.as_mut().filter(|_| size.y >= LEAST_HEIGHT) {
            // It is only a picture, so what the board asks for is dropped.
            ui.allocate_ui(size, |ui| view.board(ui, Moment::at(replay, 0.0)));
        }
    }
}
