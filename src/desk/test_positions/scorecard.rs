//! A bot's versions against its test positions.

use crate::analysis::test_positions::{Account, Score};
use crate::games::Position;
use crate::store::test_positions::TestPosition;
use crate::store::{self, BotId, Store, StoreError};

pub struct Scorecard {
    /// Those that have tried any position, the newest first.
    pub versions: Vec<u32>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub kept: TestPosition,
    pub position: Box<dyn Position>,
    /// The newest first.
    pub scores: Vec<Score>,
}

impl Row {
    fn read(store: &Store, kept: TestPosition) -> store::Result<Row> {
        let unreadable = || StoreError::Unreadable(say!("desk-unreadable-test-position", name = kept.terms.name));
        let position = kept.sheet.end().ok_or_else(unreadable)?;
        let mut scores: Vec<Score> = Vec::new();
        for (version, attempt) in store.test_attempts(kept.id)?.into_iter().rev() {
            let grade = kept.terms.goal.grade(&*position, &attempt, &kept.appraisal);
            let last_right = scores.iter().rfind(|earlier| earlier.is_right() == Some(true));
            let last_right = last_right.filter(|_| grade.is_some_and(|grade| !grade.is_right));
            scores.push(Score { version, attempt, grade, last_right: last_right.map(|earlier| earlier.version) });
        }
        scores.reverse();
        Ok(Row { kept, position, scores })
    }

    pub fn score_of(&self, version: u32) -> Option<&Score> {
        self.scores.iter().find(|score| score.version == version)
    }

    pub fn expected(&self) -> Option<&str> {
        self.kept.terms.goal.expected(&self.kept.appraisal)
    }

    pub fn account<'a>(&'a self, score: &'a Score, notation: Option<&'a str>) -> Account<'a> {
        Account {
            position: &*self.position,
            goal: &self.kept.terms.goal,
            appraisal: &self.kept.appraisal,
            score,
            notation,
        }
    }
}

impl Scorecard {
    pub fn read(store: &Store, bot: BotId) -> store::Result<Scorecard> {
        let rows = store.snapshot(|| {
            store.test_positions(bot)?.into_iter().map(|kept| Row::read(store, kept)).collect::<store::Result<Vec<_>>>()
        })?;
        let mut versions = Vec::from_iter(rows.iter().flat_map(|row| &row.scores).map(|score| score.version));
        versions.sort_by_key(|&version| std::cmp::Reverse(version));
        versions.dedup();
        Ok(Scorecard { versions, rows })
    }

    pub fn scores_of(&self, version: u32) -> impl Iterator<Item = &Score> {
        self.rows.iter().filter_map(move |row| row.score_of(version))
    }

    pub fn count_right(&self, version: u32) -> usize {
        self.scores_of(version).filter(|score| score.is_right() == Some(true)).count()
    }

    pub fn regressions(&self, version: u32) -> impl Iterator<Item = &Row> {
        self.rows.iter().filter(move |row| row.score_of(version).is_some_and(|score| score.last_right.is_some()))
    }
}
