//! Text that grows with the screen.

use eframe::egui::{Align, Color32, Rect, Ui};

use crate::ui::theme::ROW_HEIGHT;
use crate::ui::theme::projector::SCREEN;
use crate::ui::wall::text;

/// What the theme's projector sizes are multiplied by.
pub fn scale(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().size() / SCREEN).min_elem()
}

/// Cuts a row of this unscaled height off the top of `space`.
pub fn take_row(ui: &Ui, space: &mut Rect, height: f32) -> Rect {
    text::take_top(space, height * scale(ui))
}

/// The part of `rect` that the row of controls leaves.
pub fn above_controls(ui: &Ui, rect: Rect) -> Rect {
    rect.with_max_y(ui.max_rect().bottom() - ROW_HEIGHT)
}

/// One line of this unscaled size, in the middle of `rect`'s height.
pub fn write(ui: &mut Ui, rect: Rect, align: Align, line: impl Into<String>, size: f32, colour: Color32) {
    text::write(ui, rect, align, line, size * scale(ui), colour);
}
