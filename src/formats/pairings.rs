//! A round's pairings, as JSON and as a page to print.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use super::html;
use crate::games::{GameResult, PerSide};
use crate::words::people::{byes_sentence, start_sentence};
use crate::words::web::date_and_time;

const PAGE: &str = include_str!("../../assets/pairings.html");

#[derive(Clone, Debug, PartialEq)]
pub struct Pairings {
    pub league: String,
    pub game: &'static str,
    /// Such as White and Black.
    pub sides: PerSide<&'static str>,
    pub round: RoundName,
    /// How many have been drawn.
    pub rounds: u32,
    pub boards: Vec<Board>,
    pub byes: Vec<String>,
    /// How many results of other rounds are awaited.
    pub awaited_elsewhere: u32,
    /// The first of those rounds.
    pub other_awaited_round: Option<RoundName>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoundName {
    /// From 1.
    pub round: u32,
    pub title: String,
}

/// One game.
#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// From 1. All games of a pair have the same.
    pub number: u32,
    pub id: i64,
    pub names: PerSide<String>,
    pub is_person: PerSide<bool>,
    pub state: State,
    pub has_moves: bool,
    pub start: Option<Start>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Awaited,
    /// Between two programs.
    ToPlay,
    Played(GameResult),
    /// By a withdrawal or a correction.
    CalledOff,
}

/// Where a game begins that does not begin as usual.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Start {
    pub position: Option<String>,
    /// As people write them.
    pub moves: Vec<String>,
}

impl Start {
    pub fn sentence(&self) -> String {
        start_sentence(self.position.as_deref(), &self.moves)
    }
}

impl Board {
    pub fn has_person(&self) -> bool {
        self.is_person.0.contains(&true)
    }

    pub fn result(&self) -> Option<GameResult> {
        if let State::Played(result) = self.state { Some(result) } else { None }
    }

    fn to_json(&self) -> Value {
        let state = match self.state {
            State::Awaited => "awaited",
            State::ToPlay => "to-play",
            State::Played(_) => "played",
            State::CalledOff => "called-off",
        };
        let [first, second] = &self.names.0;
        json!({
            "board": self.number, "id": self.id, "first": first, "second": second,
            "state": state, "result": self.result(), "start": self.start,
        })
    }
}

impl Pairings {
    /// Scripts depend on these names.
    pub fn to_json(&self) -> Value {
        json!({
            "name": self.league, "round": self.round.round, "title": self.round.title, "rounds": self.rounds,
            "boards": self.boards.iter().map(Board::to_json).collect::<Value>(), "byes": self.byes,
            "awaitedElsewhere": self.awaited_elsewhere,
        })
    }
}

pub fn write_page(output: &mut impl Write, pairings: &Pairings) -> io::Result<()> {
    let row = |board: &Board| {
        let mut row = board.to_json();
        row["outcome"] = if board.state == State::Awaited { String::new() } else { board.state.to_string() }.into();
        row["start"] = board.start.as_ref().map(Start::sentence).unwrap_or_default().into();
        row
    };
    let values = json!({
        "league": pairings.league, "game": pairings.game, "title": pairings.round.title, "sides": pairings.sides,
        "date": date_and_time(jiff::Timestamp::now()),
        "boards": pairings.boards.iter().map(row).collect::<Value>(),
        "byes": byes_sentence(&pairings.byes).unwrap_or_default(),
    });
    writeln!(output, "{}", html::render("pairings.html", PAGE, &values)?)
}

impl std::fmt::Display for State {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(match self {
            State::Awaited => say!("report-pairings-awaited"),
            State::ToPlay => say!("report-pairings-to-play"),
            State::Played(result) => result.score(),
            State::CalledOff => say!("report-pairings-called-off"),
        })
    }
}
