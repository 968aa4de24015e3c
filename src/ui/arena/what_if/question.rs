//! One player that is asked, again whenever the position, the player or a slider changes.

use eframe::egui::{self, RichText, Ui};

use crate::analysis::ask::Answer;
use crate::referee::printable;
use crate::store::{Bot, BotId};
use crate::ui::arena::naming::{fitting, line_labels};
use crate::ui::tuning::{Asking, Sliders};
use crate::ui::views::{Intent, Moment};
use crate::ui::{Backend, Shell, theme, widgets, wording};

const LOG_HEIGHT: f32 = 72.0;

#[derive(Default)]
pub struct Question {
    pub bot: Option<BotId>,
    sliders: Sliders,
    asking: Asking,
}

impl Question {
    pub fn keep_up(&mut self, bot: Option<&Bot>, moment: Moment<'_>, ms: u64, backend: &Backend) {
        self.sliders.keep_up(bot, backend);
        self.asking.keep_up(bot.map(|bot| (bot, moment)), &self.sliders, ms, backend);
    }

    pub fn suggestion(&self, moment: Moment<'_>) -> Option<(String, String)> {
        self.asking.suggestion(moment.place())
    }

    pub fn show(&mut self, ui: &mut Ui, bot: &Bot, moment: Moment<'_>, shell: &mut Shell<'_>) -> Option<Intent> {
        // They stand above the answer, whose height changes, so that a slider stays under the pointer.
        ui.push_id("parameters", |ui| self.show_sliders(ui, bot, shell));
        let intent = self.show_answer(ui, moment);
        if let Some(path) = bot.path.as_ref().filter(|_| !bot.is_engine()) {
            let note = say!("arena-what-if-save-to-ask", file = path.file_name().unwrap_or_default().display());
            ui.label(RichText::new(note).small().weak());
        }
        intent
    }

    fn show_sliders(&mut self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        if let Some(trouble) = self.sliders.trouble() {
            ui.label(RichText::new(say!("arena-what-if-no-sliders", trouble)).small().weak());
        } else if self.sliders.parameters().next().is_some() {
            let title = if bot.is_engine() { say!("arena-what-if-options") } else { say!("arena-what-if-parameters") };
            let header = egui::CollapsingHeader::new(title).id_salt(bot.is_engine());
            header.default_open(!bot.is_engine()).show_unindented(ui, |ui| {
                self.sliders.show_rows(ui, None);
                self.sliders.show_buttons(ui, bot, shell);
            });
        }
    }

    fn show_answer(&self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        if !self.asking.is_asked() {
            let is_over = moment.position().ending().is_some();
            ui.weak(if is_over { say!("arena-what-if-game-over") } else { say!("arena-what-if-pause-to-ask") });
            return None;
        }
        let mut intent = None;
        match self.asking.reply() {
            None => drop(ui.weak(if self.asking.is_waiting() {
                say!("arena-thinking")
            } else {
                say!("arena-what-if-no-answer")
            })),
            Some((_, Err(why))) => drop(ui.colored_label(theme::palette(ui).bad, wording::sentence(why))),
            Some((_, Ok(Answer::Ended(verdict)))) => {
                ui.colored_label(theme::palette(ui).bad, verdict.detail.to_string());
                verdict.forfeit.iter().for_each(|forfeit| show_log(ui, &forfeit.log));
            }
            Some((subject, Ok(Answer::Played(turn)))) => {
                let button = |ui: &mut Ui, (): &mut ()| {
                    if ui
                        .button(say!("arena-what-if-try"))
                        .accessible_name(say!("arena-what-if-try-name", player = subject.name))
                        .clicked()
                    {
                        intent = Some(match moment.person_to_move {
                            true => Intent::Play(turn.action.clone()),
                            false => {
                                Intent::Line { from: moment.reached(), actions: vec![turn.action.clone()], shown: 1 }
                            }
                        });
                    }
                };
                widgets::split_row(ui, &mut (), button, |ui, ()| {
                    let label = moment.position().label(&turn.action, moment.notation);
                    ui.add(egui::Label::new(say!("arena-what-if-plays", label)).wrap());
                });
                let score = turn.thought.as_ref().and_then(|thought| thought.score);
                let score = score.map(|score| format!(" · {score}")).unwrap_or_default();
                let version = match subject.values.is_empty() {
                    true => say!("arena-what-if-version", version = subject.version),
                    false => say!("arena-what-if-version-changed", version = subject.version),
                };
                let facts = match self.asking.is_slow() {
                    true => say!("arena-what-if-thinking-again").into(),
                    false => {
                        format!("{version} · {}{score}", wording::thinking_time(turn.ms))
                    }
                };
                ui.label(RichText::new(facts).small().weak());
                let line = turn.thought.iter().flat_map(|thought| thought.line.split_whitespace());
                let moves = line_labels(moment.position(), line, moment.notation);
                if moves.len() > 1 {
                    ui.label(RichText::new(fitting(ui, &moves, " ")).small().weak());
                }
                show_log(ui, &turn.log);
            }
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
