//! The players' named numbers over a game. A click goes to that turn.

use eframe::egui::{self, Color32, Id, RichText, Ui};
use egui_plot::{Line, LineStyle, Points, VLine};

use super::axes::{FEWEST_TURNS, fixed_plot};
use super::marks::name_of;
use super::marks::summary::{MOST_NAMES, Series, Summary};
use super::{Intent, Moment};
use crate::games::Side;
use crate::ui::theme;
use crate::ui::widgets::{self, Edge};

const LEGEND_WIDTH: f32 = 170.0;
/// In a narrower place, the legend stands above the plot.
const WIDE: f32 = 420.0;
const TALLEST: f32 = 420.0;

/// Fills the space that `ui` has left.
pub fn show(ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
    let summary = Summary::of(ui.ctx(), moment.replay);
    if summary.series.is_empty() {
        ui.weak(say!("view-numbers-empty"));
        ui.add(egui::Label::new(RichText::new("console.log(\"@value score\", score);").monospace()).selectable(true));
        return None;
    }
    let colours = theme::palette(ui).series.into_iter().cycle();
    let lines: Vec<(&Series, Color32)> = summary.series.iter().zip(colours).collect();
    let legend = |ui: &mut Ui| {
        lines.iter().for_each(|&(series, colour)| show_switch(ui, series, colour, moment));
        if summary.has_more_names {
            ui.weak(say!("view-numbers-too-many", most = MOST_NAMES));
        }
    };
    if ui.available_width() >= WIDE {
        widgets::strip(ui, "legend", Edge::Right, LEGEND_WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            egui::ScrollArea::vertical().show(ui, legend);
        });
    } else {
        ui.horizontal_wrapped(legend);
    }
    let shown: Vec<_> = lines.iter().copied().filter(|(series, _)| !is_hidden(ui, series)).collect();
    plot(ui, &shown, moment)
}

fn switch_id(series: &Series) -> Id {
    Id::unique(("hidden number", series.side, &series.name))
}

fn is_hidden(ui: &Ui, series: &Series) -> bool {
    ui.data(|data| data.get_temp(switch_id(series))).unwrap_or(false)
}

/// With at most three decimals, unless those would hide it.
fn brief(number: f64) -> String {
    if number == 0.0 || (0.001..1e12).contains(&number.abs()) {
        ((number * 1000.0).round() / 1000.0).to_string()
    } else {
        format!("{number:.2e}")
    }
}

/// It shows the number that was last given, up to the position on the board.
fn show_switch(ui: &mut Ui, series: &Series, colour: Color32, moment: Moment<'_>) {
    let latest = series.points.iter().rfind(|[turn, _]| *turn <= moment.reached() as f64);
    let number = latest.map(|[_, number]| format!(" {}", brief(*number))).unwrap_or_default();
    let text = format!("{}: {}{number}", name_of(moment.replay, series.side), series.name);
    let is_on = !is_hidden(ui, series);
    let colour = if is_on { colour } else { theme::palette(ui).muted };
    let button = egui::Button::new(RichText::new(text).small().color(colour)).frame_when_inactive(is_on).truncate();
    if ui.add(button).on_hover_text(say!("view-numbers-switch-hint")).clicked() {
        ui.data_mut(|data| data.insert_temp(switch_id(series), is_on));
    }
}

fn plot(ui: &mut Ui, lines: &[(&Series, Color32)], moment: Moment<'_>) -> Option<Intent> {
    let palette = theme::palette(ui);
    let plot = fixed_plot("numbers")
        .height(ui.available_height().clamp(theme::SMALL_PLOT_HEIGHT * 0.6, TALLEST))
        .include_x(0.0)
        .include_x(moment.replay.turns().max(FEWEST_TURNS) as f64)
        .include_y(0.0);
    let shown = plot.show(ui, |plot| {
        plot.hline(egui_plot::HLine::new("", 0.0).color(palette.line));
        plot.vline(VLine::new("", moment.reached() as f64).color(palette.muted));
        for &(Series { side, name, points }, colour) in lines {
            let style = if *side == Side::First { LineStyle::Solid } else { LineStyle::dashed_dense() };
            plot.line(Line::new(name, points.clone()).color(colour).width(1.5).style(style));
            plot.points(Points::new(name, points.clone()).color(colour).radius(2.0));
        }
    });
    shown.response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, say!("view-numbers-plot")));
    let pointer = shown.response.interact_pointer_pos().filter(|_| shown.response.clicked())?;
    Some(Intent::Seek(shown.transform.value_from_position(pointer).x.round()))
}
