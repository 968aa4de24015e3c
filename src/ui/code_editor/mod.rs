//! An editor for code. egui's own lays out the whole text at each key; this one only the lines in view.

mod document;
mod editing;
mod highlight;
mod keys;
mod lines;
mod search;
#[cfg(test)]
mod tests;

use eframe::egui::{self, Event, EventFilter, Id, Key, RichText, Ui};

use super::{theme, widgets};
use document::{Document, Selection};
use highlight::{Language, LineStates};
pub use keys::keys;
use search::{Bar, Search};

const STATUS_HEIGHT: f32 = 20.0;

/// How to bring the caret into view.
#[derive(Clone, Copy, PartialEq)]
enum Reveal {
    Barely,
    WithLinesAround,
}

pub struct CodeEditor {
    document: Document,
    language: Language,
    line_states: LineStates,
    search: Search,
    /// What an input method is composing at the caret. It is not yet part of the text.
    preedit: String,
    /// The column that moves up and down aim for, while the caret is where the last one left it.
    goal_column: Option<(usize, usize)>,
    reveal: Option<Reveal>,
    wants_focus: bool,
    lines_in_view: usize,
    /// Of the lines that have been laid out.
    widest: f32,
    scroll_id: u64,
    /// When the caret last moved, for its blinking.
    moved_at: f64,
}

impl CodeEditor {
    pub fn new(file_name: &str, text: &str) -> CodeEditor {
        static COUNT: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
        CodeEditor {
            document: Document::new(text),
            language: Language::of_file(file_name),
            line_states: LineStates::default(),
            search: Search::default(),
            preedit: String::new(),
            goal_column: None,
            reveal: None,
            wants_focus: false,
            lines_in_view: 1,
            widest: 0.0,
            scroll_id: COUNT.fetch_add(1, std::sync::atomic::Ordering::Relaxed),
            moved_at: 0.0,
        }
    }

    /// Takes in a change that was made elsewhere.
    pub fn follow(&mut self, text: &str) {
        if self.document.text() != text {
            self.document.replace_all(text);
        }
    }

    /// Lines count from 1.
    pub fn go_to_line(&mut self, number: u32) {
        let line = (number as usize).clamp(1, self.document.line_count()) - 1;
        self.document.selection = Selection::at(self.document.code_start(line));
        self.reveal = Some(Reveal::WithLinesAround);
        self.wants_focus = true;
    }

    /// Fills `ui`, and marks the lines in `faults`. Returns the text if the user changed it.
    pub fn show(&mut self, ui: &mut Ui, id: Id, is_editable: bool, faults: &[u32]) -> Option<&str> {
        let revision = self.document.revision();
        let selection = self.document.selection;
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        self.wants_focus |= self.search.show(ui, &mut self.document, is_editable);
        if self.document.selection != selection {
            self.reveal = Some(Reveal::WithLinesAround);
        }
        if std::mem::take(&mut self.wants_focus) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if had_focus && ui.memory(|memory| memory.has_focus(id)) {
            self.read_input(ui, id, is_editable);
        } else {
            self.commit_preedit();
        }
        let size = egui::vec2(ui.available_width(), (ui.available_height() - STATUS_HEIGHT).max(0.0));
        let (rect, _) = ui.allocate_exact_size(size, egui::Sense::hover());
        ui.painter().rect_filled(rect, 6, theme::palette(ui).sunken);
        self.show_lines(ui, id, rect.shrink(4.0), is_editable, faults);
        let status = egui::Rect::from_min_size(rect.left_bottom(), egui::vec2(size.x, STATUS_HEIGHT));
        self.show_status(&mut ui.new_child(egui::UiBuilder::new().max_rect(status)), is_editable);
        (self.document.revision() != revision).then(|| self.document.text())
    }

    fn read_input(&mut self, ui: &Ui, id: Id, is_editable: bool) {
        let filter = EventFilter { tab: is_editable, horizontal_arrows: true, vertical_arrows: true, escape: false };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, filter));
        // The Tab that brought the focus here must not indent.
        let has_arrived = !ui.memory(|memory| memory.had_focus_last_frame(id));
        for event in ui.input(|input| input.filtered_events(&filter)) {
            if has_arrived && matches!(event, Event::Key { key: Key::Tab, .. }) {
                continue;
            }
            let before = (self.document.selection, self.document.revision(), self.preedit.len());
            self.take_event(ui, &event, is_editable);
            if before != (self.document.selection, self.document.revision(), self.preedit.len()) {
                self.reveal = Some(Reveal::Barely);
                self.moved_at = ui.input(|input| input.time);
            }
        }
    }

    /// A syllable that is left half made stays as it stands.
    fn commit_preedit(&mut self) {
        if !self.preedit.is_empty() {
            self.document.insert_typed(&std::mem::take(&mut self.preedit));
        }
    }

    fn show_status(&mut self, ui: &mut Ui, is_editable: bool) {
        ui.spacing_mut().interact_size.y = STATUS_HEIGHT;
        let caret = self.document.selection.caret;
        let line = self.document.line_of(caret) + 1;
        let place = say!("editor-place", line, column = self.document.column_of(caret) + 1);
        let offer = |ui: &mut Ui, editor: &mut CodeEditor, label: &str, hint: &str, bar: Bar| {
            let button = egui::Button::new(RichText::new(label).small().weak()).small().frame(false);
            if ui.add(button).on_hover_text(hint).clicked() {
                editor.search.open(bar, &editor.document);
            }
        };
        let tools = |ui: &mut Ui, editor: &mut CodeEditor| {
            if is_editable {
                offer(ui, editor, say!("editor-find-and-replace"), say!("editor-find-and-replace-hint"), Bar::Replace);
            } else {
                offer(ui, editor, say!("editor-find"), "Ctrl+F", Bar::Find);
                ui.label(RichText::new(say!("editor-read-only")).small().weak());
            }
        };
        widgets::split_row(ui, self, tools, |ui, editor| {
            offer(ui, editor, &place, say!("editor-go-to-hint"), Bar::GoTo)
        });
    }
}
