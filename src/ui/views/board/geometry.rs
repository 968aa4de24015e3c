//! Between squares and points on the screen, both ways.

use eframe::egui::{Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::games::{Side, Square, Surface};
use crate::referee::marks::Place;
use crate::ui::theme::board;

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    /// The squares, without the frame around them. A piece on a crossing also has a square, centred there.
    pub field: Rect,
    pub frame: Rect,
    /// The side of a square.
    pub cell: f32,
    pub files: u8,
    pub ranks: u8,
    is_flipped: bool,
}

impl Geometry {
    /// The largest board that fits in `space`, with a frame `border` squares wide.
    pub fn fit(space: Rect, (files, ranks): (u8, u8), border: f32, is_flipped: bool) -> Geometry {
        let squares = vec2(files.into(), ranks.into());
        // Whole points, so that all squares are equally wide.
        let cell = (space.size() / (squares + Vec2::splat(2.0 * border))).min_elem().floor().max(1.0);
        let field = Rect::from_min_size((space.center() - squares * cell / 2.0).round(), squares * cell);
        Geometry { field, frame: field.expand((border * cell).round()), cell, files, ranks, is_flipped }
    }

    pub fn near_side(&self) -> Side {
        if self.is_flipped { Side::Second } else { Side::First }
    }

    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let files = self.files;
        (0..self.ranks).flat_map(move |rank| (0..files).map(move |file| Square { file, rank }))
    }

    pub fn paint_chequers(&self, painter: &Painter) {
        for square in self.squares() {
            let is_dark = (square.file + square.rank).is_multiple_of(2);
            painter.rect_filled(self.rect(square), 0, if is_dark { board::DARK_STAIN } else { board::LIGHT_STAIN });
        }
        painter.rect_stroke(self.field, 0, (1.5, board::INK), StrokeKind::Outside);
    }

    pub fn paint_lines(&self, painter: &Painter, surface: Surface, ink: Stroke) {
        let Surface::Lined(lines) = surface else { return };
        for ends in lines((self.files, self.ranks)) {
            painter.line_segment(ends.map(|end| self.centre(end)), ink);
        }
    }

    /// From file and rank to column and row, and equally back.
    fn turn(&self, across: u8, along: u8) -> (u8, u8) {
        if self.is_flipped { (self.files - 1 - across, along) } else { (across, self.ranks - 1 - along) }
    }

    pub fn centre(&self, square: Square) -> Pos2 {
        let (column, row) = self.turn(square.file, square.rank);
        self.field.min + (vec2(column.into(), row.into()) + Vec2::splat(0.5)) * self.cell
    }

    pub fn locate(&self, place: &Place) -> Pos2 {
        let offset = (vec2(place.x as f32, place.y as f32) + Vec2::splat(0.5)) * self.cell;
        if self.is_flipped { self.field.max - offset } else { self.field.min + offset }
    }

    pub fn rect(&self, square: Square) -> Rect {
        self.rect_around(self.centre(square))
    }

    pub fn rect_around(&self, centre: Pos2) -> Rect {
        Rect::from_center_size(centre, Vec2::splat(self.cell))
    }

    pub fn square_at(&self, point: Pos2) -> Option<Square> {
        let place = ((point - self.field.min) / self.cell).floor();
        let is_inside = (0.0..self.files.into()).contains(&place.x) && (0.0..self.ranks.into()).contains(&place.y);
        is_inside.then(|| self.turn(place.x as u8, place.y as u8)).map(|(file, rank)| Square { file, rank })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_squares_centre_leads_back_to_it_from_either_side() {
        for is_flipped in [false, true] {
            let geometry = Geometry::fit(Rect::from_min_size(Pos2::ZERO, vec2(700.0, 500.0)), (9, 10), 0.4, is_flipped);
            assert!(geometry.squares().all(|square| geometry.square_at(geometry.centre(square)) == Some(square)));
            assert_eq!(geometry.square_at(geometry.frame.min), None);
            let place = Place { x: 2.0, y: 1.0, square: None };
            assert_eq!(geometry.locate(&place), geometry.centre(Square { file: 2, rank: 8 }));
            let corner = geometry.centre(Square { file: 0, rank: 0 }) - geometry.field.center();
            assert_eq!((corner.x > 0.0, corner.y < 0.0), (is_flipped, is_flipped));
        }
    }
}
