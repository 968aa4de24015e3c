//! The positions that a league's games start from.

use std::collections::HashSet;

use std::path::Path;

use super::records::{self, OwnFormat, RecordFile, Scanner};
use super::text::{self, ReadError};
use crate::games::{Game, Opening, Setup};
use crate::referee::{self, Scoresheet};

const MOST_OPENINGS: usize = 3_000_000;
/// Long enough for any book line, and short enough that whole games serve as openings too.
pub const USUAL_PLIES: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum OpeningsError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{0}, line {1}: {2}")]
    Line(String, u64, String),
    #[error("{0}: {1}")]
    File(String, String),
}

/// Of a game or a book's line, the first `plies` moves are taken. `setup` has the league's rules, and
/// the seed that picks a book's lines.
pub fn read(path: &Path, game: &'static dyn Game, setup: &Setup, plies: usize) -> Result<Vec<Opening>, OpeningsError> {
    let name = path.display().to_string();
    let openings = if path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("bin")) {
        referee::open_book(path).map_err(|why| OpeningsError::File(name.clone(), why))?.lines(game, plies, setup.seed)
    } else if let Some(format) = OwnFormat::of_file(path) {
        read_own_games(path, format, game, plies)?
    } else if records::is_record_file(path) {
        read_games(path, game, plies)?
    } else {
        read_list(path, game, setup, plies)?
    };
    if openings.is_empty() { Err(OpeningsError::File(name, "it holds no opening".into())) } else { Ok(openings) }
}

/// Without the lines that an earlier one has.
pub fn distinct(mut openings: Vec<Opening>) -> Vec<Opening> {
    let mut seen = HashSet::new();
    openings.retain(|opening| opening.moves.is_empty() || seen.insert(opening.clone()));
    openings
}

/// A position on each line, unless the first shows that it holds games.
fn read_list(path: &Path, game: &'static dyn Game, setup: &Setup, plies: usize) -> Result<Vec<Opening>, OpeningsError> {
    let unreadable = |error| ReadError::Io(path.into(), error);
    let mut file = RecordFile::open(path).map_err(unreadable)?;
    let mut openings = Vec::new();
    let mut number = 0;
    while let Some(line) = file.next_line().map_err(unreadable)?.filter(|_| openings.len() < MOST_OPENINGS) {
        number += 1;
        match line.trim_end_matches('\u{1a}').trim() {
            line if line.is_empty() || line.starts_with('#') => {}
            line if openings.is_empty()
                && (line.starts_with("1.") || (line.starts_with('[') && game.record_style().is_some())) =>
            {
                return read_games(path, game, plies);
            }
            line => openings.push(
                read_one(line, game, setup)
                    .map_err(|why| OpeningsError::Line(path.display().to_string(), number, why))?,
            ),
        }
    }
    Ok(openings)
}

fn read_games(path: &Path, game: &'static dyn Game, plies: usize) -> Result<Vec<Opening>, OpeningsError> {
    let unreadable = |error| ReadError::Io(path.into(), error);
    let format = game.record_style().map_or("", |style| style.format);
    let at = |line: u64, why: String| OpeningsError::Line(path.display().to_string(), line, why);
    let mut scanner = Scanner::new(RecordFile::open(path).map_err(unreadable)?);
    let mut openings = Vec::new();
    while let Some(mut raw) = scanner.next_game().map_err(unreadable)?.filter(|_| openings.len() < MOST_OPENINGS) {
        // A fault that comes after the opening does not matter.
        raw.words.truncate(plies.max(2));
        match records::interpret(&raw, format).transpose().map_err(|skipped| at(skipped.line, skipped.why))? {
            Some(record) if record.sheet.game != game => {
                return Err(at(raw.line, format!("this is a game of {}", record.sheet.game.title())));
            }
            Some(record) => openings.extend(opening_of(&record.sheet, plies, raw.tag("FEN").is_some())),
            None => {}
        }
    }
    Ok(openings)
}

fn read_own_games(
    path: &Path,
    format: &OwnFormat,
    game: &'static dyn Game,
    plies: usize,
) -> Result<Vec<Opening>, OpeningsError> {
    let name = path.display().to_string();
    if format.game != game {
        return Err(OpeningsError::File(name, format!("it holds games of {}", format.game.title())));
    }
    let records = (format.read)(&text::read(path, OwnFormat::SIZE_LIMIT)?, path).into_iter().take(MOST_OPENINGS);
    let records: Vec<_> =
        records.collect::<Result<_, _>>().map_err(|skipped| OpeningsError::Line(name, skipped.line, skipped.why))?;
    Ok(records.iter().filter_map(|record| opening_of(&record.sheet, plies, true)).collect())
}

/// It stops short of a move that would end the game.
fn opening_of(sheet: &Scoresheet, plies: usize, is_set_up: bool) -> Option<Opening> {
    let mut position = sheet.start().ok().filter(|start| start.ending().is_none())?;
    let goes_on = |action: &String| position.play(action).is_ok() && position.ending().is_none();
    let moves = sheet.turns.iter().take(plies).map(|turn| turn.action.clone()).take_while(goes_on).collect();
    Some(Opening { position: sheet.setup.position.clone().filter(|_| is_set_up), moves })
}

/// In the game's own spelling.
pub fn read_one(line: &str, game: &dyn Game, setup: &Setup) -> Result<Opening, String> {
    let start = |text: String| game.start(&Setup { position: Some(text), ..setup.clone() });
    // EPD has operations where FEN has its two counters.
    let fields = line
        .split(|letter: char| letter.is_whitespace() || letter == ';')
        .filter(|field| !field.is_empty())
        .enumerate();
    let fen: Vec<&str> = fields
        .take_while(|(index, field)| *index < 4 || (*index < 6 && field.parse::<u32>().is_ok()))
        .map(|(_, field)| field)
        .collect();
    let position = start(line.to_owned()).or_else(|error| start(fen.join(" ")).map_err(|_| error.0))?;
    position.ending().map_or(Ok(Opening::at(position.text())), |ending| {
        Err(format!("the game is already over here: {}", ending.cause))
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::Chess;

    #[test]
    fn fen_and_epd_read_alike_and_a_finished_game_is_refused() {
        let fen = "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1";
        for line in [fen, "4k3/8/8/8/8/8/4P3/4K3 w - - bm e4; id \"x\";", "4k3/8/8/8/8/8/4P3/4K3\u{a0}w\t- - 0\u{a0}1;"]
        {
            assert_eq!(read_one(line, &Chess, &Setup::default()), Ok(Opening::at(fen.into())), "{line}");
        }
        assert!(
            read_one("4k3/8/8/8/8/8/8/4K3 w - - 0 1", &Chess, &Setup::default()).unwrap_err().contains("already over")
        );
    }
}
