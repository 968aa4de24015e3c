//! What ladders and challenges have beyond an ordinary league.

use super::columns::Word;
use super::nights::{EntrantId, NightId};
use super::{GameId, LeagueId, LeagueRow, Result, Store};
use crate::competition::Seat;
use crate::competition::ladder::{LadderGame, Versions};
use crate::games::{PerSide, Reason};

#[derive(Clone, Debug, PartialEq)]
pub struct Ladder {
    pub versions: Versions,
    /// In seconds since 1970.
    freezes: Option<i64>,
}

impl Ladder {
    /// By the clock at this moment, so a run that is under way begins no game after the deadline.
    pub fn is_frozen(&self) -> bool {
        self.freezes.is_some_and(|time| jiff::Timestamp::now().as_second() >= time)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    pub league: LeagueId,
    pub by: EntrantId,
    /// `None` for one of the organizer's own players.
    pub against: Option<EntrantId>,
    pub opponent: String,
    /// Seconds since 1970.
    pub made: i64,
    pub is_played: bool,
}

impl Store {
    /// `None` for any other league.
    pub(super) fn ladder(&self, league: &LeagueRow) -> Result<Option<Ladder>> {
        if !league.settings.is_ladder {
            return Ok(None);
        }
        let sql = "SELECT program, withdrawn FROM entrants WHERE league = ? ORDER BY seat";
        let seats = self.rows::<(i64, bool)>(sql, [league.id.0], |row| row.try_into())?;
        let versions = Versions::new(&seats, &self.ladder_games(league, seats.len())?);
        // A copy that came without its night is frozen too.
        let night = self.night_of_league(league.id)?.map(|night| self.night(night)).transpose()?;
        let open = night.filter(|night| night.league.is_none() && night.rules.takes_entries);
        Ok(Some(Ladder { versions, freezes: open.map_or(Some(i64::MIN), |night| night.rules.deadline) }))
    }

    /// Undoes a withdrawal, which on a ladder gave nobody a walkover.
    pub fn return_to_ladder(&self, ladder: LeagueId, seat: Seat) -> Result<()> {
        self.execute("UPDATE entrants SET withdrawn = 0 WHERE league = ? AND seat = ?", [ladder.0, seat as i64])
            .map(drop)
    }

    /// A repair may have lost a program or a seat, and kept its games.
    fn ladder_games(&self, league: &LeagueRow, seats: usize) -> Result<Vec<LadderGame>> {
        let sql = "SELECT id, twin, first, second, coalesce(first_program, 0), coalesce(second_program, 0),
                result, reason, first_plies, plies - first_plies
            FROM games WHERE id BETWEEN ? AND ? AND max(first, second) < ? ORDER BY id";
        let [low, high] = league.id.game_ids();
        self.rows(sql, [low, high, seats as i64], |row| {
            let Word(result) = row.get(6)?;
            let Word(reason): Word<Reason> = row.get(7)?;
            Ok(LadderGame {
                number: GameId(row.get(0)?).number(),
                twin: row.get::<_, Option<i64>>(1)?.map(|twin| GameId(twin).number()),
                seats: PerSide([row.get::<_, u32>(2)? as Seat, row.get::<_, u32>(3)? as Seat]),
                programs: PerSide([row.get(4)?, row.get(5)?]),
                result,
                is_forfeit: reason.is_forfeit(),
                moves: PerSide([row.get(8)?, row.get(9)?]),
            })
        })
    }

    /// Each side's seat and the hash of the program that played there. `None` until the game is stored.
    pub fn programs_of_game(&self, game: GameId) -> Result<Option<PerSide<(Seat, String)>>> {
        let sql = "SELECT first, a.hash, second, b.hash FROM games
            JOIN programs a ON a.id = first_program JOIN programs b ON b.id = second_program WHERE games.id = ?";
        let found = self.rows::<(u32, String, u32, String)>(sql, [game.0], |row| row.try_into())?.pop();
        Ok(found.map(|(first, one, second, other)| PerSide([(first as Seat, one), (second as Seat, other)])))
    }

    pub fn add_challenge(&self, league: LeagueId, night: NightId, by: EntrantId, opponent_seat: Seat) -> Result<()> {
        self.execute("INSERT INTO challenges VALUES (?, ?, ?, ?)", [league.0, night.0, by.0, opponent_seat as i64])
            .map(drop)
    }

    /// The oldest first.
    pub fn challenges(&self, night: NightId) -> Result<Vec<Challenge>> {
        let sql = "SELECT id, challenger, night_seats.entrant, entrants.name, created, played >= planned
            FROM challenges JOIN leagues ON id = challenges.league
            JOIN entrants ON entrants.league = id AND entrants.seat = opponent_seat
            LEFT JOIN night_seats ON night_seats.league = id AND night_seats.seat = opponent_seat
            WHERE night = ? ORDER BY id";
        self.rows(sql, [night.0], |row| {
            Ok(Challenge {
                league: LeagueId(row.get(0)?),
                by: EntrantId(row.get(1)?),
                against: row.get::<_, Option<i64>>(2)?.map(EntrantId),
                opponent: row.get(3)?,
                made: row.get(4)?,
                is_played: row.get(5)?,
            })
        })
    }
}
