//! What a ladder has beyond an ordinary league: its results version by version, and the time at which it freezes.

use super::columns::Word;
use super::{GameId, LeagueRow, Result, Store};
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

impl Store {
    /// `None` for any other league.
    pub(super) fn ladder(&self, league: &LeagueRow) -> Result<Option<Ladder>> {
        if !league.settings.is_ladder {
            return Ok(None);
        }
        let sql = "SELECT program, withdrawn FROM entrants WHERE league = ? ORDER BY seat";
        let seats = self.rows::<(i64, bool)>(sql, [league.id.0], |row| row.try_into())?;
        let versions = Versions::new(&seats, &self.ladder_games(league, seats.len())?);
        Ok(Some(Ladder { versions, freezes: None }))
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
}
