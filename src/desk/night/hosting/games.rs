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

/// Enough of a league to tell that nothing has happened in it.
#[derive(Clone, Copy, PartialEq)]
struct Mark {
    revision: i64,
    played: u32,
    planned: u32,
}

impl Mark {
    fn of(&LeagueRow { revision, played, planned, .. }: &LeagueRow) -> Mark {
        Mark { revision, played, planned }
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Start {
    time: Instant,
    mark: Mark,
}

#[derive(Default)]
pub struct GameStarter {
    /// The last one of each league.
    starts: HashMap<LeagueId, Start>,
    /// How the ladder stood when it last had no games to draw.
    resting_ladder: Option<Mark>,
    /// Whether a change of the night has still to reach the ladder or the league.
    is_behind: bool,
}

impl Duty for GameStarter {
    const NAME: &'static str = "night games";

    fn take_turn(&mut self, shared: &Shared, store: &Store, occasion: Occasion) -> anyhow::Result<()> {
        if occasion.has_night_changed {
            self.is_behind = true;
            // A ladder that was closed and opened again may stand just as it did. A run that is on may yet fail.
            let runs = &shared.runs;
            self.starts.retain(|&league, _| runs.get(league).is_some() || runs.halt(league).is_some());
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
        let due = match night.league {
            None if night.rules.has_ladder => self.advance_ladder(shared, store, night.ladder)?,
            league => league,
        };
        self.is_behind = false;
        due.map_or(Ok(()), |league| self.play(shared, store, league))
    }

    /// Advancing fits the ratings anew, so it is done only when there may be something to draw.
    fn advance_ladder(
        &mut self,
        shared: &Shared,
        store: &Store,
        id: Option<LeagueId>,
    ) -> anyhow::Result<Option<LeagueId>> {
        let mark = id.map(|id| store.league_row(id)).transpose()?.as_ref().map(Mark::of);
        let is_between_runs = id.is_some_and(|id| shared.runs.get(id).is_none() && shared.runs.halt(id).is_none());
        let may_draw = is_between_runs && mark != self.resting_ladder;
        if !self.is_behind && !may_draw {
            return Ok(id);
        }
        let due = ladder::advance(store, shared.night)?;
        self.resting_ladder = mark.filter(|_| due.is_none());
        Ok(due)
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
            let was_started = self.starts.get(&league).copied();
            outcome = outcome.and(self.play(shared, store, league));
            if self.starts.get(&league).copied() != was_started {
                break;
            }
        }
        outcome
    }

    fn play(&mut self, shared: &Shared, store: &Store, id: LeagueId) -> anyhow::Result<()> {
        if shared.runs.get(id).is_some() {
            return Ok(());
        }
        let league = store.league_row(id)?;
        let name = &league.settings.name;
        let mark = Mark::of(&league);
        let last = self.starts.get(&id);
        let is_recent = |last: &Start| last.mark.revision == mark.revision && last.time.elapsed() < REST_AFTER_FAILURE;
        match shared.runs.halt(id) {
            _ if league.is_finished() || league.waits_for_people => return Ok(()),
            Some(Halt::Ordered) => return Ok(()),
            Some(Halt::Failed(why)) if last.is_some_and(is_recent) => {
                bail!(say!("desk-night-league-stopped", name, why))
            }
            // Its last run found nothing to play.
            None if last.is_some_and(|last| last.mark == mark) => return Ok(()),
            _ if store.is_being_played(id) => return Ok(()),
            _ => {}
        }
        if commands_to_agree_to(store, id).is_some() {
            bail!(say!("desk-night-league-needs-consent", name));
        }
        if shared.runs.play_on(id) {
            self.starts.insert(id, Start { time: Instant::now(), mark });
        }
        Ok(())
    }
}
