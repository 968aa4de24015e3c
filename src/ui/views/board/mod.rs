//! The view of any game of pieces on squares. A game adds only its [`Look`].

mod advice;
mod arrows;
mod coordinates;
mod drawing;
mod editor;
mod geometry;
mod graphs;
mod hand;
mod line;
mod placing;
mod slide;
mod squares;
mod view;

use eframe::egui::{Color32, Painter, Rect};

use crate::games::PerSide;
pub use geometry::Geometry;
pub use view::BoardView;

pub trait Look: Sync {
    /// The lines or squares, on bare wood.
    fn paint_field(&self, painter: &Painter, geometry: &Geometry);

    fn mark_move(&self, painter: &Painter, square: Rect);

    /// The frame that holds the coordinates, in squares.
    fn border(&self) -> f32 {
        0.36
    }

    /// The strokes of a file's name that a font may lack, as an SVG path 100 units square.
    fn strokes_of(&self, _name: char) -> Option<&'static str> {
        None
    }

    fn side_colours(&self) -> PerSide<Color32> {
        super::BLACK_FIRST
    }
}
