//! A file that is written during a tournament holds games that are not over. When such a game comes again with more
//! moves or with its result, it is the same game.

use std::collections::{HashMap, HashSet};

use rusqlite::params;

use super::Collection;
use crate::analysis::variations::Tree;
use crate::competition::Seat;
use crate::formats::records;
use crate::games::{GameResult, PerSide};
use crate::referee::Record;
use crate::store::games::unpack;
use crate::store::{GameId, LeagueId, PackedGame, Result, Store};

/// These say which game it is, and are written when it begins.
const HEADING_TAGS: [&str; 8] = ["Event", "Site", "Date", "Round", "Board", "Title", "ChapterName", "Link"];
/// Of the games with the same players and heading, only so many of the newest are compared.
const MOST_COMPARED: usize = 64;

/// A stored game that is another state of a new one, by its digest and number.
#[derive(Clone, Copy)]
pub enum Relative {
    /// It has all that the new one has.
    AsLong((i64, u32)),
    /// The new one goes on from it.
    Unfinished((i64, u32)),
}

impl Relative {
    pub fn digest_and_number(self) -> (i64, u32) {
        let (Relative::AsLong(stored) | Relative::Unfinished(stored)) = self;
        stored
    }
}

struct Course {
    digest_and_number: (i64, u32),
    is_finished: bool,
    moves: String,
}

/// The games of two players, as far as they have been read.
#[derive(Default)]
struct Courses {
    last_read: u32,
    by_heading: HashMap<String, Vec<Course>>,
}

/// What is known of the games that were there before the present file. They are read only when a game may be one of them.
pub struct Meetings {
    first_of_file: u32,
    with_unfinished: HashSet<[Seat; 2]>,
    /// By the seats, and by whether finished games are among them.
    read: HashMap<([Seat; 2], bool), Courses>,
}

impl Meetings {
    pub fn next_file_begins_at(&mut self, number: u32) {
        self.first_of_file = number;
    }

    pub fn note_unfinished(&mut self, seats: PerSide<Seat>) {
        self.with_unfinished.insert(seats.0);
    }

    /// After one of their games has changed.
    pub fn forget(&mut self, seats: PerSide<Seat>) {
        for has_finished in [false, true] {
            self.read.remove(&(seats.0, has_finished));
        }
    }
}

fn heading_of(record: &Record) -> String {
    let value = |name: &str| {
        let found = record.tags.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, value)| value.trim()).filter(|value| value.contains(char::is_alphanumeric)).unwrap_or_default()
    };
    format!("{:?} {:?}", HEADING_TAGS.map(value), record.sheet.setup.position)
}

fn moves_of(record: &Record) -> String {
    record.sheet.turns.iter().flat_map(|turn| [turn.action.as_str(), " "]).collect()
}

impl Store {
    pub(super) fn meetings(&self, id: LeagueId, first_of_file: u32) -> Result<Meetings> {
        let sql = "SELECT DISTINCT first, second FROM games INDEXED BY games_by_result
            WHERE result = 'unknown' AND id BETWEEN ? AND ?";
        let seats = self.rows::<(u32, u32)>(sql, id.game_ids(), |row| row.try_into())?;
        let with_unfinished = seats.into_iter().map(|(first, second)| [first as Seat, second as Seat]).collect();
        Ok(Meetings { first_of_file, with_unfinished, read: HashMap::new() })
    }

    pub(super) fn find_relative(&self, collection: &mut Collection, new: &PackedGame) -> Result<Option<Relative>> {
        let Collection { id, meetings, unmet, .. } = collection;
        let seats = new.row.seats.0;
        let is_unfinished = new.row.line.result == GameResult::Unknown;
        if meetings.first_of_file == 1 || !(is_unfinished || meetings.with_unfinished.contains(&seats)) {
            return Ok(None);
        }
        let courses = meetings.read.entry((seats, is_unfinished)).or_default();
        let unread = [id.game(courses.last_read).0, id.game(meetings.first_of_file).0];
        let sql = "SELECT id, digest, result != 'unknown', body FROM games INDEXED BY games_by_first CROSS JOIN records ON game = id
            WHERE id / 10000000 = ? AND first = ? AND second = ? AND id > ? AND id < ? AND (? OR result = 'unknown') ORDER BY id";
        let values = params![id.0, seats[0] as u32, seats[1] as u32, unread[0], unread[1], is_unfinished];
        for (game, digest, is_finished, body) in
            self.rows::<(i64, Option<i64>, bool, Vec<u8>)>(sql, values, |row| row.try_into())?
        {
            let record = unpack(GameId(game), &body)?;
            let digest_and_number = (digest.unwrap_or_default(), GameId(game).number());
            let course = Course { digest_and_number, is_finished, moves: moves_of(&record) };
            courses.by_heading.entry(heading_of(&record)).or_default().push(course);
        }
        courses.last_read = meetings.first_of_file - 1;
        if courses.by_heading.is_empty() {
            return Ok(None);
        }
        let record = new.record()?;
        let moves = moves_of(&record);
        let alike = courses.by_heading.get(&heading_of(&record)).into_iter().flatten().rev().take(MOST_COMPARED);
        let candidates = alike.filter(|stored| unmet.contains(&stored.digest_and_number));
        let earlier = candidates.clone().filter(|stored| !stored.is_finished && moves.starts_with(&stored.moves));
        let earlier = earlier.max_by_key(|stored| stored.moves.len());
        // Without a round or a move in common, a game that has just begun looks like any other of the two players.
        let is_numbered = record.tags.iter().any(|(name, value)| name == "Round" && value.contains(char::is_numeric));
        let mut later = candidates.filter(|stored| is_unfinished && stored.moves.starts_with(&moves));
        let later = later.find(|_| is_numbered || !moves.is_empty());
        let earlier = earlier.map(|stored| Relative::Unfinished(stored.digest_and_number));
        Ok(earlier.or(later.map(|stored| Relative::AsLong(stored.digest_and_number))))
    }

    /// The game keeps its id, and its comments and variations. The index notices the change by itself.
    pub(super) fn replace_unfinished(&self, new: &PackedGame) -> Result<()> {
        let id = new.row.id();
        let league = id.league().0;
        let notes = self.variations(id, &self.game(id)?.1.sheet)?;
        let sql = "UPDATE tallies SET plies = tallies.plies - old.plies, first_plies = tallies.first_plies - old.first_plies
            FROM games AS old WHERE old.id = ? AND league = ? AND tallies.first = old.first AND tallies.second = old.second";
        self.execute(sql, [id.0, league])?;
        self.execute("DELETE FROM games WHERE id = ?", [id.0])?;
        self.execute("UPDATE leagues SET played = played - 1, revision = revision + 1 WHERE id = ?", [league])?;
        self.execute("DELETE FROM outlines WHERE league = ?", [league])?;
        self.commit_games(std::slice::from_ref(new))?;
        let Some(notes) = notes else { return Ok(()) };
        let sheet = new.record()?.sheet;
        let mut tree = records::tree_of_log(&sheet).unwrap_or_else(|| Tree::of_game(&sheet));
        tree.join(&notes);
        self.write_tree(id, &tree.pack(), 0)
    }
}
