//! Imported games. A file's games of one kind are a finished league whose players are only names.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use rusqlite::params;

use super::locks::Lock;
use super::{GameId, LeagueId, PackedGame, Result, Store, StoreError};
use crate::competition::{Seat, TieBreak};
use crate::games::{Game, PerSide, to_json_text};
use crate::league::{MAX_GAMES, Settings, name_key};

/// One that is being added to.
pub struct Collection {
    pub id: LeagueId,
    pub game: &'static dyn Game,
    pub name: String,
    /// The numbers of the games that have come in.
    pub added: Range<u32>,
    next_seat: Seat,
    /// By the key of each name.
    seats: HashMap<String, Seat>,
    /// The digest and id of each game that was there before and has not been met again. A file may hold one game twice.
    unmet: BTreeSet<(i64, GameId)>,
    _lock: Lock,
}

impl Collection {
    /// The first game with this digest that was there before, and has not been met again.
    pub fn known_as(&self, digest: i64) -> Option<GameId> {
        self.unmet.range((digest, GameId(0))..=(digest, GameId(i64::MAX))).next().map(|&(_, id)| id)
    }
}

impl Store {
    /// The collections that a file with this digest has already gone into.
    pub fn imported_as(&self, digest: &str) -> Result<Vec<LeagueId>> {
        self.rows("SELECT league FROM imports WHERE digest = ?", [digest], |row| row.get(0).map(LeagueId))
    }

    /// The one of this name and game, which is made if need be. If the name is taken, the game's is added to it.
    pub fn open_collection(&self, name: &str, game: &'static dyn Game) -> Result<Collection> {
        let (id, name) = self.write(|| {
            for name in [name.to_owned(), format!("{name} ({})", game.id())] {
                let namesakes = self.leagues_named(&name)?;
                if let Some(known) = namesakes.iter().find(|league| league.is_imported && league.settings.game == game)
                {
                    return Ok((known.id, name));
                }
                if namesakes.is_empty() || name.ends_with(&format!("({})", game.id())) {
                    // Head-to-head would take too long among thousands of players on equal points.
                    let settings = Settings { tie_breaks: vec![TieBreak::Wins], ..Settings::new(&name, game) };
                    let sql = "INSERT INTO leagues (name, settings, created, planned, imported) VALUES (?, ?, unixepoch(), 0, 1)";
                    self.execute(sql, [&name, &to_json_text(&settings)])?;
                    let id = LeagueId(self.connection.last_insert_rowid());
                    return self.derive_identity(id).map(|()| (id, name));
                }
            }
            unreachable!("the second name is always taken")
        })?;
        let _lock = self.lock_league(id, None)?;
        let seats = self.rows("SELECT name, seat FROM entrants WHERE league = ?", [id.0], |row| {
            Ok((name_key(&row.get::<_, String>(0)?), row.get::<_, u32>(1)? as Seat))
        })?;
        let sql = "SELECT digest, id FROM games WHERE id BETWEEN ? AND ?";
        let unmet = self.rows(sql, id.game_ids(), |row| Ok((row.get(0)?, GameId(row.get(1)?))))?.into_iter().collect();
        let next = self.last_game_number(id)? + 1;
        Ok(Collection {
            id,
            game,
            name,
            added: next..next,
            next_seat: seats.len(),
            seats: seats.into_iter().collect(),
            unmet,
            _lock,
        })
    }

    /// Gives the games their numbers and seats. Each may have a packed tree, which a known game adds to its own.
    /// Returns how many of them it had already.
    pub fn collect(&self, collection: &mut Collection, offered: Vec<(PackedGame, Option<String>)>) -> Result<usize> {
        let id = collection.id;
        let mut games = Vec::new();
        let mut new_trees = Vec::new();
        let mut known = Vec::new();
        for (game, tree) in offered {
            if let Some(met) = game.digest.and_then(|digest| Some((digest, collection.known_as(digest)?))) {
                collection.unmet.remove(&met);
                known.push((met.1, tree));
            } else {
                new_trees.extend(tree.map(|tree| (id.game(collection.added.end + games.len() as u32), tree)));
                games.push(game);
            }
        }
        if collection.added.end as usize + games.len() > MAX_GAMES as usize + 1 {
            return Err(StoreError::Refused(format!("a collection has {MAX_GAMES} games at most; split the file")));
        }
        self.write(|| {
            for (number, PackedGame { row, .. }) in (collection.added.end..).zip(&mut games) {
                let mut seat_of = |name: &String| {
                    let key = name_key(name);
                    if !collection.seats.contains_key(&key) {
                        let sql = "INSERT INTO entrants (league, seat, name, terms) VALUES (?, ?, ?, '{}')";
                        self.execute(sql, params![id.0, collection.next_seat as u32, name])?;
                        collection.seats.insert(key.clone(), collection.next_seat);
                        collection.next_seat += 1;
                    }
                    Result::Ok(collection.seats[&key])
                };
                row.seats = PerSide([seat_of(&row.line.first)?, seat_of(&row.line.second)?]);
                row.line.id = id.game(number).0;
            }
            self.commit_games(&games)?;
            new_trees.iter().try_for_each(|(game, tree)| self.write_tree(*game, tree, 0))?;
            for (game, tree) in &known {
                tree.iter().try_for_each(|tree| self.add_to_variations(*game, tree))?;
            }
            self.execute("UPDATE leagues SET planned = played WHERE id = ?", [id.0])
        })?;
        collection.added.end += games.len() as u32;
        Ok(known.len())
    }

    pub fn note_import(&self, digest: &str, collection: &Collection) -> Result<()> {
        self.count_planned(collection.id)?;
        self.execute("INSERT OR IGNORE INTO imports VALUES (?, ?)", params![digest, collection.id.0]).map(drop)
    }
}
