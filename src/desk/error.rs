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
    #[error("nobody called \"{name}\" is playing in it; {}", suggest::advice(name, players))]
    NoSuchPlayer { name: String, players: Vec<String> },
    #[error("this league is part of a season; change the club's players instead")]
    PartOfSeason,
    #[error("this league is the ladder of a club night; change the night's entrants instead")]
    PartOfLadder,
    #[error("a knockout's bracket is drawn, and has no place for a late entry")]
    BracketDrawn,
    #[error("the last round of this Swiss has been drawn")]
    LastRoundDrawn,
    #[error("that is the version of {0} which is playing already")]
    SameVersion(String),
    #[error("{0} has no such older version to play against")]
    NoOlderVersion(String),
    #[error("{0} v{1} has a fault, so it does not play the field")]
    FaultyVersion(String, u32),
    #[error("a field needs an opponent")]
    EmptyField,
    #[error("a field has an even number of games against each opponent, from {} to {}", .0.start(), .0.end())]
    FieldGames(std::ops::RangeInclusive<u32>),
    #[error("{0}")]
    FieldRules(String),
    #[error("this league rates a version against its field; change the bot's field instead")]
    PartOfField,
    #[error("a ruling needs a note of up to {longest} characters that says why")]
    RulingWithoutNote { longest: usize },
    #[error("an imported game has no players to play it again")]
    ReplayOfImport,
    #[error("there is a club called \"{0}\" already; play on with `ringside season play`, or choose another name")]
    ClubExists(String),
    #[error("season {0} is not finished; play it first")]
    SeasonUnfinished(usize),
    #[error("the club has nobody called \"{name}\"; {}", suggest::advice(name, members))]
    NoSuchMember { name: String, members: Vec<String> },
    #[error("{0} is not rated above the first player that it would meet in any higher division")]
    RatedTooLow(String),
    #[error("there is no game {0}; `ringside pairings LEAGUE` gives each game's id")]
    NoSuchGame(i64),
    #[error("game {game} has not been drawn; `ringside pairings {league}` gives each game's id")]
    GameNotDrawn { game: i64, league: i64 },
    #[error("no person plays in game {0}; only the arbiter can set the result of programs, with `ringside overrule`")]
    NoPersonInGame(i64),
    #[error("game {0} is no longer awaited: it has a result, or its pairing has changed")]
    NotAwaited(i64),
    #[error("round {round} has not been drawn; the last one so far is round {drawn}")]
    RoundNotDrawn { round: u32, drawn: u32 },
    #[error("a person and a program cannot take each other's place, so the new player needs another name than \"{0}\"")]
    OtherKindOfPlayer(String),
    #[error("\"{0}\" was played here, so it is a league and not a collection")]
    NoCollection(String),
    #[error("{0}")]
    CollectionName(NameError),
    #[error("there is a league or a collection called \"{0}\" already; choose another name")]
    NameTaken(String),
    #[error("\"{0}\" is no date; write one such as 1997 or 1997-11-16, or a range such as 1995..1997")]
    NoDate(String),
    #[error("the position cannot be read: {0}")]
    NoPosition(String),
    #[error("{0} has no squares, so its games cannot be searched by position")]
    NoBoard(&'static str),
}

/// A league file no longer describes the league that it began.
#[derive(Debug, thiserror::Error)]
#[error("the league \"{name}\" already has {played} games, and {change}")]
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
    #[error("its player \"{0}\" has changed")]
    Player(String),
    #[error("its list of players has changed")]
    Players,
}

impl FileChange {
    /// Whether the league that has begun could take it over.
    pub fn can_be_amended(&self) -> bool {
        !matches!(self, FileChange::Settings(_))
    }
}
