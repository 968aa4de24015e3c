//! The variations, comments and marks of a game in SGF.

use super::sgf::{Property, Token, is_time_or_opening, property, read_point, write_comment, write_stone};
use super::transcript::Stone;
use crate::analysis::variations::{NodeId, Notes, START, Tree, tidy_comment};
use crate::formats::records::{Annotations, Skipped, append_comment};
use crate::games::gomoku::{self, BLACK, WHITE};
use crate::games::{Position, PositionError};
use crate::referee::Scoresheet;

/// PGN's number for each of SGF's marks. Its first side is Black here.
const MARKS: [(u8, &str, &str); 12] = [
    (1, "TE", "1"),
    (2, "BM", "1"),
    (3, "TE", "2"),
    (4, "BM", "2"),
    (5, "IT", ""),
    (6, "DO", ""),
    (10, "DM", "1"),
    (13, "UC", "1"),
    (16, "GB", "1"),
    (17, "GW", "1"),
    (18, "GB", "2"),
    (19, "GW", "2"),
];
/// Our own, for a mark that SGF lacks. Other programs pass over it.
const OTHER_MARK: &str = "NAG";

/// A move of the tree and the position after it. `None` after an illegal move.
type Reached = Option<(NodeId, Box<dyn Position>)>;

fn mark_of(Property { name, value, .. }: &Property) -> Option<u8> {
    let is_it = |(_, own, strength): &&(u8, &str, &str)| own == name && (*strength == "2") == (value.trim() == "2");
    MARKS.iter().find(is_it).map(|(mark, ..)| *mark).or_else(|| value.parse().ok().filter(|_| name == OTHER_MARK))
}

fn play(tree: &mut Tree, id: NodeId, position: &mut dyn Position, property: &Property) -> Result<NodeId, String> {
    let Property { name, value, .. } = property;
    let board =
        gomoku::board_of(position).ok_or_else(|| say!("files-sgf-of-other-game", property = property.shown()))?;
    if name.starts_with('A') {
        return Err(say!("files-sgf-late-set-up", property = property.shown()));
    }
    if board.colour != if name == "B" { BLACK } else { WHITE } {
        return Err(say!("files-sgf-out-of-turn", property = property.shown()));
    }
    let (x, y) = read_point(value).ok_or_else(|| say!("files-sgf-no-point", property = property.shown()))?;
    let point = Stone { x, y, ..Stone::default() }.point(board.grid.size()).map_err(|skipped| skipped.why)?;
    Ok(tree.add(id, position.play(&point.to_string()).map_err(|error| error.to_string())?))
}

/// `sheet` is the main line of `tokens`.
pub fn read(sheet: &Scoresheet, tokens: &[Token]) -> Annotations {
    let says_more = |token: &Token| match token {
        Token::Property(own) => mark_of(own).is_some() || (own.name == "C" && !is_time_or_opening(own.value.trim())),
        _ => true,
    };
    if !tokens.iter().any(says_more) {
        return Annotations::default();
    }
    let mut tree = Tree::of_game(sheet);
    let mut cut_short = Vec::new();
    let mut now: Reached = sheet.start().ok().map(|start| (START, start));
    let mut forks: Vec<Reached> = Vec::new();
    for token in tokens {
        match (token, &mut now) {
            (Token::Open, now) => forks.push(now.as_ref().map(|(id, position)| (*id, position.duplicate()))),
            (Token::Close, now) => *now = forks.pop().flatten(),
            (Token::Property(own), Some((id, position))) => match own.name.as_str() {
                "AB" | "AW" if *id == START => {}
                "B" | "W" | "AB" | "AW" => match play(&mut tree, *id, &mut **position, own) {
                    Ok(next) => *id = next,
                    Err(why) => {
                        cut_short.push(Skipped { line: own.line, why: say!("files-record-variation-ends-early", why) });
                        now = None;
                    }
                },
                "C" if is_time_or_opening(own.value.trim()) => {}
                "C" => append_comment(&mut tree.notes_mut(*id).comment, &tidy_comment(&own.value)),
                _ => mark_of(own).into_iter().for_each(|mark| tree.notes_mut(*id).add_mark(mark)),
            },
            (Token::Property(_), None) => {}
        }
    }
    Annotations { tree: Some(tree), cut_short }
}

fn stone_count(position: &dyn Position) -> usize {
    gomoku::board_of(position).map_or(0, |board| board.stones().count())
}

/// A choice of colour is a turn without a stone.
pub fn stones_played(sheet: &Scoresheet) -> Result<usize, PositionError> {
    let at_start = stone_count(&*sheet.start()?);
    Ok(sheet.end().map_or(0, |end| stone_count(&*end) - at_start))
}

fn write_notes(Notes { introduction, comment, marks }: &Notes, stone: Stone) -> String {
    let write_mark = |mark: &u8| match MARKS.iter().find(|(own, ..)| own == mark) {
        Some((_, name, value)) => property(name, value),
        None => property(OTHER_MARK, &mark.to_string()),
    };
    // SGF has no comment before a move.
    let comment = Some(format!("{introduction}\n\n{comment}").trim().to_owned()).filter(|text| !text.is_empty());
    marks.iter().map(write_mark).collect::<String>() + &write_comment(&Stone { comment, ..stone })
}

/// The nodes after those of the start.
pub fn write(sheet: &Scoresheet, tree: &Tree) -> Result<String, PositionError> {
    enum Task {
        Text(&'static str),
        Node(NodeId),
        After(NodeId),
    }

    let stones = tree.labels(sheet, |id, before| {
        let mut after = before.duplicate();
        after.replay(&tree[id].played.action, None).ok()?;
        let (point, colour) = gomoku::board_of(&*after)?.stones().nth(stone_count(before))?;
        Some(Stone::at(point, colour))
    })?;
    let end = tree.game()[sheet.turns.len()];
    let mut text = write_notes(&tree[START].notes, Stone::default());
    // The last of the stones that led to the start has a comment already.
    if !text.is_empty() && gomoku::board_of(&*sheet.start()?).is_some_and(|board| board.played().count() > 0) {
        text.insert_str(0, "\n;");
    }
    let mut tasks = vec![Task::After(START)];
    while let Some(task) = tasks.pop() {
        match task {
            Task::Text(piece) => text += piece,
            Task::Node(id) => {
                let turn = tree.is_in_game(id).then(|| &sheet.turns[tree[id].turns - 1]);
                let played = turn.map(|turn| Stone { ms: turn.ms, is_opening: turn.book, ..Stone::default() });
                text += &stones[id].text.as_ref().map_or("\n;".into(), write_stone);
                text += &write_notes(&tree[id].notes, played.unwrap_or_default());
                tasks.push(Task::After(id));
            }
            Task::After(id) => match &tree[id].children[..] {
                &[only] if id != end => tasks.push(Task::Node(only)),
                children => {
                    tasks.extend(
                        children.iter().rev().flat_map(|&id| [Task::Text(")"), Task::Node(id), Task::Text("\n(")]),
                    );
                    // An empty first line says that the game itself went no further.
                    tasks.extend((id == end && !children.is_empty()).then_some(Task::Text("\n(;)")));
                }
            },
        }
    }
    Ok(text)
}
