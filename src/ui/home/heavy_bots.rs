//! The offer of more time to heavy bots, where Node cannot run them.

use std::collections::HashMap;

use eframe::egui::{Label, RichText, Ui};

use crate::games::Setup;
use crate::league::SlowedBot;
use crate::players::script::{Runtime, Subject, Weight, why_no_node};
use crate::players::{TimeControl, Waiter};
use crate::store::{Bot, BotId, Store};
use crate::system::language;
use crate::ui::job::Job;
use crate::ui::{Shell, theme};

/// Weighs the bots that a form has picked, in the background. Where Node works, there is nothing to find.
#[derive(Default)]
pub struct HeavyBots {
    /// Each with its version.
    picked: Vec<(BotId, u32)>,
    offer_simulate: bool,
    job: Option<Job<(BotId, Weight)>>,
    weights: HashMap<BotId, Weight>,
}

/// `None` for a bot whose runtime is not Ringside's choice, or that cannot be weighed now. Its league will tell.
fn weigh(store: &Store, id: BotId, offer_simulate: bool, waiter: &Waiter) -> Option<Weight> {
    let game = store.bot(id).ok()?.game;
    let program = store.entrant(id).ok()?.program;
    let subject =
        Subject::new(program.script().filter(|script| script.runtime == Runtime::Auto)?, game, offer_simulate)?;
    store.weight(&subject).ok()?.or_else(|| subject.weigh(game, &Setup::default(), waiter).ok())
}

impl HeavyBots {
    pub fn follow(&mut self, ui: &Ui, shell: &Shell<'_>, bots: &[&Bot], offer_simulate: bool) {
        let picked: Vec<_> =
            bots.iter().filter(|bot| !bot.house && !bot.is_engine()).map(|bot| (bot.id, bot.version)).collect();
        if picked != self.picked || offer_simulate != self.offer_simulate {
            let ids: Vec<BotId> = picked.iter().map(|&(id, _)| id).collect();
            self.job = (!ids.is_empty()).then(|| {
                Job::start(shell.backend, ui.ctx(), move |store, waiter, report| {
                    if why_no_node().is_some() {
                        ids.iter()
                            .filter_map(|&id| Some((id, weigh(store, id, offer_simulate, waiter)?)))
                            .for_each(report);
                    }
                    Ok(())
                })
            });
            // The others' stay until they are found again, so that the offer does not flicker.
            self.weights.retain(|id, _| picked.iter().any(|bot| bot.0 == *id && self.picked.contains(bot)));
            self.picked = picked;
            self.offer_simulate = offer_simulate;
        }
        self.weights.extend(std::iter::from_fn(|| self.job.as_mut()?.take_report()));
    }

    pub fn slowed(&self, bot: &Bot, usual: TimeControl, own: TimeControl) -> Option<SlowedBot> {
        SlowedBot::find(&bot.name, *self.weights.get(&bot.id)?, usual, own)
    }
}

/// Returns the scaled time when the user takes it.
pub fn offer_time(ui: &mut Ui, slowed: &[SlowedBot]) -> Option<TimeControl> {
    let first = slowed.first()?;
    let others = match slowed.len() - 1 {
        0 => None,
        1 => Some(say!("home-heavy-same-for-one", name = slowed[1].name)),
        count => Some(say!("home-heavy-same-for-more", count)),
    };
    let warning = language::sentences([first.to_string()].into_iter().chain(others));
    ui.add(Label::new(RichText::new(warning).color(theme::palette(ui).warning)).wrap());
    let is_taken = ui.button(say!("home-heavy-allow", time = first.scaled)).clicked();
    ui.add_space(theme::GAP);
    is_taken.then_some(first.scaled)
}

#[cfg(test)]
mod tests {
    use egui_kittest::Harness;
    use egui_kittest::kittest::Queryable;

    use super::*;
    use crate::players::script::NoNode;

    #[test]
    fn the_offer_names_the_bots_and_the_cause_and_its_button_gives_the_scaled_time() {
        let scaled = TimeControl::PerMove { ms: 70_000 };
        let slowed = ["Ada", "Bo"].map(|name| SlowedBot { name: name.into(), cause: NoNode::Missing, scaled });
        let show = |ui: &mut Ui, taken: &mut Option<TimeControl>| *taken = offer_time(ui, &slowed).or(*taken);
        let mut window = Harness::new_ui_state(show, None);
        window.get_by_label_contains("Ada is a heavy bot, but Node.js is not installed");
        window.get_by_label_contains("The same holds for Bo.");
        assert_eq!(*window.state(), None);
        window.get_by_label("Allow 70000 ms a move").click();
        window.run();
        assert_eq!(*window.state(), Some(scaled));
    }
}
