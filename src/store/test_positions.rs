//! Test positions, and what each version did in them.

use rusqlite::params;

use super::columns::Json;
use super::{BotId, Result, Store};
use crate::analysis::test_positions::{Appraisal, Attempt, Goal};
use crate::games::to_json_text;
use crate::referee::Scoresheet;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PositionId(pub i64);

/// What the user may change of a test position.
#[derive(Clone, Debug, PartialEq)]
pub struct PositionTerms {
    pub name: String,
    pub goal: Goal,
    /// In a game that has no judge of its own.
    pub judge: Option<BotId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TestPosition {
    pub id: PositionId,
    pub terms: PositionTerms,
    /// The game up to the position.
    pub sheet: Scoresheet,
    pub appraisal: Appraisal,
}

impl Store {
    /// The oldest first.
    pub fn test_positions(&self, bot: BotId) -> Result<Vec<TestPosition>> {
        let sql = "SELECT id, name, goal, judge, sheet, appraisal FROM test_positions WHERE bot = ? ORDER BY id";
        self.rows(sql, [bot.0], |row| {
            let judge = row.get::<_, Option<i64>>(3)?.map(BotId);
            Ok(TestPosition {
                id: PositionId(row.get(0)?),
                terms: PositionTerms { name: row.get(1)?, goal: row.get::<_, Json<_>>(2)?.0, judge },
                sheet: row.get::<_, Json<_>>(4)?.0,
                appraisal: row.get::<_, Json<_>>(5)?.0,
            })
        })
    }

    pub fn add_test_position(&self, bot: BotId, sheet: &Scoresheet, terms: &PositionTerms) -> Result<PositionId> {
        let judge = terms.judge.map(|judge| judge.0);
        let values = params![bot.0, terms.name, to_json_text(sheet), to_json_text(&terms.goal), judge];
        self.execute("INSERT INTO test_positions VALUES (NULL, ?, ?, ?, ?, ?, '{}')", values)?;
        Ok(PositionId(self.connection.last_insert_rowid()))
    }

    /// With another judge, what the last one said is dropped.
    pub fn change_test_position(&self, id: PositionId, terms: &PositionTerms) -> Result<()> {
        let sql = "UPDATE test_positions
                   SET name = ?2, goal = ?3, judge = ?4, appraisal = iif(judge IS ?4, appraisal, '{}') WHERE id = ?1";
        let values = params![id.0, terms.name, to_json_text(&terms.goal), terms.judge.map(|judge| judge.0)];
        self.execute(sql, values).map(drop)
    }

    pub fn remove_test_position(&self, id: PositionId) -> Result<()> {
        self.execute("DELETE FROM test_positions WHERE id = ?", [id.0]).map(drop)
    }

    /// Does nothing if the position has been given another judge meanwhile.
    pub fn save_appraisal(&self, id: PositionId, judge: Option<BotId>, appraisal: &Appraisal) -> Result<()> {
        let values = params![to_json_text(appraisal), id.0, judge.map(|judge| judge.0)];
        self.execute("UPDATE test_positions SET appraisal = ? WHERE id = ? AND judge IS ?", values).map(drop)
    }

    /// Each with its version's number, the newest first.
    pub fn test_attempts(&self, id: PositionId) -> Result<Vec<(u32, Attempt)>> {
        let sql = "SELECT version, body FROM test_attempts WHERE position = ? ORDER BY version DESC";
        self.rows(sql, [id.0], |row| Ok((row.get(0)?, row.get::<_, Json<_>>(1)?.0)))
    }

    /// Does nothing if the position has been removed meanwhile.
    pub fn save_test_attempt(&self, id: PositionId, version: u32, attempt: &Attempt) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO test_attempts SELECT id, ?, ? FROM test_positions WHERE id = ?";
        self.execute(sql, params![version, to_json_text(attempt), id.0]).map(drop)
    }

    /// So that this version and the newer ones are asked again.
    pub fn forget_test_attempts(&self, bot: BotId, oldest: u32) -> Result<()> {
        let sql = "DELETE FROM test_attempts
                   WHERE version >= ? AND position IN (SELECT id FROM test_positions WHERE bot = ?)";
        self.execute(sql, params![oldest, bot.0]).map(drop)
    }
}
