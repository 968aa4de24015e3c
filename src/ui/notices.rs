//! Messages, and the question before anything is deleted.
//!
//! Messages stand in a bar that takes its own room at the bottom, so they never cover a control.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use eframe::egui::{self, Color32, Id, Ui, vec2};

use super::{Command, Shell, help, theme, widgets, wording};
use crate::system::log::Panic;

const SHOWN_FOR: Duration = Duration::from_secs(6);
const MOST_SHOWN: usize = 4;
/// Of the window's height. What the bar cannot hold scrolls.
const LARGEST_SHARE: f32 = 0.25;
/// When the bar goes, the controls above it move. So it stays while the pointer is this near to the bottom.
const POINTER_REACH: f32 = 160.0;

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
    /// Alive while an import runs.
    stop_importing: Weak<AtomicBool>,
    /// What the bar's rows and its edge took in the last frame.
    height: f32,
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

    pub fn report(&mut self, panic: Panic) {
        self.add(Notice { text: panic.to_string(), expires: None, offers_log: true });
    }

    fn add(&mut self, notice: Notice) {
        // This may be the outcome of the work whose progress is on show. Work that goes on reports again.
        self.progress = None;
        let text = wording::sentence(&notice.text);
        self.list.retain(|notice| notice.text != text);
        self.list.push(Notice { text, ..notice });
    }

    /// The flag that the button beside the progress sets, for as long as it is held.
    pub fn offer_to_stop_importing(&mut self) -> Arc<AtomicBool> {
        let stop = self.unset_stop().unwrap_or_default();
        self.stop_importing = Arc::downgrade(&stop);
        stop
    }

    fn unset_stop(&self) -> Option<Arc<AtomicBool>> {
        self.stop_importing.upgrade().filter(|stop| !stop.load(Ordering::Relaxed))
    }

    pub fn confirm(&mut self, question: String, verb: &'static str, then: Command) {
        // A double click asks once.
        if self.questions.iter().all(|(asked, ..)| *asked != question) {
            self.questions.push_back((question, verb, then));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.list.is_empty() && self.progress.is_none()
    }

    /// Before the panel that takes the rest of the window.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        self.drop_expired(ui);
        // Always there, so that the ids of the widgets after it do not depend on it.
        let is_empty = self.is_empty();
        let margin = if is_empty { egui::Margin::ZERO } else { egui::Margin::symmetric(16, 6) };
        let frame = egui::Frame::new().fill(theme::palette(ui).card).inner_margin(margin);
        let height = if is_empty { 0.0 } else { self.height.max(theme::ROW_HEIGHT) + margin.sum().y };
        let largest = ui.ctx().content_rect().height() * LARGEST_SHARE;
        let bar = egui::Panel::bottom("notices").exact_size(height.min(largest)).resizable(false);
        bar.show_separator_line(!is_empty).frame(frame).show(ui, |ui| {
            if !is_empty {
                let shown =
                    egui::ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| self.show_rows(ui, shell));
                let needed = shown.content_size.y.ceil() + ui.visuals().widgets.noninteractive.bg_stroke.width;
                if std::mem::replace(&mut self.height, needed) != needed {
                    ui.ctx().request_repaint();
                }
            }
        });
        self.show_question(ui, shell);
    }

    fn drop_expired(&mut self, ui: &Ui) {
        let edge = ui.ctx().content_rect().bottom() - POINTER_REACH;
        if ui.input(|input| input.pointer.any_down() || input.pointer.hover_pos().is_some_and(|at| at.y > edge)) {
            return;
        }
        let now = Instant::now();
        self.list.retain(|notice| notice.expires.is_none_or(|expires| expires > now));
        if let Some(next) = self.list.iter().filter_map(|notice| notice.expires).min() {
            ui.ctx().request_repaint_after(next - now);
        }
    }

    fn show_rows(&mut self, ui: &mut Ui, shell: &Shell<'_>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        if let Some((task, percent)) = &self.progress {
            let bar = |ui: &mut Ui, (): &mut ()| {
                if let Some(stop) = self.unset_stop()
                    && ui
                        .button(say!("notice-stop-importing"))
                        .on_hover_text(say!("notice-stop-importing-hint"))
                        .clicked()
                {
                    stop.store(true, Ordering::Relaxed);
                }
                widgets::progress_bar(ui, 240.0, *percent, 100);
                ui.weak(format!("{percent}%"));
            };
            widgets::split_row(ui, &mut (), bar, |ui, ()| show_text(ui, task, theme::palette(ui).muted));
        }
        let mut place = 0;
        self.list.retain(|notice| {
            place += 1;
            place > MOST_SHOWN || !show_notice(ui, notice, shell)
        });
    }

    fn show_question(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let Some((question, verb, _)) = self.questions.front() else { return };
        let modal =
            egui::Modal::new(Id::unique("question")).frame(theme::card(ui).inner_margin(20)).show(ui.ctx(), |ui| {
                ui.set_width(if question.contains('\n') { 640.0 } else { 380.0 });
                egui::ScrollArea::vertical().id_salt(question).max_height(400.0).show(ui, |ui| ui.label(question));
                ui.add_space(theme::GAP);
                ui.horizontal(|ui| {
                    (widgets::primary_button(ui, verb).clicked(), ui.button(say!("button-cancel")).clicked())
                })
                .inner
            });
        let (agreed, declined) = modal.inner;
        if let Some((.., then)) = self.questions.pop_front_if(|_| agreed || declined || modal.should_close())
            && agreed
        {
            shell.ask(then);
        }
    }
}

fn show_text(ui: &mut Ui, text: &str, colour: Color32) {
    ui.horizontal_top(|ui| {
        let (dot, _) = ui.allocate_exact_size(vec2(10.0, theme::ROW_HEIGHT), egui::Sense::hover());
        ui.painter().circle_filled(dot.center(), 5.0, colour);
        ui.vertical(|ui| {
            // The first line stands level with the dot and the buttons.
            ui.add_space(5.0);
            ui.add(egui::Label::new(text).wrap().selectable(true));
        });
    });
}

/// Returns whether it was dismissed.
fn show_notice(ui: &mut Ui, notice: &Notice, shell: &Shell<'_>) -> bool {
    let palette = theme::palette(ui);
    let is_complaint = notice.expires.is_none();
    let row = ui.with_layout(egui::Layout::right_to_left(egui::Align::Min), |ui| {
        let is_dismissed = is_complaint && ui.button(say!("notice-dismiss")).clicked();
        if notice.offers_log {
            help::log_button(ui, shell.backend);
        }
        ui.vertical(|ui| show_text(ui, &notice.text, if is_complaint { palette.bad } else { palette.accent }));
        is_dismissed
    });
    row.inner
}
