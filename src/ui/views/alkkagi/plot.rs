//! The small plots of the panel.

use eframe::egui::{RichText, Ui};
use egui_plot::PlotUi;

use crate::ui::theme::SMALL_PLOT_HEIGHT;
use crate::ui::views::axes::fixed_plot;

/// A titled plot that shows at least these two corners. Returns the x that was clicked.
pub fn small_plot<'a>(
    ui: &mut Ui,
    title: &str,
    [low, high]: [[f64; 2]; 2],
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<f64> {
    ui.label(RichText::new(title).small().weak());
    let plot = fixed_plot(title).height(SMALL_PLOT_HEIGHT);
    let plot = plot.include_x(low[0]).include_x(high[0]).include_y(low[1]).include_y(high[1]);
    let mut clicked = None;
    ui.name_inputs(title, |ui| {
        let shown = plot.show(ui, draw);
        let pointer = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked());
        clicked = pointer.map(|pointer| shown.transform.value_from_position(pointer).x);
    });
    clicked
}
