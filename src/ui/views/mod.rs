//! How each game looks. A new game needs one view, and one line in [`for_game`].

mod alkkagi;
pub mod textures;

use eframe::egui::{Painter, Rect, Ui};

use super::arena::Replay;
use crate::games::{Game, Position, Side};

/// A point in a replay.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub replay: &'a Replay,
    /// The turn that is being shown or was last shown; `None` before the first.
    pub turn: Option<usize>,
    /// How much of that turn has been shown, from 0 to 1.
    pub progress: f32,
}

impl<'a> Moment<'a> {
    /// The last position that has been reached.
    pub fn position(&self) -> &'a dyn Position {
        self.replay.position(self.turn.map_or(0, |turn| turn + usize::from(self.progress >= 1.0)))
    }
}

pub trait GameView {
    /// Switches for the overlays, above the board.
    fn chips(&mut self, ui: &mut Ui);

    /// How long a turn takes to show at normal speed.
    fn seconds_for(&mut self, replay: &Replay, turn: usize) -> f32;

    /// Fills the space that `ui` has left.
    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>);

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side);

    /// How a side stands, in a few words.
    fn material(&self, position: &dyn Position, side: Side) -> String;
}

pub fn for_game(game: &dyn Game) -> Box<dyn GameView> {
    match game.id() {
        "alkkagi" => Box::<alkkagi::AlkkagiView>::default(),
        id => unreachable!("a test checks that every game has a view, and {id} has none"),
    }
}
