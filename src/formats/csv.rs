//! Games and tables for spreadsheets.

use std::io::{self, Write};

use super::json::{GameLine, StandingLine};

/// A spreadsheet runs a cell that begins like a formula; an apostrophe keeps it text.
fn inert(text: &str) -> String {
    if text.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{text}") } else { text.to_owned() }
}

pub struct GameWriter<W: Write>(csv::Writer<W>);

impl<W: Write> GameWriter<W> {
    pub fn new(output: W) -> io::Result<Self> {
        let mut writer = csv::Writer::from_writer(output);
        writer.write_record(["id", "first", "second", "result", "reason", "detail", "plies"])?;
        Ok(GameWriter(writer))
    }

    pub fn write(&mut self, game: &GameLine) -> io::Result<()> {
        let result = game.result.to_string();
        let reason = game.reason.to_string();
        let id = game.id.to_string();
        let plies = game.plies.to_string();
        Ok(self.0.write_record([
            id,
            inert(&game.first),
            inert(&game.second),
            result,
            reason,
            inert(&game.detail.to_string()),
            plies,
        ])?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.0.flush()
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
