//! Brings a league's index up to date while it is searched. An import leaves it so, but a league that is played does not.

use std::sync::Arc;

use eframe::egui::Ui;

use crate::desk::collections;
use crate::store::{LeagueId, Store};
use crate::ui::backend::{Backend, Query};
use crate::ui::job::Job;
use crate::ui::widgets;

/// Fewer games are done before anyone could read about them.
const GAMES_WORTH_A_BAR: u64 = 2000;
const BAR_WIDTH: f32 = 140.0;

#[derive(Default)]
pub struct Indexing {
    is_indexed: Query<LeagueId, bool>,
    /// The answer that the last job was started for. So a job that fails is tried again only if the store changes.
    acted_on: Option<Arc<bool>>,
    job: Option<Job<(u64, u64)>>,
    /// Games that are done, and of how many.
    progress: (u64, u64),
}

/// Where the index cannot be asked, catching up says why.
fn read(store: &Store, league: LeagueId) -> crate::store::Result<bool> {
    Ok(collections::is_indexed(store, league).unwrap_or(false))
}

impl Indexing {
    pub fn keep_up(&mut self, ui: &mut Ui, league: LeagueId, backend: &Backend) {
        while let Some(progress) = self.job.as_mut().and_then(Job::take_report) {
            self.progress = progress;
        }
        self.job.take_if(|job| !job.is_running);
        let is_new = |answer: &Arc<bool>| self.acted_on.as_ref().is_none_or(|old| !Arc::ptr_eq(old, answer));
        let answer = self.is_indexed.get(backend, league, read);
        if self.job.is_none()
            && let Some(answer) = answer.filter(|answer| !**answer && is_new(answer))
        {
            self.acted_on = Some(answer);
            self.progress = (0, 0);
            self.job = Some(Job::start(backend, ui.ctx(), move |store, _, report| {
                Ok(collections::catch_up(store, league, |done, of| report((done, of)))?)
            }));
        }
        let (done, of) = self.progress;
        if self.job.is_none() || of < GAMES_WORTH_A_BAR {
            // Or the widgets below would change their ids with the bar.
            return ui.skip_ahead_auto_ids(1);
        }
        ui.horizontal_wrapped(|ui| {
            widgets::progress_bar(ui, BAR_WIDTH, done as u32, of as u32);
            ui.weak(say!("collections-indexed-so-far", done, count = of));
        });
    }
}
