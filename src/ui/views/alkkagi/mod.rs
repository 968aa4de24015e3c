//! Alkkagi on a go board: each turn is the aim, the shot, and a moment's rest.

mod camera;
mod close_up;
mod danger;
mod editor;
mod explore;
mod ghost;
mod heat;
mod job;
mod map;
mod overlays;
mod panel;
mod review;
mod sling;
mod table;

use std::any::Any;

use eframe::egui::{self, Painter, Rect, Sense, Ui};

use super::{GameView, Intent, Moment, textures};
use crate::games::alkkagi::physics::{Field, SUB_STEPS, StoneSet, Trace};
use crate::games::alkkagi::{Board, Shot, animation};
use crate::games::{Position, Side};
use crate::ui::arena::Replay;
use crate::ui::wording;
use map::Pick;
use overlays::Overlays;
use panel::small_plot;
use table::BoardCanvas;

const AIM_SECONDS: f32 = 0.5;
const REST_SECONDS: f32 = 0.25;
const FRAMES_A_SECOND: f32 = 55.0 * SUB_STEPS as f32;

/// One turn, ready to be drawn at any frame.
struct Flight {
    shot: Shot,
    trace: Trace,
}

impl Flight {
    fn seconds(&self) -> f32 {
        AIM_SECONDS + self.trace.frames.len() as f32 / FRAMES_A_SECOND + REST_SECONDS
    }

    /// Negative while the shot is being aimed, and past the last frame while all rest.
    fn frame_at(&self, progress: f32) -> f32 {
        (progress * self.seconds() - AIM_SECONDS) * FRAMES_A_SECOND
    }

    fn progress_at(&self, frame: f32) -> f32 {
        (frame / FRAMES_A_SECOND + AIM_SECONDS) / self.seconds()
    }
}

/// A position that lies still, with a shot to be made in it.
#[derive(Clone, Copy)]
struct Rest<'a> {
    board: &'a Board,
    /// The shot that the record has next.
    played: Option<Shot>,
}

impl<'a> Rest<'a> {
    fn at(moment: Moment<'a>) -> Option<Rest<'a>> {
        let board = board_of(moment.position());
        let played = moment.replay.sheet.turns.get(moment.reached()).and_then(|turn| board.shot(&turn.action).ok());
        (panel::is_still(moment) && board.ending().is_none()).then_some(Rest { board, played })
    }

    fn movers(self) -> StoneSet {
        self.board.stones.live(self.board.side_to_move())
    }

    fn action(self, shot: Shot) -> String {
        shot.to_json(&self.board.stones).to_string()
    }
}

/// All that an analysis depends on: where the stones lie, and which of them may be shot.
type Layout = (Field, StoneSet);

fn layout_of(board: &Board) -> Layout {
    (board.stones.field.clone(), board.stones.live(board.side_to_move()))
}

fn signed(gain: i32) -> String {
    if gain == 0 { "0".into() } else { format!("{gain:+}").replace('-', "−") }
}

#[derive(Default)]
pub struct AlkkagiView {
    overlays: Overlays,
    cached: Option<((u64, usize), Flight)>,
    camera: camera::Camera,
    map: map::Map,
    dangers: danger::Dangers,
    sling: sling::Sling,
    review: review::Review,
    draft: Option<editor::Draft>,
    page: panel::Page,
    suggestions: Vec<(String, String)>,
    // The chips and the panel leave these for the board of the same frame.
    picked: Option<Pick>,
    is_editing: bool,
    wants_rest: bool,
}

fn board_of(position: &dyn Position) -> &Board {
    (position as &dyn Any).downcast_ref().expect("this view is given only its own game")
}

impl AlkkagiView {
    fn flight(&mut self, replay: &Replay, turn: usize) -> Option<&Flight> {
        let key = (replay.key, turn);
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != key) {
            let before = board_of(replay.position(turn));
            let after = board_of(replay.position(turn + 1));
            let shot = before.shot(&replay.sheet.turns[turn].action).ok();
            self.cached = shot.map(|shot| (key, Flight { shot, trace: animation::animate(before, shot, after) }));
        }
        self.cached.as_ref().map(|(_, flight)| flight)
    }

