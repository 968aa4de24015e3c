//! The variations and comments of games. They are kept apart from the records, which never change.

use rusqlite::params;

use super::{GameId, LeagueId, Result, Store, StoreError};
use crate::analysis::variations::{Edit, EditError, Tree};
use crate::formats::records;
use crate::referee::Scoresheet;

fn unpack(id: GameId, body: &str) -> Result<Tree> {
    Tree::unpack(body).map_err(|why| StoreError::Unreadable(say!("store-unreadable-variations", game = id.0, why)))
}

impl Store {
    fn stored_tree(&self, id: GameId) -> Result<Option<Tree>> {
        let body = self.rows("SELECT body FROM variations WHERE game = ?", [id.0], |row| row.get::<_, String>(0))?;
        body.first().map(|body| unpack(id, body)).transpose()
    }

    /// `None` if nothing was ever added to the game. Until a tree is stored, an imported game has its record's comments.
    pub fn variations(&self, id: GameId, sheet: &Scoresheet) -> Result<Option<Tree>> {
        let Some(stored) = self.stored_tree(id)? else { return Ok(records::tree_of_log(sheet)) };
        let mut tree = Tree::of_game(sheet);
        tree.join(&stored);
        Ok(Some(tree))
    }

    /// The same, or else the game's moves alone.
    pub fn tree(&self, id: GameId, sheet: &Scoresheet) -> Result<Tree> {
        Ok(self.variations(id, sheet)?.unwrap_or_else(|| Tree::of_game(sheet)))
    }

    pub fn variations_revision(&self, id: GameId) -> Result<i64> {
        Ok(self.rows("SELECT revision FROM variations WHERE game = ?", [id.0], |row| row.get(0))?.pop().unwrap_or(0))
    }

    /// Makes all that can be made, and returns why the others could not.
    pub fn edit_variations(&self, id: GameId, sheet: &Scoresheet, edits: &[Edit]) -> Result<Vec<EditError>> {
        self.write(|| {
            self.league_row(id.league())?;
            let mut tree = self.tree(id, sheet)?;
            let refusals: Vec<EditError> = edits.iter().filter_map(|edit| tree.apply(edit).err()).collect();
            if refusals.len() < edits.len() {
                self.write_tree(id, &tree.pack(), edits.len() - refusals.len())?;
            }
            Ok(refusals)
        })
    }

    /// Without `edits`, the revision rises only if the tree is another.
    pub(super) fn write_tree(&self, id: GameId, body: &str, edits: usize) -> Result<()> {
        let sql = "INSERT INTO variations VALUES (?1, ?2, ?3, ?4)
                   ON CONFLICT DO UPDATE SET revision = revision + ?3, body = ?4 WHERE body != ?4 OR ?5";
        let counted = edits.max(1) as i64;
        self.execute(sql, params![id.0, id.league().0, counted, body, edits > 0]).map(drop)
    }

    /// For a game that is imported again with other notes.
    pub(super) fn add_to_variations(&self, id: GameId, body: &str) -> Result<()> {
        let mut tree = self.tree(id, &self.game(id)?.1.sheet)?;
        tree.join(&unpack(id, body)?);
        self.write_tree(id, &tree.pack(), 0)
    }

    fn games_with_variations(&self, league: LeagueId) -> Result<Vec<GameId>> {
        self.rows("SELECT game FROM variations WHERE league = ?", [league.0], |row| row.get(0).map(GameId))
    }

    /// Joins the trees of a league in another store with those of its copy here.
    pub(super) fn take_variations(&self, here: LeagueId, other: &Store, there: LeagueId) -> Result<()> {
        for theirs in other.games_with_variations(there)? {
            let id = here.game(theirs.number());
            let mut tree = self.stored_tree(id)?.unwrap_or_default();
            tree.join(&other.stored_tree(theirs)?.unwrap_or_default());
            self.write_tree(id, &tree.pack(), 0)?;
        }
        Ok(())
    }

    /// Fails if one of them cannot be read.
    pub(super) fn check_variations(&self, league: LeagueId) -> Result<()> {
        self.games_with_variations(league)?.into_iter().try_for_each(|id| self.stored_tree(id).map(drop))
    }

    /// Returns how many there were.
    pub(super) fn drop_unreadable_variations(&self) -> Result<u64> {
        let games = self.rows("SELECT game FROM variations", [], |row| row.get(0).map(GameId))?;
        let mut unreadable = games.into_iter().filter(|&id| self.stored_tree(id).is_err());
        unreadable
            .try_fold(0, |count, id| self.execute("DELETE FROM variations WHERE game = ?", [id.0]).map(|_| count + 1))
    }
}
