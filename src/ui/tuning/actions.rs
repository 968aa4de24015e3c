//! Carries out what the sliders and the tune's page ask for.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::Context;

use crate::desk::tuning::{self, Tunable, TuneRequest};
use crate::players::Waiter;
use crate::players::script::parameters::Values;
use crate::runner::Control;
use crate::runner::tuning::TuneNews;
use crate::store::tunes::TuneId;
use crate::store::{Bot, BotId, Store};
use crate::ui::app::App;
use crate::ui::backend::CommandSender;
use crate::ui::{Command, wording};
use crate::words::tuning as words;

pub enum TuningCommand {
    SaveValues(Box<Bot>, Arc<Tunable>, Values),
    Start(Box<Bot>, Box<TuneRequest>),
    GoOn(BotId, TuneId),
    Stop(BotId),
    Ended(BotId),
}

/// They go on whatever the window shows. Dropping it cancels them all.
#[derive(Default)]
pub struct RunningTunes(HashMap<BotId, Arc<Control>>);

impl RunningTunes {
    pub fn get(&self, bot: BotId) -> Option<&Control> {
        self.0.get(&bot).map(Arc::as_ref)
    }
}

impl Drop for RunningTunes {
    fn drop(&mut self) {
        self.0.values().for_each(|control| control.cancel());
    }
}

/// Tells the window that a tune's thread has ended, even by a panic.
struct Ending(CommandSender, BotId);

impl Drop for Ending {
    fn drop(&mut self) {
        self.0.send(Command::Tuning(TuningCommand::Ended(self.1)));
    }
}

impl App {
    pub(in crate::ui) fn carry_out_tuning(&mut self, command: TuningCommand, _context: &Context) {
        match command {
            TuningCommand::SaveValues(bot, tunable, values) => self.backend.spawn(move |store| {
                let version = tuning::save_values(store, &bot, &tunable, &values)?;
                let news = say!("tune-page-saved", name = bot.name, version);
                Ok(vec![Command::Inform(news), Command::CheckBot(bot.id)])
            }),
            TuningCommand::Start(bot, request) => {
                self.play_tune(bot.id, move |store| Ok(tuning::begin(store, &bot, &request, &Waiter::default())?));
            }
            TuningCommand::GoOn(bot, tune) => self.play_tune(bot, move |_| Ok(tune)),
            TuningCommand::Stop(bot) => _ = self.workbench.tuning.running.get(bot).inspect(|control| control.cancel()),
            TuningCommand::Ended(bot) => _ = self.workbench.tuning.running.0.remove(&bot),
        }
    }

    fn play_tune(&mut self, bot: BotId, find: impl FnOnce(&Store) -> anyhow::Result<TuneId> + Send + 'static) {
        let running = &mut self.workbench.tuning.running.0;
        if running.contains_key(&bot) {
            return;
        }
        let control = running.entry(bot).or_default().clone();
        let ending = Ending(self.backend.command_sender.clone(), bot);
        self.backend.spawn(move |store| {
            let ending = ending;
            let tune = store.tune(find(store)?)?;
            let outcome = tuning::carry_on(store, tune.id, None, &control, &mut |news| {
                let warning = match news {
                    TuneNews::Stepped(_) => None,
                    TuneNews::Forfeit(values, verdict) => {
                        Some(words::forfeit_warning(&tune.spsa, values, &verdict.detail))
                    }
                    TuneNews::Game(event) => event.warning(),
                };
                warning.into_iter().for_each(|warning| ending.0.send(Command::Inform(wording::sentence(&warning))));
            })?;
            let Some(outcome) = outcome else { return Ok(Vec::new()) };
            let name = store.bot(bot)?.name;
            let news = Command::Inform(say!("tune-page-news", name, verdict = words::verdict(outcome, tune.version)));
            Ok([news].into_iter().chain(outcome.saved_version().map(|_| Command::CheckBot(bot))).collect())
        });
    }
}
