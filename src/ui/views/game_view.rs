//! What the Arena asks of a game's view, and what it gets back.

use std::time::Duration;

use eframe::egui::{Painter, Rect, Ui};

use super::advice::Advice;
use super::switches::{self, Switch};
use crate::games::{Position, Side};
use crate::protocols::Thought;
use crate::referee::Turn;
use crate::ui::arena::Replay;

/// A point in a replay.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub replay: &'a Replay,
    /// The turn that is being shown or was last shown; `None` before the first.
    pub turn: Option<usize>,
    /// How much of that turn has been shown, from 0 to 1.
    pub progress: f32,
    /// Paused, or waiting for a person.
    pub is_resting: bool,
    pub person_to_move: bool,
    /// The one that the user has chosen, for [`Position::label`].
    pub notation: Option<&'static str>,
}

/// What the user did in a view.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// An action for the side to move in [`Moment::position`]: a person's move, or else a branch.
    Play(String),
    /// A branch from an edited position.
    SetPosition { position: String, side: Side },
    /// In turns, as [`Moment::at`] counts them.
    Seek(f64),
    /// Shows `actions` as played after `from` turns, and stops after `shown` of them. Nothing is stored.
    Line { from: usize, actions: Vec<String>, shown: usize },
}

/// A mistake, as two actions from the position on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Comparison {
    pub played: String,
    /// `None` while the user looks for it.
    pub better: Option<String>,
}

/// Whom a board is drawn for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Viewer {
    #[default]
    User,
    /// Sees neither the players' marks, which are their authors' own notes, nor what an engine expects.
    Audience,
    /// The same, on a board too small to write on.
    Tile,
}

/// How much of a view a picture takes over.
#[derive(Clone, Copy, PartialEq)]
pub enum Copied {
    /// What holds for any position: the overlays, the flip and the zoom.
    Switches,
    /// Also what is about the position on show.
    Everything,
}

impl<'a> Moment<'a> {
    /// `at` is in turns: 2.5 is halfway through showing the third.
    pub fn at(replay: &'a Replay, at: f64) -> Moment<'a> {
        let at = at.clamp(0.0, replay.turns() as f64);
        let turn = (at.ceil() as usize).checked_sub(1);
        let progress = turn.map_or(0.0, |turn| (at - turn as f64) as f32);
        Moment { replay, turn, progress, is_resting: false, person_to_move: false, notation: None }
    }

    /// What [`Moment::at`] was given.
    pub fn time(&self) -> f64 {
        self.turn.map_or(0.0, |turn| turn as f64 + f64::from(self.progress))
    }

    /// How many turns lead to [`Moment::position`].
    pub fn reached(&self) -> usize {
        // A piece lands long before its turn has been shown to the end.
        let has_landed = self.progress >= 1.0 || self.replay.position(0).as_board().is_some();
        self.turn.map_or(0, |turn| turn + usize::from(has_landed))
    }

    /// Tells [`Moment::position`] from that of any other turn, game or branch.
    pub fn place(&self) -> (u64, usize) {
        (self.replay.key, self.reached())
    }

    /// The last position that has been reached.
    pub fn position(&self) -> &'a dyn Position {
        self.replay.position(self.reached())
    }

    /// Counting the one that is being shown.
    pub fn turns_shown(&self) -> usize {
        self.turn.map_or(0, |turn| turn + 1)
    }

    pub fn turns_of(&self, side: Side) -> impl DoubleEndedIterator<Item = &'a Turn> + use<'a> {
        self.replay.sheet.turns[..self.turns_shown()].iter().filter(move |turn| turn.side == side)
    }

    /// Whether this is where a live game stands.
    pub fn is_now(&self) -> bool {
        self.replay.is_live() && self.turns_shown() == self.replay.turns()
    }

    /// For how long the side to move has thought, if it is thinking now.
    pub fn running_time(&self) -> Option<Duration> {
        let (turn, time) = self.replay.live_console()?.running_turn()?;
        (turn == self.turns_shown() && !self.person_to_move).then_some(time)
    }

    /// A side's latest search, and after how many turns it began.
    pub fn thought(&self, side: Side) -> Option<(usize, Thought)> {
        let replay = self.replay;
        let shown = self.turns_shown();
        let is_thinking = self.running_time().is_some() && replay.position(shown).side_to_move() == side;
        let running = replay
            .live_console()
            .filter(|_| is_thinking && !replay.forbids_help())
            .and_then(|console| console.thought(side));
        running.map(|thought| (shown, thought)).or_else(|| {
            let last = replay.sheet.turns[..shown].iter().rposition(|turn| turn.side == side)?;
            Some((last, replay.sheet.turns[last].thought.clone()?))
        })
    }
}

pub trait GameView: Send {
    /// One for each overlay.
    fn switches(&mut self) -> Vec<Switch<'_>>;

    /// The row above the board.
    fn chips(&mut self, ui: &mut Ui) {
        switches::show(ui, self.switches());
    }

    fn set_viewer(&mut self, viewer: Viewer);

    /// A view for drawing off screen. It has no buttons, and finishes its analysis before it draws.
    fn copy_for_picture(&self, copied: Copied) -> Box<dyn GameView>;

    fn advice(&mut self) -> &mut Advice;

    /// How long a turn takes to show at normal speed.
    fn seconds_for(&mut self, replay: &Replay, turn: usize) -> f32;

    /// Fills the space that `ui` has left.
    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent>;

    fn has_tools(&self) -> bool {
        false
    }

    /// The view's own analysis panel, inside a vertical scroll area.
    fn tools(&mut self, _ui: &mut Ui, _moment: Moment<'_>) -> Option<Intent> {
        None
    }

    /// A person has sat down on this side.
    fn face(&mut self, _side: Side) {}

    /// Who would play which action in the position on show. Called before each [`GameView::board`].
    fn show_suggestions(&mut self, suggestions: &[(String, String)]) {
        self.advice().suggestions = suggestions.to_vec();
    }

    /// Drawn in place of the last turn's own overlays. Called before each [`GameView::board`].
    fn show_comparison(&mut self, comparison: Option<Comparison>) {
        self.advice().comparison = comparison;
    }

    /// The first action of each line of a running analysis, best first. Called before each [`GameView::board`].
    fn show_best_actions(&mut self, actions: &[String]) {
        self.advice().best_actions = actions.to_vec();
    }

    /// The side at the bottom of the board, which the score bar follows.
    fn near_side(&self) -> Side {
        Side::First
    }

    /// The log of an answer that has not been played. Its marks are drawn in place of the next turn's. Called before
    /// each [`GameView::board`].
    fn show_answer_log(&mut self, log: Option<(Side, &[String])>) {
        self.advice().answer_log = log.map(|(side, lines)| (side, lines.to_vec()));
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side);

    /// How a side stands, in a few words.
    fn material(&self, position: &dyn Position, side: Side) -> String;
}
