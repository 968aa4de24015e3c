//! A night's report: that of its league, with the prizes and the ladder.

use std::io::Write;

use serde_json::{Value, json};

use super::rungs::rungs_of;
use super::{LadderRefusal, Result, Rung, prize_list};
use crate::desk::{Export, export};
use crate::formats::artwork;
use crate::store::nights::NightId;
use crate::store::{LeagueTable, Store};
use crate::words::ladder::rating_note;

/// As one web page. Before the final, it is the ladder's report.
pub fn write_report(store: &Store, id: NightId, output: &mut impl Write) -> anyhow::Result<()> {
    let night = store.night(id)?;
    let league = night.league.or(night.ladder).ok_or(LadderRefusal::NothingToReport)?;
    export(store, league, Export::Html(artwork::drawings(night.settings.game)), output, || {}).map(drop)
}

/// What a ladder or a night's league adds to the values of a report.
pub fn add_to_report(store: &Store, table: &LeagueTable, values: &mut Value) -> Result<()> {
    if table.league.settings.is_ladder {
        // The rungs say the same, and points would mislead.
        values["standings"] = json!([]);
        values["ratings"] = json!([]);
        values["ladder"] = ladder_values(&rungs_of(store, table)?);
    } else if let Some(id) = store.night_of_league(table.league.id)? {
        values["prizes"] = json!(prize_list(store, id)?);
        if let Some(ladder) = store.night(id)?.ladder {
            values["ladder"] = ladder_values(&rungs_of(store, &store.table(ladder)?)?);
        }
    }
    Ok(())
}

fn ladder_values(rungs: &[Rung]) -> Value {
    let row = |rung: &Rung| {
        json!({
            "rank": rung.rank, "name": rung.name, "games": rung.games, "isProvisional": rung.is_provisional,
            "version": rung.version.map(|version| version.to_string()).unwrap_or_default(),
            "elo": rung.rating.map(|(elo, _)| format!("{:+}", elo.round() as i64)).unwrap_or_default(),
            "margin": rung.rating.map(|(_, margin)| format!("± {margin:.0}")).unwrap_or_default(),
        })
    };
    json!({ "rungs": Value::from_iter(rungs.iter().map(row)), "note": rating_note() })
}
