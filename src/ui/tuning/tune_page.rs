//! Starting and following a tune.

use std::collections::BTreeSet;

use eframe::egui::{self, RichText, Ui};

use super::sliders::Sliders;
use super::{TuningCommand, paths};
use crate::desk::tuning::{TuneRequest, TuneView};
use crate::formats::tuning::Choice;
use crate::players::TimeControl;
use crate::runner::Control;
use crate::store::Bot;
use crate::ui::{Command, Shell, theme, widgets, wording};

/// The plot leaves this much for the values below it.
const LEGEND_HEIGHT: f32 = 34.0;
const LEAST_PLOT_HEIGHT: f32 = 64.0;

/// What the next tune of one bot will be.
pub struct TuneForm {
    /// `None` until the user has changed a tick.
    chosen: Option<BTreeSet<String>>,
    steps: u32,
    move_ms: u64,
}

impl TuneForm {
    pub fn new(bot: &Bot) -> TuneForm {
        TuneForm { chosen: None, steps: TuneRequest::usual_steps(bot), move_ms: TuneRequest::usual_move_ms(bot) }
    }

    /// At first all of a bot's parameters, and none of an engine's options.
    fn ticked(&self, bot: &Bot, sliders: &Sliders) -> BTreeSet<String> {
        let is_ticked = |name: &String| self.chosen.as_ref().map_or(!bot.is_engine(), |chosen| chosen.contains(name));
        sliders.parameters().map(|parameter| parameter.name.clone()).filter(is_ticked).collect()
    }

    pub fn show_sliders(&mut self, ui: &mut Ui, bot: &Bot, sliders: &mut Sliders) {
        let before = self.ticked(bot, sliders);
        let mut ticked = before.clone();
        sliders.show_rows(ui, Some(&mut ticked));
        if ticked != before {
            self.chosen = Some(ticked);
        }
    }

    fn request(&self, bot: &Bot, sliders: &Sliders) -> TuneRequest {
        let ticked = self.ticked(bot, sliders);
        let choices = sliders.parameters().filter(|parameter| ticked.contains(&parameter.name)).map(|parameter| {
            Choice { name: parameter.name.clone(), start: Some(sliders.value_of(parameter)), ..Choice::default() }
        });
        let mut request =
            TuneRequest { choices: choices.collect(), steps: self.steps, is_fresh: true, ..TuneRequest::usual(bot) };
        request.settings.time = TimeControl::PerMove { ms: self.move_ms };
        request
    }

    fn show_start(
        &mut self,
        ui: &mut Ui,
        bot: &Bot,
        sliders: &Sliders,
        view: Option<&TuneView>,
        shell: &mut Shell<'_>,
    ) {
        let unfinished = view.filter(|view| view.tune.outcome.is_none());
        ui.horizontal_wrapped(|ui| {
            if let Some(view) = unfinished
                && widgets::primary_button(ui, say!("tune-page-go-on"))
                    .on_hover_text(say!("tune-page-go-on-hint"))
                    .clicked()
            {
                shell.ask(Command::Tuning(TuningCommand::GoOn(bot.id, view.tune.id)));
            }
            let start = ui.add_enabled_ui(!self.ticked(bot, sliders).is_empty(), |ui| {
                let button = if unfinished.is_some() {
                    ui.button(say!("tune-page-start-anew"))
                } else {
                    widgets::primary_button(ui, say!("tune-page-start"))
                };
                button.on_disabled_hover_text(say!("tune-page-tick-first"))
            });
            if start.inner.clicked() {
                let request = Box::new(self.request(bot, sliders));
                shell.ask(Command::Tuning(TuningCommand::Start(Box::new(bot.clone()), request)));
            }
            let steps = egui::DragValue::new(&mut self.steps)
                .range(1..=TuneRequest::MOST_STEPS)
                .suffix(say!("tune-page-steps-suffix"));
            ui.add(steps.update_while_editing(false)).accessible_name(say!("tune-page-steps"));
            if bot.is_engine() {
                let time =
                    egui::DragValue::new(&mut self.move_ms).range(1..=600_000).suffix(say!("tune-page-time-suffix"));
                ui.add(time.update_while_editing(false)).accessible_name(say!("tune-page-move-time"));
            }
        });
    }

    /// `running` is the control of the tune that this window plays.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        bot: &Bot,
        sliders: &mut Sliders,
        view: Option<&TuneView>,
        running: Option<&Control>,
        shell: &mut Shell<'_>,
    ) {
        let bottom = ui.clip_rect().bottom();
        // A new tune is stored only once its bot has been read.
        let view = view.filter(|view| running.is_none() || view.tune.outcome.is_none());
        match running {
            Some(control) => show_running(ui, bot, view, control, shell),
            None => self.show_start(ui, bot, sliders, view, shell),
        }
        let Some(view) = view else {
            ui.weak(say!("tune-page-advice"));
            return;
        };
        match view.verdict() {
            Some(verdict) if view.is_saved() => {
                ui.label(RichText::new(verdict).small().color(theme::palette(ui).good));
            }
            Some(verdict) => _ = ui.label(RichText::new(verdict).small()),
            None if running.is_none() => _ = ui.weak(say!("tune-page-unfinished", state = state(view))),
            None => {}
        }
        paths::show(ui, view, (bottom - ui.cursor().top() - LEGEND_HEIGHT).max(LEAST_PLOT_HEIGHT));
        if running.is_none()
            && view.test.is_some()
            && !view.is_saved()
            && ui.button(say!("tune-page-move-sliders")).clicked()
        {
            let spsa = &view.tune.spsa;
            for (parameter, value) in spsa.parameters.iter().zip(spsa.values_after(view.last())) {
                sliders.set(&parameter.name, value);
            }
        }
    }
}

fn state(view: &TuneView) -> String {
    match &view.test {
        Some(test) => say!("tune-page-testing", version = view.tune.version, count = test.league.played),
        None => say!("tune-page-step", number = view.last().number, steps = view.tune.spsa.steps),
    }
}

fn show_running(ui: &mut Ui, bot: &Bot, view: Option<&TuneView>, control: &Control, shell: &mut Shell<'_>) {
    ui.horizontal(|ui| {
        if ui.button(say!("tune-page-stop")).on_hover_text(say!("tune-page-stop-hint")).clicked() {
            shell.ask(Command::Tuning(TuningCommand::Stop(bot.id)));
        }
        let time_left = control.progress().time_left.filter(|_| view.is_some_and(|view| view.test.is_none()));
        let state = view.map_or(say!("tune-page-starting").into(), state);
        let text = match time_left.map(wording::time_left) {
            Some(time_left) => say!("tune-page-state-and-time", state, time_left),
            None => state,
        };
        widgets::cut_label(ui, text);
    });
}
