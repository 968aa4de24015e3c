//! Checking uploads, one at a time.

use anyhow::anyhow;

use super::folder::take_folder;
use super::hosting::lock;
use super::late_entries::update_league;
use crate::analysis::check::VettingVerdict;
use crate::desk::uploads::{Vetted, vet};
use crate::players::{Program, Waiter};
use crate::store::Store;
use crate::store::nights::{Checked, Night, NightId, Upload, UploadState};

/// After an error, which is never the entrant's fault, the upload still waits.
pub(super) fn check(store: &Store, night: &Night, upload: &Upload, waiter: &Waiter) -> anyhow::Result<()> {
    let Some(entrant) = store.night_entrant(upload.entrant)? else { return Ok(()) };
    let bytes = store.upload_bytes(upload.id)?;
    let name = &entrant.name;
    let vetted = vet(store.home(), &night.settings, name, &upload.file_name, &bytes, upload.is_approved, waiter);
    // A check that was cut short says nothing about the bot.
    if waiter.is_cancelled() {
        return Ok(());
    }
    let Vetted { vetting, program, trial } =
        vetted.map_err(|error| anyhow!("version {} of {name} could not be checked: {error}", upload.version))?;
    let state = match vetting.verdict {
        VettingVerdict::Ready => UploadState::Ready,
        VettingVerdict::Broken => UploadState::Broken,
        VettingVerdict::NeedsApproval => UploadState::NeedsApproval,
    };
    let program = program.as_ref();
    let built_size = program.map_or(0, size_on_disk);
    Ok(store
        .finish_check(upload.id, &Checked { state, vetting: &vetting, program, trial: trial.as_ref(), built_size })?)
}

fn size_on_disk(program: &Program) -> u64 {
    let files = program.standalone().into_iter().flat_map(|program| &program.files);
    let sizes = files.flat_map(walkdir::WalkDir::new).filter_map(|item| Some(item.ok()?.metadata().ok()?.len()));
    sizes.sum::<u64>() + program.script().map_or(0, |script| script.source.len() as u64)
}

/// What a host does, once and without playing: it takes the watched folder, checks all that waits, and brings the
/// league up to date. `on_left` is told how many uploads wait. Returns what kept an item of the folder out.
pub fn catch_up(store: &Store, id: NightId, on_left: &dyn Fn(usize)) -> anyhow::Result<Vec<String>> {
    let _lock = lock(store, id)?;
    let night = store.night(id)?;
    loop {
        let refusals = take_folder(store, &night)?;
        let queue = store.upload_queue(id)?;
        if queue.is_empty() {
            update_league(store, id)?;
            return Ok(refusals);
        }
        for (done, upload) in queue.iter().enumerate() {
            on_left(queue.len() - done);
            check(store, &night, upload, &Waiter::default())?;
        }
    }
}
