//! One player that is asked, again whenever the position or the player changes.

use std::path::PathBuf;

use eframe::egui::{self, Context, RichText, Ui};

use super::reload;
use crate::analysis::ask::{Adviser, Answer};
use crate::referee::printable;
use crate::store::{Bot, BotId};
use crate::ui::job::Job;
use crate::ui::views::{Intent, Moment};
use crate::ui::{Backend, theme, widgets, wording};

const LOG_HEIGHT: f32 = 72.0;

#[derive(PartialEq)]
struct Subject {
    place: (u64, usize),
    name: String,
    version: (BotId, u32),
    ms: u64,
}

#[derive(Default)]
pub struct Question {
    pub bot: Option<BotId>,
    asked: Option<(Subject, Job<Answer>)>,
    answer: Option<Answer>,
    watched: Option<((BotId, PathBuf), Job<()>)>,
}

impl Question {
    pub fn keep_up(&mut self, context: &Context, bot: Option<&Bot>, moment: Moment<'_>, ms: u64, backend: &Backend) {
        let file = bot.filter(|bot| !bot.is_engine()).and_then(|bot| Some((bot.id, bot.path.clone()?)));
        if file.as_ref() != self.watched.as_ref().map(|(file, _)| file) {
            self.watched = file.map(|file| (file.clone(), reload::on_each_save(file, backend, context)));
        }
        let subject = bot.filter(|_| moment.is_resting && moment.position().ending().is_none()).map(|bot| Subject {
            place: moment.place(),
            name: bot.name.clone(),
            version: (bot.id, bot.version),
            ms,
        });
        if subject.as_ref() != self.asked.as_ref().map(|(subject, _)| subject) {
            self.answer = None;
            self.asked = subject.map(|subject| {
                let bot = subject.version.0;
                let side = moment.position().side_to_move();
                let sheet = moment.replay.sheet_after(moment.reached());
                let job = Job::start(backend, context, move |store, waiter, report| {
                    report(Adviser::new(store.entrant(bot)?, ms).ask(&sheet, sheet.turns.len(), side, waiter)?);
                    Ok(())
                });
                (subject, job)
            });
        }
        if let Some(answer) = self.asked.as_mut().and_then(|(_, job)| job.take_report()) {
            self.answer = Some(answer);
        }
    }

    pub fn suggestion(&self, moment: Moment<'_>) -> Option<(String, String)> {
        let (Some((subject, _)), Some(Answer::Played(turn))) = (&self.asked, &self.answer) else { return None };
        (subject.place == moment.place()).then(|| (subject.name.clone(), turn.action.clone()))
    }

    pub fn show(&self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        self.bot?;
        let Some((subject, job)) = &self.asked else {
            let is_over = moment.position().ending().is_some();
            ui.weak(if is_over { "The game is over here." } else { "Pause the replay to ask." });
            return None;
        };
        let mut intent = None;
        match &self.answer {
            None => drop(ui.weak(if job.is_running { "Thinking…" } else { "No answer came." })),
            Some(Answer::Ended(verdict)) => {
                ui.colored_label(theme::palette(ui).bad, verdict.detail.to_string());
                verdict.forfeit.iter().for_each(|forfeit| show_log(ui, &forfeit.log));
            }
            Some(Answer::Played(turn)) => {
                let button = |ui: &mut Ui, (): &mut ()| {
                    if ui.button("Try it").accessible_name(format!("Try the move of {}", subject.name)).clicked() {
                        intent = Some(Intent::Play(turn.action.clone()));
                    }
                };
                widgets::split_row(ui, &mut (), button, |ui, ()| {
                    widgets::cut_label(ui, format!("Plays {}", moment.position().describe(&turn.action)));
                });
                let score = turn.thought.as_ref().and_then(|thought| thought.score);
                let score = score.map(|score| format!(" · {score}")).unwrap_or_default();
                let facts = format!("Version {} · {}{score}", subject.version.1, wording::thinking_time(turn.ms));
                widgets::cut_label(ui, RichText::new(facts).small().weak());
                show_log(ui, &turn.log);
            }
        }
        if let Some(((_, path), _)) = &self.watched {
            let note = format!("Save {} to ask again", path.file_name().unwrap_or_default().display());
            widgets::cut_label(ui, RichText::new(note).small().weak());
        }
        intent
    }
}

fn show_log(ui: &mut Ui, lines: &[String]) {
    if !lines.is_empty() {
        let text = lines.iter().map(|line| printable(line)).collect::<Vec<_>>().join("\n");
        egui::ScrollArea::vertical().max_height(LOG_HEIGHT).auto_shrink([false, true]).show(ui, |ui| {
            ui.add(egui::Label::new(RichText::new(text).monospace()).selectable(true));
        });
    }
}
