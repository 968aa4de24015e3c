//! A league as one web page that needs nothing else. Its games stream, each as a block of JSON.

mod messages;
mod template;

use std::collections::BTreeMap;
use std::io::{self, Write};

use minijinja::HtmlEscape;
use serde_json::{Value, json};

pub use messages::catalog;
pub(super) use template::render;

use super::artwork;
use crate::analysis::opening_names;
use crate::analysis::variations::spellings::{Spellings, notations};
use crate::games::{BoardPosition, Game, Input, Position, Setup, Square, Surface};
use crate::referee::{Record, Scoresheet, Verdict};

const PAGE: &str = include_str!("../../assets/report/page.html");
const STYLE: &str = include_str!("../../assets/report/report.css");
/// The club page draws its boards with it too.
pub const BOARD_SCRIPT: &str = include_str!("../../assets/report/board.js");
/// The club page words its messages with it too.
pub const MESSAGES_SCRIPT: &str = include_str!("../../assets/report/messages.js");
const SCRIPT: &str = include_str!("../../assets/report/report.js");
/// Marks the one script that may run.
const NONCE: &str = "cmluZ3NpZGU";

/// JSON that cannot end the element that holds it.
fn inert(data: &Value) -> String {
    data.to_string().replace('<', "\\u003c")
}

/// From the top left.
fn squares(board: &dyn BoardPosition) -> impl Iterator<Item = Square> + use<> {
    let (files, ranks) = board.size();
    (0..ranks).rev().flat_map(move |rank| (0..files).map(move |file| Square { file, rank }))
}

fn letters(board: &dyn BoardPosition) -> Vec<char> {
    squares(board).map(|square| board.piece_at(square).map_or('.', |piece| piece.letter())).collect()
}

/// An SVG path in squares from the top left, for a board whose pieces stand on crossings.
fn lines(game: &dyn Game, board: &dyn BoardPosition) -> Option<String> {
    let Surface::Lined(lines) = game.abilities().surface else { return None };
    let point = |end: Square| format!("{}.5 {}.5", end.file, board.size().1 - 1 - end.rank);
    Some(lines(board.size()).into_iter().map(|[from, to]| format!("M{}L{}", point(from), point(to))).collect())
}

/// `tables` has the values that the template names. `drawings` is SVG, by each piece's letter.
pub fn begin(
    output: &mut impl Write,
    mut tables: Value,
    game: &dyn Game,
    drawings: BTreeMap<char, String>,
) -> io::Result<()> {
    tables["style"] = STYLE.into();
    tables["nonce"] = NONCE.into();
    let page = render("page.html", PAGE, &tables)?;
    let look = look(game, drawings, tables["notation"].as_str())?;
    writeln!(output, "{page}\n<script type=\"application/json\" id=\"look\">{}</script>", inert(&look))?;
    let messages = inert(&catalog("report-script-"));
    writeln!(output, "<script type=\"application/json\" id=\"messages\">{messages}</script>")
}

/// The `Look` of board.js. `drawings` is SVG, by each piece's letter. A reader starts with `notation`.
pub fn look(game: &dyn Game, drawings: BTreeMap<char, String>, notation: Option<&str>) -> io::Result<Value> {
    let start = game.start(&Setup::default()).map_err(io::Error::other)?;
    let address =
        |svg: String| format!("data:image/svg+xml,{}", svg.replace('%', "%25").replace('#', "%23").replace('\n', " "));
    let pieces: BTreeMap<char, String> = drawings.into_iter().map(|(letter, svg)| (letter, address(svg))).collect();
    Ok(start.as_board().map_or(json!({}), |board| {
        let numbers: Vec<_> = squares(board).map(|square| board.number_of(square)).collect();
        let describe = |&name: &&str| {
            // The other notations go by their initials.
            let title = if name == "Chinese" { say!("report-notation-chinese") } else { name };
            let files = artwork::file_names(game.id(), Some(name)).map(|names| names.0);
            json!({ "name": name, "title": title, "files": files })
        };
        json!({
            "size": board.size(), "lines": lines(game, board), "numbers": numbers, "pieces": pieces,
            "notations": Vec::from_iter(notations(game).iter().map(describe)), "notation": notation,
        })
    }))
}

/// Sets `key` to the usual text, and its plural to the texts of the other notations, if there are any.
pub fn set_spellings(object: &mut Value, key: &str, Spellings { usual, others }: Spellings) {
    object[key] = usual.into();
    if !others.is_empty() {
        object[format!("{key}s")] = json!(others);
    }
}

