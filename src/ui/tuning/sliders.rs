//! A slider for each of a bot's parameters.

use std::collections::BTreeSet;
use std::sync::Arc;

use eframe::egui::{self, Align, Layout, RichText, SliderClamping, Ui, vec2};

use super::TuningCommand;
use crate::competition::spsa::Parameter;
use crate::desk::tuning::Tunable;
use crate::players::script::parameters::Values;
use crate::players::{Program, TimeControl};
use crate::referee::printable;
use crate::store::{Bot, BotId};
use crate::ui::job::Job;
use crate::ui::{Backend, Command, Shell, theme, widgets, wording};

const VALUE_WIDTH: f32 = 70.0;
/// Of a row.
const NAME_SHARE: f32 = 0.28;

/// An error says why its parameters are not known.
type Reading = Result<Arc<Tunable>, String>;

#[derive(Default)]
pub struct Sliders {
    subject: Option<(BotId, u32)>,
    job: Option<Job<Reading>>,
    /// While a new version is read, that of the one before.
    reading: Option<Reading>,
    /// Those that differ from the bot's own.
    moved: Values,
}

impl Sliders {
    /// Call it in each frame.
    pub fn keep_up(&mut self, bot: Option<&Bot>, backend: &Backend) {
        let subject = bot.map(|bot| (bot.id, bot.version));
        if subject != self.subject {
            if subject.map(|(id, _)| id) != self.subject.map(|(id, _)| id) {
                *self = Sliders::default();
            }
            self.subject = subject;
            self.job = bot.cloned().map(|bot| {
                Job::start(backend, &backend.command_sender.context, move |store, waiter, report| {
                    let entrant = store.entrant_at(bot.id, bot.version)?;
                    let reading = Tunable::read(bot.game, &entrant, TimeControl::default(), waiter);
                    report(reading.map(Arc::new).map_err(|error| error.to_string()));
                    Ok(())
                })
            });
        }
        let Some(job) = &mut self.job else { return };
        let reading = job.take_report().or_else(|| (!job.is_running).then(|| Err(say!("tune-page-unreadable").into())));
        if let Some(reading) = reading {
            // A slider stays where it is through an edit, unless that was an edit of its parameter.
            let before: Vec<_> = self.parameters().cloned().collect();
            let is_kept = |name: &str| {
                let mut now = reading.iter().flat_map(|tunable| tunable.offered());
                now.any(|parameter| parameter.name == name && before.contains(parameter))
            };
            self.moved.retain(|name, _| is_kept(name));
            self.reading = Some(reading);
            self.job = None;
        }
    }

    fn tunable(&self) -> Option<&Arc<Tunable>> {
        self.reading.as_ref()?.as_ref().ok()
    }

    pub fn parameters(&self) -> impl Iterator<Item = &Parameter> {
        self.tunable().into_iter().flat_map(|tunable| tunable.offered())
    }

    /// `None` while it is not yet known which of them this version keeps.
    pub fn moved_for(&self, bot: &Bot) -> Option<&Values> {
        let is_current = self.job.is_none() && self.subject == Some((bot.id, bot.version));
        Some(&self.moved).filter(|moved| is_current || moved.is_empty())
    }

    /// `None` unless a slider has been moved.
    pub fn variant(&self) -> Option<Program> {
        self.tunable().filter(|_| !self.moved.is_empty()).map(|tunable| tunable.variant(&self.moved))
    }

    pub fn value_of(&self, parameter: &Parameter) -> f64 {
        self.moved.get(&parameter.name).copied().unwrap_or(parameter.value)
    }

    /// Passes over a value that the bot does not take.
    pub fn set(&mut self, name: &str, value: f64) {
        let fitting = self.parameters().find(|own| own.name == name && own.check_value(value).is_ok());
        match fitting.map(|own| own.value == value) {
            Some(true) => _ = self.moved.remove(name),
            Some(false) => _ = self.moved.insert(name.into(), value),
            None => {}
        }
    }

