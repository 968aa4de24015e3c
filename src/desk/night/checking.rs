//! Checking uploads, one at a time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::anyhow;

use super::folder::take_folder;
use super::hosting::lock;
use super::late_entries::update_league;
use crate::analysis::check::VettingVerdict;
use crate::desk::uploads::{Vetted, vet};
use crate::players::{Program, Waiter};
use crate::store::Store;
use crate::store::nights::{Checked, Night, NightId, Upload, UploadState};

/// In the data folder. A program that is built gets a folder there, which stays even if it fails its trial.
const BUILT_PROGRAMS: &str = "entries";

/// After an error, which is never the entrant's fault, the upload still waits.
pub(super) fn check(store: &Store, night: &Night, upload: &Upload, waiter: &Waiter) -> anyhow::Result<()> {
    let Some(entrant) = store.night_entrant(upload.entrant)? else { return Ok(()) };
    let bytes = store.upload_bytes(upload.id)?;
    let name = &entrant.name;
    let built_before = built_programs(store.home());
    let vetted = vet(store.home(), &night.settings, name, &upload.file_name, &bytes, upload.is_approved, waiter);
    // A check that was cut short says nothing about the bot.
    if waiter.is_cancelled() {
        return Ok(());
    }
    let Vetted { vetting, program, trial } =
        vetted.map_err(|error| anyhow!(say!("desk-night-not-checked", version = upload.version, name, error)))?;
    let state = match vetting.verdict {
        VettingVerdict::Ready => UploadState::Ready,
        VettingVerdict::Broken => UploadState::Broken,
        VettingVerdict::NeedsApproval => UploadState::NeedsApproval,
    };
    let program = program.as_ref();
    let built_size = built_programs(store.home()).difference(&built_before).map(|folder| bytes_in(folder)).sum::<u64>()
        + program.and_then(Program::script).map_or(0, |script| script.source.len() as u64);
    Ok(store
        .finish_check(upload.id, &Checked { state, vetting: &vetting, program, trial: trial.as_ref(), built_size })?)
}

fn built_programs(home: &Path) -> HashSet<PathBuf> {
    home.join(BUILT_PROGRAMS).read_dir().into_iter().flatten().flatten().map(|item| item.path()).collect()
}

fn bytes_in(folder: &Path) -> u64 {
    walkdir::WalkDir::new(folder).into_iter().filter_map(|item| Some(item.ok()?.metadata().ok()?.len())).sum()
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
