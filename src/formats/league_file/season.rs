//! The keys that make a league file a club's: `divisions` and `tests`.

use super::document::{Field, Mistake, TomlTable};
use crate::competition::season::{Division, Rules, Tests};
use crate::league::{MAX_PLAYERS, valid_name};
use crate::players::TimeControl;

pub const KEYS: &[&str] = &["divisions", "tests"];
const MOST_DIVISIONS: usize = 50;

/// Later tables override earlier ones. Also returns the clock of the stability test.
pub fn read(tables: &[TomlTable<'_>], players: usize, cycles: u32) -> Result<(Rules, Option<TimeControl>), Mistake> {
    let usual = |index: usize, count: usize| Division::nth(index, (players / count).max(2), cycles);
    let divisions = match tables.iter().rev().find_map(|table| table.get("divisions")) {
        None => vec![usual(0, 1)],
        Some(field) => match field.list("") {
            Ok(items) if (1..=MOST_DIVISIONS).contains(&items.len()) => items
                .iter()
                .enumerate()
                .map(|(index, &item)| read_division(item, usual(index, items.len())))
                .collect::<Result<_, _>>()?,
            _ => {
                let count = field.integer(1..=MOST_DIVISIONS)?;
                (0..count).map(|index| usual(index, count)).collect()
            }
        },
    };
    let mut tests = Tests::default();
    let mut time = None;
    for table in tables.iter().filter_map(|table| table.get("tests")) {
        let table = table.table("{ games = 2, newcomer_points = 3 }")?;
        let keys = [
            "stability_games",
            "stability_time_control",
            "most_crashes",
            "most_time_losses_percent",
            "places",
            "games",
            "newcomer_points",
            "skip_points",
        ];
        table.allow_only(&keys, &[])?;
        for field in table.fields() {
            match field.key {
                "stability_games" => tests.stability_games = field.integer(0..=1000)?,
                "stability_time_control" => time = Some(field.string()?.parse().map_err(|error| field.mistake(error))?),
                "most_crashes" => tests.most_crashes = field.integer(0..=1000)?,
                "most_time_losses_percent" => tests.most_time_losses = field.integer(0..=100)?,
                "places" => {
                    tests.places = field
                        .list("[10, 11, 12]")?
                        .into_iter()
                        .map(|place| place.integer(1..=MAX_PLAYERS))
                        .collect::<Result<_, _>>()?;
                    tests.places.sort_unstable();
                    tests.places.dedup();
                }
                "games" => tests.games = field.integer(1..=1000)?,
                "newcomer_points" => tests.newcomer_points = field.number(0.0..=1e6)?,
                _ => tests.skip_points = field.number(0.0..=1e6)?,
            }
        }
    }
    Ok((Rules { divisions, tests }, time))
}

fn read_division(item: Field<'_>, usual: Division) -> Result<Division, Mistake> {
    let table = item.table("{ name = \"Premier\", size = 8 }")?;
    table.allow_only(
        &["name", "size", "cycles", "promoted", "endangered", "challengers", "qualifier_cycles", "places"],
        &[],
    )?;
    let count = |key: &str, least: usize, usual: usize| {
        table.get(key).map_or(Ok(usual), |field| field.integer(least..=MAX_PLAYERS))
    };
    let name =
        table.get("name").map(|field| valid_name(field.string()?).map_err(|error| field.mistake(error))).transpose()?;
    let name = name.map_or(usual.name, Into::into);
    let size = count("size", 2, usual.size)?;
    let usual = Division::nth(0, size, count("cycles", 1, usual.cycles as usize)? as u32);
    Ok(Division {
        name,
        promoted: count("promoted", 0, usual.promoted)?,
        endangered: count("endangered", 0, usual.endangered)?,
        challengers: count("challengers", 0, usual.challengers)?,
        qualifier_cycles: count("qualifier_cycles", 1, usual.cycles as usize)? as u32,
        places: count("places", 0, usual.places)?,
        ..usual
    })
}
