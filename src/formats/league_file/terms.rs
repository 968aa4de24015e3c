//! The limits that both a league and a single player may have.

use super::document::{Mistake, TomlTable};
use crate::league::Terms;
use crate::players::TimeControl;

pub const KEYS: &[&str] = &["time_control", "move_time_ms", "depth", "nodes", "margin_ms", "ponder", "sandbox"];

pub fn read(table: TomlTable<'_>) -> Result<Terms, Mistake> {
    let time = table.at_most_one(&["time_control", "move_time_ms"])?.map(|field| match field.key {
        "time_control" => field.string()?.parse().map_err(|error| field.mistake(error)),
        _ => Ok(TimeControl::PerMove { ms: field.integer(TimeControl::MOVE_TIME_RANGE)? }),
    });
    Ok(Terms {
        time: time.transpose()?,
        depth: table.get("depth").map(|field| field.integer(1..=1000)).transpose()?,
        nodes: table.get("nodes").map(|field| field.integer(1..=i64::MAX as u64)).transpose()?,
        margin_ms: table.get("margin_ms").map(|field| field.integer(0..=3_600_000)).transpose()?,
        ponder: table.get("ponder").map(|field| field.boolean()).transpose()?,
        sandbox: table.get("sandbox").map(|field| field.boolean()).transpose()?,
        ..Terms::default()
    })
}