    /// The sub-step on show and its turn; before the game, the first shot's.
    fn instant(&mut self, moment: Moment<'_>) -> Option<(usize, close_up::Instant<'_>)> {
        let turn = moment.turn.or((moment.replay.turns() > 0).then_some(0))?;
        Some((turn, close_up::Instant::new(self.flight(moment.replay, turn)?, turn, moment.progress)))
    }

    fn paint_shot(&mut self, table: &BoardCanvas, moment: Moment<'_>) {
        let stones = &board_of(moment.position()).stones;
        let overlays = self.overlays;
        let Some(flight) = moment.turn.and_then(|turn| self.flight(moment.replay, turn)) else {
            return table.paint_stones(stones);
        };
        let scene = overlays::Scene::new(table, stones, flight, flight.frame_at(moment.progress));
        scene.paint_under(overlays);
        scene.paint_stones();
        scene.paint_over(overlays);
    }
}

impl GameView for AlkkagiView {
    fn chips(&mut self, ui: &mut Ui) {
        self.overlays.chips(ui);
        for (is_on, label, hint) in [
            (&mut self.map.is_on, "Shot map", "What every shot of the side to move would win or lose"),
            (&mut self.dangers.is_on, "Danger", "The share of the opponent's shots that would remove each stone"),
        ] {
            self.wants_rest |= ui.toggle_value(is_on, label).on_hover_text(hint).changed() && *is_on;
        }
    }

    fn seconds_for(&mut self, replay: &Replay, turn: usize) -> f32 {
        self.flight(replay, turn).map_or(REST_SECONDS, Flight::seconds)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        // Not focusable: the panel has the keyboard's way to all that the pointer does here.
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        let is_editing = std::mem::take(&mut self.is_editing);
        let shooter = moment.turn.and_then(|turn| self.flight(moment.replay, turn)).map(|flight| flight.shot.slot());
        if let Some(place) = shooter.zip(self.instant(moment)).map(|(slot, (_, now))| now.frame().field.centre(slot)) {
            self.camera.follow(place);
        }
        let table = BoardCanvas::new(painter, response.rect, self.camera);
        let rest = Rest::at(moment).filter(|_| !is_editing);
        self.map.follow(ui.ctx(), rest);
        self.dangers.follow(ui.ctx(), rest);

        table.paint_board();
        let mut intent = None;
        if let Some(draft) = self.draft.as_mut().filter(|_| is_editing) {
            draft.board(&table, &response);
        } else if let Some(rest) = rest {
            intent = self.explore(&table, &response, moment, rest);
        } else {
            self.sling.let_go();
            self.paint_shot(&table, moment);
        }
        self.picked = None;
        let is_holding = self.sling.is_held() || self.draft.as_ref().is_some_and(editor::Draft::is_held);
        self.camera.steer(&response, table.scale, !is_holding);
        self.camera.reset_button(ui, response.rect);

        let stones = &board_of(moment.position()).stones;
        let dangers = self.dangers.describe(stones).map(|words| format!(". {words}")).unwrap_or_default();
        let label =
            || format!("Board: A has {}, B has {}{dangers}", stones.count(Side::First), stones.count(Side::Second));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        if std::mem::take(&mut self.wants_rest) && !panel::is_still(moment) {
            return Some(panel::stop_before_shot(moment));
        }
        intent.or_else(|| self.instant(moment)?.1.read_keys(ui))
    }

    fn has_tools(&self) -> bool {
        true
    }

    fn tools(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.panel(ui, moment)
    }

    fn marks(&mut self, replay: &Replay) -> Vec<usize> {
        self.review.blunders(replay)
    }

    fn show_suggestions(&mut self, suggestions: &[(String, String)]) {
        self.suggestions = suggestions.to_vec();
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        textures::paint_stone(painter, rect.center(), rect.width() / 2.0, table::colour_of(side), 1.0);
        painter.circle_stroke(rect.center(), rect.width() / 2.0, (1.0, egui::Color32::GRAY));
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        wording::counted(board_of(position).stones.count(side), "stone")
    }
}
