//! Finds a league's heavy bots before its first game, and keeps the findings for later runs.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::Event;
use crate::league::{Entrant, League, SlowedBot};
use crate::players::Waiter;
use crate::players::script::{Runtime, Subject, Weight};
use crate::store::{Store, StoreError};

/// Serves one run, over all its rounds.
#[derive(Default)]
pub struct Weighing {
    /// What the store has for each bot.
    stored: HashMap<Subject, Option<Weight>>,
    warned_of: HashSet<String>,
}

impl Weighing {
    pub fn weigh(
        &mut self,
        store: &Store,
        league: &League,
        waiter: &Waiter,
        announce: &mut dyn FnMut(Event<'_>),
    ) -> Result<(), StoreError> {
        let settings = league.settings();
        let subject_of = |entrant: &Entrant| {
            let script = entrant.program.script().filter(|script| script.runtime == Runtime::Auto)?;
            Subject::new(script, settings.game, settings.simulate)
        };
        let bots: Vec<_> =
            league.entrants().iter().filter_map(|entrant| Some((entrant, subject_of(entrant)?))).collect();
        let mut unknown = Vec::new();
        for (_, subject) in &bots {
            if !self.stored.contains_key(subject) {
                let stored = store.weight(subject)?;
                self.stored.insert(subject.clone(), stored);
                match stored {
                    Some(weight) => drop(subject.note(weight)),
                    None => unknown.push(subject),
                }
            }
        }
        let setup = settings.setup();
        // A trial that the arena cannot hold is tried again by the bot's first game, which also reports the cause.
        unknown.par_iter().for_each(|subject| drop(subject.weigh(settings.game, &setup, waiter)));

        for (Entrant { name, program, terms }, subject) in bots {
            let own = terms.limits(settings, program).time;
            let slowed = subject.known_weight().and_then(|weight| SlowedBot::find(name, weight, settings.time, own));
            if let Some(slowed) = slowed.filter(|_| self.warned_of.insert(name.clone())) {
                announce(Event::Slowed(&slowed));
            }
        }
        Ok(())
    }

    /// With what the games have added.
    pub fn keep_findings(&self, store: &Store) {
        let news = self.stored.iter().filter_map(|(subject, &stored)| {
            Some((subject, subject.known_weight().filter(|&weight| Some(weight) > stored)?))
        });
        let news: Vec<_> = news.collect();
        if !news.is_empty()
            && let Err(error) = store.save_weights(&news)
        {
            // That only costs the next run its trials.
            tracing::warn!("the weights of a league's bots were not kept: {error}");
        }
    }
}
