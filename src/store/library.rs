//! Bots and their versions.

use std::path::{Path, PathBuf};

use rusqlite::params;

use super::columns::Json;
use super::{Result, Store, StoreError};
use crate::analysis::check::{CheckReport, Severity};
use crate::competition::Tally;
use crate::formats::suggest;
use crate::games::{self, Game, to_json_text};
use crate::league::{Entrant, MAX_NAME_LENGTH, name_key, named, same_name, valid_name};
use crate::players::Program;
use crate::players::script::{SOURCE_LIMIT, Script, Subject, Weight};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct BotId(pub(super) i64);

/// A bot that is asked to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BotVersion {
    pub bot: BotId,
    /// Without one, the newest.
    pub number: Option<u32>,
}

impl From<BotId> for BotVersion {
    fn from(bot: BotId) -> BotVersion {
        BotVersion { bot, number: None }
    }
}

/// A bot, as its newest version stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Bot {
    pub id: BotId,
    pub game: &'static dyn Game,
    pub name: String,
    /// Built into the program, so it cannot be changed or removed.
    pub house: bool,
    /// The file that it was last added from.
    pub path: Option<PathBuf>,
    pub version: u32,
    pub hash: String,
    pub kind: String,
    pub report: Option<CheckReport>,
}

impl Bot {
    pub fn is_engine(&self) -> bool {
        self.kind.starts_with("engine")
    }

    pub fn has_fault(&self) -> bool {
        self.report.as_ref().is_some_and(|report| report.worst() == Severity::Fault)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Version {
    pub number: u32,
    pub program: Program,
    pub hash: String,
    /// Seconds since 1970.
    pub created: i64,
    pub report: Option<CheckReport>,
    /// What its author says of it. It may be empty.
    pub note: String,
    /// Over all leagues, under any name.
    pub record: Tally,
}

/// What came of adding a bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filed {
    pub bot: BotId,
    pub version: u32,
    pub is_new: bool,
}

const MAX_NOTE_LENGTH: usize = 2000;

const SELECT_BOTS: &str = "
    SELECT bots.id, game, name, house, path, number, hash, kind, report
    FROM bots JOIN versions ON bot = bots.id AND number = (SELECT max(number) FROM versions WHERE bot = bots.id)
    JOIN programs ON programs.id = program";

fn read_bot(row: &rusqlite::Row<'_>) -> rusqlite::Result<Bot> {
    Ok(Bot {
        id: BotId(row.get(0)?),
        game: row.get(1)?,
        name: row.get(2)?,
        house: row.get(3)?,
        path: row.get::<_, Option<String>>(4)?.map(PathBuf::from),
        version: row.get(5)?,
        hash: row.get(6)?,
        kind: row.get(7)?,
        report: row.get::<_, Option<Json<_>>>(8)?.map(|json| json.0),
    })
}

fn weight_key(subject: &Subject) -> String {
    format!("weight {}", subject.key())
}

/// `name` is cut, if the two would be too long together.
pub fn name_ending_in(name: &str, ending: &str) -> String {
    name.chars().take(MAX_NAME_LENGTH - ending.chars().count()).chain(ending.chars()).collect()
}

fn removed() -> StoreError {
    StoreError::Refused(say!("store-bot-removed").into())
}

fn no_such_version(bot: &Bot, version: u32) -> StoreError {
    super::refused(say!("store-no-version", name = bot.name, version, newest = bot.version))
}

impl Store {
    /// The user's own by name, then the house's from the simplest.
    pub fn bots(&self) -> Result<Vec<Bot>> {
        self.rows(
            &format!("{SELECT_BOTS} WHERE is_known_game(game) ORDER BY house, iif(house, bots.id, 0), name"),
            [],
            read_bot,
        )
    }

