//! What a visitor of a night may see and do, as the JSON of docs/club-routes.md.
//! Sources and logs are for their owner alone, and with suspense the league is only what the projector has shown.

mod about;
mod boards;
pub mod entering;
mod entry;
mod games;
mod own_games;
mod refusal;
mod reviewer;
mod summary;
mod suspense;
mod tables;
#[cfg(test)]
mod tests;

pub use boards::Motion;
pub use games::GameQuery;
pub use refusal::Refusal;
pub use reviewer::Reviewer;
pub use summary::SummaryPart;
#[cfg(feature = "window")]
pub use suspense::projector_place_key;

use super::night::Hosting;
use crate::store::Store;
use crate::store::nights::Night;

type Result<T> = std::result::Result<T, Refusal>;

/// A night at one moment.
pub struct Audience<'a> {
    store: &'a Store,
    hosting: &'a Hosting,
    pub night: Night,
}

impl Audience<'_> {
    pub fn read<T>(store: &Store, hosting: &Hosting, look: impl FnOnce(&Audience<'_>) -> Result<T>) -> Result<T> {
        store.snapshot(|| look(&Audience { store, hosting, night: store.night(hosting.night())? }))
    }
}
