//! What the keyboard does to the text.

use eframe::egui::{Event, ImeEvent, Key, Modifiers, Ui};

use super::CodeEditor;
use super::document::Selection;

/// For the Help menu.
pub fn keys() -> Vec<(&'static str, &'static str)> {
    vec![
        ("Tab, Shift+Tab", say!("editor-key-indent")),
        ("Ctrl+/", say!("editor-key-comment")),
        ("Ctrl+F, Ctrl+H", say!("editor-key-find")),
        ("F3, Shift+F3", say!("editor-key-matches")),
        ("Ctrl+G", say!("editor-key-go-to")),
        ("Ctrl+Z, Ctrl+Y", say!("editor-key-undo")),
        ("Esc", say!("editor-key-leave")),
    ]
}

impl CodeEditor {
    pub(super) fn take_event(&mut self, ui: &Ui, event: &Event, is_editable: bool) {
        match event {
            // While a syllable is being composed, the keys are the input method's.
            Event::Key { .. } if !self.preedit.is_empty() => {}
            Event::Key { key, pressed: true, modifiers, .. } => {
                let has_moved = self.move_caret(*key, *modifiers);
                if is_editable && !has_moved {
                    self.edit_by_key(*key, *modifiers);
                }
            }
            Event::Copy | Event::Cut => {
                let document = &mut self.document;
                let mut range = document.selection.range();
                if range.is_empty() {
                    range = document.whole_line(document.line_of(range.start));
                }
                ui.ctx().copy_text(document.text()[range.clone()].to_owned());
                if is_editable && *event == Event::Cut {
                    document.replace(range.clone(), "", Selection::at(range.start));
                }
            }
            _ if !is_editable => {}
            Event::Paste(text) => self.document.insert(&text.replace("\r\n", "\n").replace('\r', "\n")),
            Event::Text(text) | Event::Ime(ImeEvent::Commit(text)) => {
                self.preedit.clear();
                if !matches!(text.as_str(), "" | "\n" | "\r") {
                    self.document.type_text(text);
                }
            }
            Event::Ime(ImeEvent::Preedit { text, .. }) => {
                self.preedit = text.replace(['\n', '\r'], "");
                if !self.preedit.is_empty() && !self.document.selection.is_empty() {
                    self.document.insert("");
                }
            }
            _ => {}
        }
    }

    /// Returns whether the key is one that moves.
    fn move_caret(&mut self, key: Key, modifiers: Modifiers) -> bool {
        let document = &mut self.document;
        let selection = document.selection;
        let line = document.line_of(selection.caret);
        let by_word = modifiers.ctrl || modifiers.alt;
        let collapses = !selection.is_empty() && !modifiers.shift && !by_word;
        let key = match key {
            Key::ArrowLeft | Key::ArrowUp if modifiers.mac_cmd => (Key::Home, key == Key::ArrowUp),
            Key::ArrowRight | Key::ArrowDown if modifiers.mac_cmd => (Key::End, key == Key::ArrowDown),
            _ => (key, modifiers.command),
        };
        let kept_column = self.goal_column.filter(|&(caret, _)| caret == selection.caret);
        let column = kept_column.map_or_else(|| document.column_of(selection.caret), |(_, column)| column);
        let caret = match key {
            (Key::A, true) if !modifiers.alt => {
                document.selection = Selection::over(0..document.text().len());
                return true;
            }
            (Key::ArrowLeft, _) if collapses => selection.range().start,
            (Key::ArrowRight, _) if collapses => selection.range().end,
            (Key::ArrowLeft, _) => document.place_before(by_word),
            (Key::ArrowRight, _) => document.place_after(by_word),
            (Key::Home, true) => 0,
            (Key::End, true) => document.text().len(),
            (Key::Home, false) if selection.caret == document.code_start(line) => document.line_range(line).start,
            (Key::Home, false) => document.code_start(line),
            (Key::End, false) => document.line_range(line).end,
            (key @ (Key::ArrowUp | Key::ArrowDown | Key::PageUp | Key::PageDown), _) => {
                let step = if matches!(key, Key::PageUp | Key::PageDown) { self.lines_in_view } else { 1 };
                let is_up = matches!(key, Key::ArrowUp | Key::PageUp);
                let caret = document.place_at(if is_up { line.saturating_sub(step) } else { line + step }, column);
                self.goal_column = Some((caret, column));
                caret
            }
            _ => return false,
        };
        document.selection = Selection { anchor: if modifiers.shift { selection.anchor } else { caret }, caret };
        true
    }

    fn edit_by_key(&mut self, key: Key, modifiers: Modifiers) {
        let document = &mut self.document;
        let by_word = modifiers.ctrl || modifiers.alt;
        // Windows reports AltGr as Ctrl and Alt.
        let is_command = modifiers.command && !modifiers.alt;
        match key {
            Key::Enter if !is_command => document.break_line(self.language),
            Key::Tab if modifiers.shift => document.outdent(),
            Key::Tab => document.indent(),
            Key::Backspace => document.delete_before(by_word),
            Key::Delete => document.delete_to(document.place_after(by_word)),
            Key::Slash if is_command => document.toggle_comments(self.language),
            Key::Z if is_command && !modifiers.shift => document.undo(),
            Key::Z | Key::Y if is_command => document.redo(),
            _ => {}
        }
    }
}
