//! Handing in, within the limits that keep the disk from being filled.

use serde_json::{Value, json};

use super::entrants::present;
use super::{NightError, Result, is_open};
use crate::analysis::copies::Likeness;
use crate::desk::uploads::{find_copies, inspect, source_texts};
use crate::league::night::{MOST_BYTES_EACH, MOST_BYTES_IN_ALL, MOST_UPLOADS, MOST_WAITING};
use crate::referee::printable;
use crate::store::Store;
use crate::store::nights::{EntrantId, NightEntrant, NightId, Upload, UploadId};

const LONGEST_FILE_NAME: usize = 100;

/// It is on the disk when this returns, and is checked later.
pub fn hand_in(store: &Store, entrant: EntrantId, file_name: &str, bytes: &[u8]) -> Result<UploadId> {
    let file_name = plain_file_name(file_name);
    // Before an archive is unpacked for nothing.
    check_room(store, entrant, bytes)?;
    inspect(&file_name, bytes)?;
    keep(store, entrant, &file_name, bytes)
}

pub(super) fn keep(store: &Store, entrant: EntrantId, file_name: &str, bytes: &[u8]) -> Result<UploadId> {
    store.transaction(|| {
        check_room(store, entrant, bytes)?;
        Ok(store.add_upload(entrant, file_name, bytes)?)
    })
}

/// Without the folders that some browsers send. A long one keeps its end, which tells its kind.
pub(super) fn plain_file_name(sent: &str) -> String {
    let name = printable(sent.rsplit(['/', '\\']).next().unwrap_or_default());
    let name = name.trim();
    name.chars().skip(name.chars().count().saturating_sub(LONGEST_FILE_NAME)).collect()
}

fn check_room(store: &Store, entrant: EntrantId, bytes: &[u8]) -> Result<()> {
    let night = store.night(present(store, entrant)?.night)?;
    let totals = store.upload_totals(night.id, entrant)?;
    let size = bytes.len() as u64;
    if !is_open(&night) {
        Err(NightError::Closed)
    } else if totals.count >= MOST_UPLOADS {
        Err(NightError::TooManyUploads)
    } else if totals.bytes + size > MOST_BYTES_EACH {
        Err(NightError::EntrantOutOfRoom)
    } else if totals.bytes_of_night + size > MOST_BYTES_IN_ALL {
        Err(NightError::NightOutOfRoom)
    } else if totals.waiting >= MOST_WAITING {
        Err(NightError::TooManyWaiting)
    } else {
        Ok(())
    }
}

/// Without a `version`, the newest.
pub fn find_upload(store: &Store, entrant: &NightEntrant, version: Option<u32>) -> Result<Upload> {
    let mut uploads = store.uploads(entrant.id)?.into_iter();
    let found = uploads.find(|upload| version.is_none_or(|version| version == upload.version));
    found.ok_or_else(|| NightError::NoSuchUpload(entrant.name.clone()))
}

/// Lets this very upload run although the system cannot confine it. It is then checked.
pub fn approve_upload(store: &Store, upload: UploadId) -> Result<()> {
    if store.approve_upload(upload)? { Ok(()) } else { Err(NightError::NothingToApprove) }
}

/// Among the versions that play, or else the newest. What they have from a starter does not count.
pub fn copies(store: &Store, night: NightId) -> Result<Vec<Likeness>> {
    let mut entries = Vec::new();
    let game = store.snapshot(|| {
        for entrant in store.night_entrants(night)? {
            if let Some(upload) = entrant.playing.or(entrant.newest) {
                entries.push((entrant.name, source_texts(&upload.file_name, &store.upload_bytes(upload.id)?)));
            }
        }
        store.night(night).map(|night| night.settings.game)
    })?;
    Ok(find_copies(game, &entries))
}

/// For the entrant and the organizer alike. Scripts depend on these names.
pub fn upload_document(upload: &Upload) -> Value {
    let vetting = upload.vetting.as_ref();
    json!({
        "version": upload.version,
        "fileName": upload.file_name,
        "received": upload.received,
        "state": upload.state,
        "language": vetting.and_then(|vetting| vetting.language.as_deref()),
        "summary": vetting.map(|vetting| vetting.summary()),
        "details": vetting.map(|vetting| vetting.details()).unwrap_or_default(),
        "compilerOutput": vetting.and_then(|vetting| vetting.compiler_output()),
        "hasTrial": upload.has_trial,
    })
}
