//! The bot's answer in one position of the game on the board, beside what was played there.

use std::sync::atomic::{AtomicU64, Ordering};

use eframe::egui::{RichText, Ui};

use super::Subject;
use crate::analysis::ask::{Adviser, Answer};
use crate::games::Side;
use crate::players::TimeControl;
use crate::referee::Verdict;
use crate::system::language;
use crate::ui::arena::{AnswerLog, Arena, Replay};
use crate::ui::job::Job;
use crate::ui::views::{Intent, Moment};
use crate::ui::{Command, Shell, theme, widgets, wording};

static NEXT_KEY: AtomicU64 = AtomicU64::new(0);

pub struct Question {
    key: u64,
    /// See [`Moment::place`].
    place: (u64, usize),
    pub side: Side,
    version: u32,
    job: Job<Answer>,
    answer: Option<Answer>,
}

/// After how many turns to ask. If the bot's own turn is on show, it is that turn which is meant.
fn turns_before_question(moment: Moment<'_>, side: Option<Side>) -> Option<usize> {
    let is_open = |turns: &usize| moment.replay.position(*turns).ending().is_none();
    let is_own = |turns: &usize| side.is_none_or(|side| moment.replay.position(*turns).side_to_move() == side);
    let latest_first = || (0..=moment.reached()).rev().filter(is_open);
    let later = || (moment.reached()..=moment.replay.turns()).filter(is_open);
    latest_first().find(is_own).or_else(|| later().find(is_own)).or_else(|| latest_first().next())
}

impl Subject {
    pub(super) fn question_at(&self, moment: Moment<'_>) -> Option<&Question> {
        self.question.as_ref().filter(|question| question.place == moment.place())
    }
}

impl Question {
    /// Pauses the replay in the position that is asked about.
    pub(super) fn ask(ui: &Ui, subject: &Subject, stage: &mut Arena, shell: &mut Shell<'_>) -> Option<Question> {
        let side = subject.trials.side().filter(|_| !stage.is_branch());
        let (replay, playback, _) = stage.parts()?;
        let Some(turns) = turns_before_question(playback.moment(replay), side) else {
            shell.ask(Command::Inform(say!("workbench-game-over").into()));
            return None;
        };
        playback.seek(turns as f64, replay);
        let bot = subject.bot;
        let ms = if let TimeControl::PerMove { ms } = subject.choice.time { ms } else { widgets::USUAL_MOVE_MS };
        let side = replay.position(turns).side_to_move();
        let sheet = replay.sheet_after(turns);
        let job = Job::start(shell.backend, ui.ctx(), move |store, waiter, report| {
            report(Adviser::new(store.entrant(bot)?, ms).ask(&sheet, turns, side, waiter)?);
            Ok(())
        });
        let key = NEXT_KEY.fetch_add(1, Ordering::Relaxed);
        Some(Question { key, place: (replay.key, turns), side, version: subject.version, job, answer: None })
    }

    pub fn collect(&mut self) {
        self.answer = self.job.take_report().or(self.answer.take());
    }

    fn played_before<'a>(&self, replay: &'a Replay) -> Option<&'a String> {
        replay.sheet.turns.get(self.place.1).map(|turn| &turn.action)
    }

    pub fn suggestions(&self, replay: &Replay) -> Vec<(String, String)> {
        let Some(Answer::Played(turn)) = &self.answer else { return Vec::new() };
        let before = self.played_before(replay).filter(|action| **action != turn.action);
        let before = before.map(|action| (say!("workbench-label-before").to_owned(), action.clone()));
        [(format!("v{}", self.version), turn.action.clone())].into_iter().chain(before).collect()
    }

    pub fn log(&self) -> Option<AnswerLog<'_>> {
        let lines = match self.answer.as_ref()? {
            Answer::Played(turn) => &turn.log,
            Answer::Ended(verdict) => &verdict.forfeit.as_ref()?.log,
        };
        Some(AnswerLog { key: self.key, turn: self.place.1, lines })
    }

    /// If it gave no move.
    pub fn verdict(&self) -> Option<&Verdict> {
        if let Some(Answer::Ended(verdict)) = &self.answer { Some(verdict) } else { None }
    }

    pub fn show(&self, ui: &mut Ui, moment: Moment<'_>) -> Option<Intent> {
        let version = self.version;
        let turn = match &self.answer {
            Some(Answer::Played(turn)) => turn,
            Some(Answer::Ended(verdict)) => {
                let text = say!("workbench-no-move", version);
                ui.colored_label(theme::palette(ui).bad, text).on_hover_text(verdict.detail.to_string());
                return None;
            }
            None => {
                ui.weak(if self.job.is_running {
                    say!("workbench-thinking", version)
                } else {
                    say!("workbench-no-answer").into()
                });
                return None;
            }
        };
        let describe = |action: &str| moment.position().label(action, moment.notation);
        ui.label(say!("workbench-plays", version, action = describe(&turn.action)));
        let before = self.played_before(moment.replay).map(|action| match *action == turn.action {
            true => say!("workbench-same-move").into(),
            false => say!("workbench-move-before", action = describe(action)),
        });
        let took = say!("workbench-took", time = wording::thinking_time(turn.ms));
        ui.label(RichText::new(language::sentences(before.into_iter().chain([took]))).small().weak());
        ui.link(RichText::new(say!("workbench-try-move")).small()).clicked().then(|| Intent::Play(turn.action.clone()))
    }
}
