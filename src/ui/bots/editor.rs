//! Editing a script: its draft, and the buttons that save it. The Bots tab and the workbench share them.

use std::sync::Arc;

use eframe::egui::{Key, Modifiers, RichText, Ui};
use strum::VariantArray;

use super::draft::Draft;
use super::source_pane::{Place, Problem, SourcePane};
use super::{Library, Owner};
use crate::analysis::check::{CheckReport, Severity};
use crate::formats::bot_source;
use crate::players::Program;
use crate::players::script::{BuildError, Runtime, Script};
use crate::store::{Bot, BotId, Version};
use crate::ui::workbench::WorkbenchCommand;
use crate::ui::{Backend, Command, Shell, theme, widgets};

impl Draft {
    fn save(&mut self, shell: &mut Shell<'_>) {
        if let [only] = &mut self.files[..] {
            only.text = bot_source::from_paste(&only.text).into();
        }
        shell.ask(Command::SaveDraft(self.clone().into()));
    }
}

/// The Save button and its shortcut. Returns whether it was used.
fn offer_save(ui: &mut Ui, enabled: bool) -> bool {
    let button = ui.add_enabled_ui(enabled, |ui| widgets::primary_button(ui, say!("button-save"))).inner;
    button.on_hover_text("Ctrl+S").clicked()
        || (enabled && ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::S)))
}

fn choose_runtime(ui: &mut Ui, runtime: &mut Runtime) -> bool {
    let name = |runtime: &Runtime| runtime.title().to_owned();
    widgets::choose(ui, say!("bots-runtime"), 136.0, runtime, Runtime::VARIANTS.iter().copied(), name)
}

fn faults_of(report: Option<&CheckReport>) -> Vec<Place> {
    let faults =
        report.iter().flat_map(|report| &report.findings).filter(|finding| finding.severity == Severity::Fault);
    faults.filter_map(|finding| Some(Place { file: finding.file.clone(), line: finding.line? })).collect()
}

impl Library {
    /// The newest first.
    pub fn versions_of(&mut self, bot: BotId, backend: &Backend) -> Option<Arc<Vec<Version>>> {
        self.versions.get(backend, bot, |store, bot| store.versions(bot))
    }

    pub fn source_pane(&mut self, bot: BotId) -> &mut SourcePane {
        self.panes.entry(Owner::Bot(bot)).or_default()
    }

    pub fn is_edited(&self, bot: BotId) -> bool {
        self.drafts.iter().any(|draft| draft.bot == Some(bot))
    }

    /// Returns whether there were edits to save.
    pub fn save_edits(&mut self, bot: &Bot, shell: &mut Shell<'_>) -> bool {
        let Some(draft) = self.drafts.iter_mut().find(|draft| draft.bot == Some(bot.id)) else { return false };
        // The bot may have been renamed, and a save goes by the name.
        draft.name.clone_from(&bot.name);
        draft.save(shell);
        true
    }

    pub fn revert(&mut self, bot: BotId) {
        self.drafts.retain(|draft| draft.bot != Some(bot));
        self.source_pane(bot).build_error = None;
    }

    /// An error is shown under the draft's text, with the caret on its line.
    pub fn end_build(&mut self, draft: &Draft, error: Option<BuildError>) {
        let pane = self.panes.entry(Owner::of(draft)).or_default();
        if let Some(BuildError { file, line: Some(line), .. }) = &error {
            pane.go_to(Place { file: Some(file.clone()), line: *line });
        }
        pane.build_error = error;
    }

    /// Of a house bot. It joins the library, and opens in the workbench.
    pub fn offer_copy(&self, ui: &mut Ui, bot: &Bot, program: &Program, shell: &mut Shell<'_>) {
        if widgets::primary_button(ui, say!("bots-make-copy")).clicked() {
            let name = self.free_name(&say!("bots-name-of-copy", name = bot.name), bot.game, shell.bots);
            shell.ask(Command::Workbench(WorkbenchCommand::Copy(bot.game, name, program.clone().into())));
        }
    }

