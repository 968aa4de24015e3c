//! Text that grows with the screen.

use eframe::egui::{self, Align, Color32, Layout, Rect, RichText, Ui, UiBuilder};

use crate::ui::theme::projector::SCREEN;

/// What the theme's projector sizes are multiplied by.
pub fn scale(ui: &Ui) -> f32 {
    (ui.ctx().content_rect().size() / SCREEN).min_elem()
}

/// Cuts a row of this unscaled height off the top of `space`.
pub fn take_row(ui: &Ui, space: &mut Rect, height: f32) -> Rect {
    let row;
    (row, *space) = space.split_top_bottom_at_y(space.top() + height * scale(ui));
    row
}

/// One line in the middle of `rect`'s height, cut to its width.
pub fn write(ui: &mut Ui, rect: Rect, align: Align, text: impl Into<String>, size: f32, colour: Color32) {
    let layout = match align {
        Align::Min => Layout::left_to_right(Align::Center),
        Align::Center => Layout::centered_and_justified(egui::Direction::LeftToRight),
        Align::Max => Layout::right_to_left(Align::Center),
    };
    let text = RichText::new(text).size((size * scale(ui)).round().max(1.0)).color(colour);
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)).add(egui::Label::new(text).truncate());
}
