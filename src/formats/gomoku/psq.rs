//! The `.psq` files of Piskvork and of Gomocup's judge, and the older `.rec`.

use std::path::Path;

use super::transcript::{Stone, Transcript, rules_named_in};
use crate::formats::records::Skipped;
use crate::games::gomoku::{BLACK, Colour, REQUIRED_SIZE, WHITE};
use crate::games::{GameResult, PerSide, PositionError, Reason};
use crate::referee::{Record, printable};

const HEAD: &str = "piskvorky";
const TIMEOUT: i64 = 15;
const OTHER_FAULT: i64 = -2;

/// With its number.
type Line<'a> = (u64, &'a str);

fn lines_of(text: &str) -> Vec<Line<'_>> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty()).collect()
}

/// Takes the lines that are moves. `first` is the number that the format gives the top left.
fn take_moves(lines: &mut &[Line<'_>], first: i64) -> Vec<Stone> {
    let read = |&(line, text): &Line<'_>| {
        let mut numbers = text.split(',').map(|part| part.trim().parse::<i32>().ok().map(i64::from));
        let x = numbers.next()?? - first;
        let y = numbers.next()?? - first;
        Some(Stone { line, x, y, ms: numbers.next().flatten().unwrap_or(0).max(0) as f64, ..Stone::default() })
    };
    let moves: Vec<Stone> = lines.iter().map_while(read).collect();
    *lines = &lines[moves.len()..];
    moves
}

fn colour_after(stones: usize) -> Colour {
    if stones.is_multiple_of(2) { BLACK } else { WHITE }
}

/// A code for a fault tells that the side to move lost.
fn result_of_code(code: Option<i64>, stones: usize) -> Option<GameResult> {
    matches!(code, Some(TIMEOUT | OTHER_FAULT)).then(|| GameResult::win_for(!colour_after(stones)))
}

/// Gomocup's judge names a file `opening_i_j_c.psq`.
fn result_in_name(path: &Path) -> Option<GameResult> {
    let numbers: Vec<u32> =
        path.file_stem()?.to_str()?.split('_').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    let [_, _, _, code] = numbers[..] else { return None };
    [GameResult::Draw, GameResult::First, GameResult::Second].get(code as usize).copied()
}

pub fn begins_with_head(text: &str) -> bool {
    text.get(..HEAD.len()).is_some_and(|word| word.eq_ignore_ascii_case(HEAD))
}

