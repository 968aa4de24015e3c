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
                && widgets::primary_button(ui, "Go on").on_hover_text("From the last step").clicked()
            {
                shell.ask(Command::Tuning(TuningCommand::GoOn(bot.id, view.tune.id)));
            }
            let start = ui.add_enabled_ui(!self.ticked(bot, sliders).is_empty(), |ui| {
                let button = if unfinished.is_some() {
                    ui.button("Start anew")
                } else {
                    widgets::primary_button(ui, "Start a tune")
                };
                button.on_disabled_hover_text("First tick the parameters to tune")
            });
            if start.inner.clicked() {
                let request = Box::new(self.request(bot, sliders));
                shell.ask(Command::Tuning(TuningCommand::Start(Box::new(bot.clone()), request)));
            }
            let steps = egui::DragValue::new(&mut self.steps).range(1..=TuneRequest::MOST_STEPS).suffix(" steps");
            ui.add(steps.update_while_editing(false)).accessible_name("Steps of the tune");
            if bot.is_engine() {
                let time = egui::DragValue::new(&mut self.move_ms).range(1..=600_000).suffix(" ms a move");
                ui.add(time.update_while_editing(false)).accessible_name("Time a move in the tune");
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
            ui.weak(
                "A tune starts from the sliders, and lets the bot play itself to find better values for the ticked \
                 parameters. It saves a version only if that wins a test.",
            );
            return;
        };
        match view.verdict() {
            Some(verdict) if view.is_saved() => {
                ui.label(RichText::new(verdict).small().color(theme::palette(ui).good));
            }
            Some(verdict) => _ = ui.label(RichText::new(verdict).small()),
            None if running.is_none() => _ = ui.weak(format!("Unfinished. {}", state(view))),
            None => {}
        }
        paths::show(ui, view, (bottom - ui.cursor().top() - LEGEND_HEIGHT).max(LEAST_PLOT_HEIGHT));
        if running.is_none() && view.test.is_some() && !view.is_saved() && ui.button("Move the sliders there").clicked()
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
        Some(test) => {
            format!("Testing against v{}: {}", view.tune.version, wording::counted(test.league.played, "game"))
        }
        None => format!("Step {} of {}", view.last().number, view.tune.spsa.steps),
    }
}

fn show_running(ui: &mut Ui, bot: &Bot, view: Option<&TuneView>, control: &Control, shell: &mut Shell<'_>) {
    ui.horizontal(|ui| {
        if ui.button("Stop the tune").on_hover_text("Its steps are kept, and it can go on later").clicked() {
            shell.ask(Command::Tuning(TuningCommand::Stop(bot.id)));
        }
        let time_left = control.progress().time_left.filter(|_| view.is_some_and(|view| view.test.is_none()));
        let words = [view.map_or("Starting…".into(), state)].into_iter().chain(time_left.map(wording::time_left));
        widgets::cut_label(ui, words.collect::<Vec<_>>().join(", "));
    });
}
