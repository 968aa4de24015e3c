//! The small plots of the panel.

use eframe::egui::{RichText, Ui};
use egui_plot::{AxisHints, Plot, PlotUi};

use crate::ui::theme::SMALL_PLOT_HEIGHT;

/// A titled plot that shows at least these two corners. Returns the x that was clicked.
pub fn small_plot<'a>(
    ui: &mut Ui,
    title: &str,
    [low, high]: [[f64; 2]; 2],
    draw: impl FnOnce(&mut PlotUi<'a>) + 'a,
) -> Option<f64> {
    ui.label(RichText::new(title).small().weak());
    let plot = Plot::new(title).height(SMALL_PLOT_HEIGHT).show_grid(false).y_axis_min_width(22.0);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    let plot = plot.include_x(low[0]).include_x(high[0]).include_y(low[1]).include_y(high[1]);
    let plot = plot.custom_x_axes(vec![AxisHints::new_x().label_spacing(24.0..=30.0)]);
    let mut clicked = None;
    ui.name_inputs(title, |ui| {
        let shown = plot.show(ui, draw);
        let pointer = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked());
        clicked = pointer.map(|pointer| shown.transform.value_from_position(pointer).x);
    });
    clicked
}
