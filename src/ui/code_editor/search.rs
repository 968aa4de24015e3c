//! The bar above the text that finds, replaces, or goes to a line.

use std::ops::Range;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Key, Modifiers, Response, RichText, Ui};

use super::document::{Document, Selection};
use crate::ui::{theme, widgets};

#[derive(Clone, Copy, PartialEq)]
pub enum Bar {
    Find,
    Replace,
    GoTo,
}

#[derive(Default)]
pub struct Search {
    bar: Option<Bar>,
    wants_focus: bool,
    sought: String,
    replacement: String,
    line: String,
    matches: Vec<Range<usize>>,
    /// What `matches` are of: the words, and the document's revision.
    matched: (String, u64),
}

/// Capitals count only if `sought` has one.
fn find_all(text: &str, sought: &str) -> Vec<Range<usize>> {
    let places = |text: &str| text.match_indices(sought).map(|(at, _)| at..at + sought.len()).collect();
    match sought {
        "" => Vec::new(),
        _ if sought.contains(|letter: char| letter.is_ascii_uppercase()) => places(text),
        _ => places(&text.to_ascii_lowercase()),
    }
}

fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

impl Search {
    pub fn open(&mut self, bar: Bar, document: &Document) {
        self.bar = Some(bar);
        self.wants_focus = true;
        self.line.clear();
        if !document.selection.is_empty() && !document.selected().contains('\n') {
            self.sought = document.selected().to_owned();
        }
    }

    /// Those to mark in the text.
    pub fn matches(&mut self, document: &Document) -> &[Range<usize>] {
        if matches!(self.bar, Some(Bar::Find | Bar::Replace)) { self.update(document) } else { &[] }
    }

    fn update(&mut self, document: &Document) -> &[Range<usize>] {
        if self.matched.0 != self.sought || self.matched.1 != document.revision() {
            self.matches = find_all(document.text(), &self.sought);
            self.matched = (self.sought.clone(), document.revision());
        }
        &self.matches
    }

    fn select_next(&mut self, document: &mut Document, from: usize) {
        let matches = self.update(document);
        let next = matches.iter().find(|found| found.start >= from).or(matches.first());
        document.selection = next.cloned().map_or(document.selection, Selection::over);
    }

    fn step(&mut self, document: &mut Document, goes_back: bool) {
        let selected = document.selection.range();
        if !goes_back {
            return self.select_next(document, selected.end);
        }
        let matches = self.update(document);
        let previous = matches.iter().rfind(|found| found.start < selected.start).or(matches.last());
        document.selection = previous.cloned().map_or(document.selection, Selection::over);
    }

    fn replace_one(&mut self, document: &mut Document) {
        if self.update(document).contains(&document.selection.range()) {
            document.insert(&self.replacement);
        }
        self.step(document, false);
    }

    fn replace_every(&mut self, document: &mut Document) {
        let mut text = String::new();
        let mut copied = 0;
        for found in find_all(document.text(), &self.sought) {
            text += &document.text()[copied..found.start];
            text += &self.replacement;
            copied = found.end;
        }
        text += &document.text()[copied..];
        document.replace_all(&text);
    }

    /// Returns whether the bar has closed, so that the text should get the focus.
    pub fn show(&mut self, ui: &mut Ui, document: &mut Document, is_editable: bool) -> bool {
        let is_pressed = |modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        for (key, bar) in [(Key::F, Bar::Find), (Key::H, Bar::Replace), (Key::G, Bar::GoTo)] {
            if is_pressed(Modifiers::COMMAND, key) {
                self.open(bar, document);
            }
        }
        for modifiers in [Modifiers::SHIFT, Modifiers::NONE] {
            if is_pressed(modifiers, Key::F3) {
                self.step(document, modifiers.shift);
            }
        }
        let Some(bar) = self.bar else { return false };
        let mut closes = is_pressed(Modifiers::NONE, Key::Escape);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            if bar == Bar::GoTo {
                closes |= self.show_go_to(ui, document);
            } else {
                self.show_find(ui, document);
            }
            closes |= ui.button(say!("button-close")).on_hover_text("Esc").clicked();
        });
        if bar == Bar::Replace && is_editable {
            ui.horizontal(|ui| self.show_replace(ui, document));
        }
        self.bar = self.bar.filter(|_| !closes);
        closes
    }

    fn field_width(ui: &Ui) -> f32 {
        (ui.available_width() - 330.0).clamp(80.0, 320.0)
    }

    /// Returns whether it went.
    fn show_go_to(&mut self, ui: &mut Ui, document: &mut Document) -> bool {
        let hint = say!("editor-line-range", last = document.line_count());
        let field = widgets::hinted_field(ui, say!("editor-go-to-line"), &hint, 180.0, &mut self.line);
        let is_entered = is_entered(ui, &field);
        let number = self.line.trim().parse::<usize>().ok().filter(|_| is_entered);
        if std::mem::take(&mut self.wants_focus) || is_entered {
            field.request_focus();
        }
        if let Some(number) = number {
            document.selection = Selection::at(document.code_start(number.clamp(1, document.line_count()) - 1));
        }
        number.is_some()
    }

    fn show_find(&mut self, ui: &mut Ui, document: &mut Document) {
        let label = say!("editor-find-in-code");
        let field = widgets::hinted_field(ui, label, say!("editor-find"), Search::field_width(ui), &mut self.sought);
        if std::mem::take(&mut self.wants_focus) {
            field.request_focus();
            let mut state = egui::TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let end = CCursor::new(self.sought.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), end)));
            state.store(ui.ctx(), field.id);
        }
        if field.changed() {
            self.select_next(document, document.selection.range().start);
        }
        if is_entered(ui, &field) {
            self.step(document, ui.input(|input| input.modifiers.shift));
            field.request_focus();
        }
        for (label, name, key, goes_back) in [
            (say!("editor-previous"), say!("editor-previous-match"), "Shift+F3", true),
            (say!("editor-next"), say!("editor-next-match"), "F3", false),
        ] {
            if ui.button(label).accessible_name(name).on_hover_text(key).clicked() {
                self.step(document, goes_back);
            }
        }
        let count = self.update(document).len();
        ui.label(match self.matches.iter().position(|found| *found == document.selection.range()) {
            _ if self.sought.is_empty() => RichText::new(""),
            _ if count == 0 => RichText::new(say!("editor-not-found")).small().color(theme::palette(ui).warning),
            Some(place) => RichText::new(say!("editor-match-of", number = place + 1, count)).small().weak(),
            None => RichText::new(say!("editor-found", count)).small().weak(),
        });
    }

    fn show_replace(&mut self, ui: &mut Ui, document: &mut Document) {
        ui.spacing_mut().item_spacing.x = 4.0;
        let field =
            widgets::text_field(ui, say!("editor-replace-with"), Search::field_width(ui), &mut self.replacement);
        if is_entered(ui, &field) {
            self.replace_one(document);
            field.request_focus();
        }
        if ui.button(say!("editor-replace")).clicked() {
            self.replace_one(document);
        }
        if ui.button(say!("editor-replace-all")).clicked() {
            self.replace_every(document);
        }
    }
}
