//! One frame of a shot, and what can be drawn over it.

use eframe::egui::{Pos2, Shape, Stroke, Vec2};

use super::flight::Flight;
use super::table::{BoardCanvas, colour_of};
use crate::games::alkkagi::physics::{Frame, SUB_STEPS, Vector, members};
use crate::games::alkkagi::{MAX_POWER, Shot, Stones};
use crate::ui::theme::board;
use crate::ui::views::Viewer;
use crate::ui::views::labels::Label;
use crate::ui::views::switches::Switch;

/// How many frames a stone takes to drop from sight.
const FALL_FRAMES: f32 = 100.0;
/// On the whole board, only so many of the hardest contacts bear their number.
const NUMBERED_CONTACTS: usize = 3;

#[derive(Clone, Copy)]
pub struct Overlays {
    aim: bool,
    trails: bool,
    velocities: bool,
    contacts: bool,
    /// How many contacts bear their number.
    pub numbered_contacts: usize,
    exits: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Overlays::for_viewer(Viewer::User)
    }
}

impl Overlays {
    pub fn for_viewer(viewer: Viewer) -> Overlays {
        let has_room = viewer != Viewer::Tile;
        let numbered_contacts = if viewer == Viewer::User { NUMBERED_CONTACTS } else { 0 };
        Overlays {
            aim: has_room,
            trails: true,
            velocities: false,
            contacts: has_room,
            numbered_contacts,
            exits: has_room,
        }
    }

    pub fn switches(&mut self) -> [Switch<'_>; 5] {
        let contacts = say!("view-contacts-hint");
        [
            Switch::folded(&mut self.aim, say!("view-aim"), say!("view-aim-hint")),
            Switch::folded(&mut self.trails, say!("view-trails"), say!("view-trails-hint")),
            Switch::folded(&mut self.velocities, say!("view-velocities"), say!("view-velocities-hint")),
            Switch::folded(&mut self.contacts, say!("view-contacts"), contacts),
            Switch::folded(&mut self.exits, say!("view-outs"), say!("view-outs-hint")),
        ]
    }
}

pub struct Scene<'a> {
    table: &'a BoardCanvas,
    stones: &'a Stones,
    flight: &'a Flight,
    /// See [`Flight::frame_at`].
    time: f32,
    index: usize,
}

impl<'a> Scene<'a> {
    pub fn new(table: &'a BoardCanvas, stones: &'a Stones, flight: &'a Flight, time: f32) -> Self {
        Scene { table, stones, flight, time, index: (time.max(0.0) as usize).min(flight.trace.frames.len() - 1) }
    }

    fn frame(&self) -> &Frame {
        &self.flight.trace.frames[self.index]
    }

    fn start_of(&self, slot: usize) -> Pos2 {
        self.table.at(self.flight.trace.frames[0].field.centre(slot))
    }

    /// Labels keep off the whole shot from its start, so that they stay in place while it runs.
    pub fn clear_the_way(&self) {
        let table = self.table;
        let trace = &self.flight.trace;
        let last = trace.frames.len() - 1;
        [0, self.index, last].into_iter().for_each(|frame| table.avoid_stones(&trace.frames[frame].field));
        for slot in members(trace.frames[0].field.alive) {
            for leg in table.path(trace, slot, last).windows(2) {
                let aside = (leg[1] - leg[0]).normalized().rot90() * table.stone_radius() * 0.8;
                for aside in [aside, -aside] {
                    table.labels.avoid_line(&[leg[0] + aside, leg[1] + aside]);
                }
            }
        }
    }

    pub fn paint_under(&self, overlays: Overlays) {
        if overlays.trails {
            members(self.flight.trace.frames[0].field.alive).for_each(|slot| self.paint_trail(slot));
        }
        if overlays.aim {
            paint_aim(self.table, self.start_of(self.flight.shot.slot()), self.flight.shot);
            label_aim(self.table, self.start_of(self.flight.shot.slot()), self.flight.shot);
        }
        if overlays.contacts {
            self.paint_contacts(overlays.numbered_contacts);
        }
        for exit in self.flight.trace.exits.iter().filter(|exit| overlays.exits && exit.frame <= self.index) {
            let place = self.table.at(self.frame().field.centre(exit.slot));
            self.table.paint_exit(place, board::CONTACT);
            self.table.label_exit(self.stones, exit.slot, place, board::CONTACT);
        }
    }

