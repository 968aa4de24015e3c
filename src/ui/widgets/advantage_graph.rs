//! Who stood better through a game. The first side's lead rises above the middle, in that side's colour.

use eframe::egui::{Color32, Mesh, Pos2, Rect, Ui, pos2, vec2};

use crate::analysis::advantage::Advantage;
use crate::games::{PerSide, Side};
use crate::ui::theme;

/// Where turns and scores lie in a graph.
#[derive(Clone, Copy)]
pub struct Axes {
    field: Rect,
    turns: f64,
}

impl Axes {
    pub fn new(rect: Rect, turns: usize) -> Axes {
        // The margin keeps a mark at the very top or end inside the graph.
        let field = rect.shrink2(vec2(8.0, (rect.height() * 0.16).min(8.0)));
        Axes { field, turns: turns.max(1) as f64 }
    }

    pub fn x(&self, at: f64) -> f32 {
        self.field.left() + self.field.width() * (at / self.turns).min(1.0) as f32
    }

    pub fn y(&self, advantage: Advantage) -> f32 {
        self.field.bottom() - self.field.height() * advantage.share(Side::First)
    }

    /// In turns.
    pub fn at(&self, x: f32) -> f64 {
        f64::from((x - self.field.left()) / self.field.width()).clamp(0.0, 1.0) * self.turns
    }
}

/// `course` has one entry for each position, and its gaps are bridged. The width stands for `turns` turns.
pub fn paint(ui: &Ui, rect: Rect, course: &[Option<Advantage>], turns: usize, at: f64, colours: PerSide<Color32>) {
    let palette = theme::palette(ui);
    let painter = ui.painter();
    let axes = Axes::new(rect, turns);
    let level = rect.center().y;
    // Both black and white must stand out from it, in either theme.
    painter.rect_filled(rect, 6, palette.sunken.lerp_to_gamma(Color32::GRAY, 0.72));
    let known = course.iter().enumerate().filter_map(|(place, advantage)| Some((place as f64, (*advantage)?)));
    let mut points: Vec<Pos2> = known.map(|(place, advantage)| pos2(axes.x(place), axes.y(advantage))).collect();
    // A very long game has more turns than the graph has columns.
    points.dedup_by_key(|point| point.x as i32);
    painter.add(areas(&points, level, colours));
    painter.hline(rect.x_range(), level, (1.0, palette.text.gamma_multiply(0.45)));
    // A joined line would grow spikes at its sharp corners.
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], (1.3, palette.text.gamma_multiply(0.8)));
    }
    painter.vline(axes.x(at), rect.y_range(), (2.0, palette.accent));
}

/// What lies between the line and the level.
fn areas(points: &[Pos2], level: f32, colours: PerSide<Color32>) -> Mesh {
    let mut mesh = Mesh::default();
    let mut fill = |from: Pos2, to: Pos2| {
        let leader = if from.y + to.y < 2.0 * level { Side::First } else { Side::Second };
        let first = mesh.vertices.len() as u32;
        for corner in [from, to, pos2(to.x, level), pos2(from.x, level)] {
            mesh.colored_vertex(corner, colours[leader]);
        }
        mesh.add_triangle(first, first + 1, first + 2);
        mesh.add_triangle(first, first + 2, first + 3);
    };
    for pair in points.windows(2) {
        let [from, to] = [pair[0], pair[1]];
        if (from.y - level) * (to.y - level) < 0.0 {
            let crossing = from.lerp(to, (level - from.y) / (to.y - from.y));
            fill(from, crossing);
            fill(crossing, to);
        } else {
            fill(from, to);
        }
    }
    mesh
}
