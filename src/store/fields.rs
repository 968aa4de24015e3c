//! The field that a bot's versions play, and the leagues in which they have played it.

use std::collections::HashMap;

use rusqlite::params;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use strum::{Display, VariantArray};

use super::columns::Json;
use super::{BotId, LeagueId, Result, Store, StoreError};
use crate::games::to_json_text;
use crate::league::League;
use crate::players::files::hexadecimal;
use crate::players::{Program, TimeControl};

/// This is a stored format: add fields with defaults, and change none.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub opponents: Vec<Opponent>,
    /// Against each opponent, two on each seed.
    pub games: u32,
    pub seed: u64,
    pub time: TimeControl,
    /// Without it, the game's default.
    pub rules: Option<String>,
    pub automatic: Automatic,
}

/// One version of a bot. It stays when that bot changes or is removed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opponent {
    pub name: String,
    pub hash: String,
}

/// Whether a new version plays the field without being asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Automatic {
    /// For a few minutes at most, and not if an engine takes part.
    Quick,
    Always,
    Never,
}

impl Field {
    /// Of all that must be equal for two results to be compared. More games only add seeds at the end.
    fn digest(&self) -> String {
        let mut opponents = Vec::from_iter(self.opponents.iter().map(|opponent| &opponent.hash));
        opponents.sort();
        hexadecimal(&Sha256::digest(to_json_text(&(opponents, self.seed, self.time, &self.rules))))
    }
}

impl Store {
    /// `None` until one has been kept.
    pub fn field(&self, bot: BotId) -> Result<Option<Field>> {
        let read = |row: &rusqlite::Row<'_>| row.get(0).map(|Json(field)| field);
        Ok(self.rows("SELECT body FROM fields WHERE bot = ?", [bot.0], read)?.pop())
    }

    pub fn keep_field(&self, bot: BotId, field: &Field) -> Result<()> {
        self.execute("INSERT OR REPLACE INTO fields VALUES (?, ?)", params![bot.0, to_json_text(field)]).map(drop)
    }

    pub fn program_of(&self, opponent: &Opponent) -> Result<Program> {
        let read = |row: &rusqlite::Row<'_>| row.get(0).map(|Json(program)| program);
        let found = self.rows("SELECT body FROM programs WHERE hash = ?", [&opponent.hash], read)?.pop();
        found.ok_or_else(|| StoreError::Refused(say!("store-opponent-lost", name = opponent.name)))
    }

    /// By the hash of the version that played.
    pub fn field_leagues(&self, bot: BotId, field: &Field) -> Result<HashMap<String, LeagueId>> {
        let sql = "SELECT hash, league FROM field_leagues JOIN programs ON id = program WHERE bot = ? AND field = ?";
        let rows = self.rows(sql, params![bot.0, field.digest()], |row| Ok((row.get(0)?, LeagueId(row.get(1)?))))?;
        Ok(rows.into_iter().collect())
    }

    /// Those of its earlier fields too.
    pub fn all_field_leagues(&self, bot: BotId) -> Result<Vec<LeagueId>> {
        self.rows("SELECT league FROM field_leagues WHERE bot = ?", [bot.0], |row| row.get(0).map(LeagueId))
    }

    pub fn is_field_league(&self, id: LeagueId) -> Result<bool> {
        Ok(!self.rows("SELECT 1 FROM field_leagues WHERE league = ?", [id.0], |_| Ok(()))?.is_empty())
    }

    /// The league's first player is the bot's version.
    pub fn create_field_league(&self, bot: BotId, field: &Field, league: &League) -> Result<LeagueId> {
        self.write(|| {
            let id = self.create_practice_league(league, Some(bot))?;
            let values = params![bot.0, field.digest(), self.program_id(&league.entrants()[0].program)?, id.0];
            self.execute("INSERT INTO field_leagues VALUES (?, ?, ?, ?)", values).map(|_| id)
        })
    }
}
