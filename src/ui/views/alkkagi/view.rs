//! What the view remembers, and its board.

use eframe::egui::{self, Painter, Rect, Sense, Ui};

use super::flight::{Flight, REST_SECONDS};
use super::map::Pick;
use super::overlays::Overlays;
use super::rest::{Rest, board_of, is_still, stop_before_shot};
use super::table::BoardCanvas;
use super::{camera, close_up, danger, editor, map, overlays, sling, table};
use crate::games::alkkagi::animation;
use crate::games::alkkagi::physics::Vector;
use crate::games::{PerSide, Position, Side};
use crate::ui::arena::Replay;
use crate::ui::views::advice::Advice;
use crate::ui::views::marks::{MarkLayer, Surface};
use crate::ui::views::switches::{self, Switch};
use crate::ui::views::{Copied, GameView, Intent, Moment, Viewer, textures};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Page {
    #[default]
    Shots,
    Edit,
    Physics,
}

#[derive(Default)]
pub struct AlkkagiView {
    pub(super) overlays: Overlays,
    player_marks: MarkLayer,
    pub(super) cached: Option<((u64, usize), Flight)>,
    pub(super) camera: camera::Camera,
    pub(super) map: map::Map,
    pub(super) dangers: danger::Dangers,
    pub(super) sling: sling::Sling,
    pub(super) draft: Option<editor::Draft>,
    pub(super) page: Page,
    pub(super) advice: Advice,
    viewer: Viewer,
    is_picture: bool,
    /// Of the last board.
    forbids_help: bool,
    /// Whether the last board showed the draft.
    was_editing: bool,
    // The chips and the panel leave these for the board of the same frame.
    pub(super) picked: Option<Pick>,
    pub(super) is_editing: bool,
    pub(super) wants_rest: bool,
}

impl AlkkagiView {
    pub(super) fn flight(&mut self, replay: &Replay, turn: usize) -> Option<&Flight> {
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
    pub(super) fn instant(&mut self, moment: Moment<'_>) -> Option<(usize, close_up::Instant<'_>)> {
        let turn = moment.turn.or((moment.replay.turns() > 0).then_some(0))?;
        Some((turn, close_up::Instant::new(self.flight(moment.replay, turn)?, turn, moment.progress)))
    }

    pub(super) fn paint_shot(&mut self, table: &BoardCanvas, moment: Moment<'_>) {
        let stones = &board_of(moment.position()).stones;
        let mut overlays = self.overlays;
        // Zoomed in, there is room for all.
        if self.camera.zoom > 1.0 {
            overlays.numbered_contacts = usize::MAX;
        }
        let Some(flight) = moment.turn.and_then(|turn| self.flight(moment.replay, turn)) else {
            table.avoid_stones(&stones.field);
            return table.paint_stones(stones);
        };
        let scene = overlays::Scene::new(table, stones, flight, flight.frame_at(moment.progress));
        scene.clear_the_way();
        scene.paint_under(overlays);
        scene.paint_stones();
        scene.paint_over(overlays);
    }
}

impl GameView for AlkkagiView {
    fn switches(&mut self) -> Vec<Switch<'_>> {
        let chips = [
            Switch::chip(&mut self.map.is_on, say!("view-shot-map"), say!("view-shot-map-hint")),
            Switch::chip(&mut self.dangers.is_on, say!("view-danger"), say!("view-danger-hint")),
        ];
        let chips = chips.into_iter().filter(|_| !self.forbids_help);
        chips.chain(self.player_marks.switches()).chain(self.overlays.switches()).collect()
    }

    fn chips(&mut self, ui: &mut Ui) {
        let needing_rest = |view: &Self| u8::from(view.map.is_on) + u8::from(view.dangers.is_on);
        let before = needing_rest(self);
        switches::show(ui, self.switches());
        self.wants_rest |= needing_rest(self) > before;
    }

