//! The review of the game on show: getting it, and the mistake that is looked at.

mod mistake_card;
mod page;
mod retry;
mod summary;

use eframe::egui::{Context, Ui};

use super::side_panel::Page;
use super::{Arena, Replay};
use crate::analysis::advantage::Advantage;
use crate::analysis::review::{Mistake, Review};
use crate::desk::reviews;
use crate::store::{BotId, GameId};
use crate::ui::Shell;
use crate::ui::backend::Query;
use crate::ui::job::Job;
use crate::ui::views::Comparison;
use retry::Retry;

const USUAL_JUDGE_MS: u64 = 200;

enum Report {
    SoFar(Review),
    Whole(Review),
}

pub struct Reviewing {
    /// `None` is the built-in one.
    judge: Option<BotId>,
    ms: u64,
    /// The key of the replay that all below belongs to.
    game: Option<u64>,
    review: Option<Review>,
    stored: Query<GameId, Option<Review>>,
    job: Option<Job<Report>>,
    /// The turn of the mistake that is looked at.
    pub focus: Option<usize>,
    retry: Option<Retry>,
}

impl Default for Reviewing {
    fn default() -> Self {
        Reviewing {
            judge: None,
            ms: USUAL_JUDGE_MS,
            game: None,
            review: None,
            stored: Query::default(),
            job: None,
            focus: None,
            retry: None,
        }
    }
}

fn stored_id(game: &Replay) -> Option<GameId> {
    Some(game.id).filter(|&id| id != Replay::UNSTORED && game.verdict.is_some())
}

impl Reviewing {
    /// Forgets all but the choice of a judge.
    pub fn turn_to(&mut self, game: &Replay) {
        if self.game != Some(game.key) {
            *self = Reviewing { judge: self.judge, ms: self.ms, game: Some(game.key), ..Reviewing::default() };
        }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    /// Each with its turn, in the order of the game.
    pub fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Mistake)> {
        let turns = self.review.as_ref().map_or(&[][..], |review| &review.turns);
        turns.iter().enumerate().filter_map(|(turn, review)| Some((turn, review.mistake.as_ref()?)))
    }

    fn focused(&self) -> Option<(usize, &Mistake)> {
        let turn = self.focus?;
        Some((turn, self.review.as_ref()?.turns.get(turn)?.mistake.as_ref()?))
    }

    /// If `branch` plays out one of the two lines of the mistake that is looked at.
    pub fn advantage_of_line(&self, branch: &Replay) -> Option<Advantage> {
        let (turn, mistake) = self.focused().filter(|_| self.retry.is_none())?;
        let actions = branch.sheet.turns.get(turn..)?.iter().map(|turn| &turn.action);
        [&mistake.better, &mistake.played].into_iter().find(|line| actions.clone().eq(&line.actions))?.advantage
    }

    /// A judge of another game, which was chosen earlier, gives way to the built-in one.
    fn chosen_judge(&self, game: &Replay, shell: &Shell<'_>) -> Option<(BotId, u64)> {
        let bot = shell.bots.iter().find(|bot| Some(bot.id) == self.judge && bot.game == game.sheet.game)?;
        Some((bot.id, self.ms))
    }

    fn begin(&mut self, game: &Replay, context: &Context, shell: &Shell<'_>) {
        let id = stored_id(game);
        let sheet = game.sheet.clone();
        let judge = self.chosen_judge(game, shell);
        self.review = None;
        self.retry = None;
        self.job = Some(Job::start(shell.backend, context, move |store, waiter, report| {
            let mut so_far = |review: &Review| report(Report::SoFar(review.clone()));
            report(Report::Whole(reviews::review(store, id, &sheet, judge, waiter, &mut so_far)?));
            Ok(())
        }));
    }

    /// Half a review would pass for a whole one, so the stored one comes back, or none.
    fn abandon(&mut self) {
        self.job = None;
        self.review = None;
        self.retry = None;
        self.focus = None;
    }

