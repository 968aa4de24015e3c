//! Why the desk did not do what was asked.

use crate::formats::league_file::LeagueFileError;
use crate::formats::suggest;
use crate::league::{LeagueError, NameError};
use crate::store::{LeagueId, StoreError};

pub type Result<T> = std::result::Result<T, DeskError>;

#[derive(Debug, thiserror::Error)]
pub enum DeskError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It would not be a valid league.
    #[error(transparent)]
    League(#[from] LeagueError),
    #[error(transparent)]
    File(#[from] LeagueFileError),
    #[error(transparent)]
    Departed(#[from] Departure),
}

/// A request that the rules of the competition do not allow.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Refusal {
    #[error("{}", say!("desk-no-such-player", name, advice = suggest::advice(name, players)))]
    NoSuchPlayer { name: String, players: Vec<String> },
    #[error("{}", say!("desk-part-of-season"))]
    PartOfSeason,
    #[error("{}", say!("desk-part-of-ladder"))]
    PartOfLadder,
    #[error("{}", say!("desk-bracket-drawn"))]
    BracketDrawn,
    #[error("{}", say!("desk-last-round-drawn"))]
    LastRoundDrawn,
    #[error("{}", say!("desk-same-version", name = _0))]
    SameVersion(String),
    #[error("{}", say!("desk-no-older-version", name = _0))]
    NoOlderVersion(String),
    #[error("{}", say!("desk-faulty-version", name = _0, version = _1))]
    FaultyVersion(String, u32),
    #[error("{}", say!("desk-empty-field"))]
    EmptyField,
    #[error("{}", say!("desk-field-games", least = _0.start(), most = _0.end()))]
    FieldGames(std::ops::RangeInclusive<u32>),
    #[error("{0}")]
    FieldRules(String),
    #[error("{}", say!("desk-part-of-field"))]
    PartOfField,
    #[error("{}", say!("desk-ruling-without-note", longest))]
    RulingWithoutNote { longest: usize },
    #[error("{}", say!("desk-replay-of-import"))]
    ReplayOfImport,
    #[error("{}", say!("desk-club-exists", name = _0))]
    ClubExists(String),
    #[error("{}", say!("desk-season-unfinished", number = _0))]
    SeasonUnfinished(usize),
    #[error("{}", say!("desk-no-such-member", name, advice = suggest::advice(name, members)))]
    NoSuchMember { name: String, members: Vec<String> },
    #[error("{}", say!("desk-rated-too-low", name = _0))]
    RatedTooLow(String),
    #[error("{}", say!("desk-no-such-game", game = _0))]
    NoSuchGame(i64),
    #[error("{}", say!("desk-game-not-drawn", game, league))]
    GameNotDrawn { game: i64, league: i64 },
    #[error("{}", say!("desk-no-person-in-game", game = _0))]
    NoPersonInGame(i64),
    #[error("{}", say!("desk-not-awaited", game = _0))]
    NotAwaited(i64),
    #[error("{}", say!("desk-round-not-drawn", round, drawn))]
    RoundNotDrawn { round: u32, drawn: u32 },
    #[error("{}", say!("desk-other-kind-of-player", name = _0))]
    OtherKindOfPlayer(String),
    #[error("{}", say!("desk-no-collection", name = _0))]
    NoCollection(String),
    #[error("{0}")]
    CollectionName(NameError),
    #[error("{}", say!("desk-name-taken", name = _0))]
    NameTaken(String),
    #[error("{}", say!("desk-no-date", text = _0))]
    NoDate(String),
    #[error("{}", say!("desk-unreadable-position", why = _0))]
    NoPosition(String),
    #[error("{}", say!("desk-no-board", game = _0))]
    NoBoard(&'static str),
}

/// A league file no longer describes the league that it began.
#[derive(Debug, thiserror::Error)]
#[error("{}", say!("desk-file-departs", name, played, change))]
pub struct Departure {
    pub league: LeagueId,
    pub name: String,
    pub played: u32,
    pub is_finished: bool,
    pub change: FileChange,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum FileChange {
    #[error("{0}")]
    Settings(String),
    #[error("{}", say!("desk-file-player-changed", name = _0))]
    Player(String),
    #[error("{}", say!("desk-file-players-changed"))]
    Players,
}

impl FileChange {
    /// Whether the league that has begun could take it over.
    pub fn can_be_amended(&self) -> bool {
        !matches!(self, FileChange::Settings(_))
    }
}
