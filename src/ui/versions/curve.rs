//! The rating of each version, with its interval.

use eframe::egui::{Label, RichText, Sense, Ui};
use egui_plot::{GridInput, GridMark, HLine, Line, LineStyle, MarkerShape, Plot, Points};

use crate::competition::curve::Interval;
use crate::desk::versions::Story;
use crate::system::language;
use crate::ui::theme;

/// The least room for a version's number under the plot.
const LABEL_WIDTH: f32 = 36.0;

/// Returns the version that was clicked.
pub fn show(ui: &mut Ui, story: &Story, chosen: u32) -> Option<u32> {
    let palette = theme::palette(ui);
    let rated: Vec<(f64, Interval)> =
        story.versions.iter().rev().filter_map(|entry| Some((entry.number.into(), entry.rating()?))).collect();
    if rated.is_empty() {
        let names = language::comma_list(story.field.opponents.iter().map(|opponent| &opponent.name));
        let advice = say!("versions-page-curve-advice", names);
        ui.add(Label::new(RichText::new(advice).weak()).wrap());
        return None;
    }
    let values = || rated.iter().flat_map(|(_, rating)| [rating.low, Some(rating.elo), rating.high]).flatten();
    let lowest = values().fold(f64::INFINITY, f64::min);
    let highest = values().fold(f64::NEG_INFINITY, f64::max);
    let bottom = lowest - (highest - lowest) * 0.12;
    let top = highest + (highest - lowest) * 0.12;
    let newest = story.bot.version;
    let stride = (newest as f32 * LABEL_WIDTH / ui.available_width()).ceil().max(1.0);
    let marks = move |_: GridInput| {
        let numbers = (1..=newest).rev().step_by(stride as usize);
        numbers.map(|number| GridMark { value: number.into(), step_size: newest.into() }).collect()
    };
    let version_at = |x: f64| story.version((x.round() as u32).clamp(1, newest));
    let plot = Plot::new("rating curve")
        .default_x_bounds(0.5, f64::from(newest) + 0.5)
        .default_y_bounds(bottom, top)
        .set_margin_fraction([0.0, 0.0].into())
        .x_grid_spacer(marks)
        .x_axis_formatter(|mark, _| format!("v{}", mark.value))
        .grid_spacing(8.0..=100.0)
        .show_grid(false)
        .show_crosshair(false)
        .show_x(false)
        .show_y(false)
        .allow_drag(false)
        .allow_zoom(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .sense(Sense::click());
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds_x(0.5..=f64::from(newest) + 0.5);
        plot.set_plot_bounds_y(bottom..=top);
        plot.hline(HLine::new(say!("versions-page-even"), 0.0).color(palette.line).style(LineStyle::dashed_dense()));
        let centres = Vec::from_iter(rated.iter().map(|(number, rating)| [*number, rating.elo]));
        plot.line(Line::new(say!("versions-page-rating"), centres).color(palette.accent).width(2.0));
        for &(number, Interval { elo, low, high }) in &rated {
            let ends = vec![[number, low.unwrap_or(bottom)], [number, high.unwrap_or(top)]];
            plot.line(Line::new(say!("versions-page-interval"), ends).color(palette.muted).width(2.0));
            let shape = match (low, high) {
                (_, None) => MarkerShape::Up,
                (None, _) => MarkerShape::Down,
                _ => MarkerShape::Circle,
            };
            let radius = if number == f64::from(chosen) { 6.5 } else { 3.5 };
            plot.points(
                Points::new(say!("versions-page-version"), [number, elo])
                    .shape(shape)
                    .radius(radius)
                    .color(palette.accent),
            );
        }
        plot.pointer_coordinate()
    });
    let titles = story.versions.iter().rev().filter(|entry| entry.rating().is_some()).map(super::title);
    let ratings = Vec::from_iter(titles).join("; ");
    let response = shown.response.accessible_name(say!("versions-page-curve", ratings));
    let pointed = shown.inner.filter(|_| response.hovered()).and_then(|point| version_at(point.x))?;
    let story_so_far = format!("{}\n{}", super::title(pointed), pointed.summary());
    response.on_hover_text_at_pointer(story_so_far.trim_end()).clicked().then_some(pointed.number)
}