    /// The text of a bot's newest version, or of its draft.
    pub fn show_source(&mut self, ui: &mut Ui, bot: &Bot, version: &Version, script: &Script, crash: Option<&Problem>) {
        let place = self.drafts.iter().position(|draft| draft.bot == Some(bot.id));
        let mut draft = place.map_or_else(|| Draft::of(bot, script), |place| self.drafts.remove(place));
        draft.name.clone_from(&bot.name);
        let mut faults = faults_of(version.report.as_ref());
        faults.extend(crash.and_then(|crash| crash.places.first()).map(|(_, place)| place.clone()));
        // An edit may have moved the lines.
        faults.retain(|_| place.is_none());
        let pane = self.source_pane(bot.id);
        let edit = pane.show(ui, &draft.files, !bot.house, &faults, crash);
        let is_changed = edit.is_some();
        edit.inspect(|&(file, text)| draft.files[file].text = text.into());
        if (is_changed || place.is_some()) && draft.differs_from(script) {
            self.drafts.insert(place.unwrap_or(self.drafts.len()), draft);
        } else {
            pane.build_error = None;
        }
    }

    pub(super) fn show_new(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let game = self.game;
        let mut discarded = false;
        let Some(draft) = self.drafts.iter_mut().find(|draft| Some(&draft.key) == self.new_on_show.as_ref()) else {
            return;
        };
        draft.game = game;
        let taken = super::is_taken(&draft.name, game, shell.bots);
        let tools = |ui: &mut Ui, draft: &mut Draft| {
            if offer_save(ui, !taken) {
                draft.save(shell);
                draft.saved_as = Some(draft.name.clone());
            }
            discarded = ui.button(say!("bots-discard")).clicked();
            choose_runtime(ui, &mut draft.base.runtime);
        };
        widgets::split_row(ui, draft, tools, |ui, draft| {
            drop(widgets::text_field(ui, say!("bots-bot-name"), ui.available_width(), &mut draft.name))
        });
        if taken {
            ui.colored_label(theme::palette(ui).warning, say!("bots-name-taken"));
        }
        let pane = self.panes.entry(Owner::of(draft)).or_default();
        if let Some((file, text)) = pane.show(ui, &draft.files, true, &[], None) {
            draft.files[file].text = text.into();
        }
        if discarded {
            let key = self.new_on_show.take();
            self.drafts.retain(|draft| Some(&draft.key) != key.as_ref());
        }
    }

    pub(super) fn show_stored(&mut self, ui: &mut Ui, bot: &Bot, version: &Version, shell: &mut Shell<'_>) {
        let Some(script) = version.program.script() else { return };
        let is_newest = self.older_version.is_none_or(|number| number == bot.version);
        let tools = |ui: &mut Ui, library: &mut Library| {
            if bot.house {
                library.offer_copy(ui, bot, &version.program, shell);
            } else if is_newest {
                library.show_saving(ui, bot, script, shell);
            } else if widgets::primary_button(ui, say!("bots-restore")).clicked() {
                shell.ask(Command::SaveBot {
                    game: bot.game,
                    name: bot.name.clone(),
                    program: version.program.clone(),
                });
            }
        };
        widgets::split_row(ui, self, tools, |ui, _| drop(widgets::cut_label(ui, RichText::new(&bot.name).heading())));
        if is_newest {
            self.show_source(ui, bot, version, script, None);
        } else {
            let pane = self.panes.entry(Owner::Older(bot.id, version.number)).or_default();
            pane.show(ui, &script.files(), false, &faults_of(version.report.as_ref()), None);
        }
    }

    /// From right to left.
    fn show_saving(&mut self, ui: &mut Ui, bot: &Bot, script: &Script, shell: &mut Shell<'_>) {
        if offer_save(ui, self.is_edited(bot.id)) {
            self.save_edits(bot, shell);
        }
        if self.is_edited(bot.id) && ui.button(say!("bots-revert")).clicked() {
            self.revert(bot.id);
        }
        let draft = self.drafts.iter_mut().find(|draft| draft.bot == Some(bot.id));
        let mut runtime = draft.as_ref().map_or(script.runtime, |draft| draft.base.runtime);
        if choose_runtime(ui, &mut runtime) {
            match draft {
                Some(draft) => draft.base.runtime = runtime,
                None => self.drafts.push(Draft::of(bot, &Script { runtime, ..script.clone() })),
            }
        }
    }
}
