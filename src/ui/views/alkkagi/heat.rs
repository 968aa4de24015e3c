//! A stone's shots as a disc of colour: the angle goes around, and the power outward.

use std::f32::consts::TAU;

use eframe::egui::epaint::Vertex;
use eframe::egui::{
    Align2, Color32, ColorImage, Context, FontId, Mesh, Pos2, Rect, TextureHandle, TextureOptions, Vec2, pos2, vec2,
};

use super::table::BoardCanvas;
use crate::analysis::alkkagi::shot_map::{ANGLES, POWERS, ShotMap};
use crate::games::alkkagi::{MAX_POWER, Shot};
use crate::ui::theme::{LEGEND_SIZE, board};

/// Radii in board units.
const HOLE: f32 = 3.0;
pub const SMALL: f32 = 5.6;
pub const LARGE: f32 = 21.0;

/// The cells that one pixel of a small disc stands for, around and outward.
const BLOCK: [usize; 2] = [6, 4];
const SEGMENTS: u32 = 180;
const WORST: i8 = -2;

fn colour_of(gain: i8) -> Color32 {
    board::GAINS[((gain.max(WORST) - WORST) as usize).min(board::GAINS.len() - 1)]
}

/// Each pixel shows the best gain of its block, so that a narrow chance is not lost in a small disc.
pub fn texture(context: &Context, map: &ShotMap, slot: usize, is_large: bool) -> TextureHandle {
    let [around, outward] = if is_large { [1, 1] } else { BLOCK };
    let width = ANGLES / around;
    let height = POWERS / outward;
    let pixels = (0..width * height).map(|pixel| {
        let angle = pixel % width * around;
        let power = pixel / width * outward;
        let gains = (0..around * outward).map(|cell| map.gain(slot, angle + cell % around, power + cell / around));
        colour_of(gains.max().unwrap_or(0))
    });
    context.load_texture("shot map", ColorImage::new([width, height], pixels.collect()), TextureOptions::LINEAR)
}

/// Where a stone's map lies on the screen.
#[derive(Clone, Copy)]
pub struct Disc {
    centre: Pos2,
    inner: f32,
    outer: f32,
}

impl Disc {
    pub fn new(table: &BoardCanvas, centre: Pos2, radius: f32) -> Disc {
        Disc { centre, inner: HOLE * table.scale, outer: radius * table.scale }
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
        for radius in [self.inner - 0.5, self.outer - 0.5] {
            table.painter.circle_stroke(self.centre, radius, (1.0, board::INK));
        }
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
        self.centre
            + Vec2::angled(shot.angle().to_radians() as f32) * (self.inner + outward * (self.outer - self.inner))
    }
}

/// A column of colours in the view's lower left corner.
pub fn paint_legend(table: &BoardCanvas) {
    let painter = &table.painter;
    let font = FontId::proportional(LEGEND_SIZE);
    let cell = vec2(22.0, 18.0);
    let size = vec2(66.0, cell.y * board::GAINS.len() as f32 + 46.0);
    let plate = Rect::from_min_size(table.space.left_bottom() - vec2(0.0, size.y), size);
    painter.rect_filled(plate, 6, board::OUTLINE);
    let write = |at: Pos2, anchor: Align2, text: &str| painter.text(at, anchor, text, font.clone(), board::WHITE_STONE);
    write(plate.left_top() + vec2(7.0, 5.0), Align2::LEFT_TOP, "Won\nless lost");
    for (row, gain) in (WORST..).take(board::GAINS.len()).enumerate() {
        let swatch = Rect::from_min_size(plate.left_bottom() + vec2(7.0, -7.0 - cell.y * (row + 1) as f32), cell);
        painter.rect_filled(swatch, 0, colour_of(gain).to_opaque());
        write(swatch.right_center() + vec2(7.0, 0.0), Align2::LEFT_CENTER, &signed(gain.into()));
    }
}

pub fn signed(gain: i32) -> String {
    if gain == 0 { "0".into() } else { format!("{gain:+}").replace('-', "−") }
}
