//! One upload: its verdict, the compiler's output and its source.

use eframe::egui::{self, Id, Label, RichText, Ui};

use super::commands::NightCommand;
use crate::desk::uploads;
use crate::store::nights::{Upload, UploadId, UploadState};
use crate::store::{self, Store};
use crate::ui::code_editor::CodeEditor;
use crate::ui::job::Job;
use crate::ui::{Command, Shell, theme, widgets, wording};

/// Of the height that is left. The source has the rest.
const VERDICT_SHARE: f32 = 0.42;
/// More would take long to lay out in each frame.
const LONGEST_OUTPUT: usize = 20_000;

/// Each with its path in the upload.
pub type Files = Vec<(String, String)>;

pub fn read_files(store: &Store, upload: &Upload) -> store::Result<Files> {
    Ok(uploads::source_files(&upload.file_name, &store.upload_bytes(upload.id)?))
}

#[derive(Default)]
pub struct UploadPane {
    source: Option<Source>,
}

/// An upload never changes, so it is unpacked once.
struct Source {
    upload: UploadId,
    reading: Job<Files>,
    files: Option<Files>,
    /// With the place of its file.
    editor: Option<(usize, CodeEditor)>,
}

impl UploadPane {
    pub fn show(&mut self, ui: &mut Ui, name: &str, upload: &Upload, shell: &mut Shell<'_>) {
        let area = egui::ScrollArea::vertical().id_salt(upload.id.0).max_height(ui.available_height() * VERDICT_SHARE);
        area.auto_shrink([false, true]).show(ui, |ui| show_verdict(ui, name, upload, shell));
        self.source.take_if(|source| source.upload != upload.id);
        let source = self.source.get_or_insert_with(|| Source::read(ui, upload.clone(), shell));
        source.files = source.reading.take_report().or(source.files.take());
        let trial = |ui: &mut Ui, _: &mut Source| {
            if ui.add_enabled(upload.has_trial, egui::Button::new(say!("night-watch-trial"))).clicked() {
                shell.ask(NightCommand::WatchTrial(upload.id).into());
            }
        };
        widgets::split_row(ui, source, trial, |ui, source| source.choose_file(ui));
        if let Some((_, editor)) = &mut source.editor {
            editor.show(ui, Id::unique("entrant's source"), false, &[]);
        }
    }
}

impl Source {
    fn read(ui: &Ui, upload: Upload, shell: &Shell<'_>) -> Source {
        let id = upload.id;
        let reading = Job::start(shell.backend, ui.ctx(), move |store, _, report| {
            report(read_files(store, &upload)?);
            Ok(())
        });
        Source { upload: id, reading, files: None, editor: None }
    }

    fn choose_file(&mut self, ui: &mut Ui) {
        let Some(files) = &self.files else { return };
        let mut place = self.editor.as_ref().map_or(0, |(place, _)| *place);
        ui.weak(if files.is_empty() { say!("night-no-source") } else { say!("night-source") });
        if files.len() > 1 {
            widgets::choose(ui, say!("night-source-file"), ui.available_width(), &mut place, 0..files.len(), |&at| {
                files[at].0.clone()
            });
        }
        if self.editor.as_ref().is_none_or(|(shown, _)| *shown != place) {
            self.editor = files.get(place).map(|(name, text)| (place, CodeEditor::new(name, text)));
        }
    }
}

fn show_verdict(ui: &mut Ui, name: &str, upload: &Upload, shell: &mut Shell<'_>) {
    let palette = theme::palette(ui);
    let colour = match upload.state {
        UploadState::Waiting => palette.muted,
        UploadState::NeedsApproval => palette.warning,
        UploadState::Ready => palette.good,
        UploadState::Broken => palette.bad,
    };
    ui.spacing_mut().item_spacing.y = 4.0;
    let vetting = upload.vetting.as_ref().filter(|_| upload.state != UploadState::Waiting);
    let summary = vetting.map_or(say!("night-upload-waits").into(), |vetting| wording::sentence(&vetting.summary()));
    ui.add(Label::new(RichText::new(summary).color(colour)).wrap().selectable(true));
    if upload.state == UploadState::NeedsApproval && widgets::primary_button(ui, say!("night-approve-upload")).clicked()
    {
        let question = say!("night-approve-upload-question", version = upload.version, name);
        let then = Box::new(NightCommand::ApproveUpload(upload.id).into());
        shell.ask(Command::Confirm { question, verb: say!("night-approve-upload-verb"), then });
    }
    let Some(vetting) = vetting else { return };
    for detail in vetting.details() {
        ui.add(Label::new(RichText::new(wording::sentence(&detail)).small().weak()).wrap().selectable(true));
    }
    if let Some(output) = vetting.compiler_output() {
        ui.weak(say!("night-compiler-said"));
        egui::Frame::new().fill(palette.sunken).corner_radius(6).inner_margin(8).show(ui, |ui| {
            ui.take_available_width();
            ui.add(Label::new(RichText::new(format!("{output:.LONGEST_OUTPUT$}")).monospace()).wrap().selectable(true));
        });
    }
}
