//! All that has happened to one game of a schedule, and how two copies of that are joined.
//!
//! Rulings are only ever added, so the joined game has those of both. What stands follows from them alone, and so
//! not from the order of the merges.

use std::collections::BTreeSet;

use rusqlite::params;

use super::conflict::Conflict;
use crate::games::{GameResult, to_json_text};
use crate::referee::Verdict;
use crate::store::columns::Word;
use crate::store::games::unpack;
use crate::store::{GameId, Result, Store};
use crate::words::SET_ASIDE_NOTE;

/// A row of `rulings`.
#[derive(Clone, Debug, PartialEq)]
struct StoredRuling {
    replays: i64,
    step: i64,
    made: i64,
    result: Option<GameResult>,
    note: String,
    overruled: String,
    body: Option<Vec<u8>>,
}

impl StoredRuling {
    /// A replay ends a playing, so it follows every other ruling on that.
    fn order(&self) -> impl Ord + use<> {
        let result = self.result.map(|result| result.to_string());
        (self.replays, result.is_none(), self.step, self.made, result, self.note.clone(), self.body.clone())
    }

    fn is_arbiters(&self) -> bool {
        self.step > 0
    }
}

/// A row of `games`, with its record.
#[derive(Clone, Debug, PartialEq)]
pub struct Playing {
    pub seats: [u32; 2],
    /// As the store that it was read from numbers them.
    pub programs: [Option<i64>; 2],
    result: String,
    reason: String,
    detail: String,
    plies: u32,
    first_plies: u32,
    ended: i64,
    pub digest: Option<i64>,
    twin: Option<u32>,
    body: Vec<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct History {
    rulings: Vec<StoredRuling>,
    /// None while the game waits to be played.
    pub playing: Option<Playing>,
}

pub struct JoinedHistory {
    pub history: History,
    pub is_playing_theirs: bool,
    pub conflicts: Vec<Conflict>,
}

/// Thinking times differ each time that a game is played.
fn went_alike(id: GameId, one: &[u8], other: &[u8]) -> Result<bool> {
    let course = |body| {
        let record = unpack(id, body)?;
        let actions: Vec<String> = record.sheet.turns.into_iter().map(|turn| turn.action).collect();
        Result::Ok((actions, record.verdict.result, record.verdict.reason))
    };
    Ok(one == other || course(one)? == course(other)?)
}

impl History {
    /// How many playings an arbiter has set aside.
    fn replays(&self) -> i64 {
        self.rulings.iter().map(|ruling| ruling.replays + i64::from(ruling.result.is_none())).max().unwrap_or(0)
    }

    fn set_aside(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.rulings.iter().filter_map(|ruling| ruling.body.as_ref())
    }

    fn records(&self) -> impl Iterator<Item = &Vec<u8>> {
        self.set_aside().chain(self.playing.iter().map(|playing| &playing.body))
    }

    /// A record has its thinking times, so the same bytes are a copy, and not the game played again.
    pub fn shares_a_record_with(&self, other: &History) -> bool {
        self.records().any(|body| other.records().any(|known| known == body))
    }

    /// The seats of its playing, if `other` is still waiting for one.
    pub fn seats_ahead_of(&self, other: &History) -> Option<[u32; 2]> {
        let is_ahead =
            self.replays() > other.replays() || (self.replays() == other.replays() && other.playing.is_none());
        self.playing.as_ref().filter(|_| is_ahead).map(|playing| playing.seats)
    }

    fn last_ruling(&self) -> Option<&StoredRuling> {
        self.rulings.iter().rfind(|ruling| ruling.is_arbiters())
    }

    fn has_ruling_unknown_to(&self, other: &History) -> bool {
        self.rulings.iter().any(|ruling| ruling.is_arbiters() && !other.rulings.contains(ruling))
    }

    fn add(&mut self, ruling: StoredRuling) -> usize {
        let place = self.rulings.partition_point(|known| known.order() < ruling.order());
        self.rulings.insert(place, ruling);
        place
    }

    /// `id` is the game's here.
    pub fn join(&self, theirs: &History, id: GameId) -> Result<JoinedHistory> {
        let mut history = History { rulings: self.rulings.clone(), playing: None };
        for ruling in theirs.rulings.iter().filter(|ruling| !self.rulings.contains(ruling)) {
            history.add(ruling.clone());
        }
        let mut conflicts = Vec::from_iter(self.rival_rulings(theirs, &history, id));

        let replays = history.replays();
        let [here, there] = [self, theirs].map(|copy| copy.playing.as_ref().filter(|_| copy.replays() == replays));
        let is_playing_theirs = match (here, there) {
            (Some(here), Some(there)) => {
                (there.ended, &there.body) < (here.ended, &here.body) && !went_alike(id, &here.body, &there.body)?
            }
            (_, there) => there.is_some(),
        };
        history.playing = if is_playing_theirs { there } else { here }.cloned();

        for copy in [self, theirs] {
            if let Some(playing) = &copy.playing
                && !history.holds_one_like(id, playing)?
            {
                let attempt = history.set_playing_aside(id, playing, copy.replays())?;
                conflicts.push(Conflict::PlayedTwice { game: id, attempt });
            }
        }
        Ok(JoinedHistory { history, is_playing_theirs, conflicts })
    }

