//! The game turn by turn against the best shots: who stood better, and where it went wrong.

use eframe::egui::{Button, RichText, Ui, vec2};
use egui_plot::{HLine, Line, Points, VLine};

use super::job::Job;
use super::plot::small_plot;
use super::rest::board_of;
use crate::analysis::alkkagi::review::{TurnReview, review_turn};
use crate::ui::arena::Replay;
use crate::ui::views::{Intent, Moment};
use crate::ui::{theme, widgets, wording};

#[derive(Default)]
pub struct Review {
    /// For a replay's key and how many turns it had. It is kept while a branch is tried.
    job: Job<(u64, usize), Vec<Option<TurnReview>>>,
}

fn reviewed(turns: &[Option<TurnReview>]) -> impl Iterator<Item = (usize, &TurnReview)> {
    turns.iter().enumerate().filter_map(|(turn, review)| Some((turn, review.as_ref()?)))
}

impl Review {
    /// The turns reviewed so far, and how many there will be.
    fn of(&mut self, replay: &Replay) -> Option<(&[Option<TurnReview>], usize)> {
        let &(_, total) = self.job.key().filter(|(key, _)| *key == replay.key)?;
        Some((self.job.latest().map_or(&[], Vec::as_slice), total))
    }

    pub fn blunders(&mut self, replay: &Replay) -> Vec<usize> {
        let turns = self.of(replay).map_or(&[][..], |(turns, _)| turns);
        reviewed(turns).filter(|(_, review)| review.is_blunder).map(|(turn, _)| turn).collect()
    }

    fn begin(&mut self, ui: &Ui, replay: &Replay) {
        let played = replay.sheet.turns.iter().enumerate();
        let played: Vec<_> =
            played.map(|(n, turn)| (board_of(replay.position(n)).clone(), turn.action.clone())).collect();
        self.job.ask(ui.ctx(), (replay.key, replay.turns()), move |report| {
            let mut turns = Vec::new();
            for (before, action) in played {
                turns.push(review_turn(&before, &action));
                if !report(turns.clone()) {
                    return;
                }
            }
        });
    }

    pub fn show(&mut self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let replay = moment.replay;
        if self.of(replay).is_none_or(|(_, total)| total != replay.turns()) {
            ui.weak("Each turn is compared with the best shot, the best reply counted.");
            if ui
                .add_enabled_ui(replay.turns() > 0, |ui| widgets::primary_button(ui, "Review the game"))
                .inner
                .clicked()
            {
                self.begin(ui, replay);
            }
        }
        if self.of(replay).is_some() && self.job.has_failed() {
            ui.weak("The review could not be finished.");
            return None;
        }
        let (turns, total) = self.of(replay)?;
        let blunders: Vec<_> = reviewed(turns).filter(|(_, review)| review.is_blunder).collect();
        if turns.len() < total {
            ui.weak(format!("Reviewing turn {} of {total}…", turns.len() + 1));
            widgets::progress_bar(ui, ui.available_width(), turns.len() as u32, total as u32);
        } else {
            let count = |count: usize, noun| wording::counted(count as u64, noun);
            ui.weak(format!("{} in {}", count(blunders.len(), "blunder"), count(total, "turn")));
        }
        let mut sought = graph(ui, turns, total, moment);
        ui.spacing_mut().button_padding = vec2(6.0, 4.0);
        // A game can be lost a stone at a time, so the lesser misses follow the blunders.
        let misses = reviewed(turns).filter(|(_, review)| !review.is_blunder && review.loss > 0.0);
        let blunder_count = blunders.len();
        for (place, (turn, review)) in blunders.into_iter().chain(misses).enumerate() {
            if place == blunder_count {
                ui.weak("Smaller misses");
            }
            let text = format!("Turn {}, {}: {}", turn + 1, replay.sheet.names[review.side], review.sentence);
            let is_on_show = moment.reached() == turn;
            let button = Button::new(RichText::new(text).small()).selected(is_on_show).wrap();
            if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked() {
                sought = Some(turn as f64);
            }
        }
        sought.map(Intent::Seek)
    }
}

/// Returns the place in the game that was clicked.
fn graph(ui: &mut Ui, turns: &[Option<TurnReview>], total: usize, moment: Moment<'_>) -> Option<f64> {
    let palette = theme::palette(ui);
    let point = |(turn, review): (usize, &TurnReview)| [turn as f64 + 1.0, f64::from(review.advantage)];
    let line: Vec<_> = reviewed(turns).map(point).collect();
    let blunders: Vec<_> = reviewed(turns).filter(|(_, review)| review.is_blunder).map(point).collect();
    let reach = line.iter().map(|point| point[1].abs()).fold(1.0, f64::max);
    let clicked = small_plot(ui, "A's advantage, in stones", [[0.0, -reach], [total as f64, reach]], |plot| {
        plot.hline(HLine::new("Level", 0.0).color(palette.line));
        plot.vline(VLine::new("Now", moment.turns_shown() as f64).color(palette.muted));
        plot.line(Line::new("Advantage", line).color(palette.accent).width(2.0).fill(0.0));
        plot.points(Points::new("Blunder", blunders).color(palette.bad).radius(3.5));
    });
    clicked.map(f64::round)
}
