//! Looking for better values of a bot's parameters. A tune makes its steps, and then a test decides whether the
//! values become a version.

mod beginning;
mod error;
mod playing;
mod tunable;

pub use beginning::{TuneRequest, begin, bot_of_file};
pub use error::TuneError;
pub use playing::{carry_on, save_values};
pub use tunable::Tunable;

use crate::competition::spsa::Step;
use crate::store::tunes::Tune;
use crate::store::{self, LeagueTable, Store};

/// A tune as it stands.
pub struct TuneView {
    pub tune: Tune,
    /// From the start to the last step. A long tune's is thinned.
    pub path: Vec<Step>,
    pub test: Option<LeagueTable>,
}

impl TuneView {
    const MOST_STEPS: u32 = 500;

    pub fn read(store: &Store, tune: Tune) -> store::Result<TuneView> {
        let path = store.tune_path(&tune, TuneView::MOST_STEPS)?;
        Ok(TuneView { path, test: tune.test.map(|id| store.table(id)).transpose()?, tune })
    }

    pub fn last(&self) -> &Step {
        self.path.last().expect("a path has its start")
    }

    pub fn is_saved(&self) -> bool {
        self.tune.outcome.is_some_and(|outcome| outcome.saved_version().is_some())
    }

    /// What came of it, once it has ended.
    pub fn verdict(&self) -> Option<String> {
        let verdict = crate::words::tuning::verdict(self.tune.outcome?, self.tune.version);
        let games = 2 * self.tune.spsa.pairs * self.last().number;
        let forfeits = crate::words::tuning::forfeits(self.last().forfeits, games);
        Some(crate::system::language::sentences([verdict].into_iter().chain(forfeits)))
    }
}