/// A file may hold several games, each from its own head.
pub fn read(text: &str, path: &Path) -> Vec<Result<Record, Skipped>> {
    let lines = lines_of(text);
    let is_head = |(_, line): &Line<'_>| begins_with_head(line);
    let games: Vec<&[Line<'_>]> = lines.chunk_by(|_, next| !is_head(next) || !next.1.contains(',')).collect();
    let named_result = result_in_name(path).filter(|_| games.len() == 1);
    let read_one = |lines: &[Line<'_>]| match is_head(&lines[0]) {
        true => read_game(lines, path, named_result)?.into_record(),
        false => Err(Skipped { line: lines[0].0, why: say!("files-psq-no-heading").into() }),
    };
    games.into_iter().map(read_one).collect()
}

fn read_game(lines: &[Line<'_>], path: &Path, named_result: Option<GameResult>) -> Result<Transcript, Skipped> {
    let (line, head) = lines[0];
    let mut fields = head[HEAD.len()..].split(',').map(str::trim);
    let size = match fields.next().and_then(|size| size.split_once(['x', 'X'])) {
        Some((width, height)) if width == height => width.parse().ok(),
        _ => None,
    };
    let size = size.ok_or(Skipped { line, why: say!("files-psq-not-square").into() })?;
    let second_began = fields.nth(1) == Some("1");
    let mut rest = &lines[1..];
    let mut moves = take_moves(&mut rest, 1);
    let mut names = PerSide::default();
    if let [(_, one), (_, two), more @ ..] = rest
        && (one.parse::<i64>().is_err() || !more.is_empty())
    {
        names = PerSide(if second_began { [two, one] } else { [one, two] }.map(|name| (*name).to_owned()));
        rest = more;
    }
    // A damaged move would else be taken for a name, and cut the game short in silence.
    if let Some(&(line, _)) = rest.get(2).or(rest.first().filter(|(_, code)| code.parse::<i64>().is_err())) {
        let line = lines.get(moves.len() + 1).map_or(line, |(damaged, _)| *damaged);
        return Err(Skipped { line, why: say!("files-psq-not-a-move", example = "8,8,0") });
    }
    let code = rest.first().and_then(|(_, code)| code.parse().ok());
    let (verdict, league) = rest.get(1).and_then(|(_, line)| line.split_once(',')).unwrap_or_default();
    let opening = moves.iter().take_while(|stone| stone.ms == 0.0).count();
    if opening < moves.len() {
        moves[..opening].iter_mut().for_each(|stone| stone.is_opening = true);
    }
    // The judge counts from whoever moved first after the opening, and not from Black.
    let judged = match verdict {
        "0" => Some(GameResult::Draw),
        "1" => Some(GameResult::win_for(colour_after(opening))),
        "2" => Some(GameResult::win_for(!colour_after(opening))),
        _ => None,
    };
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default().to_string_lossy();
    let rules = rules_named_in(league).or(rules_named_in(&folder));
    let mut transcript = Transcript { line, size, rules, names, ..Transcript::default() };
    transcript.result = named_result.or(judged).or(result_of_code(code, moves.len()));
    transcript.moves = moves;
    Ok(transcript)
}

pub fn read_rec(text: &str) -> Vec<Result<Record, Skipped>> {
    let lines = lines_of(text);
    let Some(([(line, black), (_, white)], mut rest)) = lines.split_first_chunk() else { return Vec::new() };
    let moves = take_moves(&mut rest, 0);
    let code = rest.first().and_then(|(_, code)| code.parse().ok());
    if let Some(&(line, _)) = rest.first().filter(|_| code.is_none() || rest.len() > 1) {
        return vec![Err(Skipped { line, why: say!("files-psq-not-a-move", example = "7,7,0") })];
    }
    // The format has no size.
    let size = moves.iter().map(|stone| stone.x.max(stone.y) + 1).fold(REQUIRED_SIZE.into(), i64::max);
    let names = PerSide([black, white].map(|name| (*name).to_owned()));
    let result = result_of_code(code, moves.len());
    vec![Transcript { line: *line, size, names, result, moves, ..Transcript::default() }.into_record()]
}

pub fn write(record: &Record) -> Result<String, PositionError> {
    let Transcript { size, rules, set_up, moves, names, result, .. } = Transcript::of(record)?;
    if !set_up.is_empty() || moves.first().is_some_and(|stone| stone.colour == Some(WHITE)) {
        return Err(PositionError(say!("files-psq-set-up").into()));
    }
    let mut lines = vec![format!("Piskvorky {size}x{size}, 11:11, 0")];
    // A time of 0 is all that marks an opening's stone.
    let ms = |stone: &Stone| if stone.is_opening { 0 } else { (stone.ms.round() as u64).max(1) };
    lines.extend(moves.iter().map(|stone| format!("{},{},{}", stone.x + 1, stone.y + 1, ms(stone))));
    // A name of two numbers would be read as a move.
    let as_name = |name: &str| {
        if name.starts_with(|letter: char| letter.is_ascii_digit()) { name.replace(',', " ") } else { name.into() }
    };
    lines.extend(names.0.iter().map(|name| as_name(&printable(name))));
    let code = match record.verdict.reason {
        Reason::Timeout => TIMEOUT,
        Reason::Recorded => -1,
        reason if reason.is_forfeit() => OTHER_FAULT,
        _ => 0,
    };
    let first_to_think = colour_after(moves.iter().take_while(|stone| stone.is_opening).count());
    let verdict = match result.map(|result| (result, result.winner())) {
        Some((_, Some(winner))) => {
            if winner == first_to_think {
                1
            } else {
                2
            }
        }
        Some((GameResult::Draw, _)) => 0,
        _ => -1,
    };
    lines.extend([code.to_string(), format!("{verdict},{}", rules.map_or("", |rules| rules.name()))]);
    Ok(lines.join("\r\n") + "\r\n")
}
