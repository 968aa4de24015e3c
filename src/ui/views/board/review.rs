//! Having a library engine look at one position or at the whole game.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use eframe::egui::{Context, RichText, Ui};

use super::line;
use crate::analysis::ask::Adviser;
use crate::analysis::engine_review::{self, Opinion, Review};
use crate::store::BotId;
use crate::ui::arena::Replay;
use crate::ui::job::Job;
use crate::ui::views::{Intent, Moment};
use crate::ui::{Shell, theme, widgets, wording};

pub struct Reviewer {
    engine: Option<BotId>,
    ms: u64,
    /// By [`Replay::key`], so that a game keeps its review while a branch is on show.
    reviews: HashMap<u64, Review>,
    running: Option<Run>,
}

struct Run {
    key: u64,
    done: u32,
    total: u32,
    job: Job<(usize, Opinion)>,
}

impl Default for Reviewer {
    fn default() -> Self {
        Reviewer { engine: None, ms: 200, reviews: HashMap::new(), running: None }
    }
}

impl Reviewer {
    pub fn of(&self, replay: &Replay) -> Option<&Review> {
        self.reviews.get(&replay.key)
    }

    pub fn opinion(&self, moment: Moment<'_>) -> Option<&Opinion> {
        self.of(moment.replay)?.0.get(&moment.reached())
    }

    pub fn blunders(&self, replay: &Replay) -> Vec<usize> {
        self.of(replay).map(|review| review.blunders(&replay.sheet.turns)).unwrap_or_default()
    }

    pub fn collect(&mut self) {
        if let Some(run) = &mut self.running {
            while let Some((turns, opinion)) = run.job.take_report() {
                self.reviews.entry(run.key).or_default().0.insert(turns, opinion);
                run.done += 1;
            }
        }
        self.running.take_if(|run| !run.job.is_running);
    }

    fn start(
        &mut self,
        engine: BotId,
        replay: &Replay,
        turns: RangeInclusive<usize>,
        shell: &Shell<'_>,
        context: &Context,
    ) {
        let positions: Vec<_> = turns.map(|turns| (turns, replay.position(turns).duplicate())).collect();
        let sheet = replay.sheet.clone();
        let ms = self.ms;
        let total = positions.len() as u32;
        let job = Job::start(shell.backend, context, move |store, watch, report| {
            let mut engine = Adviser::new(store.entrant(engine)?, ms);
            for (turns, position) in positions {
                report((turns, engine_review::consult(&mut engine, &sheet, (turns, &*position), watch)?));
            }
            Ok(())
        });
        self.running = Some(Run { key: replay.key, done: 0, total, job });
    }

    pub fn show_controls(&mut self, ui: &mut Ui, moment: Moment<'_>, shell: &Shell<'_>) {
        let replay = moment.replay;
        let engines = || shell.bots.iter().filter(|bot| bot.game == replay.sheet.game && bot.is_engine());
        let Some(mut engine) = engines().find(|bot| Some(bot.id) == self.engine).or(engines().next()) else {
            ui.weak("Add an engine under Bots, and it can look for blunders here.");
            return;
        };
        widgets::choose(ui, "Reviewing engine", ui.available_width(), &mut engine, engines(), |bot| bot.name.clone());
        self.engine = Some(engine.id);
        widgets::move_time(ui, "Time a position", &mut self.ms);
        ui.horizontal(|ui| {
            if let Some(&Run { done, total, .. }) = self.running.as_ref() {
                if ui.button("Stop the review").clicked() {
                    self.running = None;
                }
                return widgets::progress_bar(ui, ui.available_width(), done, total);
            }
            for (label, turns) in
                [("Review the game", 0..=replay.turns()), ("This position", moment.reached()..=moment.reached())]
            {
                if ui.button(label).clicked() {
                    self.start(engine.id, replay, turns, shell, ui.ctx());
                }
            }
        });
        if let Some(Opinion { best: Some(best), thought, .. }) = self.opinion(moment) {
            let score = thought.score.map(|score| format!(", {score}")).unwrap_or_default();
            widgets::cut_label(ui, format!("Best is {}{score}", moment.position().describe(best)));
            let labels: Vec<_> =
                line::walk(moment.position(), &thought.line).into_iter().map(|step| step.label).collect();
            widgets::cut_label(ui, RichText::new(labels.join(" ")).small().weak());
        }
    }

    /// Each leads to the position before it.
    pub fn show_blunders(&self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let replay = moment.replay;
        let mut intent = None;
        let review = self.of(replay)?;
        let blunders = self.blunders(replay);
        let count = wording::counted(blunders.len() as u64, "blunder");
        ui.weak(format!("{count} in {}", wording::counted(review.0.len() as u64, "position")));
        ui.spacing_mut().item_spacing.y = 0.0;
        for turn in blunders {
            let number = (turn + replay.position(0).side_to_move() as usize) / 2 + 1;
            let text = RichText::new(format!("{number}. {}??", replay.labels[turn])).color(theme::palette(ui).bad);
            let better = replay.position(turn).describe(review.0.get(&turn)?.best.as_ref()?);
            let note = RichText::new(format!("{better} is better")).small().weak();
            if widgets::list_row(ui, moment.reached() == turn, text, note).clicked() {
                intent = Some(Intent::Seek(turn as f64));
            }
        }
        intent
    }
}
