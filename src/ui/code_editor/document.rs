//! A text with its selection and its history. Places are byte offsets, and lines count from 0.

use std::collections::VecDeque;
use std::ops::Range;

const MOST_UNDO_STEPS: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Selection {
    /// The end that stays when the selection grows.
    pub anchor: usize,
    pub caret: usize,
}

impl Selection {
    pub fn at(place: usize) -> Selection {
        Selection { anchor: place, caret: place }
    }

    pub fn over(range: Range<usize>) -> Selection {
        Selection { anchor: range.start, caret: range.end }
    }

    pub fn range(self) -> Range<usize> {
        self.anchor.min(self.caret)..self.anchor.max(self.caret)
    }

    pub fn is_empty(self) -> bool {
        self.anchor == self.caret
    }
}

/// One step of undo.
struct Edit {
    at: usize,
    removed: String,
    inserted: String,
    before: Selection,
    after: Selection,
}

pub struct Document {
    text: String,
    line_starts: Vec<usize>,
    pub selection: Selection,
    done: VecDeque<Edit>,
    undone: Vec<Edit>,
    /// Whether the last edit was typing, which more typing may join.
    is_typing: bool,
    /// Rises with each change of the text.
    revision: u64,
    first_changed_line: Option<usize>,
}

fn line_starts_in(text: &str, offset: usize) -> impl Iterator<Item = usize> {
    memchr::memchr_iter(b'\n', text.as_bytes()).map(move |at| offset + at + 1)
}

impl Document {
    pub fn new(text: &str) -> Document {
        Document {
            text: text.to_owned(),
            line_starts: [0].into_iter().chain(line_starts_in(text, 0)).collect(),
            selection: Selection::at(text.len()),
            done: VecDeque::new(),
            undone: Vec::new(),
            is_typing: false,
            revision: 0,
            first_changed_line: None,
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    pub fn line_of(&self, place: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= place) - 1
    }

    /// Without its line break.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        self.line_starts[line]..self.line_starts.get(line + 1).map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }

    /// In characters.
    pub fn column_of(&self, place: usize) -> usize {
        self.text[self.line_starts[self.line_of(place)]..place].chars().count()
    }

    /// A line or a column that is too far gives the last one.
    pub fn place_at(&self, line: usize, column: usize) -> usize {
        let range = self.line_range(line.min(self.line_count() - 1));
        self.text[range.clone()].char_indices().nth(column).map_or(range.end, |(at, _)| range.start + at)
    }

    pub fn selected(&self) -> &str {
        &self.text[self.selection.range()]
    }

    /// Since the last call.
    pub fn take_first_changed_line(&mut self) -> Option<usize> {
        self.first_changed_line.take()
    }

    fn splice(&mut self, range: Range<usize>, with: &str) {
        let first = self.line_of(range.start);
        let last = self.line_of(range.end);
        self.line_starts[last + 1..].iter_mut().for_each(|start| *start = *start + with.len() - range.len());
        self.line_starts.splice(first + 1..last + 1, line_starts_in(with, range.start));
        self.text.replace_range(range, with);
        self.revision += 1;
        self.first_changed_line = Some(self.first_changed_line.map_or(first, |line| line.min(first)));
    }

    /// As one step of undo.
    pub fn replace(&mut self, range: Range<usize>, with: &str, after: Selection) {
        let removed = self.text[range.clone()].to_owned();
        let before = std::mem::replace(&mut self.selection, after);
        self.is_typing = false;
        if removed == with {
            return;
        }
        self.done.push_back(Edit { at: range.start, removed, inserted: with.to_owned(), before, after });
        if self.done.len() > MOST_UNDO_STEPS {
            self.done.pop_front();
        }
        self.undone.clear();
        self.splice(range, with);
    }

    /// In place of the selection.
    pub fn insert(&mut self, text: &str) {
        let range = self.selection.range();
        self.replace(range.clone(), text, Selection::at(range.start + text.len()));
    }

    /// Like [`Document::insert`], but a word is undone as one.
    pub fn insert_typed(&mut self, text: &str) {
        let selection = self.selection;
        let joins = self.is_typing && !text.starts_with(' ');
        match self.done.back_mut().filter(|last| joins && last.after == selection) {
            Some(last) => {
                last.inserted += text;
                last.after = Selection::at(selection.caret + text.len());
                self.selection = last.after;
                self.splice(selection.range(), text);
                self.is_typing = true;
            }
            None => {
                let revision = self.revision;
                self.insert(text);
                self.is_typing = self.revision != revision;
            }
        }
    }

    /// The caret stays at its line and column, and undo brings the old text back.
    pub fn replace_all(&mut self, text: &str) {
        let line = self.line_of(self.selection.caret);
        let column = self.column_of(self.selection.caret);
        self.replace(0..self.text.len(), text, Selection::at(0));
        self.selection = Selection::at(self.place_at(line, column));
    }

    pub fn undo(&mut self) {
        let Some(edit) = self.done.pop_back() else { return };
        self.splice(edit.at..edit.at + edit.inserted.len(), &edit.removed);
        self.selection = edit.before;
        self.is_typing = false;
        self.undone.push(edit);
    }

    pub fn redo(&mut self) {
        let Some(edit) = self.undone.pop() else { return };
        self.splice(edit.at..edit.at + edit.removed.len(), &edit.inserted);
        self.selection = edit.after;
        self.done.push_back(edit);
    }
}