fn opening(sheet: &Scoresheet) -> Option<Value> {
    let opening = opening_names::name_of(sheet)?;
    let names =
        Spellings::of(sheet.game, |notation| opening_names::in_notation(sheet.game, opening, notation).name.into());
    let mut data = json!({ "code": opening.code });
    set_spellings(&mut data, "name", names);
    Some(data)
}

/// The `Replay` of board.js. It holds no log. A running game has no verdict.
pub fn replay(sheet: &Scoresheet, verdict: Option<&Verdict>) -> io::Result<Value> {
    replay_from(sheet, verdict, 0)
}

/// The same, starting from the position after the `skipped` turns.
pub fn replay_from(sheet: &Scoresheet, verdict: Option<&Verdict>, skipped: usize) -> io::Result<Value> {
    let mut position = sheet.start().map_err(io::Error::other)?;
    for turn in sheet.turns.iter().take(skipped) {
        position.replay(&turn.action, turn.effect.as_deref()).map_err(io::Error::other)?;
    }
    let start =
        position.as_board().map_or_else(|| position.to_json(), |board| String::from_iter(letters(board)).into());
    let mut turns = Vec::new();
    for turn in sheet.turns.iter().skip(skipped) {
        // The copy plays on, since a copy of a copy is cheap however long the game is.
        let copy = position.duplicate();
        let before: Box<dyn Position> = std::mem::replace(&mut position, copy);
        position.replay(&turn.action, turn.effect.as_deref()).map_err(io::Error::other)?;
        turns.push(turn_between(sheet.game, &*before, &turn.action, &*position));
    }
    let detail = verdict.map(|verdict| verdict.detail.to_string());
    let reason = verdict.map(|verdict| verdict.reason.to_string());
    let mut data =
        json!({ "start": start, "turns": turns, "detail": detail, "reason": reason, "opening": opening(sheet) });
    if let Some(board) = position.as_board().filter(|_| sheet.game.abilities().input == Input::PlaceStone) {
        // A collection may hold boards of several sizes.
        let index = |wanted: Square| squares(board).position(|square| square == wanted);
        let numbers = Vec::from_iter(board.move_numbers().into_iter().map(|(square, number)| (index(square), number)));
        let rows = Vec::from_iter(board.deciding_rows().into_iter().map(|ends| ends.map(index)));
        data["look"] =
            json!({ "size": board.size(), "lines": lines(sheet.game, board), "moveNumbers": numbers, "rows": rows });
    }
    Ok(data)
}

/// One turn of a replay.
pub fn turn_between(game: &dyn Game, before: &dyn Position, action: &str, after: &dyn Position) -> Value {
    let mut turn = match before.as_board().zip(after.as_board()) {
        Some((old, new)) => {
            let changes: Vec<_> = letters(new)
                .into_iter()
                .enumerate()
                .zip(letters(old))
                .filter(|((_, now), then)| now != then)
                .map(|(change, _)| change)
                .collect();
            let path: Vec<_> = old
                .path_of(action)
                .into_iter()
                .map(|visited| squares(old).position(|square| square == visited))
                .collect();
            json!({ "changes": changes, "path": path })
        }
        None => json!({ "motion": before.motion(action, after).unwrap_or(json!([])) }),
    };
    set_spellings(&mut turn, "label", Spellings::of(game, |notation| before.label(action, notation)));
    turn
}

pub fn write_game(output: &mut impl Write, number: u32, Record { sheet, verdict, .. }: &Record) -> io::Result<()> {
    let title = format!("{number}. {} {} {}", sheet.names.0[0], verdict.result.score(), sheet.names.0[1]);
    let title = HtmlEscape(&title);
    let data = inert(&replay(sheet, Some(verdict))?);
    writeln!(
        output,
        "<script type=\"application/json\" class=\"game\" data-title=\"{title}\" data-reason=\"{}\">{data}</script>",
        HtmlEscape(verdict.reason.title())
    )
}

pub fn end(output: &mut impl Write) -> io::Result<()> {
    writeln!(output, "<script nonce=\"{NONCE}\">")?;
    // One file cannot import another, so the modules become one script.
    let links_modules = |line: &&str| line.starts_with("import ") || line.starts_with("export ");
    for line in
        [BOARD_SCRIPT, MESSAGES_SCRIPT, SCRIPT].into_iter().flat_map(str::lines).filter(|line| !links_modules(line))
    {
        writeln!(output, "{line}")?;
    }
    writeln!(output, "</script>\n</body>\n</html>")
}
