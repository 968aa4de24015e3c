//! The board and its stones, and the way from board units to the screen.

use eframe::egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Stroke, Vec2, vec2};

use super::camera::Camera;
use crate::games::Side;
use crate::games::alkkagi::Stones;
use crate::games::alkkagi::physics::{BOARD_SIZE, Field, STONE_RADIUS, StoneSet, Trace, Vector, members};
use crate::ui::theme::board;
use crate::ui::views::labels::{Label, Labels};
use crate::ui::views::textures;

/// Around the board, in its units: room to see a stone go over the edge.
const MARGIN: f32 = 5.0;
/// How near to its centre a stone can be taken hold of.
const GRIP: f32 = 2.9;
const SIZE: f32 = BOARD_SIZE as f32;

pub fn colour_of(side: Side) -> Color32 {
    match side {
        Side::First => board::BLACK_STONE,
        Side::Second => board::WHITE_STONE,
    }
}

pub struct BoardCanvas {
    pub painter: Painter,
    pub labels: Labels,
    pub space: Rect,
    pub shows_ids: bool,
    origin: Pos2,
    /// Points to a board unit.
    pub scale: f32,
}

impl BoardCanvas {
    pub fn new(painter: Painter, space: Rect, camera: Camera) -> BoardCanvas {
        let scale = (space.size().min_elem() / (SIZE + 2.0 * MARGIN)).max(0.1) * camera.zoom;
        BoardCanvas {
            labels: Labels::new(&painter, 2.3 * scale),
            painter,
            space,
            shows_ids: true,
            origin: space.center() - (Vec2::splat(SIZE / 2.0) + camera.offset) * scale,
            scale,
        }
    }

    pub fn at(&self, point: Vector) -> Pos2 {
        self.origin + self.span(point)
    }

    pub fn point_at(&self, place: Pos2) -> Vector {
        let point = (place - self.origin) / self.scale;
        Vector { x: point.x.into(), y: point.y.into() }
    }

    /// The nearest stone of a set whose centre is within `reach` board units.
    pub fn stone_within(&self, stones: &Stones, set: StoneSet, place: Pos2, reach: f32) -> Option<usize> {
        let distances = members(set).map(|slot| (self.at(stones.field.centre(slot)).distance(place), slot));
        let nearest = distances.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|(distance, _)| *distance <= reach * self.scale).map(|(_, slot)| slot)
    }

    pub fn stone_at(&self, stones: &Stones, set: StoneSet, place: Pos2) -> Option<usize> {
        self.stone_within(stones, set, place, GRIP)
    }

    /// A stone's way up to a frame. Between contacts it is straight, so its corners are enough.
    pub fn path(&self, trace: &Trace, slot: usize, until: usize) -> Vec<Pos2> {
        let corners = trace.contacts.iter().map(|contact| contact.frame).filter(|&frame| frame <= until);
        let frames = [0].into_iter().chain(corners).chain([until]);
        let mut points: Vec<Pos2> = frames.map(|frame| self.at(trace.frames[frame].field.centre(slot))).collect();
        points.dedup_by(|a, b| a.distance(*b) < 1.0);
        points
    }

    pub fn span(&self, vector: Vector) -> Vec2 {
        vec2(vector.x as f32, vector.y as f32) * self.scale
    }

    pub fn stone_radius(&self) -> f32 {
        STONE_RADIUS as f32 * self.scale
    }

    /// The board with its margin.
    pub fn frame(&self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(SIZE * self.scale)).expand(MARGIN * self.scale)
    }

    pub fn avoid_stones(&self, field: &Field) {
        members(field.alive).for_each(|slot| self.labels.avoid_piece(self.at(field.centre(slot)), self.stone_radius()));
    }

    pub fn paint_board(&self) {
        let rect = Rect::from_min_size(self.origin, Vec2::splat(SIZE * self.scale));
        textures::paint_wood(&self.painter, rect);
        let grid = rect.shrink(5.0 * self.scale);
        let ink = board::INK.gamma_multiply(0.45);
        let crossing = |across: u8, down: u8| grid.lerp_inside(vec2(f32::from(across), f32::from(down)) / 18.0);
        for line in 0..=18 {
            self.painter.hline(grid.x_range(), crossing(0, line).y, Stroke::new(1.0, ink));
            self.painter.vline(crossing(line, 0).x, grid.y_range(), Stroke::new(1.0, ink));
        }
        for star in 0..9 {
            self.painter.circle_filled(crossing(3 + 6 * (star % 3), 3 + 6 * (star / 3)), 0.5 * self.scale, ink);
        }
    }

    pub fn paint_stones(&self, stones: &Stones) {
        members(stones.field.alive).for_each(|slot| self.paint_stone(stones, slot, stones.field.centre(slot), 1.0));
    }

    /// Each stone bears its id, so that the sides differ by more than colour.
    pub fn paint_stone(&self, stones: &Stones, slot: usize, centre: Vector, presence: f32) {
        let side = stones.owner(slot);
        let radius = self.stone_radius() * (0.6 + 0.4 * presence);
        textures::paint_stone(&self.painter, self.at(centre), radius, colour_of(side), presence);
        if !self.shows_ids {
            return;
        }
        let id = stones.id(slot);
        let font =
            FontId::proportional((self.stone_radius() * if id.len() > 2 { 0.85 } else { 1.05 }).round().max(1.0));
        self.painter.text(self.at(centre), Align2::CENTER_CENTER, id, font, colour_of(!side).gamma_multiply(presence));
    }

    /// A cross where a stone goes over the edge.
    pub fn paint_exit(&self, place: Pos2, colour: Color32) {
        let arm = (self.stone_radius() * 0.5).min(10.0);
        for stroke in [Stroke::new(5.0, board::HALO), Stroke::new(3.0, colour)] {
            for way in [vec2(arm, arm), vec2(arm, -arm)] {
                self.painter.line_segment([place - way, place + way], stroke);
            }
        }
        self.labels.avoid_piece(place, arm * 1.4);
    }

    pub fn label_exit(&self, stones: &Stones, slot: usize, place: Pos2, colour: Color32) {
        let label = Label::new(
            say!("view-stone-out", stone = stones.id(slot)),
            colour,
            place,
            (self.stone_radius() * 0.8).min(15.0),
        );
        self.labels.add(label.toward(place - self.frame().center()));
    }

    /// Along the top of the view.
    pub fn paint_notice(&self, text: &str) {
        let top = self.frame().intersect(self.space).center_top();
        self.labels.add(Label::new(text, board::INK, top, 0.0).toward(Vec2::DOWN));
    }

    pub fn paint_arrow(&self, from: Pos2, reach: Vec2, stroke: Stroke) {
        let head = reach.normalized() * (stroke.width * 4.0).min(reach.length());
        let tip = from + reach;
        let base = from + reach - head;
        self.painter.line_segment([from, base], stroke);
        self.labels.avoid_line(&[from, tip]);
        let corners = vec![tip, base - head.rot90() * 0.45, base + head.rot90() * 0.45];
        self.painter.add(eframe::egui::Shape::convex_polygon(corners, stroke.color, Stroke::NONE));
    }
}