    fn bot_named(&self, game: &dyn Game, name: &str) -> Result<Option<Bot>> {
        let alike = self.rows(
            &format!("{SELECT_BOTS} WHERE game = ? AND name_key(name) = ?"),
            [game.id(), &name_key(name)],
            read_bot,
        )?;
        Ok(named(alike, name, |bot| &bot.name).pop())
    }

    /// Without `game`, the name must be that of one bot only.
    pub fn find_bot(&self, game: Option<&'static dyn Game>, name: &str) -> Result<Bot> {
        let mut bots = self.bots()?;
        bots.retain(|bot| game.is_none_or(|game| bot.game == game));
        let alike = Vec::from_iter(bots.iter().filter(|bot| same_name(&bot.name, name)));
        let is_in_one_game = alike.iter().all(|bot| bot.game == alike[0].game);
        match named(alike, name, |bot| &bot.name)[..] {
            [bot] if is_in_one_game => Ok(bot.clone()),
            [one, other, ..] if is_in_one_game => {
                Err(StoreError::Refused(say!("store-twin-bots", one = one.name, other = other.name)))
            }
            [_, ..] => Err(StoreError::Refused(say!("store-several-bots", name))),
            _ => {
                if game.is_none() {
                    self.refuse_unknown_game("SELECT name, game FROM bots WHERE name_key(name) = ?", [name_key(name)])?;
                }
                let advice = suggest::advice(name, &bots.iter().map(|bot| &bot.name).collect::<Vec<_>>());
                Err(StoreError::Refused(say!("store-no-bot-called", name, advice)))
            }
        }
    }

    pub fn bot(&self, id: BotId) -> Result<Bot> {
        self.rows(&format!("{SELECT_BOTS} WHERE bots.id = ?"), [id.0], read_bot)?.pop().ok_or_else(removed)
    }

    /// A bot's name, or `NAME@N` for its version N.
    pub fn find_version(&self, game: &'static dyn Game, text: &str) -> Result<BotVersion> {
        let numbered = text.rsplit_once('@').and_then(|(name, number)| Some((name, number.parse().ok()?)));
        match (self.find_bot(Some(game), text), numbered) {
            (Err(_), Some((name, number))) => {
                Ok(BotVersion { bot: self.find_bot(Some(game), name)?.id, number: Some(number) })
            }
            (bot, _) => Ok(bot?.id.into()),
        }
    }

    /// Ready for a league. A version that is asked for by its number has that in its name, so that two can meet.
    pub fn entrant(&self, wanted: impl Into<BotVersion>) -> Result<Entrant> {
        let BotVersion { bot, number } = wanted.into();
        let entrant = self.entrant_at(bot, number.map_or_else(|| self.bot(bot).map(|bot| bot.version), Ok)?)?;
        let ending = number.map(|number| format!(" v{number}")).unwrap_or_default();
        Ok(Entrant { name: name_ending_in(&entrant.name, &ending), ..entrant })
    }

    /// Any version of a bot, under the bot's own name.
    pub fn entrant_at(&self, id: BotId, version: u32) -> Result<Entrant> {
        let bot = self.bot(id)?;
        let program = self.program_at(id, version)?;
        // A program that was added as a command runs from its author's files, and newer code must not play as older.
        let older_files = program.standalone().filter(|_| version < bot.version);
        if older_files.is_some_and(|files| files.clone().with_files([]).as_ref() != Ok(files)) {
            return Err(super::refused(say!("store-version-files-changed", name = bot.name, version)));
        }
        Ok(Entrant::new(bot.name, program))
    }

    pub fn program_at(&self, bot: BotId, version: u32) -> Result<Program> {
        let sql = "SELECT body FROM versions JOIN programs ON id = program WHERE bot = ? AND number = ?";
        match self.rows(sql, params![bot.0, version], |row| row.get(0))?.pop() {
            Some(Json(program)) => Ok(program),
            None => Err(no_such_version(&self.bot(bot)?, version)),
        }
    }

