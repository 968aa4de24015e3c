//! A club night: entrants join, hand in their bots, and play on a ladder or in a league.

mod checking;
mod entrants;
mod error;
mod field;
mod folder;
mod hosting;
mod late_entries;
mod names;
mod opening;
mod rules;
mod secrets;
#[cfg(test)]
mod tests;
mod uploads;

pub use checking::catch_up;
pub use entrants::{approve, entrant_of, find_entrant, join, reissue_token, remove, rename};
pub use error::{NightError, Result};
pub use field::{Contender, field, own_players};
pub use hosting::Hosting;
pub use late_entries::update_league;
pub(super) use opening::open_plan;
pub use opening::{delete, find, open_file, open_league, open_new};
pub use rules::{close, is_open, reopen, set_players, set_rules};
pub use uploads::{approve_upload, copies, find_upload, hand_in, upload_document};
