//! What the organizer of a club night does. Each command also works while another program hosts the night.

mod ending;
mod overview;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure};
use clap::Subcommand;
use serde_json::json;

use super::{Globals, entries, following, leagues, output};
use crate::desk::{self, Admission, PathKind, Rerun, ladder, night};
use crate::league::night::read_deadline;
use crate::store::Store;
use crate::store::nights::{NightId, UploadState};

#[derive(Subcommand)]
pub enum NightCommands {
    /// Run a club night: its entrants, its deadline, its final and its report
    #[command(subcommand)]
    Night(Night),
}

/// NIGHT is a night's name, its number or its league file.
#[derive(Subcommand)]
pub enum Night {
    /// List the nights
    List,
    /// Print who is in, who is ready and why not, copies, the ladder and the prizes
    Show { night: String },
    /// Let entrants play, or let one upload run where the system cannot confine it
    Approve {
        night: String,
        #[arg(value_name = "NAME", required_unless_present = "all")]
        names: Vec<String>,
        /// Every entrant who waits, but no upload
        #[arg(long, conflicts_with_all = ["names", "upload"])]
        all: bool,
        /// Run this version of the entrant's although it cannot be confined. Read it first, with `night source`
        #[arg(long, value_name = "VERSION")]
        upload: Option<u32>,
    },
    /// Give an entrant another name, also in the ladder and the league
    Rename { night: String, name: String, new_name: String },
    /// Take an entrant out, and delete its uploads
    Remove { night: String, name: String },
    /// Print a new token for an entrant; the old one stops working
    Token { night: String, name: String },
    /// Save what an entrant has handed in
    Source {
        night: String,
        name: String,
        /// [default: the newest]
        #[arg(long, value_name = "VERSION")]
        upload: Option<u32>,
        #[arg(long, value_name = "FILE")]
        out: PathBuf,
    },
    /// Take entries. Given a league file, it first sets its night up, or takes over what has changed
    Open {
        night: String,
        /// A new deadline in local time, such as "20:30" or "2026-03-14 20:30"
        #[arg(long, value_name = "TIME", value_parser = read_deadline)]
        until: Option<i64>,
    },
    /// Take no more entries
    Close { night: String },
    /// Without hosting: take the watched folder, and check the uploads that wait
    Check { night: String },
    /// Close the entries, and play the final
    Final { night: String },
    /// Write the report with the prize list, as a web page that can be printed
    Report {
        night: String,
        /// [default: standard output]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Delete a night with its entrants and uploads; its leagues stay
    Delete {
        night: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

impl NightCommands {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let NightCommands::Night(command) = self;
        let store = &globals.store()?;
        let find = |wanted: &str| night::find(store, wanted).map(|night| night.id);
        let changes_field = matches!(command, Night::Approve { .. } | Night::Remove { .. } | Night::Close { .. });
        let id = match command {
            Night::List => return overview::list(store, globals),
            Night::Show { night } => find(&night)?,
            Night::Approve { night, names, upload, .. } => approve(store, find(&night)?, &names, upload)?,
            Night::Rename { night, name, new_name } => {
                let entrant = night::find_entrant(store, find(&night)?, &name)?;
                night::rename(store, entrant.id, &new_name)?;
                entrant.night
            }
            Night::Remove { night, name } => {
                let entrant = night::find_entrant(store, find(&night)?, &name)?;
                night::remove(store, entrant.id)?;
                entrant.night
            }
            Night::Token { night, name } => return print_token(store, find(&night)?, &name, globals),
            Night::Source { night, name, upload, out } => {
                return save_source(store, find(&night)?, &name, upload, &out, globals);
            }
            Night::Open { night, until } => open(store, &night, until)?,
            Night::Close { night } => {
                let id = find(&night)?;
                ending::close(store, id).map(|()| id)?
            }
            Night::Check { night } => {
                let id = find(&night)?;
                ending::check(store, id).map(|()| id)?
            }
            Night::Final { night } => return ending::play_final(store, find(&night)?, globals),
            Night::Report { night, out } => return ending::write_report(store, find(&night)?, out, globals),
            Night::Delete { night, yes } => return delete(store, find(&night)?, yes, globals),
        };
        if changes_field {
            pass_on(store, id)?;
        }
        overview::show(store, id, globals)
    }
}

/// Passes a change on to the ladder or the league, unless a host will.
fn pass_on(store: &Store, id: NightId) -> anyhow::Result<()> {
    if !store.is_hosted(id) {
        night::update_league(store, id)?;
        let night = store.night(id)?;
        if night.ladder.is_some() && night.league.is_none() {
            ladder::advance(store, id)?;
        }
    }
    Ok(())
}

fn open(store: &Store, wanted: &str, deadline: Option<i64>) -> anyhow::Result<NightId> {
    let file = Path::new(wanted);
    let id = if desk::kind_of(file, None) == PathKind::LeagueFile {
        following::catch_up_for_league(store, file)?;
        night::open_file(store, file, Rerun::CarryOn, &|table: &[Admission]| output::tell(&entries::describe(table)))?
    } else {
        night::find(store, wanted)?.id
    };
    ensure!(
        deadline.is_none_or(|deadline| deadline > jiff::Timestamp::now().as_second()),
        "that deadline has passed; for another day, write it like \"2026-03-14 20:30\""
    );
    night::reopen(store, id, deadline)?;
    Ok(id)
}

/// Without `names`, all entrants.
fn approve(store: &Store, id: NightId, names: &[String], version: Option<u32>) -> anyhow::Result<NightId> {
    let named = names.iter().map(|name| night::find_entrant(store, id, name));
    let entrants = if names.is_empty() { store.night_entrants(id)? } else { named.collect::<Result<_, _>>()? };
    ensure!(version.is_none() || entrants.len() == 1, "--upload is for one entrant at a time");
    for entrant in entrants {
        if version.is_some() {
            night::approve_upload(store, night::find_upload(store, &entrant, version)?.id)?;
        } else if let Some(upload) = entrant.newest.filter(|upload| upload.state == UploadState::NeedsApproval) {
            let name = &entrant.name;
            let version = upload.version;
            output::tell(&format!(
                "Version {version} of {name} cannot be confined here. It runs only with --upload {version}."
            ));
        }
        night::approve(store, entrant.id)?;
    }
    Ok(id)
}

fn print_token(store: &Store, id: NightId, name: &str, globals: &Globals) -> anyhow::Result<()> {
    let entrant = night::find_entrant(store, id, name)?;
    let token = night::reissue_token(store, entrant.id)?;
    output::tell(&format!("This is the new token of {}. The old one no longer works.", entrant.name));
    output::report(globals, &json!({ "name": entrant.name, "token": token }), &token)
}

fn save_source(
    store: &Store,
    id: NightId,
    name: &str,
    version: Option<u32>,
    out: &Path,
    globals: &Globals,
) -> anyhow::Result<()> {
    let upload = night::find_upload(store, &night::find_entrant(store, id, name)?, version)?;
    store.refuse_own_file(out)?;
    let bytes = store.upload_bytes(upload.id)?;
    std::fs::write(out, bytes).map_err(|error| anyhow!("cannot write {}: {error}", out.display()))?;
    let document = json!({ "file": out.to_string_lossy(), "version": upload.version, "fileName": upload.file_name });
    let text = format!("Saved version {}, handed in as {}, to {}.", upload.version, upload.file_name, out.display());
    output::report(globals, &document, &text)
}

fn delete(store: &Store, id: NightId, yes: bool, globals: &Globals) -> anyhow::Result<()> {
    let name = store.night(id)?.settings.name;
    leagues::confirm(yes, &format!("Delete the night \"{name}\" with all its entrants and uploads?"))?;
    night::delete(store, id)?;
    output::report(globals, &json!({ "id": id.0 }), &format!("Deleted {name}. Its leagues stay."))
}
