//! Games and tables for spreadsheets.

use std::io::{self, Write};

use super::json::{ListedGame, StandingLine};
use crate::games::Game;

/// A spreadsheet runs a cell that begins like a formula; an apostrophe keeps it text.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
}

pub struct GameWriter<W: Write> {
    writer: csv::Writer<W>,
    names_openings: bool,
}

impl<W: Write> GameWriter<W> {
    /// Only a game whose openings have names gets columns for them.
    pub fn new(output: W, game: &dyn Game) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(output);
        let names_openings = game.opening_tag().is_some();
        let more = names_openings.then_some(["opening_code", "opening_name"]).into_iter().flatten();
        writer
            .write_record(["id", "first", "second", "result", "reason", "detail", "plies"].into_iter().chain(more))?;
        Ok(GameWriter { writer, names_openings })
    }

    pub fn write(&mut self, ListedGame { line, opening }: &ListedGame<'_>) -> io::Result<()> {
        let cells = [
            line.id.to_string(),
            inert(&line.first),
            inert(&line.second),
            line.result.to_string(),
            line.reason.to_string(),
            inert(&line.detail.to_string()),
            line.plies.to_string(),
        ];
        let opening = opening.map_or([""; 2], |opening| [opening.code, opening.name]);
        let more = self.names_openings.then_some(opening).into_iter().flatten();
        Ok(self.writer.write_record(cells.iter().map(String::as_str).chain(more))?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

pub fn write_table(output: impl Write, table: &[StandingLine]) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(output);
    writer
        .write_record(["rank", "name", "points", "played", "wins", "draws", "losses", "moves", "forfeits", "note"])?;
    for row in table {
        let counts = [row.played, row.wins, row.draws, row.losses].map(|count| count.to_string());
        let note = if row.withdrawn { "withdrawn" } else { "" };
        let counts = counts.into_iter().chain([row.moves.to_string(), row.forfeits.to_string(), note.into()]);
        writer
            .write_record([row.rank.to_string(), inert(&row.name), row.points.to_string()].into_iter().chain(counts))?;
    }
    writer.flush()
}
