//! A bot's parameters, and the tune that looks for better values.

mod actions;
mod asking;
mod paths;
mod sliders;
mod tune_page;

use eframe::egui::{self, RichText, Ui};

use actions::RunningTunes;
pub use actions::TuningCommand;
pub use asking::Asking;
pub use sliders::Sliders;
use tune_page::TuneForm;

use super::backend::Query;
use super::views::Moment;
use super::widgets::{self, Edge};
use super::{Shell, theme, wording};
use crate::analysis::ask::Answer;
use crate::desk::tuning::TuneView;
use crate::store::{self, Bot, BotId, Store};

/// Of the panel's width.
const SLIDERS_SHARE: f32 = 0.44;

#[derive(Default)]
pub struct TuningPanel {
    sliders: Sliders,
    asking: Asking,
    form: Option<(BotId, TuneForm)>,
    last_tune: Query<BotId, Option<TuneView>>,
    running: RunningTunes,
}

fn read_last_tune(store: &Store, bot: BotId) -> store::Result<Option<TuneView>> {
    store.snapshot(|| store.tunes_of(bot, 1)?.pop().map(|tune| TuneView::read(store, tune)).transpose())
}

impl TuningPanel {
    /// What the bot would play with the sliders' values, at the moment that was last shown.
    pub fn suggestions(&self) -> Vec<(String, String)> {
        self.asking.reply().and_then(|(subject, _)| self.asking.suggestion(subject.place)).into_iter().collect()
    }

    /// `moment` is what the board shows.
    pub fn show(&mut self, ui: &mut Ui, bot: &Bot, moment: Option<Moment<'_>>, shell: &mut Shell<'_>) {
        self.sliders.keep_up(Some(bot), shell.backend);
        let has_parameters = self.sliders.parameters().next().is_some();
        let about = moment.filter(|_| has_parameters).map(|moment| (bot, moment));
        self.asking.keep_up(about, &self.sliders, widgets::USUAL_MOVE_MS, shell.backend);
        let view = self.last_tune.get(shell.backend, bot.id, read_last_tune);
        let running = self.running.get(bot.id);
        if !has_parameters && running.is_none() {
            return self.show_lack(ui, bot);
        }
        self.form.take_if(|(id, _)| *id != bot.id);
        let (_, form) = self.form.get_or_insert_with(|| (bot.id, TuneForm::new(bot)));
        widgets::strip(ui, "sliders", Edge::Left, ui.available_width() * SLIDERS_SHARE, |ui| {
            show_answer(ui, &self.asking, moment);
            let room = ui.available_height() - theme::ROW_HEIGHT - ui.spacing().item_spacing.y;
            let rows = egui::ScrollArea::vertical().id_salt("sliders").max_height(room).auto_shrink([false, true]);
            rows.show(ui, |ui| form.show_sliders(ui, bot, &mut self.sliders));
            self.sliders.show_buttons(ui, bot, shell);
        });
        egui::ScrollArea::vertical().id_salt("tune").auto_shrink(false).show(ui, |ui| {
            form.show(ui, bot, &mut self.sliders, view.as_deref().and_then(Option::as_ref), running, shell);
        });
    }

    fn show_lack(&self, ui: &mut Ui, bot: &Bot) {
        if !self.sliders.is_read() {
            ui.weak(say!("tune-page-reading"));
        } else if let Some(trouble) = self.sliders.trouble() {
            ui.colored_label(theme::palette(ui).bad, trouble);
        } else if let Some(lack) = self.sliders.lack() {
            ui.strong(say!("tune-page-nothing", name = bot.name));
            ui.add(egui::Label::new(lack).selectable(true));
        }
    }
}

fn show_answer(ui: &mut Ui, asking: &Asking, moment: Option<Moment<'_>>) {
    let bad = theme::palette(ui).bad;
    let text = match (moment, asking.reply()) {
        (None, _) => RichText::new(say!("tune-page-play-first")).weak(),
        (Some(moment), _) if moment.position().ending().is_some() => RichText::new(say!("tune-page-go-back")).weak(),
        _ if !asking.is_asked() => RichText::new(say!("tune-page-pause")).weak(),
        (_, reply) if asking.is_slow() || (reply.is_none() && asking.is_waiting()) => {
            RichText::new(say!("tune-page-thinking")).weak()
        }
        (_, None) => RichText::new(say!("workbench-no-answer")).weak(),
        (Some(moment), Some((_, Ok(Answer::Played(turn))))) => {
            let action = moment.position().label(&turn.action, moment.notation);
            RichText::new(say!("tune-page-would-play", action))
        }
        (_, Some((_, Ok(Answer::Ended(verdict))))) => RichText::new(verdict.detail.to_string()).color(bad),
        (_, Some((_, Err(why)))) => RichText::new(wording::sentence(why)).color(bad),
    };
    widgets::cut_label(ui, text);
}
