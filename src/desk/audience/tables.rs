//! The league's table and the ladder.

use serde_json::{Value, json};

use super::suspense::Shown;
use super::{Audience, Result};
use crate::desk::ladder::{self, Rung};
use crate::desk::people::Awaited;
use crate::store::LeagueId;

/// A round robin of many people awaits all its games at once.
const MOST_AWAITED: usize = 100;

impl Audience<'_> {
    pub fn table(&self) -> Result<Value> {
        let league = self.night.league.map(|league| self.league_table(league)).transpose()?;
        let ladder = self.night.ladder.map(|ladder| self.ladder_table(ladder)).transpose()?;
        Ok(json!({ "league": league, "ladder": ladder }))
    }

    fn league_table(&self, league: LeagueId) -> Result<Value> {
        let Shown { table, planned, .. } = self.shown_table(league)?;
        let rounds = table.bracket_lines().into_iter().map(|(title, ties)| json!({ "title": title, "ties": ties }));
        let pairing = |Awaited { id, names, .. }: Awaited| json!({ "id": id.0, "number": id.number(), "first": names.0[0], "second": names.0[1] });
        let is_paused = self.hosting.runs().get(league).is_some_and(|control| control.is_paused());
        Ok(json!({
            "format": table.league.format_title(),
            "played": table.league.played,
            "planned": planned,
            "finished": table.league.is_finished(),
            "isPaused": is_paused && !self.keeps_secret(league),
            "standings": table.lines(),
            "rounds": Value::from_iter(rounds),
            "awaited": Value::from_iter(table.awaited_games().into_iter().take(MOST_AWAITED).map(pairing)),
        }))
    }

    fn ladder_table(&self, league: LeagueId) -> Result<Value> {
        let tenths = |number: f64| (number * 10.0).round() / 10.0;
        let line = |rung: Rung| {
            json!({
                "rank": rung.rank, "name": rung.name, "version": rung.version,
                "elo": rung.rating.map(|(elo, _)| tenths(elo)), "margin": rung.rating.map(|(_, margin)| tenths(margin)),
                "games": rung.games, "isProvisional": rung.is_provisional,
            })
        };
        let rungs = ladder::rungs(self.store, self.night.id)?.into_iter().map(line);
        Ok(json!({ "played": self.store.league_row(league)?.played, "rungs": Value::from_iter(rungs) }))
    }
}
