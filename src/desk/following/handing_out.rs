//! The files that an author takes away: a bundle for the Bot Brawl site, and the types for an editor.

use std::io::Write;
use std::path::Path;

use anyhow::Context;

use crate::formats::paths;
use crate::store::Store;

/// The contract's types, for every game.
pub const TYPES: &str = include_str!("../../../assets/script/ringside.d.ts");
pub const TYPES_FILE: &str = "ringside.d.ts";

/// It replaces neither the store nor a file that a bot follows.
pub fn write_out(store: &Store, path: &Path, text: &str) -> anyhow::Result<()> {
    store.refuse_own_file(path)?;
    for bot in store.bots()?.into_iter().filter(|bot| !bot.house && !bot.is_engine()) {
        if let Some((origin, script)) = store.origin(bot.id)?.zip(store.entrant(bot.id)?.program.script()) {
            let places = super::writing::places(script, &origin.path).unwrap_or_default();
            refuse_source(path, places.iter().map(|(place, _)| place.as_path()), &bot.name)?;
        }
    }
    paths::write_whole(path, |mut file| file.write_all(text.as_bytes()))
        .with_context(|| say!("desk-cannot-write", path = path.display()))
}

/// Fails if `path` is one of the `sources` of the bot called `name`.
pub fn refuse_source<'a>(path: &Path, mut sources: impl Iterator<Item = &'a Path>, name: &str) -> anyhow::Result<()> {
    let Ok(real) = path.canonicalize() else { return Ok(()) };
    let is_source = sources.any(|source| source.canonicalize().is_ok_and(|source| source == real));
    anyhow::ensure!(!is_source, say!("desk-is-source-file", path = path.display(), name));
    Ok(())
}