    /// Each arbiter ruled without knowing of the other, and they disagree.
    fn rival_rulings(&self, theirs: &History, joined: &History, game: GameId) -> Option<Conflict> {
        let here = self.last_ruling().filter(|_| self.has_ruling_unknown_to(theirs))?;
        let there = theirs.last_ruling().filter(|_| theirs.has_ruling_unknown_to(self))?;
        let stands = joined.last_ruling()?.result;
        let is_agreed = here.result == there.result && here.replays == there.replays;
        (!is_agreed).then_some(Conflict::Rulings { game, here: here.result, there: there.result, stands })
    }

    fn holds_one_like(&self, id: GameId, playing: &Playing) -> Result<bool> {
        self.records().try_fold(false, |found, body| Ok(found || went_alike(id, body, &playing.body)?))
    }

    /// Returns which attempt it has become.
    fn set_playing_aside(&mut self, id: GameId, playing: &Playing, replays: i64) -> Result<usize> {
        let place = self.add(StoredRuling {
            // As if it had come earlier, so that it orders no replay.
            replays: replays - 1,
            step: 0,
            made: playing.ended,
            result: None,
            note: SET_ASIDE_NOTE.into(),
            overruled: to_json_text(&Verdict { forfeit: None, ..unpack(id, &playing.body)?.verdict }),
            body: Some(playing.body.clone()),
        });
        let attempts = self.rulings[..=place]
            .iter()
            .filter_map(|ruling| Some((ruling.replays + i64::from(!ruling.is_arbiters()), ruling.body.as_ref()?)));
        Ok(attempts.collect::<BTreeSet<_>>().len())
    }
}

impl Store {
    pub(super) fn history(&self, id: GameId) -> Result<History> {
        let sql = "SELECT replays, step, made, result, note, overruled, body FROM rulings WHERE game = ?";
        let mut rulings = self.rows(sql, [id.0], |row| {
            let (replays, step, made, result, note, overruled, body): (_, _, _, Option<Word<_>>, _, _, _) =
                row.try_into()?;
            Ok(StoredRuling { replays, step, made, result: result.map(|word| word.0), note, overruled, body })
        })?;
        rulings.sort_by_cached_key(StoredRuling::order);
        let sql =
            "SELECT first, second, first_program, second_program, result, reason, detail, plies, first_plies, ended,
                          digest, twin, body FROM games JOIN records ON game = id WHERE id = ?";
        let mut playings = self.rows(sql, [id.0], |row| {
            Ok(Playing {
                seats: [row.get(0)?, row.get(1)?],
                programs: [row.get(2)?, row.get(3)?],
                result: row.get(4)?,
                reason: row.get(5)?,
                detail: row.get(6)?,
                plies: row.get(7)?,
                first_plies: row.get(8)?,
                ended: row.get(9)?,
                digest: row.get(10)?,
                twin: row.get::<_, Option<i64>>(11)?.map(|twin| GameId(twin).number()),
                body: row.get(12)?,
            })
        })?;
        Ok(History { rulings, playing: playings.pop() })
    }

    /// In place of the one that it had `before`. The league's sums must be made anew afterwards.
    pub(super) fn write_history(&self, id: GameId, before: &History, history: &History) -> Result<()> {
        let league = id.league();
        if *before != History::default() {
            self.execute("DELETE FROM rulings WHERE game = ?", [id.0])?;
            self.execute("DELETE FROM games WHERE id = ?", [id.0])?;
        }
        for StoredRuling { replays, step, made, result, note, overruled, body } in &history.rulings {
            let result = result.map(|result| result.to_string());
            let values = params![league.0, id.0, result, note, made, overruled, body, replays, step];
            self.execute("INSERT INTO rulings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        let Some(playing) = &history.playing else { return Ok(()) };
        let Playing { seats, programs, result, reason, detail, plies, first_plies, ended, digest, twin, body } =
            playing;
        let twin = twin.map(|number| league.game(number).0);
        self.execute(
            "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                id.0,
                seats[0],
                seats[1],
                programs[0],
                programs[1],
                result,
                reason,
                detail,
                plies,
                first_plies,
                ended,
                digest,
                twin
            ],
        )?;
        self.execute("INSERT INTO records VALUES (?, ?)", params![id.0, body])?;
        match history.last_ruling() {
            Some(StoredRuling { result: Some(result), note, .. }) => {
                self.set_ruled_verdict(id, &unpack(id, body)?, *result, note)
            }
            _ => Ok(()),
        }
    }
}
