//! Each parameter's path through a tune, all on one scale.

use eframe::egui::{Label, RichText, Role, Ui, WidgetInfo};
use egui_plot::{GridMark, Line, Plot};

use crate::desk::tuning::TuneView;
use crate::referee::printable;
use crate::ui::theme;

/// Keeps a path along an end of its range in sight.
const MARGIN: f64 = 0.12;

pub fn show(ui: &mut Ui, view: &TuneView, height: f32) {
    let spsa = &view.tune.spsa;
    let colours = theme::palette(ui).series;
    let coloured = || spsa.parameters.iter().zip(colours.into_iter().cycle()).enumerate();
    let steps = if view.tune.outcome.is_some() { view.last().number } else { spsa.steps };
    let plot = Plot::new("paths of the parameters")
        .height(height)
        .default_x_bounds(0.0, steps.max(1).into())
        .default_y_bounds(-MARGIN, 1.0 + MARGIN)
        .auto_bounds(false)
        .reset()
        .show_axes([false, true])
        .show_grid([false, true])
        .y_grid_spacer(|_| [0.0, 1.0].map(|value| GridMark { value, step_size: 1.0 }).into())
        .y_axis_formatter(|mark, _| {
            if mark.value < 0.5 { say!("tune-page-axis-min") } else { say!("tune-page-axis-max") }.into()
        })
        .allow_drag(false)
        .allow_zoom(false)
        .allow_boxed_zoom(false)
        .allow_scroll(false);
    let shown = plot.show(ui, |plot| {
        for (index, (parameter, colour)) in coloured() {
            let points = view.path.iter().map(|step| [step.number.into(), parameter.share(step.values[index])]);
            let line = Line::new(printable(&parameter.name), points.collect::<Vec<[f64; 2]>>());
            plot.line(line.color(colour).width(2.0));
        }
    });
    shown.response.widget_info(|| WidgetInfo::labeled(Role::Image, true, say!("tune-page-paths")));
    let values = spsa.values_after(view.last());
    ui.horizontal_wrapped(|ui| {
        for (index, (parameter, colour)) in coloured() {
            let text = RichText::new(format!("{} {}", printable(&parameter.name), values[index])).small().color(colour);
            ui.add(Label::new(text).extend()).on_hover_text(say!("tune-page-began-at", value = parameter.value));
        }
    });
}
