//! Single lines of text in places of a fixed size.

use eframe::egui::{self, Align, Color32, FontId, Layout, Rect, RichText, Ui, UiBuilder};

/// How far a line shrinks before it is cut.
const LEAST_SHARE: f32 = 0.65;
const LEAST_SIZE: f32 = 9.0;

pub fn width(ui: &Ui, text: &str, size: f32) -> f32 {
    let font = FontId::proportional(size.round().max(1.0));
    ui.painter().layout_no_wrap(text.into(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// In the middle of `rect`'s height. A line that is too wide is written smaller.
pub fn write(ui: &mut Ui, rect: Rect, align: Align, text: impl Into<String>, size: f32, colour: Color32) {
    let text = text.into();
    let least = (size * LEAST_SHARE).max(LEAST_SIZE);
    let mut size = size.round().max(1.0);
    while size - 1.0 >= least && width(ui, &text, size) > rect.width() {
        size -= 1.0;
    }
    let layout = match align {
        Align::Min => Layout::left_to_right(Align::Center),
        Align::Center => Layout::centered_and_justified(egui::Direction::LeftToRight),
        Align::Max => Layout::right_to_left(Align::Center),
    };
    let label = egui::Label::new(RichText::new(text).size(size).color(colour)).truncate();
    ui.new_child(UiBuilder::new().max_rect(rect).layout(layout)).add(label);
}

pub fn take_top(space: &mut Rect, height: f32) -> Rect {
    let row;
    (row, *space) = space.split_top_bottom_at_y(space.top() + height);
    row
}

pub fn take_bottom(space: &mut Rect, height: f32) -> Rect {
    let row;
    (*space, row) = space.split_top_bottom_at_y(space.bottom() - height);
    row
}

pub fn take_left(space: &mut Rect, width: f32) -> Rect {
    let column;
    (column, *space) = space.split_left_right_at_x(space.left() + width);
    column
}

pub fn take_right(space: &mut Rect, width: f32) -> Rect {
    let column;
    (*space, column) = space.split_left_right_at_x(space.right() - width);
    column
}