    fn set_viewer(&mut self, viewer: Viewer) {
        self.viewer = viewer;
        self.overlays = Overlays::for_viewer(viewer);
        self.player_marks.is_on = PerSide([viewer == Viewer::User; 2]);
    }

    fn copy_for_picture(&self, copied: Copied) -> Box<dyn GameView> {
        let mut copy = AlkkagiView {
            overlays: self.overlays,
            player_marks: self.player_marks.clone(),
            camera: self.camera,
            viewer: self.viewer,
            is_picture: true,
            ..AlkkagiView::default()
        };
        if copied == Copied::Everything {
            copy.map = self.map.copy_for_picture();
            copy.dangers = self.dangers.copy_for_picture();
            copy.advice = self.advice.clone();
            copy.draft = self.draft.clone();
            copy.was_editing = self.was_editing;
        }
        Box::new(copy)
    }

    fn advice(&mut self) -> &mut Advice {
        &mut self.advice
    }

    fn seconds_for(&mut self, replay: &Replay, turn: usize) -> f32 {
        self.flight(replay, turn).map_or(REST_SECONDS, Flight::seconds)
    }

    fn board(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        // Not focusable: the panel has the keyboard's way to all that the pointer does here.
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK | Sense::DRAG);
        self.forbids_help = moment.replay.forbids_help();
        self.map.is_on &= !self.forbids_help;
        self.dangers.is_on &= !self.forbids_help;
        let is_editing = std::mem::take(&mut self.is_editing) || (self.is_picture && self.was_editing);
        self.was_editing = is_editing;
        let shooter = moment.turn.and_then(|turn| self.flight(moment.replay, turn)).map(|flight| flight.shot.slot());
        if let Some(place) = shooter.zip(self.instant(moment)).map(|(slot, (_, now))| now.frame().field.centre(slot)) {
            self.camera.follow(place);
        }
        let mut table = BoardCanvas::new(painter, response.rect, self.camera);
        table.shows_ids = self.viewer != Viewer::Tile;
        let rest = Rest::at(moment).filter(|_| !is_editing);
        self.map.follow(ui.ctx(), rest.filter(|_| !self.advice.is_secret() && !self.forbids_help));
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
        if !is_editing {
            let surface = Surface {
                painter: &table.painter,
                labels: &table.labels,
                locate: &|place| table.at(Vector { x: place.x, y: place.y }),
                scale: table.scale,
            };
            self.player_marks.show(ui, &surface, moment, &self.advice);
        }
        self.picked = None;
        let is_holding = self.sling.is_held() || self.draft.as_ref().is_some_and(editor::Draft::is_held);
        self.camera.steer(&response, table.scale, !is_holding);
        if !self.is_picture {
            self.camera.reset_button(ui, &table);
        }
        table.labels.paint();

        let stones = &board_of(moment.position()).stones;
        let dangers = self.dangers.describe(stones);
        let label = || {
            let counts =
                say!("view-alkkagi-board", first = stones.count(Side::First), second = stones.count(Side::Second));
            let mut facts = vec![counts];
            facts.extend(dangers.clone());
            facts.extend(rest.into_iter().flat_map(|rest| self.advice.describe(rest.board, None)));
            facts.join(say!("view-fact-mark"))
        };
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        if std::mem::take(&mut self.wants_rest) && !is_still(moment) {
            return Some(stop_before_shot(moment));
        }
        intent.or_else(|| self.instant(moment)?.1.read_keys(ui))
    }

    fn has_tools(&self) -> bool {
        true
    }

    fn tools(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.panel(ui, moment)
    }

    fn paint_side(&self, painter: &Painter, rect: Rect, side: Side) {
        textures::paint_stone(painter, rect.center(), rect.width() / 2.0, table::colour_of(side), 1.0);
        painter.circle_stroke(rect.center(), rect.width() / 2.0, (1.0, egui::Color32::GRAY));
    }

    fn material(&self, position: &dyn Position, side: Side) -> String {
        say!("view-stones", count = board_of(position).stones.count(side))
    }
}
