//! What the small plots share: no zooming, few marks on an axis, and marks that read as their values.

use egui_plot::{GridInput, GridMark, Plot};

/// A shorter axis would count fractions of a turn.
pub const FEWEST_TURNS: usize = 10;

pub fn fixed_plot<'a>(name: &str) -> Plot<'a> {
    let plot = Plot::new(name).allow_drag(false).allow_zoom(false).allow_scroll(false).allow_boxed_zoom(false);
    let plot = plot.show_grid(false).y_axis_min_width(36.0).x_grid_spacer(few_marks).y_grid_spacer(few_marks);
    plot.x_axis_formatter(|mark, _| mark_text(mark)).y_axis_formatter(|mark, _| mark_text(mark))
}

/// Two or three round numbers, where powers of ten would leave a small plot with one.
fn few_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    marks_between(low, high)
}

fn marks_between(low: f64, high: f64) -> Vec<GridMark> {
    let least = ((high - low) / 3.0).max(0.01);
    let power = 10f64.powf(least.log10().floor());
    let step_size =
        [1.0, 2.0, 5.0].into_iter().map(|step| step * power).find(|&step| step >= least).unwrap_or(10.0 * power);
    let marks = (0..4).map(|index| ((low / step_size).ceil() + f64::from(index)) * step_size);
    marks.filter(|&value| value <= high).map(|value| GridMark { value, step_size }).collect()
}

/// With as many decimals as the step has, so that no two marks read alike.
fn mark_text(GridMark { value, step_size }: GridMark) -> String {
    let decimals = (-step_size.log10()).ceil().max(0.0) as usize;
    if value.abs() < step_size / 2.0 { "0".into() } else { format!("{value:.decimals$}") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn marks_below_one_keep_their_decimals_and_zero_has_no_sign() {
        let texts = |low, high| Vec::from_iter(marks_between(low, high).into_iter().map(mark_text));
        assert_eq!(texts(-0.6, 0.6), ["-0.5", "0", "0.5"]);
        assert_eq!(texts(-0.06, 0.06), ["-0.05", "0", "0.05"]);
        assert_eq!(texts(-10.0, 240.0), ["0", "100", "200"]);
    }
}
