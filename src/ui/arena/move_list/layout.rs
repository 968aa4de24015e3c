//! Where each move and each piece of a comment stands in the list.

use std::borrow::Cow;
use std::ops::Range;

use unicode_width::UnicodeWidthChar;

use crate::analysis::variations::{NodeId, START, Step, goes_in_pairs, marks};
use crate::games::Side;
use crate::ui::arena::study::document::Document;

const GAME_ROW_HEIGHT: f32 = 26.0;
const FLOW_ROW_HEIGHT: f32 = 21.0;
/// On each side of a move in a variation.
const PADDING: f32 = 3.0;
/// In letters. A longer move, such as a jump over many pieces, has a row to itself.
const LONGEST_IN_A_PAIR: usize = 8;
pub const DEEPEST_INDENT: usize = 6;

pub fn indent(depth: usize) -> f32 {
    4.0 + 10.0 * depth.min(DEEPEST_INDENT) as f32
}

pub enum Content {
    /// A move of the game itself.
    Cell,
    Move {
        is_numbered: bool,
    },
    /// Bytes of the [`readable`] comment.
    Words {
        is_introduction: bool,
        range: Range<usize>,
    },
}

pub struct Piece {
    pub id: NodeId,
    pub left: f32,
    pub width: f32,
    pub content: Content,
}

pub struct Row {
    pub top: f32,
    pub height: f32,
    /// How many variations it stands within.
    pub depth: usize,
    /// Whether a variation begins with it.
    pub opens: bool,
    pub pieces: Range<usize>,
}

#[derive(Default)]
pub struct Layout {
    pub rows: Vec<Row>,
    pub pieces: Vec<Piece>,
    pub number_width: f32,
    /// By id.
    rows_of_moves: Vec<usize>,
}

/// Without what programs write for each other, such as `[%clk 0:03:00]` and `n=1200, nps=9000`.
pub fn readable(comment: &str) -> Cow<'_, str> {
    let is_figure = |part: &str| {
        part.split_once('=')
            .is_some_and(|(name, _)| !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_lowercase()))
    };
    if comment.contains(", ") && comment.split(", ").all(is_figure) {
        return "".into();
    }
    if !comment.contains("[%") {
        return comment.into();
    }
    let mut parts = comment.split("[%");
    let mut text = parts.next().unwrap_or_default().to_owned();
    parts.for_each(|part| text += part.split_once(']').map_or(part, |(_, rest)| rest.trim_start()));
    text.trim().to_owned().into()
}

struct Builder<'a> {
    layout: Layout,
    width: f32,
    measure: &'a mut dyn FnMut(char) -> f32,
    depth: usize,
    opens: bool,
    /// How far the last row is filled, if more text may follow in it.
    flow: Option<f32>,
    /// The last row has a move of the first side, and room for the answer.
    awaits_answer: bool,
}

impl Builder<'_> {
    fn begin_row(&mut self, height: f32) {
        let next = self.layout.pieces.len();
        let opens = std::mem::take(&mut self.opens);
        self.layout.rows.push(Row { top: self.layout.height(), height, depth: self.depth, opens, pieces: next..next });
        self.flow = None;
        self.awaits_answer = false;
    }

    fn put(&mut self, id: NodeId, left: f32, width: f32, content: Content) {
        if !matches!(content, Content::Words { .. }) {
            self.layout.rows_of_moves[id] = self.layout.rows.len() - 1;
        }
        self.layout.pieces.push(Piece { id, left, width, content });
        self.layout.rows.last_mut().into_iter().for_each(|row| row.pieces.end += 1);
    }

    fn put_cell(&mut self, id: NodeId, side: Side, is_wide: bool) {
        if is_wide || side == Side::First || !self.awaits_answer {
            self.begin_row(GAME_ROW_HEIGHT);
        }
        let start = self.layout.number_width;
        let width = (self.width - start) / if is_wide { 1.0 } else { 2.0 };
        let left = if is_wide || side == Side::First { start } else { start + width };
        self.put(id, left, width, Content::Cell);
        self.awaits_answer = side == Side::First && !is_wide;
    }

    /// In a new row if the last has no room for it.
    fn put_in_flow(&mut self, id: NodeId, width: f32, content: Content) {
        let left = self.flow.filter(|left| left + width <= self.width).unwrap_or_else(|| {
            self.begin_row(FLOW_ROW_HEIGHT);
            indent(self.depth)
        });
        self.put(id, left, width, content);
        self.flow = Some(left + width + 1.0);
    }

    /// Returns whether there was anything to put.
    fn put_comment(&mut self, id: NodeId, comment: &str, is_introduction: bool) -> bool {
        if comment.is_empty() {
            return false;
        }
        let text = readable(comment);
        let mut start = 0;
        while start < text.len() {
            self.flow = self.flow.map(|left| left + PADDING);
            let room = self.width - 2.0 * PADDING - self.flow.unwrap_or(indent(self.depth));
            let Some((length, width)) = self.fitting(&text[start..], room) else {
                self.flow = None;
                continue;
            };
            let words = text[start..start + length].trim_end();
            self.put_in_flow(
                id,
                width + PADDING,
                Content::Words { is_introduction, range: start..start + words.len() },
            );
            start += length;
            self.flow = self.flow.filter(|_| start == text.len());
        }
        !text.is_empty()
    }

    /// The bytes of `text` that go into `room`, and their width. `None` if its first word needs a new row.
    fn fitting(&mut self, text: &str, room: f32) -> Option<(usize, f32)> {
        let mut width = 0.0;
        let mut last_break = None;
        for (place, letter) in text.char_indices() {
            if letter == '\n' {
                return Some((place + 1, width));
            }
            let next = width + (self.measure)(letter);
            if next > room && letter != ' ' && (place > 0 || self.flow.is_some()) {
                return last_break.or(self.flow.is_none().then_some((place, width)));
            }
            // Chinese has no spaces, and breaks anywhere.
            if letter == ' ' || letter.width() == Some(2) {
                last_break = Some((place + letter.len_utf8(), if letter == ' ' { width } else { next }.min(room)));
            }
            width = next;
        }
        Some((text.len(), width))
    }

    fn width_of(&mut self, text: &str) -> f32 {
        text.chars().map(&mut *self.measure).sum()
    }
}