    pub fn paint_stones(&self) {
        let field = &self.frame().field;
        for slot in members(field.alive) {
            self.table.paint_stone(self.stones, slot, field.centre(slot), 1.0);
        }
        for exit in self.flight.trace.exits.iter().filter(|exit| exit.frame <= self.index) {
            let presence = 1.0 - (self.time - exit.frame as f32) / FALL_FRAMES;
            if presence > 0.0 {
                self.table.paint_stone(self.stones, exit.slot, field.centre(exit.slot), presence.min(1.0));
            }
        }
    }

    pub fn paint_over(&self, overlays: Overlays) {
        if overlays.velocities && self.time >= 0.0 {
            members(self.frame().field.alive).for_each(|slot| self.paint_velocity(slot));
        }
    }

    fn paint_trail(&self, slot: usize) {
        let table = self.table;
        let points = self.table.path(&self.flight.trace, slot, self.index);
        if points.len() > 1 {
            let colour = colour_of(self.stones.owner(slot));
            table.painter.circle_stroke(points[0], table.stone_radius(), Stroke::new(1.5, colour.gamma_multiply(0.6)));
            for leg in points.windows(2) {
                table
                    .painter
                    .line_segment([leg[0], leg[1]], Stroke::new(0.7 * table.scale, colour.gamma_multiply(0.55)));
            }
        }
    }

    fn paint_contacts(&self, numbered: usize) {
        let table = self.table;
        let contacts = &self.flight.trace.contacts;
        for contact in contacts.iter().filter(|contact| contact.frame <= self.index) {
            let point = table.at(contact.point);
            let radius = table.scale * (0.6 + 0.35 * contact.impulse as f32);
            table.painter.circle(point, radius, board::CONTACT.gamma_multiply(0.25), Stroke::new(1.5, board::CONTACT));
            table.painter.circle_filled(point, 2.0, board::CONTACT);
            let normal = table.span(contact.normal).normalized();
            for way in [normal, -normal] {
                table.paint_arrow(point, way * table.stone_radius() * 1.8, Stroke::new(1.5, board::CONTACT));
            }
            let harder = contacts.iter().filter(|other| other.impulse > contact.impulse).count();
            if harder < numbered && contact.impulse > 0.0 {
                let label = Label::new(format!("{:.2}", contact.impulse), board::INK, point, radius);
                table.labels.add(label.toward(normal.rot90()));
            }
        }
    }

    fn paint_velocity(&self, slot: usize) {
        let table = self.table;
        let velocity = self.frame().velocities.of(slot);
        if velocity != Vector::default() {
            let way = table.span(velocity).normalized();
            let from = table.at(self.frame().field.centre(slot)) + way * table.stone_radius();
            let reach = table.span(velocity) * SUB_STEPS as f32 / 2.0;
            table.paint_arrow(from, reach, Stroke::new(0.45 * table.scale, board::VELOCITY));
            let label = Label::new(format!("{:.2}", velocity.length()), board::VELOCITY, from + reach, 0.0);
            table.labels.add(label.toward(way));
        }
    }
}

pub fn paint_aim(table: &BoardCanvas, from: Pos2, shot: Shot) {
    let radius = table.stone_radius();
    let way = table.span(Vector::of_shot(shot.angle(), 1.0)).normalized();
    let share = (shot.power() / MAX_POWER) as f32;
    let stroke = Stroke::new(0.5 * table.scale, board::AIM);
    table.paint_arrow(from + way * radius * 1.4, way * table.scale * (2.0 + 11.0 * share), stroke);
    // The ring fills with the power.
    let ring = (0..=40).map(|step| {
        from + Vec2::angled(way.angle() + step as f32 / 40.0 * share * std::f32::consts::TAU) * radius * 1.4
    });
    table.painter.add(Shape::line(ring.collect(), stroke));
}

/// Behind the stone, where the shot does not go.
pub fn label_aim(table: &BoardCanvas, from: Pos2, shot: Shot) {
    let text = format!("{:.1}° × {:.2}", shot.angle(), shot.power());
    let back = -table.span(Vector::heading(shot.angle()));
    table.labels.add(Label::new(text, board::AIM, from, table.stone_radius() * 1.5).toward(back));
}
