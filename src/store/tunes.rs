//! Tunes, and each of their steps.

use rusqlite::params;

use super::columns::Json;
use super::{BotId, LeagueId, Result, Store, refused};
use crate::competition::spsa::{Spsa, Step, TuneOutcome};
use crate::games::to_json_text;
use crate::league::Settings;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TuneId(pub(super) i64);

#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    pub id: TuneId,
    pub bot: BotId,
    /// The untuned one.
    pub version: u32,
    pub spsa: Spsa,
    pub settings: Settings,
    /// The hash of the tuned program, once its test has begun.
    pub tuned: Option<String>,
    pub test: Option<LeagueId>,
    pub outcome: Option<TuneOutcome>,
}

const SELECT: &str = "SELECT id, bot, version, spsa, settings, tuned, test, outcome FROM tunes";

fn read_tune(row: &rusqlite::Row<'_>) -> rusqlite::Result<Tune> {
    Ok(Tune {
        id: TuneId(row.get(0)?),
        bot: BotId(row.get(1)?),
        version: row.get(2)?,
        spsa: row.get::<_, Json<_>>(3)?.0,
        settings: row.get::<_, Json<_>>(4)?.0,
        tuned: row.get(5)?,
        test: row.get::<_, Option<i64>>(6)?.map(LeagueId),
        outcome: row.get::<_, Option<Json<_>>>(7)?.map(|json| json.0),
    })
}

fn read_step(row: &rusqlite::Row<'_>) -> rusqlite::Result<Step> {
    Ok(row.get::<_, Json<_>>(0)?.0)
}

impl Store {
    pub fn create_tune(&self, bot: BotId, version: u32, spsa: &Spsa, settings: &Settings) -> Result<TuneId> {
        self.write(|| {
            let values = params![bot.0, version, to_json_text(spsa), to_json_text(settings)];
            self.execute("INSERT INTO tunes (bot, version, spsa, settings) VALUES (?, ?, ?, ?)", values)?;
            Ok(TuneId(self.connection.last_insert_rowid()))
        })
    }

    pub fn tune(&self, id: TuneId) -> Result<Tune> {
        let found = self.rows(&format!("{SELECT} WHERE id = ?"), [id.0], read_tune)?.pop();
        found.ok_or_else(|| refused(say!("store-tuned-bot-removed")))
    }

    /// The newest first.
    pub fn tunes_of(&self, bot: BotId, most: u32) -> Result<Vec<Tune>> {
        self.rows(&format!("{SELECT} WHERE bot = ? ORDER BY id DESC LIMIT ?"), params![bot.0, most], read_tune)
    }

    pub fn add_step(&self, id: TuneId, step: &Step) -> Result<()> {
        let sql = "INSERT INTO tune_steps SELECT id, ?, ? FROM tunes WHERE id = ?";
        match self.execute(sql, params![step.number, to_json_text(step), id.0])? {
            0 => self.tune(id).map(drop),
            _ => Ok(()),
        }
    }

    /// The start, if it has made none.
    pub fn last_step(&self, tune: &Tune) -> Result<Step> {
        let sql = "SELECT body FROM tune_steps WHERE tune = ? ORDER BY number DESC LIMIT 1";
        Ok(self.rows(sql, [tune.id.0], read_step)?.pop().unwrap_or_else(|| tune.spsa.start()))
    }

    /// The start, about `most` steps at even distances, and the last.
    pub fn tune_path(&self, tune: &Tune, most: u32) -> Result<Vec<Step>> {
        self.snapshot(|| {
            let last = self.last_step(tune)?.number;
            let sql = "SELECT body FROM tune_steps WHERE tune = ? AND (number % ? = 0 OR number = ?) ORDER BY number";
            let steps = self.rows(sql, params![tune.id.0, last.div_ceil(most).max(1), last], read_step)?;
            Ok([vec![tune.spsa.start()], steps].concat())
        })
    }

    pub fn set_tune_test(&self, id: TuneId, tuned: &str, test: LeagueId) -> Result<()> {
        self.execute("UPDATE tunes SET tuned = ?, test = ? WHERE id = ?", params![tuned, test.0, id.0]).map(drop)
    }

    pub fn end_tune(&self, id: TuneId, outcome: TuneOutcome) -> Result<()> {
        self.execute("UPDATE tunes SET outcome = ? WHERE id = ?", params![to_json_text(&outcome), id.0]).map(drop)
    }
}
