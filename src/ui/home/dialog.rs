//! A small form over a tab.

use std::ops::ControlFlow;

use eframe::egui::{self, Id, Ui};

use crate::ui::{theme, widgets};

const WIDTH: f32 = 420.0;

/// Breaks when `contents` does, or when the user leaves it.
pub fn show(ui: &Ui, title: &str, contents: impl FnOnce(&mut Ui) -> ControlFlow<()>) -> ControlFlow<()> {
    show_wide(ui, title, WIDTH, contents)
}

pub fn show_wide(
    ui: &Ui,
    title: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let frame = theme::card(ui).inner_margin(20).shadow(ui.visuals().popup_shadow);
    let modal = egui::Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.heading(title);
        contents(ui)
    });
    if modal.should_close() { ControlFlow::Break(()) } else { modal.inner }
}

/// The form's last row. `start` is called if its button is used, and either button breaks.
pub fn buttons(ui: &mut Ui, label: &str, start: Option<impl FnOnce()>) -> ControlFlow<()> {
    ui.add_space(theme::GAP / 2.0);
    let row = ui.horizontal(|ui| {
        let is_started = ui.add_enabled_ui(start.is_some(), |ui| widgets::primary_button(ui, label)).inner.clicked();
        start.filter(|_| is_started).into_iter().for_each(|start| start());
        ui.button(say!("button-cancel")).clicked() || is_started
    });
    if row.inner { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