    pub fn is_read(&self) -> bool {
        self.reading.is_some()
    }

    /// Why the parameters could not be read.
    pub fn trouble(&self) -> Option<String> {
        self.reading.as_ref()?.as_ref().err().map(|why| wording::sentence(why))
    }

    /// What to do, if the bot has no parameters.
    pub fn lack(&self) -> Option<String> {
        self.tunable()?.lack().map(|lack| wording::sentence(&lack.to_string()))
    }

    /// With `ticked`, each name is a check box.
    pub fn show_rows(&mut self, ui: &mut Ui, mut ticked: Option<&mut BTreeSet<String>>) {
        let Some(tunable) = self.tunable().cloned() else { return };
        for parameter in tunable.offered() {
            let before = self.value_of(parameter);
            let mut value = before;
            ui.push_id(&parameter.name, |ui| {
                ui.horizontal(|ui| {
                    show_name(ui, parameter, before != parameter.value, ticked.as_deref_mut());
                    show_value(ui, parameter, &mut value);
                })
            });
            if value != before {
                self.set(&parameter.name, if value == parameter.value { value } else { parameter.nearest(value) });
            }
        }
    }

    pub fn show_buttons(&mut self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
        let is_moved = self.moved_for(bot).is_some_and(|moved| !moved.is_empty());
        ui.horizontal(|ui| {
            let reset = ui.add_enabled(is_moved, egui::Button::new(say!("tune-page-reset")));
            if reset.on_hover_text(say!("tune-page-reset-hint")).clicked() {
                self.moved.clear();
            }
            let save = ui.add_enabled(is_moved, egui::Button::new(say!("tune-page-save")));
            if let Some(tunable) = self.tunable().filter(|_| save.clicked()) {
                let save = TuningCommand::SaveValues(Box::new(bot.clone()), tunable.clone(), self.moved.clone());
                shell.ask(Command::Tuning(save));
            }
        });
    }
}

fn show_name(ui: &mut Ui, parameter: &Parameter, is_moved: bool, ticked: Option<&mut BTreeSet<String>>) {
    let name = printable(&parameter.name);
    let size =
        vec2(ui.available_width() * NAME_SHARE + if ticked.is_some() { theme::GAP } else { 0.0 }, theme::ROW_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        ui.set_min_width(size.x);
        if let Some(ticked) = ticked {
            let mut is_ticked = ticked.contains(&parameter.name);
            let tick = ui.add(egui::Checkbox::without_text(&mut is_ticked)).on_hover_text(say!("tune-page-tick-hint"));
            if tick.accessible_name(say!("tune-page-tick", name)).changed() && !ticked.remove(&parameter.name) {
                ticked.insert(parameter.name.clone());
            }
        }
        let text = RichText::new(name);
        widgets::cut_label(ui, if is_moved { text.italics().color(theme::palette(ui).accent) } else { text });
    });
}

fn show_value(ui: &mut Ui, parameter: &Parameter, value: &mut f64) {
    let name = printable(&parameter.name);
    let range = parameter.min..=parameter.max;
    ui.spacing_mut().slider_width = (ui.available_width() - VALUE_WIDTH - ui.spacing().item_spacing.x).max(0.0);
    let slider = egui::Slider::new(value, range.clone()).show_value(false).clamping(SliderClamping::Edits);
    let hint = say!("tune-page-slider-hint", value = parameter.value, range = crate::words::tuning::range(parameter));
    ui.add(slider.step_by(parameter.step.unwrap_or(0.0)))
        .accessible_name(say!("tune-page-slider", name))
        .on_hover_text(hint);
    let field = egui::DragValue::new(value)
        .range(range)
        .speed(parameter.step.unwrap_or(parameter.width() / 200.0))
        .custom_formatter(|value, _| value.to_string())
        .update_while_editing(false);
    ui.add_sized([VALUE_WIDTH, ui.spacing().interact_size.y], field).accessible_name(say!("tune-page-value", name));
}
