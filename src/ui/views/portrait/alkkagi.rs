//! How a player shoots, and over which parts of the edge its stones go.

use eframe::egui::{self, Align2, FontId, Rect, Ui, Vec2, vec2};

use super::Portrait;
use crate::analysis::alkkagi::profile::Profile;
use crate::games::Side;
use crate::games::alkkagi::physics::{BOARD_SIZE, Vector};
use crate::referee::Record;
use crate::ui::theme::{self, board};
use crate::ui::views::textures;

const STRETCHES: usize = 12;

/// As a share of the board's side.
const LONGEST_BAR: f32 = 0.22;
const LARGEST_BOARD: f32 = 420.0;

/// From the middle of the board to its left, right, top and bottom edge.
const OUTWARD: [Vec2; 4] = [Vec2::LEFT, Vec2::RIGHT, Vec2::UP, Vec2::DOWN];

/// For each edge, how many stones crossed each stretch of it.
fn count_by_stretch(falls: &[Vector]) -> [[u32; STRETCHES]; 4] {
    let mut counts = [[0; STRETCHES]; 4];
    for fall in falls {
        let x = fall.x / BOARD_SIZE - 0.5;
        let y = fall.y / BOARD_SIZE - 0.5;
        let (edge, along) = if x.abs() > y.abs() { (usize::from(x > 0.0), y) } else { (2 + usize::from(y > 0.0), x) };
        counts[edge][(((along + 0.5) * STRETCHES as f64) as usize).min(STRETCHES - 1)] += 1;
    }
    counts
}

fn show_falls(ui: &mut Ui, falls: &[Vector]) {
    let side = ui.available_width().min(LARGEST_BOARD);
    let (space, response) = ui.allocate_exact_size(Vec2::splat(side), egui::Sense::hover());
    let slab = space.shrink(theme::GAP / 2.0);
    let painter = ui.painter();
    let counts = count_by_stretch(falls);
    let caption = say!("view-portrait-falls", count = falls.len());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &caption));
    textures::paint_wood(painter, slab);
    let most = counts.as_flattened().iter().copied().fold(1, u32::max);
    for (outward, counts) in OUTWARD.into_iter().zip(counts) {
        let along = vec2(outward.y.abs(), outward.x.abs()) / STRETCHES as f32;
        for (stretch, count) in counts.into_iter().enumerate() {
            let foot = outward / 2.0 + along * (stretch as f32 + 0.08 - STRETCHES as f32 / 2.0);
            let tip = foot + along * 0.84 - outward * LONGEST_BAR * count as f32 / most as f32;
            let bar = Rect::from_two_pos(slab.center() + foot * slab.width(), slab.center() + tip * slab.width());
            painter.rect_filled(bar, 0, board::CONTACT.gamma_multiply(0.7));
        }
    }
    let mut text =
        egui::text::LayoutJob::simple(caption, FontId::proportional(theme::NAME_SIZE), board::INK, side / 2.0);
    text.halign = egui::Align::Center;
    let galley = painter.layout_job(text);
    let top = Align2::CENTER_CENTER.anchor_size(slab.center(), galley.size()).center_top();
    painter.galley(top, galley, board::INK);
}

impl Portrait for Profile {
    fn add(&mut self, record: &Record, side: Side) {
        Profile::add(self, record, side);
    }

    fn title(&self) -> &'static str {
        say!("view-portrait-shots")
    }

    fn show(&self, ui: &mut Ui) {
        let percent = format!("{:.0}", 100.0 * self.accuracy);
        ui.label(say!("view-portrait-hits", hits = self.hits, shots = self.shots, percent));
        let rate = format!("{:.1}", self.own_stones_lost as f32 / self.games.max(1) as f32);
        ui.label(say!("view-portrait-own-stones", lost = self.own_stones_lost, rate));
        show_falls(ui, &self.falls);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fall_counts_for_the_stretch_of_the_edge_that_it_crossed() {
        let falls = [(-0.01, 0.03), (1.02, 0.55), (1.01, 0.56), (0.99, 1.03)];
        let counts = count_by_stretch(&falls.map(|(x, y)| Vector { x: x * BOARD_SIZE, y: y * BOARD_SIZE }));
        assert_eq!((counts[0][0], counts[1][6], counts[3][11]), (1, 2, 1));
    }
}
