//! Which seats of a night's leagues are its entrants'. Names cannot tell, since they change.

use rusqlite::params;

use super::EntrantId;
use crate::competition::Seat;
use crate::store::{LeagueId, Result, Store};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NightSeat {
    pub seat: Seat,
    pub entrant: EntrantId,
    /// The one that plays there now.
    pub version: u32,
}

impl Store {
    pub fn set_night_seat(&self, league: LeagueId, seat: Seat, entrant: EntrantId, version: u32) -> Result<()> {
        let values = params![league.0, seat as u32, entrant.0, version];
        self.execute("INSERT OR REPLACE INTO night_seats VALUES (?, ?, ?, ?)", values).map(drop)
    }

    /// By seat.
    pub fn night_seats(&self, league: LeagueId) -> Result<Vec<NightSeat>> {
        self.rows("SELECT seat, entrant, version FROM night_seats WHERE league = ? ORDER BY seat", [league.0], |row| {
            let seat = row.get::<_, u32>(0)? as Seat;
            Ok(NightSeat { seat, entrant: EntrantId(row.get(1)?), version: row.get(2)? })
        })
    }

    /// In any league, each with the name that it has there.
    pub fn seats_of_entrant(&self, entrant: EntrantId) -> Result<Vec<(LeagueId, Seat, String)>> {
        let sql = "SELECT league, seat, name FROM night_seats JOIN entrants USING (league, seat)
            WHERE entrant = ? ORDER BY league, seat";
        self.rows(sql, [entrant.0], |row| Ok((LeagueId(row.get(0)?), row.get::<_, u32>(1)? as Seat, row.get(2)?)))
    }

    /// Of all who have a seat in the league, but for this entrant.
    pub fn names_of_other_seats(&self, league: LeagueId, entrant: Option<EntrantId>) -> Result<Vec<String>> {
        let sql = "SELECT name FROM entrants LEFT JOIN night_seats USING (league, seat)
            WHERE league = ?1 AND (?2 IS NULL OR entrant IS NOT ?2)";
        self.rows(sql, params![league.0, entrant.map(|entrant| entrant.0)], |row| row.get(0))
    }
}
