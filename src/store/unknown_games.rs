//! Rows of games that only a newer Ringside knows. Lists pass over them, and nothing changes them.

use super::{Result, Store, StoreError};
use crate::referee::printable;
use crate::system::language::comma_list;

/// How much of a store belongs to one such game.
#[derive(Clone, Debug, PartialEq)]
pub struct UnknownGame {
    pub id: String,
    pub leagues: u32,
    pub bots: u32,
    pub clubs: u32,
}

impl std::fmt::Display for UnknownGame {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let rows = [
            (self.leagues > 0).then(|| say!("store-count-leagues", count = self.leagues)),
            (self.bots > 0).then(|| say!("store-count-bots", count = self.bots)),
            (self.clubs > 0).then(|| say!("store-count-clubs", count = self.clubs)),
        ];
        let rows = comma_list(rows.into_iter().flatten());
        formatter.write_str(&say!("store-needs-newer", game = self.id, rows))
    }
}

impl Store {
    pub fn unknown_games(&self) -> Result<Vec<UnknownGame>> {
        let sql = "SELECT game, sum(kind = 'league'), sum(kind = 'bot'), sum(kind = 'club') FROM (
                SELECT settings ->> 'game' AS game, 'league' AS kind FROM leagues
                UNION ALL SELECT game, 'bot' FROM bots
                UNION ALL SELECT body ->> '$.settings.game', 'club' FROM clubs)
            WHERE NOT is_known_game(game) GROUP BY game ORDER BY game";
        self.rows(sql, [], |row| {
            let (id, leagues, bots, clubs): (String, _, _, _) = row.try_into()?;
            Ok(UnknownGame { id: printable(&id), leagues, bots, clubs })
        })
    }

    /// Fails if `select`, which gives a name and a game, finds such a row.
    pub(super) fn refuse_unknown_game(&self, select: &str, values: impl rusqlite::Params) -> Result<()> {
        let sql = format!("SELECT name, game FROM ({select}) WHERE NOT is_known_game(game) LIMIT 1");
        match self.rows::<(String, String)>(&sql, values, |row| row.try_into())?.pop() {
            Some((name, game)) => Err(StoreError::UnknownGame { name: printable(&name), game: printable(&game) }),
            None => Ok(()),
        }
    }
}
