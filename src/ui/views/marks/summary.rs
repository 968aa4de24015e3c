//! What the marks of a whole game come to. Each turn is read once, and not in every frame.

use std::sync::Arc;

use eframe::egui::{Context, Id};

use super::log_after;
use crate::games::{PerSide, Side};
use crate::referee::marks::{self, Mark};
use crate::ui::arena::Replay;

/// How many names of one side are plotted.
pub const MOST_NAMES: usize = 12;

/// One side's numbers of one name.
#[derive(Clone)]
pub struct Series {
    pub side: Side,
    pub name: String,
    /// Each is how many turns had been played, and the number.
    pub points: Vec<[f64; 2]>,
}

#[derive(Clone, Default)]
pub struct Summary {
    /// See [`Replay::key`].
    key: u64,
    turns_read: usize,
    pub has_drawn: PerSide<bool>,
    pub series: Vec<Series>,
    pub has_more_names: bool,
}

impl Summary {
    pub fn of(context: &Context, replay: &Replay) -> Arc<Summary> {
        let id = Id::unique("summary of marks");
        let kept = context.data_mut(|data| data.remove_temp::<Arc<Summary>>(id)).filter(|kept| kept.key == replay.key);
        let mut summary = kept.unwrap_or_else(|| Arc::new(Summary { key: replay.key, ..Summary::default() }));
        while let Some((side, log)) = log_after(replay, summary.turns_read) {
            let summary = Arc::make_mut(&mut summary);
            marks::of(log, replay.position(0)).for_each(|mark| summary.add(side, mark));
            summary.turns_read += 1;
        }
        context.data_mut(|data| data.insert_temp(id, summary.clone()));
        summary
    }

    fn add(&mut self, side: Side, mark: Mark) {
        let Mark::Value { name, number } = mark else { return self.has_drawn[side] = true };
        let point = [self.turns_read as f64, number];
        if let Some(series) = self.series.iter_mut().find(|series| series.side == side && series.name == name) {
            // The last word of a turn counts.
            series.points.pop_if(|last| last[0] == point[0]);
            series.points.push(point);
        } else if self.series.iter().filter(|series| series.side == side).count() < MOST_NAMES {
            self.series.push(Series { side, name, points: vec![point] });
        } else {
            self.has_more_names = true;
        }
    }
}
