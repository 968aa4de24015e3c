//! Alkkagi on a go board: each turn is the aim, the shot, and a moment's rest.

mod overlays;
mod table;

use std::any::Any;

use eframe::egui::{self, Painter, Rect, Ui};

use super::{GameView, Intent, Moment, textures};
use crate::games::alkkagi::physics::{SUB_STEPS, Trace, members};
use crate::games::alkkagi::{Board, Shot, animation};
use crate::games::{Position, Side};
use crate::ui::arena::Replay;
use crate::ui::wording;
use overlays::Overlays;
use table::Table;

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
}

#[derive(Default)]
pub struct AlkkagiView {
    overlays: Overlays,
    cached: Option<((u64, usize), Flight)>,
}

fn board_of(position: &dyn Position) -> &Board {
    (position as &dyn Any).downcast_ref().expect("this view is given only its own game")
}

impl AlkkagiView {
    fn flight(&mut self, replay: &Replay, turn: usize) -> Option<&Flight> {
        let key = (replay.key, turn);
        if self.cached.as_ref().is_none_or(|(cached, _)| *cached != key) {
            let (before, after) = (board_of(replay.position(turn)), board_of(replay.position(turn + 1)));
            let shot = before.shot(&replay.sheet.turns[turn].action).ok();
            self.cached = shot.map(|shot| (key, Flight { shot, trace: animation::animate(before, shot, after) }));
        }
        self.cached.as_ref().map(|(_, flight)| flight)
    }
}

impl GameView for AlkkagiView {
    fn chips(&mut self, ui: &mut Ui) {
        self.overlays.chips(ui);
    }

    fn seconds_for(&mut self, replay: &Replay, turn: usize) -> f32 {
        self.flight(replay, turn).map_or(REST_SECONDS, Flight::seconds)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let (response, painter) = ui.allocate_painter(ui.available_size(), egui::Sense::hover());
        let (table, stones) = (Table::new(painter, response.rect), &board_of(moment.position()).stones);
        let label = || format!("Board: A has {}, B has {}", stones.count(Side::First), stones.count(Side::Second));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        table.paint_board();
        let overlays = self.overlays;
        let Some(flight) = moment.turn.and_then(|turn| self.flight(moment.replay, turn)) else {
            members(stones.field.alive)
                .for_each(|slot| table.paint_stone(stones, slot, stones.field.centre(slot), 1.0));
            return None;
        };
        let scene = overlays::Scene::new(&table, stones, flight, flight.frame_at(moment.progress));
        scene.paint_under(overlays);
        scene.paint_stones();
        scene.paint_over(overlays);
        None
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        textures::paint_stone(painter, rect.center(), rect.width() / 2.0, table::colour_of(side), 1.0);
        painter.circle_stroke(rect.center(), rect.width() / 2.0, (1.0, egui::Color32::GRAY));
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        wording::counted(board_of(position).stones.count(side), "stone")
    }
}
