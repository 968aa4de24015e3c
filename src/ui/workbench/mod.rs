//! The Workbench tab: a bot's code beside the board, and what came of it under the board.

mod actions;
mod code;
mod findings;
mod pages;
mod question;
mod trial;
mod trial_form;

use eframe::egui::Ui;

use super::arena::{Arena, Replay};
use super::bots::Library;
use super::following::Following;
use super::test_positions::PositionsPanel;
use super::tuning::TuningPanel;
use super::versions::VersionsPanel;
use super::widgets::{self, Edge};
use super::{Command, Shell, theme};
use crate::desk::workbench::TrialGame;
use crate::store::{Bot, BotId};
pub use actions::{ShownGame, WorkbenchCommand};
pub use code::keys;
use pages::Page;
use question::Question;
use trial::Trials;

/// What a new version does as soon as it is saved.
#[derive(Clone, Copy, PartialEq)]
enum Rerun {
    Ask,
    Play,
}

/// The bot that is worked on, and what is on its board.
struct Subject {
    bot: BotId,
    /// The newest that has been seen.
    version: u32,
    was_listed: bool,
    choice: TrialGame,
    rerun: Rerun,
    is_rerun_due: bool,
    trials: Trials,
    question: Option<Question>,
}

/// How much of the room each resizable part takes.
struct Shares {
    code: f32,
    pages: f32,
}

impl Default for Shares {
    fn default() -> Self {
        Shares { code: 0.45, pages: 0.37 }
    }
}

#[derive(Default)]
pub struct Workbench {
    pub following: Following,
    pub positions: PositionsPanel,
    pub versions: VersionsPanel,
    pub tuning: TuningPanel,
    subject: Option<Subject>,
    stage: Arena,
    pages: pages::Pages,
    sources: code::ProgramSources,
    shares: Shares,
}

impl Subject {
    fn rerun(&mut self, ui: &Ui, stage: &mut Arena, shell: &mut Shell<'_>) {
        match self.rerun {
            Rerun::Ask => self.question = Question::ask(ui, self, stage, shell),
            Rerun::Play => shell.ask(Command::Workbench(WorkbenchCommand::Play(self.bot, self.choice.clone().into()))),
        }
    }
}

impl Workbench {
    pub fn bot(&self) -> Option<BotId> {
        self.subject.as_ref().map(|subject| subject.bot)
    }

    /// What is on the board stays, unless it is another bot's.
    fn take_up(&mut self, bot: &Bot, library: &[Bot]) -> Option<&mut Subject> {
        if self.bot() != Some(bot.id) {
            let choice = TrialGame::usual(bot.game, library)?;
            self.stage.put_on(Replay::new(Replay::UNSTORED, choice.empty_sheet(bot.game)).ok()?);
            self.subject = Some(Subject {
                bot: bot.id,
                version: bot.version,
                was_listed: false,
                choice,
                rerun: Rerun::Play,
                is_rerun_due: false,
                trials: Trials::default(),
                question: None,
            });
        }
        self.subject.as_mut()
    }

    pub fn show(&mut self, ui: &mut Ui, library: &mut Library, shell: &mut Shell<'_>) {
        let bots = shell.bots;
        let chosen = bots.iter().find(|bot| Some(bot.id) == self.bot());
        // The list lags a moment behind a bot that has just been made.
        if chosen.is_none() && self.subject.as_ref().is_some_and(|subject| !subject.was_listed) {
            return;
        }
        let Some(bot) = chosen.or_else(|| library.current(bots)) else { return };
        if self.take_up(bot, bots).is_none() {
            return;
        }
        self.keep_up(ui, bot, shell);
        let mut share = self.shares.code;
        widgets::resizable_strip(
            ui,
            || say!("workbench-width-of-code"),
            Edge::Left,
            &mut share,
            |ui| {
                theme::card(ui).inner_margin(8).show(ui, |ui| {
                    ui.take_available_space();
                    self.show_code(ui, bot, library, shell);
                });
            },
        );
        self.shares.code = share;
        let mut share = self.shares.pages;
        let from_pages = widgets::resizable_strip(
            ui,
            || say!("workbench-height-of-results"),
            Edge::Bottom,
            &mut share,
            |ui| {
                let card = theme::card(ui).inner_margin(6).show(ui, |ui| {
                    ui.take_available_space();
                    self.show_pages(ui, bot, library, shell)
                });
                card.inner
            },
        );
        self.shares.pages = share;
        self.stage.show_transport(ui);
        let width = (ui.available_width() - ui.available_height() - theme::GAP).clamp(240.0, 360.0);
        let from_form = widgets::strip(ui, "trial", Edge::Right, width, |ui| self.show_trial_form(ui, bot, shell));
        self.pass_answers_to_view();
        self.stage.show_board(ui, from_pages.or(from_form), shell);
    }

    /// With the game that is being played, the answer that is awaited, and a new version from anywhere.
    fn keep_up(&mut self, ui: &Ui, bot: &Bot, shell: &mut Shell<'_>) {
        let Some(subject) = &mut self.subject else { return };
        subject.was_listed = true;
        subject.trials.put_on_board(ui, &mut self.stage, shell);
        self.stage.advance(ui);
        subject.trials.keep_place(&mut self.stage);
        if std::mem::take(&mut subject.is_rerun_due) || bot.version > subject.version {
            subject.version = subject.version.max(bot.version);
            subject.rerun(ui, &mut self.stage, shell);
        }
        subject.question.iter_mut().for_each(Question::collect);
    }

    fn pass_answers_to_view(&mut self) {
        let Some((replay, playback, view)) = self.stage.parts() else { return };
        let moment = playback.moment(replay);
        let question = self.subject.as_ref().and_then(|subject| subject.question_at(moment));
        let mut suggestions = question.map(|question| question.suggestions(replay)).unwrap_or_default();
        match self.pages.shown {
            Page::Tune => suggestions.extend(self.tuning.suggestions()),
            Page::Positions if question.is_none() => suggestions = self.positions.suggestions(moment),
            _ => {}
        }
        view.show_answer_log(question.and_then(|question| Some((question.side, question.log()?.lines))));
        view.show_suggestions(&suggestions);
    }
}
