//! "Try again": the user looks for the better move, and the judge grades it. Nothing is stored.

use eframe::egui::Context;

use crate::analysis::review::Attempt;
use crate::desk::reviews;
use crate::ui::Shell;
use crate::ui::arena::Arena;
use crate::ui::arena::side_panel::Page;
use crate::ui::job::Job;
use crate::ui::views::Intent;

pub enum Retry {
    Looking,
    Judging { action: String, job: Job<Attempt> },
    Graded { action: String, attempt: Attempt },
}

impl Retry {
    pub fn collect(&mut self) {
        let Retry::Judging { action, job } = self else { return };
        match job.take_report() {
            Some(attempt) => *self = Retry::Graded { action: std::mem::take(action), attempt },
            // The job has said why it failed.
            None if !job.is_running => *self = Retry::Looking,
            None => {}
        }
    }
}

impl Arena {
    pub(in crate::ui::arena) fn try_again(&mut self) {
        if let Some((turn, _)) = self.reviewing.focused().filter(|_| !self.is_person_playing()) {
            self.show_mistake(turn);
            self.reviewing.retry = Some(Retry::Looking);
        }
    }

    pub(in crate::ui::arena) fn stop_trying(&mut self) {
        self.reviewing.retry = None;
    }

    /// Has the judge grade a move that the user has made on the board, and shows it there meanwhile.
    /// A move from any other position than the mistake's ends the tries.
    pub(in crate::ui::arena) fn attempt(
        &mut self,
        action: &str,
        context: &Context,
        shell: &Shell<'_>,
    ) -> anyhow::Result<()> {
        let Some(((turn, mistake), game)) = self.reviewing.focused().zip(self.game()) else { return Ok(()) };
        if !self.is_at_mistake() {
            self.stop_trying();
            return self.obey(Intent::Play(action.into()));
        }
        let action = game.position(turn).duplicate().play(action)?.action;
        let sheet = game.sheet.clone();
        let mistake = mistake.clone();
        let judge = self.reviewing.chosen_judge(game, shell);
        let tried = action.clone();
        let job = Job::start(shell.backend, context, move |store, waiter, report| {
            report(reviews::attempt(store, &sheet, turn, &mistake, &tried, judge, waiter)?);
            Ok(())
        });
        self.play_out(turn, vec![action.clone()])?;
        self.reviewing.retry = Some(Retry::Judging { action, job });
        self.side_panel.page = Page::Review;
        Ok(())
    }

    /// Plays `actions` on the board, in place of this turn of the game.
    pub(super) fn play_out(&mut self, turn: usize, actions: Vec<String>) -> anyhow::Result<()> {
        self.stop_before(turn);
        self.obey(Intent::Line { from: turn, actions, shown: 0 })?;
        self.playback.playing = true;
        Ok(())
    }
}
