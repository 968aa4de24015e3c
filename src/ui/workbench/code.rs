//! Left of the board: the bot's code, under the buttons that save and run it.

use eframe::egui::{Key, Modifiers, RichText, Ui};

use super::{Rerun, Workbench};
use crate::desk::workbench::sources_at;
use crate::players::script::SourceFile;
use crate::referee::Verdict;
use crate::store::{Bot, BotId, Version};
use crate::ui::bots::{Library, Place, Problem};
use crate::ui::job::Job;
use crate::ui::{Command, Shell, theme, widgets};

fn shortcuts() -> [(&'static str, &'static str); 3] {
    [
        ("F5", say!("workbench-key-play")),
        ("Ctrl+Enter", say!("workbench-key-ask")),
        ("Ctrl+S", say!("workbench-key-save")),
    ]
}

/// For the Help menu.
pub fn keys() -> Vec<(&'static str, &'static str)> {
    shortcuts().into()
}

/// The files of a bot that is no script, read once for each version.
#[derive(Default)]
pub struct ProgramSources {
    version: Option<(BotId, u32)>,
    reading: Option<Job<Vec<SourceFile>>>,
    files: Option<Vec<SourceFile>>,
}

impl ProgramSources {
    fn get(&mut self, ui: &Ui, bot: &Bot, shell: &Shell<'_>) -> Option<&[SourceFile]> {
        let wanted = (bot.id, bot.version);
        if self.version.replace(wanted) != Some(wanted) {
            let path = bot.path.clone();
            let job = Job::start(shell.backend, ui.ctx(), move |_, _, report| {
                report(path.as_deref().map(sources_at).unwrap_or_default());
                Ok(())
            });
            self.reading = Some(job);
            self.files = None;
        }
        self.files = self.reading.as_mut()?.take_report().or(self.files.take());
        self.files.as_deref()
    }
}

fn problem_of(verdict: &Verdict) -> Option<Problem> {
    let forfeit = verdict.forfeit.as_ref()?;
    let places = Place::of_stack(&forfeit.stack, forfeit.line.map(|line| Place { file: None, line }));
    Some(Problem { message: verdict.detail.to_string(), places })
}

impl Workbench {
    pub(super) fn show_code(&mut self, ui: &mut Ui, bot: &Bot, library: &mut Library, shell: &mut Shell<'_>) {
        let versions = library.versions_of(bot.id, shell.backend);
        let Some(newest) = versions.as_ref().and_then(|versions| versions.first()) else { return };
        let buttons = |ui: &mut Ui, shell: &mut Shell<'_>| self.show_buttons(ui, bot, newest, library, shell);
        widgets::split_row(ui, shell, buttons, |ui, shell| choose_bot(ui, bot, shell));
        self.following.show_status(ui, bot, library.is_edited(bot.id), shell);
        let crash = self.crash();
        if let Some(script) = newest.program.script() {
            return library.show_source(ui, bot, newest, script, crash.as_ref());
        }
        match self.sources.get(ui, bot, shell) {
            None => {}
            Some([]) => {
                if let Some(crash) = crash {
                    ui.colored_label(theme::palette(ui).bad, crash.message);
                }
                let advice = say!("workbench-no-code-advice");
                if widgets::empty_state(ui, say!("workbench-no-code"), advice, Some(say!("workbench-show-settings"))) {
                    shell.ask(Command::ShowBot(bot.game, bot.id));
                    shell.ask(Command::Show(crate::ui::command::Tab::Bots));
                }
            }
            Some(files) => {
                let faults =
                    Vec::from_iter(crash.iter().flat_map(|crash| crash.places.first()).map(|(_, at)| at.clone()));
                library.source_pane(bot.id).show(ui, files, false, &faults, crash.as_ref());
            }
        }
    }

    /// Of the answer in the position on show, or else of the game.
    fn crash(&self) -> Option<Problem> {
        let subject = self.subject.as_ref()?;
        let moment = self.stage.moment()?;
        match subject.question_at(moment) {
            Some(question) => problem_of(question.verdict()?),
            None => {
                subject.trials.forfeit(moment.replay, subject.version).and(problem_of(moment.replay.verdict.as_ref()?))
            }
        }
    }

    /// From right to left.
    fn show_buttons(&mut self, ui: &mut Ui, bot: &Bot, newest: &Version, library: &mut Library, shell: &mut Shell<'_>) {
        let Some(subject) = &mut self.subject else { return };
        let is_pressed = |ui: &Ui, modifiers, key| ui.input_mut(|input| input.consume_key(modifiers, key));
        ui.spacing_mut().item_spacing.x = 4.0;
        let mut wanted = is_pressed(ui, Modifiers::COMMAND, Key::S).then_some(subject.rerun);
        let [play, ask, save] = shortcuts().map(|(key, what)| say!("workbench-hint-with-key", what, key));
        for (rerun, label, hint, modifiers, key) in [
            (Rerun::Play, say!("workbench-play"), play, Modifiers::NONE, Key::F5),
            (Rerun::Ask, say!("workbench-ask"), ask, Modifiers::COMMAND, Key::Enter),
        ] {
            let is_primary = rerun == subject.rerun && !bot.house;
            let button = if is_primary { widgets::primary_button(ui, label) } else { ui.button(label) };
            if button.on_hover_text(hint).clicked() || is_pressed(ui, modifiers, key) {
                wanted = Some(rerun);
            }
        }
        if bot.house {
            library.offer_copy(ui, bot, &newest.program, shell);
        } else if library.is_edited(bot.id) {
            wanted = wanted.or(ui.button(say!("button-save")).on_hover_text(save).clicked().then_some(subject.rerun));
            if ui.button(say!("workbench-revert")).on_hover_text(say!("workbench-revert-hint")).clicked() {
                library.revert(bot.id);
            }
        } else {
            ui.add_space(theme::GAP / 2.0);
            ui.label(RichText::new(say!("workbench-saved-as", version = bot.version)).small().weak());
            ui.add_space(theme::GAP / 2.0);
        }
        if let Some(rerun) = wanted {
            subject.rerun = rerun;
            if !library.save_edits(bot, shell) {
                subject.rerun(ui, &mut self.stage, shell);
            }
        }
    }
}

fn choose_bot(ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) {
    let mut chosen = bot;
    let listed = shell.bots.iter().filter(|other| !other.house || other.game == bot.game);
    let name = |other: &&Bot| match other.game == bot.game {
        true => other.name.clone(),
        false => say!("workbench-bot-of-game", name = other.name, game = other.game.title()),
    };
    if widgets::choose(ui, say!("workbench-bot"), ui.available_width().min(280.0), &mut chosen, listed, name) {
        shell.ask(Command::Work(chosen.id, None));
    }
}
