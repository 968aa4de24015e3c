//! A player with `protocol = "oneshot"`.

use std::path::Path;

use strum::VariantArray;

use super::document::{Field, Mistake, TomlTable};
use crate::formats::paths;
use crate::players::oneshot::{self, Oneshot};
use crate::protocols::Protocol;

/// Whether the table names this protocol and not an engine's.
pub fn is_named(table: TomlTable<'_>) -> Result<bool, Mistake> {
    let Some(field) = table.get("protocol") else { return Ok(false) };
    let choices: Vec<_> = Protocol::VARIANTS.iter().map(Some).chain([None]).collect();
    Ok(field.choice(&choices, |choice| choice.map_or(oneshot::PROTOCOL.into(), Protocol::to_string))?.is_none())
}

pub fn add_files(program: &mut Oneshot, field: Field<'_>, folder: &Path) -> Result<(), Mistake> {
    for item in field.list("[\"book.txt\", \"lib\"]")? {
        let path = paths::resolve(folder, item.string()?);
        *program = program.clone().with_files([path]).map_err(|why| item.mistake(why))?;
    }
    Ok(())
}
