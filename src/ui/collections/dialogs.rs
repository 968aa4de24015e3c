//! The small forms of collections. They open over any tab, since files can be dropped on any.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{Key, TextEdit, Ui};

use super::skipped::{self, SkippedList};
use super::{CollectionsCommand, LISTED, Source};
use crate::league::same_name;
use crate::store::{LeagueId, LeagueRow};
use crate::ui::backend::Query;
use crate::ui::home::{dialog, fields};
use crate::ui::{Shell, widgets};

pub enum Dialog {
    Import(ImportForm),
    Rename(LeagueId, NameField),
    Skipped(SkippedList),
}

#[derive(Default)]
pub struct Dialogs {
    /// Shown in turn, so that none takes the place of one that is being filled in.
    waiting: VecDeque<Dialog>,
}

pub struct NameField {
    text: String,
    has_had_focus: bool,
}

pub struct ImportForm {
    /// Until the import starts.
    source: Option<Source>,
    /// Without one, the games go into a new collection.
    into: Option<LeagueId>,
    name: NameField,
    collections: Query<(), Vec<LeagueRow>>,
}

impl Dialogs {
    pub(super) fn open(&mut self, dialog: Dialog) {
        self.waiting.push_back(dialog);
    }

    pub fn show(&mut self, ui: &Ui, shell: &mut Shell<'_>) {
        let flow = self.waiting.front_mut().map(|open| match open {
            Dialog::Import(form) => dialog::show(ui, say!("collections-import-heading"), |ui| form.show(ui, shell)),
            Dialog::Rename(id, name) => {
                dialog::show(ui, say!("collections-rename-heading"), |ui| rename(ui, *id, name, shell))
            }
            Dialog::Skipped(list) => {
                dialog::show_wide(ui, say!("collections-skipped-heading"), skipped::WIDTH, |ui| list.show(ui))
            }
        });
        if flow.is_some_and(|flow| flow.is_break()) {
            self.waiting.pop_front();
            ui.ctx().request_repaint();
        }
    }
}

impl NameField {
    pub fn new(text: String) -> NameField {
        NameField { text, has_had_focus: false }
    }

    fn name(&self) -> Option<String> {
        Some(self.text.trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// It opens with its text selected, so that typing replaces it. Returns whether Enter was pressed in it.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        let field = fields::field(ui, say!("collections-name"), |ui| {
            widgets::text_field(ui, say!("collections-name"), width, &mut self.text)
        });
        if !self.has_had_focus {
            self.has_had_focus = ui.memory(|memory| memory.has_focus(field.id));
            field.request_focus();
            let mut state = TextEdit::load_state(ui.ctx(), field.id).unwrap_or_default();
            let end = CCursor::new(self.text.chars().count());
            state.cursor.set_char_range(Some(CCursorRange::two(CCursor::default(), end)));
            state.store(ui.ctx(), field.id);
            ui.ctx().request_repaint();
        }
        field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
    }
}

/// The form's last row, whose first button Enter also presses.
fn buttons(ui: &mut Ui, label: &str, is_entered: bool, start: Option<impl FnOnce()>) -> ControlFlow<()> {
    match start {
        Some(start) if is_entered => {
            start();
            ControlFlow::Break(())
        }
        start => dialog::buttons(ui, label, start),
    }
}

fn rename(ui: &mut Ui, id: LeagueId, field: &mut NameField, shell: &mut Shell<'_>) -> ControlFlow<()> {
    let is_entered = field.show(ui);
    let start = field.name().map(|name| move || shell.ask(CollectionsCommand::Rename(id, name).into()));
    buttons(ui, say!("button-rename"), is_entered, start)
}

impl ImportForm {
    pub fn new(source: Source, into: Option<LeagueId>) -> ImportForm {
        let name = NameField::new(source.suggested_name());
        ImportForm { source: Some(source), into, name, collections: Query::default() }
    }

    fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let read = self.collections.get(shell.backend, (), |store, ()| store.collections(LISTED));
        let Some((source, collections)) = self.source.as_ref().zip(read) else { return ControlFlow::Continue(()) };
        ui.label(source.title().offer());
        let row_of = |id: Option<LeagueId>| collections.iter().find(|row| Some(row.id) == id);
        if !collections.is_empty() {
            let choices = std::iter::once(None).chain(collections.iter().map(|row| Some(row.id)));
            fields::choice(ui, say!("collections-put-into"), &mut self.into, choices, |id| match row_of(*id) {
                Some(row) => say!("collections-into-known", name = row.settings.name, count = row.played),
                None => say!("collections-into-new").into(),
            });
        }
        let chosen = row_of(self.into).map(|row| row.settings.name.clone());
        let is_entered = chosen.is_none() && self.name.show(ui);
        if chosen.is_some() {
            fields::note(ui, say!("collections-no-duplicates"));
        } else if collections.iter().any(|row| same_name(&row.settings.name, self.name.text.trim())) {
            fields::note(ui, say!("collections-name-taken"));
        }
        let source = &mut self.source;
        let start = chosen.or(self.name.name()).map(|name| {
            move || {
                if let Some(source) = source.take() {
                    shell.ask(CollectionsCommand::Import(source, name).into());
                }
            }
        });
        buttons(ui, say!("collections-import"), is_entered, start)
    }
}
