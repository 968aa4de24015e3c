//! One entrant: what the organizer can do about them, and their uploads.

use eframe::egui::{Button, Label, RichText, Ui};

use super::commands::NightCommand;
use super::entrant_dialogs::Dialog;
use super::upload::UploadPane;
use crate::analysis::copies::Likeness;
use crate::store::nights::{EntrantId, Night, NightEntrant, Upload, UploadId};
use crate::ui::backend::Query;
use crate::ui::{Command, Shell, theme, widgets, wording};

#[derive(Default)]
pub struct EntrantPane {
    uploads: Query<EntrantId, Vec<Upload>>,
    /// Without one of this entrant's, the newest is on show.
    older: Option<UploadId>,
    upload: UploadPane,
}

impl EntrantPane {
    /// Returns a dialog to open.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        night: &Night,
        entrant: &NightEntrant,
        copies: &[Likeness],
        shell: &mut Shell<'_>,
    ) -> Option<Dialog> {
        let mut dialog = None;
        let buttons = |ui: &mut Ui, shell: &mut Shell<'_>| dialog = show_buttons(ui, night, entrant, shell);
        widgets::split_row(ui, shell, buttons, |ui, _| {
            ui.add(Label::new(RichText::new(&entrant.name).size(theme::NAME_SIZE)).wrap());
        });
        ui.scope(|ui| show_warnings(ui, entrant, copies, shell));
        let Some(newest) = &entrant.newest else {
            widgets::empty_state(ui, say!("night-nothing-handed-in"), say!("night-nothing-handed-in-advice"), None);
            return dialog;
        };
        let mut uploads: Vec<&Upload> = vec![newest];
        let all = self.uploads.get(shell.backend, entrant.id, |store, id| store.uploads(id)).unwrap_or_default();
        uploads.extend(all.iter().filter(|upload| upload.version < newest.version));
        uploads.sort_by_key(|upload| std::cmp::Reverse(upload.version));
        let mut place = uploads.iter().position(|upload| Some(upload.id) == self.older).unwrap_or(0);
        let title = |&place: &usize| {
            let upload = uploads[place];
            let plays = entrant.playing.as_ref().is_some_and(|playing| playing.id == upload.id);
            let version = upload.version;
            if plays { say!("night-version-plays", version) } else { say!("night-version", version) }
        };
        ui.horizontal(|ui| {
            if widgets::choose(ui, say!("night-upload-label"), 170.0, &mut place, 0..uploads.len(), title) {
                self.older = (place > 0).then_some(uploads[place].id);
            }
            let upload = uploads[place];
            let facts = format!("{} · {}", upload.file_name, wording::date(upload.received));
            ui.add(Label::new(RichText::new(facts).small().weak()).wrap());
        });
        self.upload.show(ui, &entrant.name, uploads[place], shell);
        dialog
    }
}

/// From right to left.
fn show_buttons(ui: &mut Ui, night: &Night, entrant: &NightEntrant, shell: &mut Shell<'_>) -> Option<Dialog> {
    let NightEntrant { id, name, .. } = entrant;
    ui.spacing_mut().item_spacing.x = 4.0;
    if ui.button(say!("night-remove")).clicked() {
        let question = say!("night-remove-question", name);
        shell.ask(Command::Confirm {
            question,
            verb: say!("button-remove"),
            then: Box::new(NightCommand::Remove(*id).into()),
        });
    }
    let is_open = shell.room.open_for(night.id).is_some();
    let button = ui.add_enabled(is_open, Button::new(say!("night-new-link")));
    if button.on_hover_text(say!("night-new-link-hint")).on_disabled_hover_text(say!("night-open-room-first")).clicked()
    {
        let question = say!("night-new-link-question", name);
        let then = Box::new(NightCommand::Reissue(*id, name.clone()).into());
        shell.ask(Command::Confirm { question, verb: say!("night-new-link-verb"), then });
    }
    ui.button(say!("night-rename")).clicked().then(|| Dialog::Rename {
        entrant: *id,
        name: name.clone(),
        has_focus: false,
    })
}

fn show_warnings(ui: &mut Ui, entrant: &NightEntrant, copies: &[Likeness], shell: &mut Shell<'_>) {
    let warning = theme::palette(ui).warning;
    if !entrant.is_approved {
        ui.horizontal(|ui| {
            if widgets::primary_button(ui, say!("night-approve")).clicked() {
                shell.ask(NightCommand::Approve(vec![entrant.id]).into());
            }
            ui.add(Label::new(RichText::new(say!("night-approve-note")).color(warning)).wrap());
        });
    }
    if let Some(why) = &entrant.left_out {
        ui.add(Label::new(RichText::new(why.to_string()).color(warning)).wrap());
    }
    if let Some(likeness) = copies.iter().find(|likeness| likeness.names.contains(&entrant.name)) {
        ui.add(Label::new(RichText::new(likeness.to_string()).color(warning)).wrap());
    }
}
