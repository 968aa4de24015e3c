//! A list in columns, whose rows are each one button.

use eframe::egui::{self, Align, Align2, Rangef, Rect, Response, RichText, TextStyle, Ui, WidgetText, vec2};

use crate::ui::theme;

const GAP: f32 = 10.0;
/// Between a row's edge and its text.
pub const PADDING: f32 = 8.0;
const SCROLL_BAR_ROOM: f32 = 10.0;
const HEADER_HEIGHT: f32 = 22.0;

#[derive(Clone, Copy)]
pub enum Width {
    Fixed(f32),
    /// A weight, for a part of what the fixed columns leave.
    Share(f32),
}

pub struct Columns<const COUNT: usize> {
    width: f32,
    /// Each from the row's left edge.
    columns: [(Rangef, Align); COUNT],
}

/// A button without text of its own, for [`paint_text`] to write on.
pub fn blank_row(ui: &mut Ui, size: egui::Vec2, description: &str) -> Response {
    ui.add(egui::Button::selectable(false, "").min_size(size)).accessible_name(description)
}

/// One line, ending in an ellipsis if it must. Returns where it stands.
pub fn paint_text(ui: &Ui, room: Rect, align: Align, text: impl Into<WidgetText>) -> Rect {
    let galley = text.into().into_galley(ui, Some(egui::TextWrapMode::Truncate), room.width(), TextStyle::Body);
    let place = Align2([align, Align::Center]).align_size_within_rect(galley.size(), room);
    ui.painter().galley(place.min, galley, ui.visuals().text_color());
    place
}

impl<const COUNT: usize> Columns<COUNT> {
    pub fn fit(ui: &Ui, wanted: [(Width, Align); COUNT]) -> Self {
        let width = ui.available_width() - SCROLL_BAR_ROOM;
        let mut spare = width - 2.0 * PADDING - GAP * (COUNT - 1) as f32;
        let mut weights = 0.0;
        for (width, _) in wanted {
            match width {
                Width::Fixed(points) => spare -= points,
                Width::Share(weight) => weights += weight,
            }
        }
        let mut left = PADDING;
        let columns = wanted.map(|(width, align)| {
            let width = match width {
                Width::Fixed(points) => points,
                Width::Share(weight) => (spare.max(0.0) * weight / weights).floor(),
            };
            let span = Rangef::new(left, left + width);
            left = span.max + GAP;
            (span, align)
        });
        Columns { width, columns }
    }

    pub fn width(&self, column: usize) -> f32 {
        self.columns[column].0.span()
    }

    pub fn cell(&self, row: Rect, column: usize) -> Rect {
        let (span, _) = self.columns[column];
        row.with_max_x(row.left() + span.max).with_min_x(row.left() + span.min)
    }

    fn paint(&self, ui: &Ui, row: Rect, cells: [RichText; COUNT]) {
        for (column, text) in cells.into_iter().enumerate().filter(|(_, text)| !text.is_empty()) {
            paint_text(ui, self.cell(row, column), self.columns[column].1, text);
        }
    }

    pub fn header(&self, ui: &mut Ui, titles: [&str; COUNT]) {
        let (_, row) = ui.allocate_space(vec2(self.width, HEADER_HEIGHT));
        self.paint(ui, row, titles.map(|title| RichText::new(title).small().weak()));
    }

    /// `description` is what a screen reader says, and what shows under the pointer.
    pub fn row(&self, ui: &mut Ui, place: usize, description: &str, cells: [RichText; COUNT]) -> Response {
        let size = vec2(self.width, theme::ROW_HEIGHT);
        if place.is_multiple_of(2) {
            ui.painter().rect_filled(Rect::from_min_size(ui.cursor().min, size), 4, ui.visuals().faint_bg_color);
        }
        let response = blank_row(ui, size, description);
        self.paint(ui, response.rect, cells);
        response.on_hover_text_at_pointer(description)
    }
}