    /// An empty note takes the one that was there away.
    pub fn set_note(&self, bot: BotId, version: u32, note: &str) -> Result<()> {
        let note = note.trim();
        if note.chars().count() > MAX_NOTE_LENGTH {
            return Err(super::refused(say!("store-long-note", most = MAX_NOTE_LENGTH)));
        }
        self.write(|| {
            let newest = self.bot(bot)?;
            if !(1..=newest.version).contains(&version) {
                return Err(no_such_version(&newest, version));
            }
            self.execute("INSERT OR REPLACE INTO version_notes VALUES (?, ?, ?)", params![bot.0, version, note])
                .map(drop)
        })
    }

    /// The newest first.
    pub fn versions(&self, bot: BotId) -> Result<Vec<Version>> {
        // Going by opponent finds each sum by its key, where a large field has a million.
        let sql = "
            SELECT number, body, hash, created, report,
                   total(a.wins) + total(b.losses), total(a.draws) + total(b.draws), total(a.losses) + total(b.wins),
                   coalesce((SELECT note FROM version_notes AS notes WHERE (notes.bot, notes.number) = (versions.bot, versions.number)), '')
            FROM versions JOIN programs ON programs.id = versions.program
            LEFT JOIN entrants own ON own.program = versions.program
            LEFT JOIN entrants other ON other.league = own.league
            LEFT JOIN tallies a ON (a.league, a.first, a.second) = (own.league, own.seat, other.seat)
            LEFT JOIN tallies b ON (b.league, b.first, b.second) = (own.league, other.seat, own.seat)
            WHERE bot = ? GROUP BY number ORDER BY number DESC";
        self.rows(sql, [bot.0], |row| {
            let count = |column: usize| row.get::<_, f64>(column).map(|total| total as u32);
            Ok(Version {
                number: row.get(0)?,
                program: row.get::<_, Json<_>>(1)?.0,
                hash: row.get(2)?,
                created: row.get(3)?,
                report: row.get::<_, Option<Json<_>>>(4)?.map(|json| json.0),
                note: row.get(8)?,
                record: Tally { wins: count(5)?, draws: count(6)?, losses: count(7)? },
            })
        })
    }

    /// Adds a bot, or a version of the bot with this name. The same program again changes nothing.
    pub fn add_bot(&self, game: &dyn Game, name: &str, program: &Program, path: Option<&Path>) -> Result<Filed> {
        let name = valid_name(name).map_err(|error| StoreError::Refused(error.to_string()))?;
        if program.script().is_some_and(|script| script.source.len() > SOURCE_LIMIT) {
            return Err(StoreError::Refused(say!("store-large-source", megabytes = SOURCE_LIMIT >> 20)));
        }
        self.write(|| match self.bot_named(game, name)? {
            Some(bot) if bot.house => Err(StoreError::Refused(say!("store-house-bot-name", name = bot.name))),
            existing => self.file_version(existing, game, name, program, path, false),
        })
    }

