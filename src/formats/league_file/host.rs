//! The `[host]` table, which makes a league file a club night's.

use std::path::Path;

use super::document::{Field, Mistake};
use super::settings;
use crate::formats::paths;
use crate::league::night::{HostTable, read_deadline, valid_code};

pub const KEYS: &[&str] =
    &["welcome", "deadline", "open", "ladder", "approval", "suspense", "prizes", "folder", "code"];

const ALIASES: &[(&str, &str)] = &[
    ("message", "welcome"),
    ("text", "welcome"),
    ("until", "deadline"),
    ("closes", "deadline"),
    ("needs_approval", "approval"),
    ("watch", "folder"),
    ("password", "code"),
];

pub fn read(field: Field<'_>, folder: &Path) -> Result<HostTable, Mistake> {
    let table = field.table("[host]")?;
    let fields = table.fields();
    if let Some(stray) = fields.iter().find(|field| settings::is_key(field.key) && !KEYS.contains(&field.key)) {
        return Err(stray.mistake(say!("files-league-above-host", key = stray.key)));
    }
    table.allow_only(KEYS, ALIASES)?;
    let mut host = HostTable::default();
    for field in fields {
        apply(&mut host, field, folder)?;
        host.rules.check().map_err(|error| field.mistake(error))?;
    }
    Ok(host)
}

fn apply(host: &mut HostTable, field: Field<'_>, folder: &Path) -> Result<(), Mistake> {
    let rules = &mut host.rules;
    match field.key {
        "welcome" => rules.welcome = field.string()?.trim().replace("\r\n", "\n"),
        "deadline" => {
            let written = field.moment()?;
            rules.deadline = Some(read_deadline(&written).map_err(|error| field.mistake(error))?);
            host.written_deadline = Some(written);
        }
        "open" => rules.takes_entries = field.boolean()?,
        "ladder" => rules.has_ladder = field.boolean()?,
        "approval" => rules.needs_approval = field.boolean()?,
        "suspense" => rules.has_suspense = field.boolean()?,
        "prizes" => {
            let prizes = field.list("[\"A cake\", \"A mug\"]")?;
            rules.prizes = prizes.into_iter().map(Field::scalar).collect::<Result<_, _>>()?;
        }
        "folder" => {
            let path = std::path::absolute(paths::resolve(folder, field.string()?));
            rules.folder = Some(path.map_err(|error| field.mistake(error))?);
        }
        _ => host.code = Some(valid_code(&field.scalar()?).map_err(|error| field.mistake(error))?),
    }
    Ok(())
}
