//! Rows of games that only a newer Ringside knows. Lists pass over them, and nothing changes them.

use super::{Result, Store, StoreError};
use crate::referee::printable;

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
        let counts = [(self.leagues, "league"), (self.bots, "bot"), (self.clubs, "club")].into_iter();
        let counted = |(count, noun)| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
        let rows: Vec<String> = counts.filter(|&(count, _)| count > 0).map(counted).collect();
        write!(
            formatter,
            "The game \"{}\" needs a newer Ringside. Left out, and not changed: {}.",
            self.id,
            rows.join(", ")
        )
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