    fn collect(&mut self) {
        while let Some(job) = &mut self.job {
            match job.take_report() {
                Some(Report::SoFar(review)) => self.review = Some(review),
                Some(Report::Whole(review)) => {
                    self.review = Some(review);
                    self.job = None;
                }
                None if job.is_running => return,
                None => self.abandon(),
            }
        }
    }

    /// Returns whether a stored review has just arrived.
    fn load(&mut self, game: &Replay, context: &Context, shell: &Shell<'_>) -> bool {
        let Some(id) = stored_id(game).filter(|_| self.review.is_none() && self.job.is_none()) else { return false };
        let Some(stored) = self.stored.get(shell.backend, id, reviews::stored) else { return false };
        self.review = Option::as_ref(&stored).filter(|review| review.turns.len() == game.turns()).cloned();
        // The game was opened at a mistake, whose review is gone.
        if self.review.is_none() && self.focus.is_some() {
            self.begin(game, context, shell);
        }
        self.review.is_some()
    }
}

impl Arena {
    /// Of the game on show, also while a branch of it is.
    pub fn review(&self) -> Option<&Review> {
        self.reviewing.review().filter(|_| !self.is_person_playing())
    }

    /// Stops before this turn of the game, and draws what was played against what was better.
    pub fn show_mistake(&mut self, turn: usize) {
        self.stop_before(turn);
        self.reviewing.focus = Some(turn);
        self.reviewing.retry = None;
        self.side_panel.page = Page::Review;
    }

    /// The turn whose better move must not be shown, since the user is looking for it.
    pub fn reviewed_hidden_turn(&self) -> Option<usize> {
        self.reviewing.focus.filter(|_| self.reviewing.retry.is_some())
    }

    fn stop_before(&mut self, turn: usize) {
        self.leave_branch();
        self.following = None;
        if let Some((replay, _)) = &self.shown {
            self.playback.seek(turn as f64, replay);
        }
    }

    fn is_at_mistake(&self) -> bool {
        let is_still = !self.playback.playing && !self.is_branch();
        is_still && self.reviewing.focus.is_some_and(|turn| self.playback.at == turn as f64)
    }

    pub(super) fn comparison(&self) -> Option<Comparison> {
        let (turn, mistake) = self.reviewing.focused().filter(|_| self.is_at_mistake())?;
        let better = mistake.better.actions.first().filter(|_| self.reviewing.retry.is_none()).cloned();
        Some(Comparison { played: self.game()?.sheet.turns.get(turn)?.action.clone(), better })
    }

    pub(super) fn keep_up_review(&mut self, ui: &Ui, shell: &Shell<'_>) {
        let Some(game) = Arena::game_of(&self.shown, &self.trunk) else { return };
        self.reviewing.turn_to(game);
        self.reviewing.collect();
        self.reviewing.retry.iter_mut().for_each(Retry::collect);
        if self.reviewing.load(game, ui.ctx(), shell) {
            self.side_panel.prefer_review();
        }
    }

    pub(super) fn begin_review(&mut self, context: &Context, shell: &Shell<'_>) {
        self.side_panel.page = Page::Review;
        let Some(game) = Arena::game_of(&self.shown, &self.trunk).filter(|_| !self.is_person_playing()) else { return };
        if game.turns() > 0 && self.reviewing.job.is_none() {
            self.reviewing.begin(game, context, shell);
            // The league's next game would take the review away.
            self.following = None;
        }
    }

    /// The nearest mistakes before and after the place on show.
    pub(super) fn neighbouring_mistakes(&self) -> [Option<usize>; 2] {
        let focus = self.reviewing.focus.filter(|_| self.is_at_mistake() || self.is_branch());
        // Between two turns, so that a mistake that is about to be played comes next.
        let here = focus.map_or(self.playback.at - 0.5, |turn| turn as f64);
        let turns = || self.reviewing.mistakes().map(|(turn, _)| turn).filter(|_| !self.is_person_playing());
        [turns().rfind(|&turn| (turn as f64) < here), turns().find(|&turn| turn as f64 > here)]
    }
}
