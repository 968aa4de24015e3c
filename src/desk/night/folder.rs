//! The watched folder: each item in it is an entrant's upload, once for each content.

use anyhow::anyhow;

use super::entrants::admit;
use super::uploads::{keep, plain_file_name};
use super::{NightError, Result, is_open};
use crate::desk::uploads::folder_entries;
use crate::league::MAX_NAME_LENGTH;
use crate::referee::printable;
use crate::store::nights::{EntrantId, Night};
use crate::store::{Store, name_ending_in};

/// Returns a sentence for each item that could not be taken. The check gives the verdict on all others.
pub fn take_folder(store: &Store, night: &Night) -> anyhow::Result<Vec<String>> {
    let Some(folder) = night.rules.folder.as_ref().filter(|_| is_open(night)) else { return Ok(Vec::new()) };
    let items = folder_entries(folder).map_err(|why| anyhow!(say!("desk-night-folder-unreadable", why)))?;
    let mut refusals = Vec::new();
    for (item, file_name, bytes) in items {
        let file_name = plain_file_name(&file_name);
        match take_item(store, night, &item, &file_name, &bytes) {
            Ok(()) => {}
            Err(NightError::Store(error)) => return Err(error.into()),
            Err(why) => refusals.push(say!("desk-night-file-not-taken", file_name, why)),
        }
    }
    Ok(refusals)
}

fn take_item(store: &Store, night: &Night, item: &str, file_name: &str, bytes: &[u8]) -> Result<()> {
    let known = store.entrant_of_folder_item(night.id, item)?;
    if known.map(|entrant| store.is_last_of_its_name(entrant, file_name, bytes)).transpose()? == Some(true) {
        return Ok(());
    }
    store.transaction(|| {
        let present = known.map(|entrant| store.night_entrant(entrant)).transpose()?.flatten();
        let entrant = present.map_or_else(|| admit_item(store, night, item), |entrant| Ok(entrant.id))?;
        keep(store, entrant, file_name, bytes).map(drop)
    })
}

/// An item never becomes the upload of one who joined with that name, who could then read its source.
fn admit_item(store: &Store, night: &Night, item: &str) -> Result<EntrantId> {
    let name: String = printable(item).trim().chars().take(MAX_NAME_LENGTH).collect();
    let mut admitted = admit(store, night, &name, Some(item));
    let mut number = 1;
    while matches!(admitted, Err(NightError::NameTaken(_))) {
        number += 1;
        admitted = admit(store, night, &name_ending_in(&name, &format!(" ({number})")), Some(item));
    }
    admitted
}
