//! Imported games. A collection holds games of one kind, and is a finished league whose players are only names.

mod growing;

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use growing::{Meetings, Relative};
use rusqlite::params;

use super::index::{Entry, Indexer};
use super::locks::Lock;
use super::{GameId, LeagueId, PackedGame, Result, Store, StoreError};
use crate::competition::{Seat, TieBreak};
use crate::games::{Game, GameResult, PerSide, to_json_text};
use crate::league::{MAX_GAMES, Settings, name_key};

/// In KiB, of SQLite's cache. Each game adds to several indexes, at places that lie far apart.
const CACHE_WHILE_IMPORTING: i32 = 32 << 10;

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
    /// The digest and number of each game that was there before the present file, and that the file has not had yet.
    /// A file may hold one game twice.
    unmet: BTreeSet<(i64, u32)>,
    /// The same for the games that the present file has had.
    met: Vec<(i64, u32)>,
    meetings: Meetings,
    indexer: Indexer,
    _lock: Lock,
}

/// A game that is ready to be stored.
pub struct Arrival {
    pub packed: PackedGame,
    /// Packed. A known game adds it to its own.
    pub tree: Option<String>,
    pub entry: Entry,
    /// Whether it may be an earlier or a later state of a game that is stored.
    pub may_be_live: bool,
}

pub enum Collected {
    New(GameId),
    Known(GameId),
    /// It has taken the place of its unfinished self.
    Updated(GameId),
}

impl Collection {
    pub fn begin_file(&mut self) {
        self.unmet.extend(self.met.drain(..));
        self.meetings.next_file_begins_at(self.added.end);
    }
}

impl Store {
    /// The collections that a file with this digest has already gone into.
    pub fn imported_as(&self, digest: &str) -> Result<Vec<LeagueId>> {
        self.rows("SELECT league FROM imports WHERE digest = ?", [digest], |row| row.get(0).map(LeagueId))
    }

    pub fn note_import(&self, digest: &str, id: LeagueId) -> Result<()> {
        self.execute("INSERT OR IGNORE INTO imports VALUES (?, ?)", params![digest, id.0]).map(drop)
    }

    /// If the name is taken by a league or by games of another kind, the game's is added to it.
    fn find_or_make_collection(&self, name: &str, game: &'static dyn Game) -> Result<(LeagueId, String)> {
        for name in [name.to_owned(), format!("{name} ({})", game.id())] {
            let namesakes = self.leagues_named(&name)?;
            if let Some(known) = namesakes.iter().find(|league| league.is_collection() && league.settings.game == game)
            {
                return Ok((known.id, known.settings.name.clone()));
            }
            if namesakes.is_empty() || name.ends_with(&format!("({})", game.id())) {
                // Head-to-head would take too long among thousands of players on equal points.
                let settings = Settings { tie_breaks: vec![TieBreak::Wins], ..Settings::new(&name, game) };
                let sql =
                    "INSERT INTO leagues (name, settings, created, planned, imported) VALUES (?, ?, unixepoch(), 0, 1)";
                self.execute(sql, [&name, &to_json_text(&settings)])?;
                let id = LeagueId(self.connection.last_insert_rowid());
                return self.derive_identity(id).map(|()| (id, name));
            }
        }
        unreachable!("the second name is always taken")
    }

    /// The one of this name and game, which is made if need be. It may wait, so no transaction may be open.
    pub fn open_collection(&self, name: &str, game: &'static dyn Game) -> Result<Collection> {
        let (id, name) = self.write(|| self.find_or_make_collection(name, game))?;
        let _lock = self.lock_league(id, None)?;
        self.connection.pragma_update(None, "cache_size", -CACHE_WHILE_IMPORTING)?;
        // Or each game's insert would write its undo pages to a file.
        self.connection.pragma_update(None, "temp_store", "MEMORY")?;
        let names = self.names(id)?;
        let sql = "SELECT digest, id FROM games WHERE id BETWEEN ? AND ? AND digest IS NOT NULL";
        let unmet = self.rows(sql, id.game_ids(), |row| Ok((row.get(0)?, GameId(row.get(1)?).number())))?;
        let next = self.last_game_number(id)? + 1;
        Ok(Collection {
            id,
            game,
            name,
            added: next..next,
            next_seat: names.len(),
            seats: names.iter().map(|name| name_key(name)).zip(0..).collect(),
            unmet: unmet.into_iter().collect(),
            met: Vec::new(),
            meetings: self.meetings(id, next)?,
            indexer: self.begin_indexing(id)?,
            _lock,
        })
    }

