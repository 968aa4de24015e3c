//! The league that a match is played as: a new one, or the stored one that `-config` names.

use anyhow::anyhow;

use super::fastchess::config::Saved;
use super::fastchess::saving;
use super::scoreboard::Score;
use super::setup::Call;
use super::tool::Tool;
use crate::league::{Entrant, League, MAX_NAME_LENGTH};
use crate::referee;
use crate::store::{LeagueId, Store};

pub struct Start {
    pub league: League,
    /// Of the games before this league's first.
    pub earlier: Score,
    pub stored: Option<LeagueId>,
}

/// The stored league has every game, even those since the last autosave. It serves only if nothing has changed.
fn stored(call: &Call, entrants: &[Entrant], saved: &Saved, store: &Store) -> Option<Start> {
    let origin = saved.origin.as_ref().filter(|origin| origin.files == saving::game_files(call))?;
    let id = LeagueId(origin.league);
    let stored = store.stored_league(id).ok()?;
    let league = call.league(entrants.to_vec(), origin.earlier).ok()?;
    let is_same = store.league_row(id).ok()?.created == origin.created
        && league.entrants() == stored.entrants()
        && league.settings().games_per_pair == stored.settings().games_per_pair
        && league.departure_from(stored.settings()).is_none();
    is_same.then_some(Start { league, earlier: origin.earlier, stored: Some(id) })
}

/// `None` if the saved results leave no round to play.
pub fn start(
    call: &Call,
    entrants: Vec<Entrant>,
    saved: Option<&Saved>,
    store: &Store,
) -> anyhow::Result<Option<Start>> {
    if let Some(start) = saved.and_then(|saved| stored(call, &entrants, saved, store)) {
        return Ok(Some(start));
    }
    let earlier = saved.map(|saved| saved.score_of(&entrants)).transpose()?.unwrap_or_default();
    if call.rounds.is_some_and(|rounds| call.rounds_in(earlier) >= rounds) {
        return Ok(None);
    }
    Ok(Some(Start { league: call.league(entrants, earlier)?, earlier, stored: None }))
}

impl Call {
    /// The whole rounds among `earlier` games.
    pub fn rounds_in(&self, earlier: Score) -> u32 {
        earlier.meeting.tally.played() / self.settings.rotation.encounter
    }

    /// Reads the files that the flags name. It plays what is left after the `earlier` games of a match of two.
    fn league(&self, entrants: Vec<Entrant>, earlier: Score) -> anyhow::Result<League> {
        let mut settings = self.settings.clone();
        let game = self.settings.game;
        if let Some(tables) = &settings.adjudication.tablebases {
            anyhow::ensure!(game.abilities().tablebases.is_some(), "there are no Syzygy tables for {}", game.title());
            referee::open_tablebases(&tables.folders).map_err(|why| anyhow!(why))?;
        }
        let rounds_done = self.rounds_in(earlier);
        if let played @ 1.. = earlier.meeting.tally.played() {
            settings.games_per_pair = settings.games_per_pair.saturating_sub(rounds_done * settings.rotation.encounter);
            settings.rotation.is_reversed ^= settings.rotation.swaps && played % 2 == 1;
            settings.sprt.iter_mut().for_each(|sprt| sprt.earlier = Some(earlier.meeting));
        }
        if let Some(book) = &self.book {
            let count = match (self.tool, self.rounds) {
                _ if !settings.format.is_fixed() => 100_000,
                // However many pairs there are.
                (Tool::Fastchess, Some(rounds)) => rounds as usize,
                _ => settings.games_for(entrants.len()) as usize,
            };
            settings.openings = book.openings(&settings, self.tool, rounds_done as usize, count)?;
        }
        if settings.name.trim().is_empty() {
            settings.name = entrants.iter().map(|entrant| &*entrant.name).collect::<Vec<_>>().join(" vs ");
        }
        settings.name = settings.name.chars().take(MAX_NAME_LENGTH).collect();
        Ok(League::new(settings, entrants)?)
    }
}
