//! The move that the built-in search would make for a person.

use eframe::egui::Context;

use super::Replay;
use crate::desk::casual;
use crate::ui::Shell;
use crate::ui::job::Job;

#[derive(Default)]
pub struct Hint {
    /// After how many turns it was asked for.
    turns: usize,
    job: Option<Job<Option<String>>>,
    action: Option<String>,
}

impl Hint {
    pub fn ask(replay: &Replay, context: &Context, shell: &Shell<'_>) -> Hint {
        let sheet = replay.sheet.clone();
        let job = Job::start(shell.backend, context, move |_, waiter, report| casual::hint(&sheet, waiter).map(report));
        Hint { turns: replay.turns(), job: Some(job), action: None }
    }

    /// Takes in the answer, and forgets it once the game has gone on.
    pub fn keep_up(&mut self, replay: &Replay) {
        if self.turns != replay.turns() || !replay.is_live() {
            *self = Hint::default();
        }
        if let Some(action) = self.job.as_mut().and_then(Job::take_report) {
            self.action = action;
            self.job = None;
        }
        self.job.take_if(|job| !job.is_running);
    }

    pub fn is_awaited(&self) -> bool {
        self.job.is_some()
    }

    pub fn action(&self) -> Option<&String> {
        self.action.as_ref()
    }
}
