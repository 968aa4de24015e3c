//! A bot's versions: notes, changes, the field and the rating curve.

mod actions;
mod changes;
mod curve;
mod field_form;
mod headline;
pub mod picker;
mod scores;

use eframe::egui::{self, Ui};

use super::backend::Query;
use super::views::Moment;
use super::widgets::{self, Edge};
use super::{Command, Shell};
use crate::desk::versions::{self, Entry, Story};
use crate::store::{Bot, BotId};
pub use actions::VersionsCommand;
use changes::Changes;
use field_form::FieldForm;
pub use headline::verdict_colour;
use scores::Scores;

/// Of the panel's width, for the version that is chosen. The curve has the rest.
const DETAILS_SHARE: f32 = 0.55;

#[derive(Default)]
pub struct VersionsPanel {
    story: Query<BotId, Story>,
    /// The bot on show, and its newest version. When that changes, the panel goes to the newest.
    subject: Option<(BotId, u32)>,
    chosen: u32,
    /// As typed, with the version that it is for. The store is a few frames behind.
    typed_note: Option<(u32, String)>,
    scores: Scores,
    changes: Option<Changes>,
    field_form: Option<FieldForm>,
}

impl VersionsPanel {
    pub fn show(&mut self, ui: &mut Ui, bot: &Bot, _moment: Option<Moment<'_>>, shell: &mut Shell<'_>) {
        let Some(story) = self.story.get(shell.backend, bot.id, versions::story) else { return };
        let subject = (bot.id, story.bot.version);
        let before = self.subject.replace(subject);
        if before != Some(subject) {
            self.chosen = story.bot.version;
        }
        if before.is_some_and(|(other, _)| other != bot.id) {
            self.typed_note = None;
            self.changes = None;
            self.field_form = None;
        }
        let Some(entry) = story.version(self.chosen) else { return };
        if headline::show(ui, &story, entry, shell) {
            self.field_form = Some(FieldForm::new(&story.field));
        }
        widgets::strip(ui, "version", Edge::Right, ui.available_width() * DETAILS_SHARE, |ui| {
            egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                self.show_chooser(ui, &story, entry, shell);
                self.show_note(ui, bot.id, entry, shell);
                entry.results.iter().for_each(|results| self.scores.show(ui, bot, results, shell));
                headline::offer_missing_games(ui, &story, entry, shell);
            });
        });
        self.chosen = curve::show(ui, &story, entry.number).unwrap_or(self.chosen);
        self.changes.take_if(|changes| !changes.show(ui, &story.bot, shell));
        self.field_form.take_if(|form| !form.show(ui, &story, shell));
    }

    fn show_chooser(&mut self, ui: &mut Ui, story: &Story, entry: &Entry, shell: &mut Shell<'_>) {
        let bot = &story.bot;
        let buttons = |ui: &mut Ui, panel: &mut &mut VersionsPanel| {
            let hint = say!("versions-page-go-back-hint", old = entry.number, new = bot.version + 1);
            if entry.hash != bot.hash
                && !bot.house
                && ui.button(say!("versions-page-go-back")).on_hover_text(hint).clicked()
            {
                shell.ask(Command::Versions(VersionsCommand::Restore(bot.id, entry.number)));
            }
            if entry.number > 1 && ui.button(say!("versions-page-show-changes")).clicked() {
                panel.changes = Some(Changes::of(entry.number));
            }
        };
        let title = |number: &u32| story.version(*number).map(title).unwrap_or_default();
        widgets::split_row(ui, &mut &mut *self, buttons, |ui, panel| {
            let numbers = story.versions.iter().map(|entry| entry.number);
            widgets::choose(ui, say!("versions-page-shown"), ui.available_width(), &mut panel.chosen, numbers, title);
        });
    }

    fn show_note(&mut self, ui: &mut Ui, bot: BotId, entry: &Entry, shell: &mut Shell<'_>) {
        let typed = self.typed_note.take().filter(|(number, _)| *number == entry.number);
        let was_typed = typed.is_some();
        let mut note = typed.map_or_else(|| entry.note.clone(), |(_, text)| text);
        let hint = entry
            .same_as
            .map_or(say!("versions-page-note-hint").into(), |number| say!("versions-page-same-as", number));
        let field = widgets::hinted_field(ui, say!("versions-page-note"), &hint, ui.available_width(), &mut note);
        if field.changed() {
            shell.ask(Command::Versions(VersionsCommand::SetNote(bot, entry.number, note.clone())));
        }
        if field.changed() || (was_typed && (field.has_focus() || note.trim() != entry.note)) {
            self.typed_note = Some((entry.number, note));
        }
    }
}

/// Such as "v3: +41 (+12 to +70)".
fn title(entry: &Entry) -> String {
    match entry.rating() {
        Some(rating) => say!("versions-page-title-rated", number = entry.number, rating),
        None if entry.has_fault => say!("versions-page-title-faulty", number = entry.number),
        None => format!("v{}", entry.number),
    }
}
