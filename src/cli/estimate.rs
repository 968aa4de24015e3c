//! `run --estimate`.

use indicatif::HumanDuration;
use serde_json::json;

use super::{Globals, output};
use crate::desk::estimate::{self, Estimate};
use crate::league::League;
use crate::runner::default_concurrency;
use crate::store::Store;

pub fn print(store: &Store, league: &League, globals: &Globals) -> anyhow::Result<()> {
    let games = league.settings().games_for(league.entrants().len());
    let (kind, time, words) = match estimate::length(store, league, games, default_concurrency())? {
        Estimate::About(time) => (
            "about",
            Some(time),
            format!("About {}, judged by the earlier games of these players.", HumanDuration(time)),
        ),
        Estimate::AtMost(time) => {
            ("at-most", Some(time), format!("At most {}, if new players use all their time.", HumanDuration(time)))
        }
        Estimate::Unknown => ("unknown", None, "No estimate, since a player has no clock and no earlier games.".into()),
    };
    let document = json!({ "games": games, "estimate": kind, "seconds": time.map(|time| time.as_secs_f64()) });
    output::report(globals, &document, &format!("Games: {games}. {words}"))
}
