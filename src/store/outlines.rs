//! A league's standings and ratings, kept ready. A large field has a million pairs, and a list must not wait for them.

use rusqlite::params;
use serde::de::DeserializeOwned;

use super::columns::Json;
use super::{LeagueId, LeagueRow, LeagueTable, Result, Store};
use crate::competition::{Rating, Seat, Standing, Tally};
use crate::games::{PerSide, to_json_text};

/// A [`LeagueTable`] without the results pair by pair.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    pub league: LeagueRow,
    /// By seat.
    pub names: Vec<String>,
    pub standings: Vec<Standing>,
}

impl Outline {
    /// Whether the games of this player count for nobody.
    pub fn is_annulled(&self, standing: &Standing) -> bool {
        standing.has_withdrawn && self.league.settings.format.is_fixed()
    }

    /// How many of the league's stored games count for nobody.
    pub fn annulled_games(&self) -> u32 {
        if !self.standings.iter().any(|standing| self.is_annulled(standing)) {
            return 0;
        }
        let counted = self.standings.iter().map(|standing| standing.tally.played()).sum::<u32>() / 2;
        self.league.played.saturating_sub(counted)
    }
}

/// A [`Rating`] with its seat, which its JSON leaves out.
type KeptRating = (Seat, f64, f64, Option<f64>);

impl Store {
    /// To be called after every change to a table but a new game, which the count gives away.
    pub(super) fn keep_outline(
        &self,
        table @ LeagueTable { league, standings, .. }: &LeagueTable,
        is_final: bool,
    ) -> Result<()> {
        let keep = |row: Rating| (row.seat, row.elo, row.margin, row.superiority);
        let ratings = is_final.then(|| table.ratings().into_iter().map(keep).collect::<Vec<KeptRating>>());
        self.execute(
            "INSERT OR REPLACE INTO outlines VALUES (?, ?, ?, ?)",
            params![league.id.0, league.played, to_json_text(standings), ratings.as_ref().map(to_json_text)],
        )
        .map(drop)
    }

    /// `None` if the column is empty, out of date or unreadable.
    fn kept<T: DeserializeOwned>(&self, id: LeagueId, column: &str) -> Result<Option<T>> {
        let sql = format!("SELECT {column} FROM outlines JOIN leagues USING (played) WHERE league = ?1 AND id = ?1");
        Ok(self.rows(&sql, [id.0], |row| Ok(row.get(0).ok()))?.pop().flatten().map(|Json(kept)| kept))
    }

    pub fn outline(&self, id: LeagueId) -> Result<Outline> {
        self.snapshot(|| {
            let Some(standings) = self.kept(id, "standings")? else {
                let LeagueTable { league, names, standings, .. } = self.table(id)?;
                return Ok(Outline { league, names, standings });
            };
            let names =
                self.rows("SELECT name FROM entrants WHERE league = ? ORDER BY seat", [id.0], |row| row.get(0))?;
            Ok(Outline { league: self.league_row(id)?, names, standings })
        })
    }

    pub fn ratings(&self, id: LeagueId) -> Result<Vec<Rating>> {
        let restore = |(seat, elo, margin, superiority)| Rating { seat, elo, margin, superiority };
        Ok(match self.kept::<Vec<KeptRating>>(id, "ratings")? {
            Some(kept) => kept.into_iter().map(restore).collect(),
            None => self.table(id)?.ratings(),
        })
    }

    /// A player's stored games on each side, against one opponent or all, annulled ones too.
    pub fn tally_by_side(&self, id: LeagueId, player: Seat, opponent: Option<Seat>) -> Result<PerSide<Tally>> {
        let side = |own: &str, other: &str| {
            let sql = format!(
                "SELECT coalesce(sum(wins), 0), coalesce(sum(draws), 0), coalesce(sum(losses), 0)
                FROM entrants CROSS JOIN tallies USING (league)
                WHERE league = ?1 AND {own} = ?2 AND {other} = seat
                AND seat BETWEEN coalesce(?3, 0) AND coalesce(?3, 1 << 32)"
            );
            let values = params![id.0, player as u32, opponent.map(|seat| seat as u32)];
            let (wins, draws, losses) =
                self.connection.prepare_cached(&sql)?.query_row(values, |row| row.try_into())?;
            Result::Ok(Tally { wins, draws, losses })
        };
        Ok(PerSide([side("first", "second")?, side("second", "first")?.reversed()]))
    }

    /// The same for both sides together.
    pub fn tally(&self, id: LeagueId, player: Seat, opponent: Option<Seat>) -> Result<Tally> {
        Ok(self.tally_by_side(id, player, opponent)?.0.into_iter().sum())
    }

    /// A piece of the crosstable: for each of `players`, its stored games against each of `opponents`.
    pub fn cells(&self, id: LeagueId, players: &[Seat], opponents: &[Seat]) -> Result<Vec<Vec<Tally>>> {
        let sql = "SELECT wins, draws, losses FROM tallies WHERE league = ? AND first = ? AND second = ?";
        let as_first = |first: Seat, second: Seat| {
            let found = self.rows(sql, params![id.0, first as u32, second as u32], |row| row.try_into())?.pop();
            Result::Ok(found.map_or(Tally::default(), |(wins, draws, losses)| Tally { wins, draws, losses }))
        };
        let row = |&player: &Seat| {
            opponents.iter().map(|&other| Ok(as_first(player, other)? + as_first(other, player)?.reversed())).collect()
        };
        self.snapshot(|| players.iter().map(row).collect())
    }
}
