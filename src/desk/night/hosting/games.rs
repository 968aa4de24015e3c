//! The thread that keeps the ladder or the league up to date and playing, and starts challenges.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use anyhow::bail;

use super::{Duty, Occasion, Shared};
use crate::desk::night::is_open;
use crate::desk::night::late_entries::update_league;
use crate::desk::runs::Halt;
use crate::desk::{commands_to_agree_to, ladder};
use crate::store::{LeagueId, LeagueRow, Store};

/// How long a league that has failed is left alone, unless its players change.
const REST_AFTER_FAILURE: Duration = Duration::from_secs(300);

/// How a league stood when it was last started.
struct Start {
    time: Instant,
    revision: i64,
    played: u32,
    planned: u32,
}

#[derive(Default)]
pub struct GameStarter {
    starts: HashMap<LeagueId, Start>,
    /// Whether a change of the night has still to reach the ladder or the league.
    is_behind: bool,
}

impl Duty for GameStarter {
    const NAME: &'static str = "night games";

    fn take_turn(&mut self, shared: &Shared, store: &Store, occasion: Occasion) -> anyhow::Result<()> {
        if occasion.has_night_changed {
            self.is_behind = true;
            self.starts.retain(|&league, _| matches!(shared.runs.halt(league), Some(Halt::Failed(_))));
        }
        let competition = self.tend_competition(shared, store);
        let challenges = self.tend_challenges(shared, store);
        competition.and(challenges)
    }
}

impl GameStarter {
    fn tend_competition(&mut self, shared: &Shared, store: &Store) -> anyhow::Result<()> {
        let id = shared.night;
        if self.is_behind {
            update_league(store, id)?;
        }
        let night = store.night(id)?;
        if night.league.is_some() || !is_open(&night) {
            // Not through the runs, which would take it for the organizer's own stop.
            night.ladder.and_then(|ladder| shared.runs.get(ladder)).inspect(|control| control.stop());
        }
        let is_between_runs =
            |ladder: LeagueId| shared.runs.get(ladder).is_none() && shared.runs.halt(ladder).is_none();
        let due = match night.league {
            Some(league) => Some(league),
            None if !night.rules.has_ladder => None,
            None if self.is_behind || night.ladder.is_some_and(is_between_runs) => ladder::advance(store, id)?,
            None => night.ladder,
        };
        self.is_behind = false;
        due.map_or(Ok(()), |league| self.play(shared, store, league))
    }

    /// One at a time, the oldest first. One that cannot be played holds up no others.
    fn tend_challenges(&mut self, shared: &Shared, store: &Store) -> anyhow::Result<()> {
        let challenges = ladder::challenges(store, shared.night)?;
        let is_running = |league: LeagueId| shared.runs.get(league).is_some();
        if challenges.iter().any(|challenge| is_running(challenge.league)) {
            return Ok(());
        }
        let unplayed = challenges.iter().filter(|challenge| !challenge.is_played);
        let mut due: Vec<LeagueId> = unplayed.map(|challenge| challenge.league).collect();
        due.sort();
        let mut outcome = Ok(());
        for league in due {
            let was_started = self.starts.get(&league).map(|start| start.time);
            outcome = outcome.and(self.play(shared, store, league));
            if self.starts.get(&league).map(|start| start.time) != was_started {
                break;
            }
        }
        outcome
    }

    fn play(&mut self, shared: &Shared, store: &Store, id: LeagueId) -> anyhow::Result<()> {
        if shared.runs.get(id).is_some() {
            return Ok(());
        }
        let LeagueRow { settings, revision, played, planned, .. } = store.league_row(id)?;
        let last = self.starts.get(&id);
        let is_unchanged = last.is_some_and(|last| last.revision == revision);
        match shared.runs.halt(id) {
            _ if played >= planned => return Ok(()),
            Some(Halt::Ordered) => return Ok(()),
            Some(Halt::Failed(why))
                if is_unchanged && last.is_some_and(|last| last.time.elapsed() < REST_AFTER_FAILURE) =>
            {
                bail!("\"{}\" has stopped: {why}", settings.name)
            }
            // Its last run found nothing to play, as when it awaits people's results.
            None if is_unchanged && last.is_some_and(|last| (last.played, last.planned) == (played, planned)) => {
                return Ok(());
            }
            _ if store.is_being_played(id) => return Ok(()),
            _ => {}
        }
        if commands_to_agree_to(store, id).is_some() {
            bail!(
                "\"{}\" came from somewhere else; resume it yourself to see and agree to its commands",
                settings.name
            );
        }
        if shared.runs.play_on(id) {
            self.starts.insert(id, Start { time: Instant::now(), revision, played, planned });
        }
        Ok(())
    }
}