impl Layout {
    pub fn of(document: &Document, notation: Option<&str>, width: f32, measure: &mut dyn FnMut(char) -> f32) -> Layout {
        let Document { tree, labels, .. } = document;
        let game = document.game.sheet.game;
        let digit = measure('0');
        let digits = |id: NodeId| labels[id].number.checked_ilog10().map_or(1.0, |power| (power + 1) as f32);
        let widest_number = digits(tree.game()[tree.game().len() - 1]).max(2.0) * digit + 7.0;
        let number_width = if goes_in_pairs(game) { widest_number } else { 0.0 };
        let layout = Layout { number_width, rows_of_moves: vec![0; tree.id_limit()], ..Layout::default() };
        let mut builder = Builder { layout, width, measure, depth: 0, opens: false, flow: None, awaits_answer: false };
        builder.put_comment(START, &tree[START].notes.comment, false);
        let mut needs_number = true;
        for step in tree.walk() {
            let id = match step {
                Step::Move(id) => id,
                Step::Again(_) => continue,
                Step::Open | Step::Close => {
                    builder.opens = step == Step::Open;
                    builder.depth = if builder.opens { builder.depth + 1 } else { builder.depth - 1 };
                    builder.flow = None;
                    needs_number = true;
                    continue;
                }
            };
            let notes = &tree[id].notes;
            needs_number |= builder.put_comment(id, &notes.introduction, true);
            if tree.is_in_game(id) {
                let is_long = document.game.labels[tree[id].turns - 1].len() > LONGEST_IN_A_PAIR;
                builder.put_cell(id, labels[id].side, is_long || !game.abilities().has_squares());
            } else {
                let dots = labels[id].dots(game);
                let is_numbered = needs_number || dots == ".";
                let mut width = builder.width_of(document.variation_text(id, notation)) + 2.0 * PADDING;
                if is_numbered {
                    width += digits(id) * digit + builder.width_of(dots) + builder.width_of(" ");
                }
                if !notes.marks.is_empty() {
                    width += builder.width_of(&marks::signs(&notes.marks));
                }
                builder.put_in_flow(id, width, Content::Move { is_numbered });
            }
            needs_number = builder.put_comment(id, &notes.comment, false);
        }
        builder.layout
    }

    pub fn height(&self) -> f32 {
        self.rows.last().map_or(0.0, |row| row.top + row.height)
    }

    /// There must be a row.
    pub fn row_of(&self, id: NodeId) -> &Row {
        &self.rows[self.rows_of_moves.get(id).copied().unwrap_or(0)]
    }
}

#[cfg(test)]
mod tests {
    use super::readable;

    #[test]
    fn what_programs_write_for_each_other_is_left_out() {
        assert_eq!(readable("[%eval 0.2] Too slow. [%clk 0:03:00]"), "Too slow.");
        assert_eq!(readable("tl=1.0s, n=1200"), "");
        assert_eq!(readable("a=b wins, I think"), "a=b wins, I think");
    }
}
