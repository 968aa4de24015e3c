//! How a mark looks. Each has an edge of the opposite brightness, so that it shows on wood and on any piece.

use eframe::egui::{Color32, FontId, Painter, Pos2, Rect, Shape, Stroke, vec2};

use super::Surface;
use crate::games::Side;
use crate::referee::marks::{Colour, Mark};
use crate::ui::theme::{self, marks::EDGE, marks::LINE_WIDTH, marks::POINT_RADIUS};

pub struct Pen<'a> {
    surface: &'a Surface<'a>,
    painter: Painter,
    side: Side,
}

fn edge_for(colour: Color32) -> Color32 {
    if colour.intensity() > 0.6 { theme::board::OUTLINE } else { theme::board::WHITE_STONE }
}

impl<'a> Pen<'a> {
    pub fn new(surface: &'a Surface<'a>, side: Side, opacity: f32) -> Pen<'a> {
        let mut painter = surface.painter.clone();
        painter.multiply_opacity(opacity);
        Pen { surface, painter, side }
    }

    pub fn paint(&self, mark: &Mark) {
        let locate = self.surface.locate;
        match mark {
            Mark::Point { at, colour } => self.paint_point(locate(at), POINT_RADIUS, self.colour(*colour)),
            Mark::Line { from, to, colour } => {
                for stroke in self.strokes(*colour) {
                    self.painter.line_segment([locate(from), locate(to)], stroke);
                }
                self.paint_point(locate(to), POINT_RADIUS * 0.7, self.colour(*colour));
            }
            Mark::Circle { at, radius, colour } => {
                for stroke in self.strokes(*colour) {
                    // A circle's stroke lies outside its radius.
                    let radius = (*radius as f32 * self.surface.scale - stroke.width / 2.0).max(0.5);
                    self.painter.circle_stroke(locate(at), radius, stroke);
                }
            }
            Mark::Text { at, text } => self.paint_text(locate(at), text),
            Mark::Value { .. } => {}
        }
    }

    fn colour(&self, chosen: Option<Colour>) -> Color32 {
        chosen.map_or(theme::marks::SIDES[self.side], theme::marks::colour)
    }

    /// The edge, then the line on it.
    fn strokes(&self, chosen: Option<Colour>) -> [Stroke; 2] {
        let colour = self.colour(chosen);
        [Stroke::new(LINE_WIDTH + 2.0 * EDGE, edge_for(colour)), Stroke::new(LINE_WIDTH, colour)]
    }

    /// Round for the first side and a diamond for the second, so that they differ by more than colour.
    fn paint_point(&self, centre: Pos2, radius: f32, colour: Color32) {
        let edge = Stroke::new(EDGE, edge_for(colour));
        if self.side == Side::First {
            self.painter.circle(centre, radius, colour, edge);
        } else {
            let corners = [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)];
            self.painter.add(Shape::convex_polygon(
                corners.map(|way| centre + way * radius * 1.4).into(),
                colour,
                edge,
            ));
        }
    }

    fn paint_text(&self, centre: Pos2, text: &str) {
        let view = self.painter.clip_rect();
        if !view.contains(centre) {
            return;
        }
        let ink = theme::board::WHITE_STONE;
        let galley = self.painter.layout_no_wrap(text.into(), FontId::proportional(theme::LEGEND_SIZE), ink);
        let size = galley.size() + vec2(6.0, 1.0);
        let plate = Rect::from_center_size(centre.max(view.min + size / 2.0).min(view.max - size / 2.0), size);
        // It stands where its author put it, and other labels give way.
        self.surface.labels.reserve(plate);
        // A pale label could not be read, so only its plate turns grey.
        let colour = theme::marks::PAST_LABEL.lerp_to_gamma(self.colour(None), self.painter.opacity());
        let painter = self.surface.painter;
        painter.rect_filled(plate, if self.side == Side::First { 6 } else { 0 }, colour);
        painter.galley(plate.center() - galley.size() / 2.0, galley, ink);
    }
}
