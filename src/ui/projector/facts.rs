//! A league as it really stands, which may be far ahead of the room.

use std::collections::BTreeSet;

use crate::desk::ladder::{self, Prize};
use crate::desk::people::{self, Wanted};
use crate::formats::pairings::Pairings;
use crate::store::nights::Night;
use crate::store::{self, LeagueId, LeagueTable, Store};

pub struct Facts {
    pub table: LeagueTable,
    /// The games that count although one of their players has since withdrawn.
    pub upheld: BTreeSet<u32>,
    /// How many stored games count for nobody.
    pub annulled: u32,
    /// The games that a corrected result has taken out of a knockout.
    pub called_off: BTreeSet<u32>,
    /// Only while a result is awaited.
    pub pairings: Option<Pairings>,
    /// The night whose league this is.
    pub night: Option<Night>,
    pub prizes: Vec<Prize>,
}

impl Facts {
    pub fn read(store: &Store, league: LeagueId) -> store::Result<Facts> {
        store.snapshot(|| {
            let table = store.table(league)?;
            let careers = &table.results.careers;
            let mut upheld = BTreeSet::new();
            let mut annulled = 0;
            let mut called_off = BTreeSet::new();
            if table.bracket.is_some() && table.has_people() {
                let fixtures = table.plan.fixtures_from(1).filter(|fixture| table.is_called_off(fixture));
                called_off.extend(fixtures.map(|fixture| fixture.number));
            }
            if careers.iter().any(|career| career.has_withdrawn) || !called_off.is_empty() {
                store.each_result(league, |number, seats, _| {
                    called_off.remove(&number);
                    match seats.0.iter().any(|&seat| careers.get(seat).is_some_and(|career| career.has_withdrawn)) {
                        true if table.league.settings.format.is_fixed() => annulled += 1,
                        true => _ = upheld.insert(number),
                        false => {}
                    }
                })?;
            }
            let night = store.night_of_league(league)?.map(|night| store.night(night)).transpose()?;
            // The projector does without these two. Their own pages in the window say what went wrong.
            let with_prizes = night.as_ref().filter(|night| !night.rules.prizes.is_empty());
            let prizes = with_prizes.and_then(|night| ladder::prize_list(store, night.id).ok()).unwrap_or_default();
            let is_awaiting = !table.awaited.is_empty();
            let pairings = is_awaiting.then(|| people::pairings(store, league, Wanted::Present).ok()).flatten();
            Ok(Facts { table, upheld, annulled, called_off, pairings, night, prizes })
        })
    }
}
