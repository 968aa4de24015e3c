//! What a shot would do, drawn over the position before it. A ghost is a hollow, broken ring, and bears no id.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Pos2, Shape, Stroke, Vec2};

use super::table::{BoardCanvas, colour_of};
use crate::games::alkkagi::physics::{self, STONE_RADIUS, StoneSet, Trace, members};
use crate::games::alkkagi::{Shot, Stones};
use crate::ui::theme::board;
use crate::ui::views::labels::Label;

const RING_DASHES: u8 = 8;
/// On each side of a line, in points.
const HALO: f32 = 1.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Solid,
    /// For what went wrong, or could.
    Broken,
}

pub struct Ghost<'a> {
    table: &'a BoardCanvas,
    stones: &'a Stones,
    shot: Shot,
    trace: Trace,
    colour: Color32,
    style: Style,
}

impl<'a> Ghost<'a> {
    pub fn new(table: &'a BoardCanvas, stones: &'a Stones, shot: Shot, colour: Color32, style: Style) -> Ghost<'a> {
        Ghost { table, stones, shot, trace: physics::trace(&stones.field, shot.slot(), shot.velocity()), colour, style }
    }

    fn last_frame(&self) -> usize {
        self.trace.frames.len() - 1
    }

    fn fallen(&self) -> StoneSet {
        self.stones.field.alive & !self.trace.frames[self.last_frame()].field.alive
    }

    /// Every stone's way, where it would rest, and which would fall.
    pub fn paint(&self) {
        let end = &self.trace.frames[self.last_frame()].field;
        for slot in members(self.stones.field.alive) {
            let path = self.table.path(&self.trace, slot, self.last_frame());
            let [start, .., last] = path[..] else { continue };
            if !end.is_alive(slot) {
                self.paint_way(path, 0.0);
                self.table.paint_exit(last, self.colour);
                self.table.label_exit(self.stones, slot, last, self.colour);
            } else if start.distance(last) > self.table.stone_radius() {
                self.paint_way(path, self.table.stone_radius());
                self.paint_ring(last, colour_of(self.stones.owner(slot)));
            }
        }
    }

    /// Only the way to the first contact.
    pub fn paint_start(&self) {
        let first_contact = self.trace.contacts.first().map_or(self.last_frame(), |contact| contact.frame);
        self.paint_approach(self.shot.slot(), first_contact);
    }

    /// Only what leads to the falls: a stone that stays is followed until its last contact.
    pub fn paint_falls(&self) {
        for slot in members(self.stones.field.alive & !self.fallen()) {
            let mut contacts = self.trace.contacts.iter().rev();
            let last = contacts.find(|contact| {
                (self.trace.frames[contact.frame].field.centre(slot) - contact.point).length() < 1.1 * STONE_RADIUS
            });
            last.inspect(|contact| self.paint_approach(slot, contact.frame));
        }
        for slot in members(self.fallen()) {
            let path = self.table.path(&self.trace, slot, self.last_frame());
            let exit = path[path.len() - 1];
            self.paint_way(path, 0.0);
            self.table.paint_exit(exit, self.colour);
        }
    }

    /// A stone's way up to a frame, with an arrowhead.
    fn paint_approach(&self, slot: usize, until: usize) {
        let path = self.table.path(&self.trace, slot, until);
        let [.., before, last] = path[..] else { return };
        if path[0].distance(last) > self.table.stone_radius() {
            let head = (last - before).normalized() * 4.0 * self.width();
            self.paint_way(path, 0.0);
            self.table.paint_arrow(last - head / 2.0, head, Stroke::new(self.width(), self.colour));
        }
    }

    fn width(&self) -> f32 {
        (0.5 * self.table.scale).clamp(2.0, 4.0)
    }

    /// Beside the first stretch of the shot, which tells two shots of one stone apart.
    pub fn name(&self, text: &str) {
        let path = self.table.path(&self.trace, self.shot.slot(), self.last_frame());
        let end = *path.get(1).unwrap_or(&path[0]);
        let label = Label::new(text, self.colour, path[0].lerp(end, 0.6), 2.0);
        self.table
            .labels
            .add(label.toward((end - path[0]).rot90() * if self.style == Style::Solid { 1.0 } else { -1.0 }));
    }

    /// From the stone's edge, so that its id can still be read, until `short` of the end.
    fn paint_way(&self, mut path: Vec<Pos2>, short: f32) {
        let radius = self.table.stone_radius();
        shorten(&mut path, radius);
        path.reverse();
        shorten(&mut path, short);
        path.reverse();
        let width = self.width();
        let painter = &self.table.painter;
        for leg in path.windows(2) {
            painter.line_segment([leg[0], leg[1]], (width + 2.0 * HALO, board::HALO));
        }
        if self.style == Style::Broken {
            painter.extend(Shape::dashed_line(&path, (width, self.colour), 3.0 * width, 1.6 * width));
        } else {
            path.windows(2).for_each(|leg| _ = painter.line_segment([leg[0], leg[1]], (width, self.colour)));
        }
        self.table.labels.avoid_line(&path);
    }

    /// The dot in its middle tells whose stone it is.
    fn paint_ring(&self, centre: Pos2, owner: Color32) {
        let radius = self.table.stone_radius();
        let painter = &self.table.painter;
        for dash in 0..RING_DASHES {
            let angles = [0.0, 0.3, 0.6].map(|part| (f32::from(dash) + part) * TAU / f32::from(RING_DASHES));
            painter
                .line(angles.map(|angle| centre + Vec2::angled(angle) * radius).into(), Stroke::new(2.0, self.colour));
        }
        if self.table.stone_within(self.stones, self.stones.field.alive, centre, 3.0).is_none() {
            painter.circle(centre, radius * 0.25, owner, (1.0, self.colour));
        }
        self.table.labels.avoid_piece(centre, radius);
    }
}

/// Cuts off the part of a path that lies within `radius` of its start.
fn shorten(path: &mut Vec<Pos2>, radius: f32) {
    let Some(&start) = path.first() else { return };
    let Some(outside) = path.iter().position(|point| point.distance(start) > radius) else { return path.clear() };
    path.drain(..outside.saturating_sub(1));
    path[0] = start + (path[1] - start).normalized() * radius;
}