    /// Keeps a league's bot in the library too, unless that already has the program or a house bot has the name.
    pub fn adopt_entrant(&self, game: &dyn Game, Entrant { name, program, .. }: &Entrant) -> Result<()> {
        let sql = "SELECT 1 FROM programs JOIN versions ON program = programs.id JOIN bots ON bots.id = bot
                   WHERE hash = ? AND game = ?";
        if program.is_person() || !self.rows(sql, [&program.hash(), game.id()], |_| Ok(()))?.is_empty() {
            return Ok(());
        }
        match self.add_bot(game, name, program, None) {
            Ok(_) | Err(StoreError::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    fn file_version(
        &self,
        existing: Option<Bot>,
        game: &dyn Game,
        name: &str,
        program: &Program,
        path: Option<&Path>,
        house: bool,
    ) -> Result<Filed> {
        let path = path.map(|path| std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into_owned());
        let (bot, latest) = match &existing {
            Some(bot) => {
                self.execute("UPDATE bots SET path = coalesce(?, path) WHERE id = ?", params![path, bot.id.0])?;
                (bot.id, bot.version)
            }
            None => {
                self.execute("INSERT INTO bots VALUES (NULL, ?, ?, ?, ?)", params![game.id(), name, house, path])?;
                (BotId(self.connection.last_insert_rowid()), 0)
            }
        };
        if existing.is_some_and(|bot| bot.hash == program.hash()) {
            return Ok(Filed { bot, version: latest, is_new: false });
        }
        let values = params![bot.0, latest + 1, self.program_id(program)?];
        self.execute("INSERT INTO versions VALUES (?, ?, ?, unixepoch(), NULL)", values)?;
        Ok(Filed { bot, version: latest + 1, is_new: true })
    }

    pub(super) fn program_id(&self, program: &Program) -> Result<i64> {
        let hash = program.hash();
        let values = params![hash, program.kind(), to_json_text(program)];
        self.execute("INSERT INTO programs VALUES (NULL, ?, ?, ?) ON CONFLICT DO NOTHING", values)?;
        Ok(self.connection.query_row("SELECT id FROM programs WHERE hash = ?", [hash], |row| row.get(0))?)
    }

    pub fn save_report(&self, bot: BotId, version: u32, report: &CheckReport) -> Result<()> {
        let values = params![to_json_text(report), bot.0, version];
        self.execute("UPDATE versions SET report = ? WHERE bot = ? AND number = ?", values).map(drop)
    }

    /// What an earlier run found. It is kept by the source, since a league's script need not be in the library.
    pub fn weight(&self, subject: &Subject) -> Result<Option<Weight>> {
        Ok(self.preference(&weight_key(subject))?.and_then(|text| text.parse().ok()).map(Weight))
    }

    pub fn save_weights(&self, weights: &[(&Subject, Weight)]) -> Result<()> {
        let save =
            |(subject, weight): &(&Subject, Weight)| self.set_preference(&weight_key(subject), &weight.0.to_string());
        self.write(|| weights.iter().try_for_each(save))
    }

    /// Leagues that it has entered keep the name that it had.
    pub fn rename_bot(&self, id: BotId, name: &str) -> Result<()> {
        let name = valid_name(name).map_err(super::refused)?;
        self.write(|| match self.bot(id)? {
            bot if bot.house => Err(super::refused(say!("store-house-bot-renamed"))),
            bot if self.bot_named(bot.game, name)?.is_some_and(|other| other.id != id) => {
                Err(super::refused(say!("store-bot-name-taken", name)))
            }
            _ => self.execute("UPDATE bots SET name = ? WHERE id = ?", params![name, id.0]).map(drop),
        })
    }

    /// Its games stay, with the versions that played them.
    pub fn remove_bot(&self, bot: BotId) -> Result<()> {
        match self.execute("DELETE FROM bots WHERE id = ? AND NOT house", [bot.0])? {
            0 => Err(StoreError::Refused(say!("store-house-bot-removed").into())),
            _ => Ok(()),
        }
    }

    pub(super) fn stock_house_bots(&self) -> Result<()> {
        let outdated = || {
            let mut list = Vec::new();
            for (game, house) in
                games::ALL.iter().flat_map(|&game| game.house_bots().iter().map(move |bot| (game, bot)))
            {
                let program = Program::Script(Script::new(house.source));
                let stored = self.bot_named(game, house.name)?;
                // A user's bot that had the name first keeps it.
                if stored.as_ref().is_none_or(|bot| bot.house && bot.hash != program.hash()) {
                    list.push((stored, game, house.name, program));
                }
            }
            Result::Ok(list)
        };
        // Most starts find nothing to do, and take no write lock.
        if outdated()?.is_empty() {
            return Ok(());
        }
        self.write(|| {
            for (stored, game, name, program) in outdated()? {
                self.file_version(stored, game, name, &program, None, true)?;
            }
            Ok(())
        })
    }
}
