//! The *summary*, as a head and parts whose texts together are one JSON document.

use std::ops::Range;

use serde_json::json;

use super::games::for_anyone;
use super::{Audience, Result};
use crate::games::to_json_text;
use crate::store::{GameFilter, LeagueId};

pub(super) const GAMES_IN_PART: u32 = 1000;
const END: &str = "]}";

#[derive(Debug, Hash)]
pub struct SummaryPart {
    pub league: LeagueId,
    pub numbers: Range<u32>,
    is_last: bool,
}

impl Audience<'_> {
    /// Those that follow the head. The head has the first game, so each of them may begin with a comma.
    pub fn summary_parts(&self) -> Result<Vec<SummaryPart>> {
        let Some(league) = self.night.league.or(self.night.ladder) else { return Ok(Vec::new()) };
        let end = (self.store.last_game_number(league)? + 1).min(self.first_hidden(league)?.unwrap_or(u32::MAX));
        let starts = (self.numbers_in_head(league)?.end..end).step_by(GAMES_IN_PART as usize);
        let part = |start| SummaryPart {
            league,
            numbers: start..start + GAMES_IN_PART,
            is_last: start + GAMES_IN_PART >= end,
        };
        Ok(starts.map(part).collect())
    }

    fn numbers_in_head(&self, league: LeagueId) -> Result<Range<u32>> {
        let first = self.store.games_matching(league, GameFilter::default(), 0..1)?.pop();
        let first = first.map_or(1, |game| game.id().number());
        Ok(first..first + GAMES_IN_PART)
    }

    pub fn summary_head(&self) -> Result<String> {
        let Some(league) = self.night.league.or(self.night.ladder) else {
            let settings = &self.night.settings;
            let summary = json!({
                "name": settings.name, "game": settings.game.id(), "format": settings.format.to_string(),
                "finished": false, "standings": [], "ratings": [], "awaited": [], "games": [],
            });
            return Ok(summary.to_string());
        };
        let shown = self.shown_table(league)?;
        let mut summary = shown.table.summary();
        if let Some(keys) = summary.as_object_mut().filter(|_| shown.is_cut_short) {
            // They rest on sums that a table which is cut short lacks.
            keys.retain(|key, _| !["duel", "sprt"].contains(&key.as_str()));
        }
        let head = summary.to_string();
        let games = self.summary_lines(league, self.numbers_in_head(league)?)?.join(",");
        let end = if self.summary_parts()?.is_empty() { END } else { "" };
        Ok(format!("{},\"games\":[{games}{end}", head.strip_suffix('}').unwrap_or(&head)))
    }

    pub fn summary_part(&self, part: &SummaryPart) -> Result<String> {
        let lines = self.summary_lines(part.league, part.numbers.clone())?;
        Ok(lines.iter().flat_map(|line| [",", line]).chain(part.is_last.then_some(END)).collect())
    }

    fn summary_lines(&self, league: LeagueId, numbers: Range<u32>) -> Result<Vec<String>> {
        let end = numbers.end.min(self.first_hidden(league)?.unwrap_or(u32::MAX));
        let games = self.store.games_numbered(league, numbers.start..end)?;
        Ok(games.into_iter().map(|game| to_json_text(&for_anyone(game.line))).collect())
    }
}
