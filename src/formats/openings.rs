//! The positions that a league's games start from.

use std::collections::HashSet;

use std::path::Path;

use super::records::{self, OwnFormat, RecordFile, Scanner};
use super::text::{self, ReadError};
use crate::games::{Game, Opening, Position, Setup};
use crate::referee::{self, Scoresheet};

const MOST_OPENINGS: usize = 3_000_000;
/// Long enough for any book line, and short enough that whole games serve as openings too.
pub const USUAL_PLIES: usize = 24;

#[derive(Debug, thiserror::Error)]
pub enum OpeningsError {
    #[error(transparent)]
    Read(#[from] ReadError),
    #[error("{}", say!("files-openings-fault-on-line", path = _0, line = _1, why = _2))]
    Line(String, u64, String),
    #[error("{}", say!("files-fault-in-file", path = _0, why = _1))]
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
    if openings.is_empty() { Err(OpeningsError::File(name, say!("files-openings-none").into())) } else { Ok(openings) }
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
                && (text::fold(line).starts_with("1.")
                    || (line.starts_with(['[', '%', '{', ';']) && game.record_style().is_some())) =>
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
        raw.wanted_plies = Some(plies.max(2));
        match records::interpret(&raw, format).transpose().map_err(|skipped| at(skipped.line, skipped.why))? {
            Some(record) if record.sheet.game != game => {
                return Err(at(raw.line, say!("files-openings-other-game", game = record.sheet.game.title())));
            }
            Some(record) if record.sheet.turns.is_empty() && !raw.words.is_empty() => {
                return Err(at(raw.line, say!("files-openings-no-move").into()));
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
        return Err(OpeningsError::File(name, say!("files-openings-other-games", game = format.game.title())));
    }
    let records = format.read(&text::read_bytes(path, OwnFormat::SIZE_LIMIT)?, path).into_iter().take(MOST_OPENINGS);
    let records: Vec<_> = records.collect::<Result<_, _>>().map_err(|skipped| match skipped.line {
        0 => OpeningsError::File(name, skipped.why),
        line => OpeningsError::Line(name, line, skipped.why),
    })?;
    Ok(records.iter().filter_map(|(record, _)| opening_of(&record.sheet, plies, true)).collect())
}

/// It stops short of a move that would end the game.
fn opening_of(sheet: &Scoresheet, plies: usize, is_set_up: bool) -> Option<Opening> {
    let mut position = sheet.start().ok().filter(|start| start.ending().is_none())?;
    let goes_on = |action: &String| position.play(action).is_ok() && position.ending().is_none();
    let moves = sheet.turns.iter().take(plies).map(|turn| turn.action.clone()).take_while(goes_on).collect();
    Some(Opening { position: sheet.setup.position.clone().filter(|_| is_set_up), moves })
}

/// A position as files have it: in the game's own spelling, or as EPD.
pub fn start_at(text: &str, game: &dyn Game, setup: &Setup) -> Result<Box<dyn Position>, String> {
    let start =
        |text: &str| game.start(&Setup { position: Some(text.into()), ..setup.clone() }).map_err(|error| error.0);
    let text = text::fold(text);
    let text = text.trim().trim_end_matches([';', ',']);
    // As an engine is given it. In EPD, the word may be part of a remark.
    let (text, moves) = text.split_once(" moves ").filter(|_| !text.contains([';', '"'])).unwrap_or((text, ""));
    let mut position = start(text).or_else(|complaint| fen_of_epd(text).map_or(Err(complaint), |fen| start(&fen)))?;
    moves.split_whitespace().try_for_each(|action| position.replay(action, None)).map_err(|error| error.to_string())?;
    Ok(position)
}

/// EPD has operations where FEN has its two counters, and may give those as `hmvc` and `fmvn`.
fn fen_of_epd(line: &str) -> Option<String> {
    // What stands in quotes is the text of an operation.
    let line = line.split('"').step_by(2).collect::<Vec<_>>().join(" ");
    let words: Vec<&str> =
        line.split(|letter: char| letter.is_whitespace() || letter == ';').filter(|word| !word.is_empty()).collect();
    let (position, rest) = words.split_at_checked(4).filter(|(position, _)| position[0].matches('/').count() > 1)?;
    let mut counters = rest.iter().copied().take_while(|word| word.parse::<u32>().is_ok());
    let operand = |name: &str| rest.windows(2).find(|pair| pair[0] == name).map(|pair| pair[1]);
    let halfmove_clock = operand("hmvc").or(counters.next()).unwrap_or("0");
    let move_number = operand("fmvn").or(counters.next()).unwrap_or("1");
    Some(format!("{} {halfmove_clock} {move_number}", position.join(" ")))
}

pub fn read_one(line: &str, game: &dyn Game, setup: &Setup) -> Result<Opening, String> {
    let position = start_at(line, game, setup)?;
    position
        .ending()
        .map_or(Ok(Opening::at(position.text())), |ending| Err(say!("files-openings-game-over", cause = ending.cause)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::chess::Chess;
    use crate::games::gomoku::Gomoku;
    use crate::games::xiangqi::Xiangqi;

    #[test]
    fn the_counters_of_epd_are_kept() {
        let board = "4k3/8/8/8/8/8/4P3/4K3 w - -";
        let read = |rest: &str| read_one(&format!("{board} {rest}"), &Chess, &Setup::default());
        for (operations, counters) in [
            ("hmvc 97; fmvn 60;", "97 60"),
            ("fmvn 60;bm e4;hmvc 97", "97 60"),
            ("c0 \"hmvc 5; fmvn 6\"; fmvn 7;", "0 7"),
            ("12 34 id \"x\";", "12 34"),
            ("12 34 moves e1d1 e8d8 d1e1 d8e8", "16 36"),
            ("１２　３４；", "12 34"),
        ] {
            assert_eq!(read(operations), Ok(Opening::at(format!("{board} {counters}"))), "{operations}");
        }
        assert!(read("hmvc many;").unwrap_err().contains("halfmove clock"));
        let fen =
            read_one("3k5/9/9/9/9/9/9/9/R8/4K4 w - - hmvc 9; fmvn 8;", &Xiangqi, &Setup::default()).unwrap().position;
        assert!(fen.unwrap().ends_with(" w - - 9 8"));
    }

    #[test]
    fn a_line_of_stones_is_not_cut_short_as_if_it_were_epd() {
        assert!(read_one("h8 i9 g7 f6 h8", &Gomoku, &Setup::default()).is_err());
    }

    #[test]
    fn an_opening_has_its_moves_whatever_stands_among_them() {
        let file = tempfile::Builder::new().suffix(".pgn").tempfile().unwrap();
        std::fs::write(&file, "1. e4 best by test e5 2. Nf3 Ke3 *\n１．ｄ４ ｄ５ *").unwrap();
        let openings = read(file.path(), &Chess, &Setup::default(), 3).unwrap();
        assert_eq!(openings, ["e2e4 e7e5 g1f3", "d2d4 d7d5"].map(Opening::after));
    }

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
