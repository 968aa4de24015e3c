//! Messages in the corner, and the question before anything is deleted.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use eframe::egui::{self, Align2, Id, Stroke, Ui, vec2};

use super::{Command, Shell, help, theme, widgets, wording};
use crate::system::log::Panic;

const SHOWN_FOR: Duration = Duration::from_secs(6);
const MOST_SHOWN: usize = 4;

struct Notice {
    text: String,
    /// A complaint has none: it stays until it is dismissed.
    expires: Option<Instant>,
    offers_log: bool,
}

#[derive(Default)]
pub struct Notices {
    list: Vec<Notice>,
    pub progress: Option<(String, u32)>,
    /// Asked in turn, so that none takes the place of one that is being read.
    questions: VecDeque<(String, &'static str, Command)>,
}

impl Notices {
    pub fn inform(&mut self, text: String) {
        self.add(Notice { text, expires: Some(Instant::now() + SHOWN_FOR), offers_log: false });
    }

    pub fn complain(&mut self, text: String) {
        tracing::error!("{text}");
        self.add(Notice { text, expires: None, offers_log: false });
    }

    /// The work that panicked may be the one whose progress is on show.
    pub fn report(&mut self, panic: Panic) {
        self.progress = None;
        self.add(Notice { text: panic.to_string(), expires: None, offers_log: true });
    }

    fn add(&mut self, notice: Notice) {
        let text = wording::sentence(&notice.text);
        self.list.retain(|notice| notice.text != text);
        self.list.push(Notice { text, ..notice });
    }

    pub fn confirm(&mut self, question: String, verb: &'static str, then: Command) {
        // A double click asks once.
        if self.questions.iter().all(|(asked, ..)| *asked != question) {
            self.questions.push_back((question, verb, then));
        }
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let now = Instant::now();
        self.list.retain(|notice| notice.expires.is_none_or(|expires| expires > now));
        if let Some(next) = self.list.iter().filter_map(|notice| notice.expires).min() {
            ui.ctx().request_repaint_after(next - now);
        }
        if !self.list.is_empty() || self.progress.is_some() {
            let corner = egui::Area::new(Id::unique("notices")).anchor(Align2::RIGHT_BOTTOM, vec2(-20.0, -20.0));
            corner.order(egui::Order::Foreground).show(ui.ctx(), |ui| {
                if let Some((task, percent)) = &self.progress {
                    theme::card(ui).show(ui, |ui| {
                        (
                            ui.set_width(400.0),
                            widgets::cut_label(ui, task),
                            widgets::progress_bar(ui, 400.0, *percent, 100),
                        )
                    });
                }
                let mut place = 0;
                self.list.retain(|notice| {
                    place += 1;
                    place > MOST_SHOWN || !show_notice(ui, notice, shell)
                });
            });
        }
        self.show_question(ui, shell);
    }

    fn show_question(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let Some((question, verb, _)) = self.questions.front() else { return };
        let modal =
            egui::Modal::new(Id::unique("question")).frame(theme::card(ui).inner_margin(20)).show(ui.ctx(), |ui| {
                ui.set_width(if question.contains('\n') { 640.0 } else { 380.0 });
                egui::ScrollArea::vertical().id_salt(question).max_height(400.0).show(ui, |ui| ui.label(question));
                ui.add_space(theme::GAP);
                ui.horizontal(|ui| (widgets::primary_button(ui, verb).clicked(), ui.button("Cancel").clicked())).inner
            });
        let (agreed, declined) = modal.inner;
        if let Some((.., then)) = self.questions.pop_front_if(|_| agreed || declined || modal.should_close())
            && agreed
        {
            shell.ask(then);
        }
    }
}

/// Returns whether it was dismissed.
fn show_notice(ui: &mut Ui, notice: &Notice, shell: &Shell<'_>) -> bool {
    let palette = theme::palette(ui);
    let edge = if notice.expires.is_some() { palette.accent } else { palette.bad };
    let frame = theme::card(ui).stroke(Stroke::new(1.5, edge)).shadow(ui.visuals().popup_shadow);
    let shown = frame.show(ui, |ui| {
        ui.set_width(400.0);
        ui.add(egui::Label::new(&notice.text).wrap().selectable(true));
        let buttons = |ui: &mut Ui| {
            if notice.offers_log {
                help::log_button(ui, shell.backend);
            }
            ui.button("Dismiss").clicked()
        };
        notice.expires.is_none() && ui.horizontal(buttons).inner
    });
    shown.inner
}
