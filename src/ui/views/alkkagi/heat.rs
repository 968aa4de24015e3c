//! A stone's shots as a disc of colour: the angle goes around, and the power outward.

use std::f32::consts::TAU;

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Color32, ColorImage, Context, FontId, Mesh, Pos2, Rect, StrokeKind, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, ShotMap};
use crate::games::alkkagi::{MAX_POWER, Shot};
use crate::ui::theme::{LEGEND_SIZE, board};

/// Radii in board units.
const HOLE: f32 = 3.0;
const RIM: f32 = 21.0;

const SEGMENTS: u32 = 180;
const WORST: i8 = -1;

pub fn colour_of(gain: i8) -> Color32 {
    board::GAINS[((gain.max(WORST) - WORST) as usize).min(board::GAINS.len() - 1)]
}

pub fn texture(context: &Context, map: &ShotMap, slot: usize) -> TextureHandle {
    let pixels = (0..ANGLES * POWERS).map(|pixel| colour_of(map.gain(slot, pixel % ANGLES, pixel / ANGLES)));
    context.load_texture("shot map", ColorImage::new([ANGLES, POWERS], pixels.collect()), TextureOptions::LINEAR)
}

/// Where a stone's map lies on the screen.
#[derive(Clone, Copy)]
pub struct Disc {
    pub centre: Pos2,
    inner: f32,
    pub outer: f32,
}

impl Disc {
    pub fn new(table: &BoardCanvas, centre: Pos2) -> Disc {
        Disc { centre, inner: HOLE * table.scale, outer: RIM * table.scale }
    }

    pub fn paint(self, table: &BoardCanvas, texture: &TextureHandle) {
        let mut mesh = Mesh::with_texture(texture.id());
        for segment in 0..=SEGMENTS {
            let share = segment as f32 / SEGMENTS as f32;
            for (radius, v) in [(self.inner, 0.0), (self.outer, 1.0)] {
                let pos = self.centre + Vec2::angled(share * TAU) * radius;
                mesh.vertices.push(Vertex { pos, uv: pos2(share, v), color: Color32::WHITE });
            }
        }
        (0..2 * SEGMENTS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
        table.painter.add(mesh);
        table.painter.circle_stroke(self.centre, self.outer, (1.0, board::RIM));
        table.painter.circle_stroke(self.centre, self.inner - 1.5, (1.5, board::AIM));
    }

    /// The indices of the angle and the power under a point.
    pub fn cell_at(self, point: Pos2) -> Option<(usize, usize)> {
        let offset = point - self.centre;
        let outward = (offset.length() - self.inner) / (self.outer - self.inner);
        let angle = (offset.angle().rem_euclid(TAU) / TAU * ANGLES as f32) as usize % ANGLES;
        (0.0..1.0).contains(&outward).then_some((angle, (outward * POWERS as f32) as usize))
    }

    pub fn place_of(self, shot: Shot) -> Pos2 {
        let outward = ((shot.power() / MAX_POWER) as f32 - 0.5 / POWERS as f32).max(0.0);
        self.centre + heading(shot) * (self.inner + outward * (self.outer - self.inner))
    }
}

pub fn heading(shot: Shot) -> Vec2 {
    Vec2::angled(shot.angle().to_radians() as f32)
}

/// A row of colours under the board, or above it where a stone is in the way.
pub fn paint_legend(table: &BoardCanvas) {
    const SWATCH: f32 = 11.0;
    const GAP: f32 = 4.0;
    let painter = &table.painter;
    let write = |text: &str| painter.layout_no_wrap(text.into(), FontId::proportional(LEGEND_SIZE), board::OUTLINE);
    let title = write(say!("view-shot-map-legend"));
    let names = [say!("view-shot-map-loss"), "0", "+1", "+2", "+3"].map(write);
    let width = names.iter().map(|name| name.size().x + SWATCH + 3.0 * GAP).sum::<f32>() + title.size().x + 3.0 * GAP;
    let size = vec2(width, title.size().y + 1.0);
    let frame = table.frame().intersect(table.space).shrink(size.y / 2.0);
    let places = [frame.center_bottom(), frame.center_top()].map(|centre| Rect::from_center_size(centre, size));
    let plate = places.into_iter().find(|&plate| table.labels.is_free(plate)).unwrap_or(places[0]);
    table.labels.reserve(plate);
    painter.rect_filled(plate, 4, board::WOOD_LIGHT);
    let mut left = plate.left_top() + vec2(1.5 * GAP, 0.5);
    painter.galley(left, title.clone(), board::OUTLINE);
    left.x += title.size().x;
    for (name, colour) in names.into_iter().zip(board::GAINS) {
        let swatch =
            Rect::from_min_size(pos2(left.x + 2.0 * GAP, plate.center().y - SWATCH / 2.0), Vec2::splat(SWATCH));
        painter.rect(swatch, 2, colour, (1.0, board::RIM), StrokeKind::Inside);
        left.x = swatch.right() + GAP;
        painter.galley(left, name.clone(), board::OUTLINE);
        left.x += name.size().x;
    }
}

pub fn signed(gain: i32) -> String {
    if gain == 0 { "0".into() } else { format!("{gain:+}").replace('-', "−") }
}