    /// Gives each game its number and seats, unless the collection has it already.
    pub fn collect(&self, collection: &mut Collection, arrivals: Vec<Arrival>) -> Result<Vec<Collected>> {
        self.write(|| {
            let collected = arrivals.into_iter().map(|arrival| self.collect_one(collection, arrival));
            let collected = collected.collect::<Result<Vec<_>>>()?;
            self.execute("UPDATE leagues SET planned = played WHERE id = ?", [collection.id.0]).map(|_| collected)
        })
    }

    fn collect_one(&self, collection: &mut Collection, arrival: Arrival) -> Result<Collected> {
        let Arrival { mut packed, tree, entry, may_be_live } = arrival;
        let digest = packed.digest.unwrap_or_default();
        let relative = match collection.unmet.range((digest, 0)..=(digest, u32::MAX)).next() {
            Some(&same) => Some(Relative::AsLong(same)),
            None => {
                let line = &packed.row.line;
                let seats = [self.seat_of(collection, &line.first)?, self.seat_of(collection, &line.second)?];
                packed.row.seats = PerSide(seats);
                if may_be_live { self.find_relative(collection, &packed)? } else { None }
            }
        };
        let number = relative.map_or(collection.added.end, |relative| relative.digest_and_number().1);
        if number > MAX_GAMES {
            return Err(StoreError::Refused(say!("store-collection-full", most = MAX_GAMES)));
        }
        let id = collection.id.game(number);
        packed.row.line.id = id.0;
        if let Some(relative) = relative {
            collection.unmet.remove(&relative.digest_and_number());
        }
        collection.met.push(if let Some(Relative::AsLong(stored)) = relative { stored } else { (digest, number) });
        let collected = match relative {
            Some(Relative::AsLong(_)) => Collected::Known(id),
            Some(Relative::Unfinished(_)) => {
                self.replace_unfinished(&packed)?;
                collection.meetings.forget(packed.row.seats);
                Collected::Updated(id)
            }
            None => {
                self.commit_games(std::slice::from_ref(&packed))?;
                self.add_to_index(&mut collection.indexer, number, &entry)?;
                tree.iter().try_for_each(|tree| self.write_tree(id, tree, 0))?;
                if packed.row.line.result == GameResult::Unknown {
                    collection.meetings.note_unfinished(packed.row.seats);
                }
                collection.added.end += 1;
                return Ok(Collected::New(id));
            }
        };
        tree.iter().try_for_each(|tree| self.add_to_variations(id, tree)).map(|()| collected)
    }

    fn seat_of(&self, collection: &mut Collection, name: &str) -> Result<Seat> {
        let key = name_key(name);
        if let Some(&seat) = collection.seats.get(&key) {
            return Ok(seat);
        }
        let seat = collection.next_seat;
        let sql = "INSERT INTO entrants (league, seat, name, terms) VALUES (?, ?, ?, '{}')";
        self.execute(sql, params![collection.id.0, seat as u32, name])?;
        collection.seats.insert(key, seat);
        collection.next_seat += 1;
        Ok(seat)
    }

    /// Brings its table and its index up to date. `on_progress` is told the share that is done.
    pub fn close_collection(&self, collection: Collection, on_progress: impl Fn(f64)) -> Result<()> {
        self.count_planned(collection.id)?;
        self.finish_indexing(collection.indexer, on_progress)
    }

    pub fn rename_collection(&self, id: LeagueId, name: &str) -> Result<()> {
        let sql = "UPDATE leagues SET name = ?1, settings = json_set(settings, '$.name', ?1) WHERE id = ?2";
        self.execute(sql, params![name, id.0]).map(drop)
    }
}
