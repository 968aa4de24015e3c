//! The pieces that every tab is built from.

pub mod advantage_graph;
pub mod columns;
pub mod diff_view;
pub mod icons;
pub mod league_controls;
pub mod panel_sizes;
pub mod score_bar;
mod strips;

use eframe::egui::{self, Align, Layout, Response, RichText, Ui, WidgetText, vec2};

use super::theme::{self, GAP};
use crate::games::{self, Game};
pub use strips::{Edge, resizable_strip, strip};

pub fn primary_button(ui: &mut Ui, text: &str) -> Response {
    let palette = theme::palette(ui);
    ui.add(egui::Button::new(RichText::new(text).color(palette.on_accent)).fill(palette.accent))
}

/// A card as wide as the space it is given.
pub fn card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = theme::card(ui).show(ui, |ui| {
        ui.take_available_width();
        contents(ui)
    });
    shown.inner
}

/// A card that fills the space it is given.
pub fn full_card<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, |ui| {
        ui.take_available_height();
        contents(ui)
    })
}

/// A row whose right end is laid out first, so that the left can be cut to what remains.
pub fn split_row<S>(
    ui: &mut Ui,
    shared: &mut S,
    right: impl FnOnce(&mut Ui, &mut S),
    left: impl FnOnce(&mut Ui, &mut S),
) {
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            right(ui, shared);
            ui.with_layout(Layout::left_to_right(Align::Center), |ui| left(ui, shared));
        });
    });
}

/// One line, ending in an ellipsis if it must.
pub fn cut_label(ui: &mut Ui, text: impl Into<WidgetText>) -> Response {
    ui.add(egui::Label::new(text).truncate())
}

/// A line of a list that can be chosen.
pub fn list_row(ui: &mut Ui, selected: bool, text: impl Into<WidgetText>, note: RichText) -> Response {
    let button = egui::Button::selectable(selected, text.into()).right_text(note).truncate();
    ui.add(button.min_size(vec2(ui.available_width(), theme::ROW_HEIGHT)))
}

pub fn progress_bar(ui: &mut Ui, width: f32, done: u32, total: u32) {
    let palette = theme::palette(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(width, 6.0), egui::Sense::hover());
    let label = || say!("widget-progress", done, total);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::ProgressIndicator, true, label()));
    ui.painter().rect_filled(rect, 3, palette.raised);
    ui.painter().rect_filled(
        rect.with_max_x(rect.left() + width * done as f32 / total.max(1) as f32),
        3,
        palette.accent,
    );
}

/// Says why a place is empty and what to do about it. Returns whether `button` was clicked.
pub fn empty_state(ui: &mut Ui, title: &str, advice: &str, button: Option<&str>) -> bool {
    let shown = ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 70.0).max(0.0));
        ui.heading(title);
        ui.weak(advice);
        ui.add_space(GAP / 2.0);
        button.is_some_and(|text| primary_button(ui, text).clicked())
    });
    shown.inner
}

/// A drop-down list. Returns whether the choice changed.
pub fn choose<T: PartialEq + Clone>(
    ui: &mut Ui,
    label: &str,
    width: f32,
    current: &mut T,
    choices: impl IntoIterator<Item = T>,
    name: impl Fn(&T) -> String,
) -> bool {
    let before = current.clone();
    ui.allocate_ui(vec2(width, theme::ROW_HEIGHT), |ui| {
        let list = egui::ComboBox::from_id_salt(label).width(width).truncate().selected_text(name(current));
        let shown = list.show_ui(ui, |ui| {
            for choice in choices {
                let text = name(&choice);
                // The list closes by itself only for a pointer.
                if ui.selectable_value(current, choice, text).clicked() {
                    ui.close();
                }
            }
        });
        shown.response.accessible_name(label);
    });
    *current != before
}

pub fn choose_game(ui: &mut Ui, width: f32, game: &mut &'static dyn Game) -> bool {
    choose(ui, say!("widget-game"), width, game, games::ALL.iter().copied(), |game| game.title().into())
}

pub const USUAL_MOVE_MS: u64 = 2000;

/// A fixed time, from a hundredth of a second to ten minutes.
pub fn move_time(ui: &mut Ui, label: &str, ms: &mut u64) {
    ui.horizontal(|ui| {
        let label = ui.weak(label).id;
        let unit = say!("widget-milliseconds");
        let field = egui::DragValue::new(ms).range(10..=600_000).speed(10).suffix(unit).update_while_editing(false);
        ui.add(field).labelled_by(label);
    });
}

pub fn text_field(ui: &mut Ui, label: &str, width: f32, text: &mut String) -> Response {
    hinted_field(ui, label, label, width, text)
}

pub fn hinted_field(ui: &mut Ui, label: &str, hint: &str, width: f32, text: &mut String) -> Response {
    let field = egui::TextEdit::singleline(text).hint_text(hint).desired_width(width).margin(vec2(8.0, 5.0));
    // An automatic id would change with the rows above, and take the focus from someone who is typing.
    ui.add(field.id_salt(label)).accessible_name(label)
}

/// One line of a form, inside an `egui::Grid` of two columns.
pub fn form_row<R>(ui: &mut Ui, label: &str, field: impl FnOnce(&mut Ui) -> R) {
    let label = ui.weak(label).id;
    ui.horizontal(|ui| ui.label_inputs_by(label, field));
    ui.end_row();
}
