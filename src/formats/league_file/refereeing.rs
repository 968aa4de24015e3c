//! The keys that end games and matches early, and those that limit engines.

use std::path::Path;

use super::document::{Field, Mistake, TomlTable};
use crate::competition::Sprt;
use crate::formats::paths;
use crate::league::Settings;
use crate::players::TimeControl;
use crate::referee::{self, DrawRule, ResignRule, Tablebases};
use crate::system::paths::real;

pub const KEYS: &[&str] = &[
    "draw",
    "resign",
    "max_moves",
    "tablebases",
    "adjudicate_by_tablebases",
    "needs_mating_material",
    "sprt",
    "max_move_time_ms",
    "memory_mb",
    "hash_mb",
    "engine_threads",
    "tablebase_cache_mb",
];
const MOST: u32 = 100_000;

fn table_of<'a>(field: Field<'a>, example: &str, keys: &[&str]) -> Result<TomlTable<'a>, Mistake> {
    let table = field.table(example)?;
    table
        .allow_only(keys, &[("movenumber", "move_number"), ("movecount", "move_count"), ("twosided", "two_sided")])
        .map(|()| table)
}

pub fn apply(settings: &mut Settings, field: Field<'_>, whole: TomlTable<'_>, folder: &Path) -> Result<(), Mistake> {
    let needed = |table: TomlTable<'_>, key: &str, least: u32| {
        table
            .get(key)
            .ok_or_else(|| field.mistake(say!("files-league-needs-key", table = field.key, key)))?
            .integer(least..=MOST)
    };
    let mut limit = |option: &str| {
        field
            .integer(1..=1 << 20)
            .map(|value: u32| drop(settings.engine_options.insert(option.into(), value.to_string())))
    };
    match field.key {
        "hash_mb" => limit("Hash")?,
        "engine_threads" => limit("Threads")?,
        "tablebase_cache_mb" => limit("NalimovCache")?,
        "max_move_time_ms" => settings.max_move_time_ms = Some(field.integer(TimeControl::MOVE_TIME_RANGE)?),
        "memory_mb" => settings.memory_mb = Some(field.integer(1..=1 << 20)?),
        "max_moves" => settings.adjudication.max_moves = Some(field.integer(1..=MOST)?),
        "needs_mating_material" => settings.adjudication.needs_mating_material = field.boolean()?,
        "draw" => {
            let table = table_of(
                field,
                "{ move_number = 40, move_count = 8, score = 10 }",
                &["move_number", "move_count", "score"],
            )?;
            let move_number = needed(table, "move_number", 0)?;
            let move_count = needed(table, "move_count", 1)?;
            settings.adjudication.draw =
                Some(DrawRule { move_number, move_count, score: needed(table, "score", 0)?.cast_signed() });
        }
        "resign" => {
            let table = table_of(field, "{ move_count = 3, score = 600 }", &["move_count", "score", "two_sided"])?;
            let move_count = needed(table, "move_count", 1)?;
            let is_two_sided = table.get("two_sided").map_or(Ok(false), Field::boolean)?;
            settings.adjudication.resign =
                Some(ResignRule { move_count, score: needed(table, "score", 0)?.cast_signed(), is_two_sided });
        }
        "sprt" => {
            let table = table_of(field, "{ elo0 = 0, elo1 = 10 }", &["elo0", "elo1", "alpha", "beta", "model"])?;
            let number =
                |key: &str, usual: f64| table.get(key).map_or(Ok(usual), |field| field.number(-1000.0..=1000.0));
            let usual = Sprt::between(number("elo0", 0.0)?, number("elo1", 10.0)?);
            let model = table.get("model").map_or(Ok(usual.model), Field::variant)?;
            let sprt = Sprt { alpha: number("alpha", usual.alpha)?, beta: number("beta", usual.beta)?, model, ..usual };
            settings.sprt = Some(sprt.check().map(|()| sprt).map_err(|why| field.mistake(why))?);
        }
        "tablebases" => {
            let place = real(&paths::resolve(folder, field.string()?))
                .map_err(|_| field.mistake(say!("files-league-no-such-folder")))?;
            settings.engine_options.insert("SyzygyPath".into(), place.to_string_lossy().into_owned());
            if whole
                .get("adjudicate_by_tablebases")
                .map_or(Ok(settings.game.abilities().tablebases.is_some()), Field::boolean)?
            {
                let folders = vec![place];
                referee::open_tablebases(&folders).map_err(|why| field.mistake(why))?;
                settings.adjudication.tablebases =
                    Some(Tablebases { folders, most_pieces: None, ignores_fifty_moves: false });
            }
        }
        _ => _ = field.boolean()?,
    }
    Ok(())
}
