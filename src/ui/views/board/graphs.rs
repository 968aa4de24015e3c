//! Scores and thinking times over a game. A click goes to that turn.

use eframe::egui::{RichText, Ui};
use egui_plot::{GridInput, GridMark, Line, Plot, VLine};

use crate::analysis::engine_review::{self, Review};
use crate::games::Side;
use crate::referee::Turn;
use crate::ui::views::{Intent, Moment};
use crate::ui::{theme, widgets};

const HEIGHT: f32 = 104.0;

/// A shorter axis would count fractions of a turn.
pub const FEWEST_TURNS: usize = 10;

/// The first side's, the second's and the reviewing engine's.
type Lines = [Vec<[f64; 2]>; 3];

pub fn show(ui: &mut Ui, moment: Moment<'_>, review: Option<&Review>) -> Option<Intent> {
    let sheet = &moment.replay.sheet;
    let colours = theme::palette(ui).series;
    let line = |side: Side, value: fn(&Turn) -> Option<f64>| {
        let turns = sheet.turns.iter().zip(1..).filter(|(turn, _)| turn.side == side);
        turns.filter_map(|(turn, number)| Some([f64::from(number), value(turn)?])).collect()
    };
    let lines = |value, third| [line(Side::First, value), line(Side::Second, value), third];
    let opinions = review.into_iter().flat_map(|review| &review.0);
    let reviewed = opinions.filter_map(|(&turns, opinion)| Some([turns as f64, opinion.advantage?])).collect();
    ui.horizontal(|ui| {
        let names = Side::BOTH.map(|side| sheet.game.side_name(side)).into_iter().chain(review.map(|_| "Review"));
        names
            .zip(colours)
            .for_each(|(name, colour)| drop(ui.label(RichText::new(format!("— {name}")).small().color(colour))));
    });
    let title = format!("Score for {}", sheet.game.side_name(Side::First));
    let scores = plot(ui, &title, moment, lines(engine_review::advantage, reviewed));
    plot(ui, "Milliseconds a move", moment, lines(|turn| Some(turn.ms), Vec::new())).or(scores)
}

/// Two or three round numbers, where powers of ten would leave a small plot with one.
pub fn few_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let least = ((high - low) / 3.0).max(0.01);
    let power = 10f64.powf(least.log10().floor());
    let step_size =
        [1.0, 2.0, 5.0].into_iter().map(|step| step * power).find(|&step| step >= least).unwrap_or(10.0 * power);
    let marks = (0..4).map(|index| ((low / step_size).ceil() + f64::from(index)) * step_size);
    marks.filter(|&value| value <= high).map(|value| GridMark { value, step_size }).collect()
}

fn plot(ui: &mut Ui, title: &str, moment: Moment<'_>, lines: Lines) -> Option<Intent> {
    let palette = theme::palette(ui);
    let is_empty = lines.iter().all(Vec::is_empty);
    widgets::cut_label(
        ui,
        RichText::new(format!("{title}{}", if is_empty { ": none yet" } else { "" })).small().weak(),
    );
    if is_empty {
        return None;
    }
    let plot = Plot::new(title)
        .height(HEIGHT)
        .include_x(0.0)
        .include_x(moment.replay.turns().max(FEWEST_TURNS) as f64)
        .include_y(0.0);
    let plot = plot.allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false).show_grid(false);
    let mut clicked = None;
    ui.name_inputs(title, |ui| {
        plot.y_axis_min_width(36.0).x_grid_spacer(few_marks).y_grid_spacer(few_marks).show(ui, |plot| {
            plot.hline(egui_plot::HLine::new("", 0.0).color(palette.line));
            plot.vline(VLine::new("", moment.reached() as f64).color(palette.muted));
            for (points, colour) in lines.into_iter().zip(palette.series) {
                plot.line(Line::new("", points).color(colour).width(1.5));
            }
            clicked = plot.pointer_coordinate().filter(|_| plot.response().clicked());
        });
    });
    clicked.map(|point| Intent::Seek(point.x.round()))
}
