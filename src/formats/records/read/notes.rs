//! The comments, marks and variations of a raw game, put beside the moves that were read.

use std::borrow::Cow;

use super::main_line::MainLine;
use crate::formats::records::scan::Note;
use crate::formats::records::variations::{self, Annotations, Aside};
use crate::formats::records::{RawGame, annotation, comments};

fn on_one_line(note: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'\n', comments::WRAP as u8, note.as_bytes()).is_some() {
        note.replace(['\n', comments::WRAP], " ").into()
    } else {
        note.into()
    }
}

/// The words from this one on, with the notes among them.
pub fn text_from(raw: &RawGame, first: usize) -> String {
    let mut notes = raw.notes.iter().skip_while(|note| note.place <= first).peekable();
    let mut text = String::new();
    for (place, (range, _)) in (first + 1..).zip(&raw.words[first..]) {
        variations::append(&mut text, &raw.text[range.clone()]);
        while let Some(note) = notes.next_if(|note| note.place <= place) {
            variations::append(&mut text, &on_one_line(&note.text));
        }
    }
    text
}

/// Gives each turn its score and time, and the text that follows it as its log.
pub fn attach(raw: &RawGame, line: &mut MainLine<'_>) {
    let turns = &mut line.sheet.turns;
    let mut notes = raw.notes.iter().peekable();
    // Each with whether it speaks of the move before it.
    let mut waiting: Vec<(&str, bool)> = Vec::new();
    for (place, &(count, remark)) in (1..).zip(&line.course) {
        waiting.extend(remark.map(|remark| (remark, count > 0)));
        while let Some(note) = notes.next_if(|note| note.place <= place) {
            waiting.push((&note.text, count > 0 && note.place > 0 && !note.is_variation));
        }
        let Some(turn) = turns[..count].last_mut().filter(|_| !waiting.is_empty()) else { continue };
        for (text, is_about_move) in waiting.drain(..) {
            let text = on_one_line(text);
            let rest = if is_about_move { annotation::read(&text, turn) } else { &*text };
            turn.log.extend((!rest.is_empty()).then(|| rest.to_owned()));
        }
    }
    if let Some(last) = turns.last_mut() {
        last.log.extend(line.unplayed.clone());
    }
    if !raw.notes.is_empty() {
        annotation::read_times_from_clocks(turns, raw.tag("TimeControl").unwrap_or_default());
    }
}

/// Plain comments on moves are found again in the record, so a file that has only those costs no more to import.
fn needs_tree(raw: &RawGame, line: &MainLine<'_>) -> bool {
    let says_more = |Note { place, text, .. }: &Note| *place == 0 || text.starts_with('(') || text.contains('\n');
    // Without a move, the record has no place for a comment.
    let lacks_log = line.sheet.turns.is_empty() && !raw.words.is_empty();
    !raw.marks.is_empty() || raw.notes.iter().any(says_more) || lacks_log
}

pub fn annotations_of(raw: &RawGame, line: &MainLine<'_>) -> Annotations {
    if !needs_tree(raw, line) {
        return Annotations::default();
    }
    let course = &line.course;
    let remarks = (1..).zip(course).filter_map(|(place, (_, remark))| Some((place, Aside::Comment((*remark)?))));
    let marks = raw.marks.iter().map(|&(place, mark)| (place, Aside::Mark(mark)));
    // Wrapping may have parted a score from its time.
    let unwrapped: Vec<String> =
        raw.notes.iter().map(|note| note.text.replace("\r\n", "\n\n").replace(comments::WRAP, " ")).collect();
    let notes = raw.notes.iter().zip(&unwrapped).map(|(note, text)| match note.is_variation {
        true => (note.place, Aside::Variation(&note.text, note.line, line.spelling)),
        false => (note.place, Aside::Comment(comments::without_annotation(text))),
    });
    let unplayed = line.unplayed.as_deref().map(|text| (course.len(), Aside::Comment(text)));
    let all = remarks.chain(marks).chain(notes).chain(unplayed);
    let mut asides: Vec<(usize, Aside<'_>)> = all.filter(|(place, _)| *place <= course.len()).collect();
    asides.sort_by_key(|(place, _)| *place);
    let turns_at = |place: usize| course[..place].last().map_or(0, |(turns, _)| *turns);
    variations::tree_of(&line.sheet, asides.into_iter().map(|(place, aside)| (turns_at(place), aside)))
}
