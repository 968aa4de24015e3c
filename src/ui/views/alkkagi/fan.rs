//! A stone's chances in brief: a ray in each direction in which some power gains, the longer the more it gains.

use std::f32::consts::TAU;

use eframe::egui::{Pos2, Shape, Stroke, Vec2};

use super::heat::{self, Disc};
use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, ShotMap};

const RAYS: usize = 90;
/// In board units from the stone's centre: how far a ray reaches for one, two, and more stones.
pub const REACHES: [f32; 3] = [6.5, 8.5, 10.5];
/// What is left of a ray that has no room: a coloured edge on its stone.
const SHORTEST: f32 = 3.2;
/// Between a ray and whatever stops it.
const GAP: f32 = 0.4;

/// The best gain in each direction, so that a narrow chance is not lost.
pub type Gains = [i8; RAYS];

pub fn gains(map: &ShotMap, slot: usize) -> Gains {
    std::array::from_fn(|ray| {
        let angles = ray * ANGLES / RAYS..(ray + 1) * ANGLES / RAYS;
        angles.flat_map(|angle| (0..POWERS).map(move |power| map.gain(slot, angle, power))).max().unwrap_or(0)
    })
}

pub fn direction(ray: f32) -> Vec2 {
    Vec2::angled(ray / RAYS as f32 * TAU)
}

/// The room that a stone's rays have, on the screen.
pub struct Fan {
    pub centre: Pos2,
    /// The stones that have fans too. Each keeps to its own half of the way between them.
    pub neighbours: Vec<Pos2>,
    /// The other stones, and the large disc.
    pub circles: Vec<(Pos2, f32)>,
    /// Points to a board unit.
    pub scale: f32,
}

impl Fan {
    pub fn around(table: &BoardCanvas, centre: Pos2, movers: &[Pos2], others: &[Pos2], disc: Disc) -> Fan {
        let neighbours = movers.iter().copied().filter(|&other| other != centre && other != disc.centre).collect();
        let stones = others.iter().map(|&other| (other, table.stone_radius()));
        Fan { centre, neighbours, circles: stones.chain([(disc.centre, disc.outer)]).collect(), scale: table.scale }
    }

    /// How far the ray of this gain reaches in a direction, in points.
    pub fn reach(&self, way: Vec2, gain: i8) -> f32 {
        let halfway = self.neighbours.iter().map(|&other| other - self.centre).filter(|apart| apart.dot(way) > 0.0);
        let halfway = halfway.map(|apart| apart.length_sq() / (2.0 * apart.dot(way)));
        let to_circles = self.circles.iter().filter_map(|&(centre, radius)| {
            let apart = centre - self.centre;
            let along = apart.dot(way);
            let half_chord_squared = radius * radius - (apart.length_sq() - along * along);
            let is_ahead = half_chord_squared > 0.0 && along + half_chord_squared.sqrt() > 0.0;
            is_ahead.then(|| along - half_chord_squared.sqrt())
        });
        let room = halfway.chain(to_circles).fold(f32::INFINITY, f32::min) - GAP * self.scale;
        room.clamp(SHORTEST * self.scale, REACHES[gain.clamp(1, 3) as usize - 1] * self.scale)
    }

    pub fn paint(&self, table: &BoardCanvas, gains: &Gains) {
        for (ray, &gain) in gains.iter().enumerate().filter(|(_, gain)| **gain > 0) {
            let edges = [ray as f32, ray as f32 + 1.0].map(direction);
            let tips = edges.map(|way| self.centre + way * self.reach(way, gain));
            let roots = edges.map(|way| self.centre + way * table.stone_radius() * 0.9);
            let colour = heat::colour_of(gain);
            // The outline closes the seam between two rays.
            let corners = vec![roots[0], tips[0], tips[1], roots[1]];
            table.painter.add(Shape::convex_polygon(corners, colour, Stroke::new(0.5, colour)));
            table.labels.avoid_line(&[self.centre, tips[0]]);
        }
    }
}

#[cfg(test)]
mod tests {
    use eframe::egui::pos2;

    use super::*;

    #[test]
    fn a_ray_stops_short_of_a_neighbours_half_a_stone_and_the_large_disc() {
        let circles = vec![(pos2(0.0, 8.0), 2.0), (pos2(-28.0, 0.0), 21.0)];
        let fan = Fan { centre: Pos2::ZERO, neighbours: vec![pos2(10.0, 0.0)], circles, scale: 1.0 };
        let reaches = [Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT, Vec2::UP].map(|way| fan.reach(way, 3));
        assert_eq!(reaches, [5.0 - GAP, 6.0 - GAP, 7.0 - GAP, 10.5]);
        assert_eq!(fan.reach(Vec2::UP, 1), 6.5);
        let on_the_disc = Fan { centre: pos2(-20.0, 0.0), ..fan };
        assert_eq!(on_the_disc.reach(Vec2::RIGHT, 3), SHORTEST);
    }
}
