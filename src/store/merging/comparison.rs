//! Whether two copies of a league can be joined, and what comes of that. Nothing is written here.

use std::collections::BTreeSet;

use super::conflict::{Conflict, Divergence};
use super::roster::{self, Member};
use super::schedule;
use crate::competition::Plan;
use crate::league::{League, Settings};
use crate::store::{GameId, LeagueId, LeagueRow, Result, Store};

/// A league as one store has it.
pub struct LeagueCopy<'a> {
    pub store: &'a Store,
    pub row: LeagueRow,
    /// With its openings.
    pub settings: Settings,
    pub members: Vec<Member>,
    pub plan: Plan,
    /// Of the games that have been played or ruled on, in order.
    pub numbers: Vec<u32>,
}

/// What the league here is to become.
pub struct Union {
    pub members: Vec<Member>,
    pub plan: Plan,
    pub games_per_pair: u32,
    pub games: GameComparison,
    pub conflicts: Vec<Conflict>,
}

#[derive(Default)]
pub struct GameComparison {
    /// The games that the other copy has something new about.
    pub to_take: Vec<u32>,
    /// Whether a game of one was copied from the other, or both from a third.
    pub is_related: bool,
    /// How many games each played by itself.
    pub repeated: u32,
    /// How many of those went differently.
    pub disputed: u32,
    /// Whether a number means different imported games.
    has_other_imports: bool,
    /// The seats of the games that only this copy has played.
    ahead_here: BTreeSet<u32>,
    ahead_there: BTreeSet<u32>,
}

impl<'a> LeagueCopy<'a> {
    pub fn read(store: &'a Store, id: LeagueId) -> Result<LeagueCopy<'a>> {
        let row = store.league_row(id)?;
        let sql = "SELECT id FROM games WHERE id BETWEEN ?1 AND ?2 UNION SELECT game FROM rulings WHERE game BETWEEN ?1 AND ?2 ORDER BY 1";
        Ok(LeagueCopy {
            store,
            settings: Settings { openings: store.openings(id)?, ..row.settings.clone() },
            row,
            members: store.members(id)?,
            plan: store.plan(id)?,
            numbers: store.rows(sql, id.game_ids(), |row| Ok(GameId(row.get(0)?).number()))?,
        })
    }

    /// For a store that has no copy yet.
    pub fn whole(&self) -> Union {
        Union {
            members: self.members.clone(),
            plan: self.plan.clone(),
            games_per_pair: self.settings.games_per_pair,
            games: GameComparison { to_take: self.numbers.clone(), ..GameComparison::default() },
            conflicts: Vec::new(),
        }
    }

    pub fn join(&self, theirs: &LeagueCopy<'_>) -> Result<std::result::Result<Union, Divergence>> {
        let union = match self.join_setup(theirs) {
            Ok(union) => Union { games: self.compare_games(theirs)?, ..union },
            divergence => return Ok(divergence),
        };
        let games = &union.games;
        // Two playings of one league file. Joining them would add no game, and cost one of them its table.
        let is_played_anew =
            games.disputed > 0 && !games.is_related && (games.ahead_here.is_empty() || games.ahead_there.is_empty());
        if is_played_anew || games.has_other_imports {
            return Ok(Err(Divergence::Games));
        }
        let played_on =
            self.stopped_player(theirs, &games.ahead_there).or(theirs.stopped_player(self, &games.ahead_here));
        Ok(played_on.map(Divergence::PlayedOn).map_or(Ok(union), Err))
    }

    /// All but the games.
    fn join_setup(&self, theirs: &LeagueCopy<'_>) -> std::result::Result<Union, Divergence> {
        let Settings { games_per_pair, concurrency, .. } = self.settings;
        let may_grow = self.settings.format.is_fixed() || theirs.settings.games_per_pair == games_per_pair;
        // A collection may have been renamed.
        let name = if self.row.is_imported { &self.settings.name } else { &theirs.settings.name }.clone();
        if !may_grow || (Settings { name, games_per_pair, concurrency, ..theirs.settings.clone() }) != self.settings {
            return Err(Divergence::Settings);
        }
        let members = roster::join(&self.members, &theirs.members)?;
        let plan = schedule::join(&self.plan, &theirs.plan).ok_or(Divergence::Schedule)?;
        let games_per_pair = games_per_pair.max(theirs.settings.games_per_pair);
        if !self.row.is_imported && members != self.members {
            League::new(self.settings.clone(), members.iter().filter_map(Member::entrant).collect())
                .map_err(|error| Divergence::Roster(error.to_string()))?;
        }
        let conflicts = roster::mended_twice(&self.members, &theirs.members);
        Ok(Union { members, plan, games_per_pair, games: GameComparison::default(), conflicts })
    }

    fn compare_games(&self, theirs: &LeagueCopy<'_>) -> Result<GameComparison> {
        let mut found = GameComparison::default();
        let seats = |copy: &LeagueCopy<'_>, number| {
            copy.plan.fixture(number).into_iter().flat_map(|fixture| fixture.seats.0.map(|seat| seat as u32))
        };
        for &number in self.numbers.iter().filter(|number| theirs.numbers.binary_search(number).is_err()) {
            found.ahead_here.extend(seats(self, number));
        }
        for &number in &theirs.numbers {
            if self.numbers.binary_search(&number).is_err() {
                found.ahead_there.extend(seats(theirs, number));
                found.to_take.push(number);
                continue;
            }
            let id = self.row.id.game(number);
            let here = self.store.history(id)?;
            let there = theirs.store.history(theirs.row.id.game(number))?;
            let joined = here.join(&there, id)?;
            let is_shared = here.shares_a_record_with(&there);
            found.is_related |= is_shared;
            found.repeated += u32::from(!is_shared);
            found.disputed +=
                u32::from(joined.conflicts.iter().any(|conflict| matches!(conflict, Conflict::PlayedTwice { .. })));
            found.has_other_imports |= here
                .playing
                .as_ref()
                .zip(there.playing.as_ref())
                .is_some_and(|(here, there)| here.digest != there.digest);
            found.ahead_here.extend(here.seats_ahead_of(&there).into_iter().flatten());
            found.ahead_there.extend(there.seats_ahead_of(&here).into_iter().flatten());
            found.to_take.extend((joined.history != here).then_some(number));
        }
        Ok(found)
    }

    /// A player that the `other` copy has played or paired since this one stopped it, where that would falsify the table.
    fn stopped_player(&self, other: &LeagueCopy<'_>, played_there: &BTreeSet<u32>) -> Option<String> {
        let has_more_rounds = other.plan.blocks.len() > self.plan.blocks.len();
        let has_gone_on = |(seat, (here, there)): &(u32, (&Member, &Member))| {
            if self.settings.format.is_fixed() {
                // A mended script must play all its games itself. A mended engine may only have another path.
                let is_script = here.versions.last().is_some_and(|program| program.script().is_some());
                is_script && here.versions.len() > there.versions.len() && played_there.contains(seat)
            } else {
                // Its opponents have had walkovers for those games.
                here.has_withdrawn && (played_there.contains(seat) || (has_more_rounds && !there.has_withdrawn))
            }
        };
        (0..).zip(self.members.iter().zip(&other.members)).find(has_gone_on).map(|(_, (here, _))| here.name.clone())
    }
}
