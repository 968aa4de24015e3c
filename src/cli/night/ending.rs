//! The end of a night: the last checks, the final and the report.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, anyhow};
use serde_json::json;

use super::overview;
use crate::cli::play::{self, Pace};
use crate::cli::{Globals, output, standings};
use crate::desk::{ladder, night};
use crate::formats::paths;
use crate::store::Store;
use crate::store::nights::NightId;

pub fn check(store: &Store, id: NightId) -> anyhow::Result<()> {
    let spinner = output::spinner("Checking the uploads");
    let on_left = |left: usize| spinner.set_message(format!("Checking the uploads: {left} left"));
    let refusals = night::catch_up(store, id, &on_left)?;
    refusals.iter().for_each(|refusal| spinner.suspend(|| output::tell(&format!("{refusal}."))));
    Ok(())
}

/// Without a host, nobody has looked into the watched folder, and what lies there came in time.
pub fn close(store: &Store, id: NightId) -> anyhow::Result<()> {
    if !store.is_hosted(id)
        && let Err(error) = check(store, id)
    {
        output::tell(&format!("Warning. The entries close, although {error}."));
    }
    Ok(night::close(store, id)?)
}

/// A host plays the final itself.
pub fn play_final(store: &Store, id: NightId, globals: &Globals) -> anyhow::Result<()> {
    close(store, id)?;
    let spinner = output::spinner("Waiting for the host to check the last uploads");
    while store.waiting_uploads(id)? > 0 && store.is_hosted(id) {
        std::thread::sleep(Duration::from_millis(200));
    }
    drop(spinner);
    night::update_league(store, id)?;
    let night = store.night(id)?;
    let league = match night.rules.has_ladder {
        true => ladder::begin_final(store, id)?,
        false => night.league.context("too few players are ready for a league; `ringside night show` says why")?,
    };
    if !store.is_hosted(id) {
        play::play(store, league, &Pace::default())?;
    }
    standings::print_summary(store, league, globals)
}

pub fn write_report(store: &Store, id: NightId, out: Option<PathBuf>, globals: &Globals) -> anyhow::Result<()> {
    let mut page = Vec::new();
    ladder::write_report(store, id, &mut page)?;
    let Some(file) = out else {
        if globals.json {
            let prizes = overview::prizes(store, id)?;
            return output::print_json(&json!({ "html": String::from_utf8_lossy(&page), "prizes": prizes }));
        }
        return Ok(io::stdout().write_all(&page)?);
    };
    store.refuse_own_file(&file)?;
    let write = |opened: &std::fs::File| {
        let mut writer = BufWriter::new(opened);
        writer.write_all(&page).and_then(|()| writer.flush())
    };
    paths::write_whole(&file, write).map_err(|error| anyhow!("cannot write {}: {error}", file.display()))?;
    let document = json!({ "file": file.to_string_lossy(), "prizes": overview::prizes(store, id)? });
    output::report(globals, &document, &format!("Saved {}.", file.display()))
}
