//! No command that came from someone else runs before the user has seen it and agreed.

use std::collections::BTreeSet;

use super::columns::Json;
use super::player_command::{PlayerCommand, command_here};
use super::{LeagueId, Result, Store, StoreError};
use crate::league::{Entrant, League, Settings, Terms};

impl Store {
    /// What these players would start, but for what the user has already run or added in this store.
    pub fn unknown_commands<'a>(
        &self,
        settings: &Settings,
        entrants: impl IntoIterator<Item = &'a Entrant>,
    ) -> Result<Vec<PlayerCommand>> {
        let mut commands = Vec::new();
        let mut kinds = BTreeSet::new();
        for entrant in entrants {
            if let Some(command) = command_here(entrant, settings) {
                commands.push(command);
                kinds.insert(entrant.program.kind());
            }
        }
        for kind in kinds {
            let known = self.own_commands(&kind, settings)?;
            commands.retain(|command| !known.iter().any(|known| known.covers(command)));
        }
        Ok(commands)
    }

    /// Of the library, and of the leagues' players that are not waiting for a yes.
    fn own_commands(&self, kind: &str, like: &Settings) -> Result<Vec<PlayerCommand>> {
        let usual = Settings::new("", like.game);
        let sql = "SELECT body, '{}', 'null' FROM versions JOIN programs ON id = program WHERE kind = ?1
            UNION SELECT body, terms, settings FROM entrants JOIN programs ON programs.id = program
                  JOIN leagues ON leagues.id = league WHERE kind = ?1 AND NOT received
                  AND is_known_game(settings ->> 'game')";
        let commands = self.rows(sql, [kind], |row| {
            let (Json(program), Json(terms), Json(settings)): (_, Json<Terms>, Json<Option<Settings>>) =
                row.try_into()?;
            Ok(command_here(&Entrant { name: String::new(), program, terms }, settings.as_ref().unwrap_or(&usual)))
        })?;
        Ok(commands.into_iter().flatten().collect())
    }

    /// Those that came with a merge, and may still play.
    fn received_seats(&self, id: LeagueId) -> Result<Vec<usize>> {
        let sql = "SELECT seat FROM entrants WHERE league = ? AND received AND NOT withdrawn ORDER BY seat";
        self.rows(sql, [id.0], |row| Ok(row.get::<_, u32>(0)? as usize))
    }

    pub fn has_received_players(&self, id: LeagueId) -> Result<bool> {
        Ok(!self.received_seats(id)?.is_empty())
    }

    /// The way to a stored league for whatever plays it, which has then passed this check.
    pub fn league(&self, id: LeagueId) -> Result<League> {
        self.snapshot(|| {
            let league = self.stored_league(id)?;
            let received = self.received_seats(id)?.into_iter().filter_map(|seat| league.entrants().get(seat));
            let commands = self.unknown_commands(league.settings(), received)?;
            if commands.is_empty() { Ok(league) } else { Err(StoreError::NeedsConsent(commands)) }
        })
    }

    /// `shown` is what the user said yes to. If a merge has brought more since, the league will ask again.
    pub fn agree(&self, id: LeagueId, shown: &[PlayerCommand]) -> Result<()> {
        self.write(|| {
            let league = self.stored_league(id)?;
            self.accept_players(id, |entrant| {
                command_here(entrant, league.settings())
                    .is_none_or(|command| shown.iter().any(|seen| seen.covers(&command)))
            })
        })
    }

    pub fn accept_players(&self, id: LeagueId, is_accepted: impl Fn(&Entrant) -> bool) -> Result<()> {
        let league = self.stored_league(id)?;
        for seat in self.received_seats(id)? {
            if league.entrants().get(seat).is_some_and(&is_accepted) {
                self.execute("UPDATE entrants SET received = 0 WHERE league = ? AND seat = ?", [id.0, seat as i64])?;
            }
        }
        Ok(())
    }
}
