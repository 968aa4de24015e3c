//! What entrants have handed in, and what the check made of it.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use rusqlite::params;
use serde::Serialize;
use sha2::{Digest, Sha256};
use strum::{Display, EnumString};

use super::{EntrantId, NightId};
use crate::analysis::check::Vetting;
use crate::games::to_json_text;
use crate::players::Program;
use crate::players::files::hexadecimal;
use crate::referee::Record;
use crate::store::columns::{Json, Word};
use crate::store::{Result, Store, StoreError, refused};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct UploadId(pub i64);

/// These words are stored, and scripts depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Display, EnumString)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum UploadState {
    Waiting,
    NeedsApproval,
    Ready,
    Broken,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Upload {
    pub id: UploadId,
    pub entrant: EntrantId,
    /// Among its entrant's, from 1.
    pub version: u32,
    pub file_name: String,
    /// Seconds since 1970.
    pub received: i64,
    pub state: UploadState,
    /// Whether the organizer lets it run where the system cannot confine it.
    pub is_approved: bool,
    pub has_trial: bool,
    pub vetting: Option<Vetting>,
}

/// What a check leaves.
pub struct Checked<'a> {
    pub state: UploadState,
    pub vetting: &'a Vetting,
    pub program: Option<&'a Program>,
    pub trial: Option<&'a Record>,
    /// The bytes that its program takes.
    pub built_size: u64,
}

/// What one entrant, and all of its night, have handed in.
pub struct UploadTotals {
    pub count: u32,
    pub waiting: u32,
    pub bytes: u64,
    pub bytes_of_night: u64,
}

const OF_NIGHT: &str = "entrant IN (SELECT id FROM night_entrants WHERE night = ?1 AND NOT is_removed)";

fn digest(bytes: &[u8]) -> String {
    hexadecimal(&Sha256::digest(bytes))
}

fn pack(trial: &Record) -> Result<Vec<u8>> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(to_json_text(trial).as_bytes()).and_then(|()| encoder.finish()).map_err(refused)
}

fn unpack(body: &[u8]) -> Result<Record> {
    let unreadable = |why: String| StoreError::Unreadable(say!("store-unreadable-trial", why));
    let mut json = String::new();
    ZlibDecoder::new(body).read_to_string(&mut json).map_err(|error| unreadable(error.to_string()))?;
    serde_json::from_str(&json).map_err(|error| unreadable(error.to_string()))
}

impl Store {
    pub fn add_upload(&self, entrant: EntrantId, file_name: &str, bytes: &[u8]) -> Result<UploadId> {
        self.write(|| {
            let sql = "INSERT INTO night_uploads (entrant, version, file_name, received, size, digest)
                VALUES (?1, (SELECT coalesce(max(version), 0) + 1 FROM night_uploads WHERE entrant = ?1), ?2, unixepoch(), ?3, ?4)";
            self.execute(sql, params![entrant.0, file_name, bytes.len() as i64, digest(bytes)])?;
            let id = self.connection.last_insert_rowid();
            self.execute("INSERT INTO night_files VALUES (?, ?)", params![id, bytes]).map(|_| UploadId(id))
        })
    }

    fn select_uploads(&self, condition: &str, value: i64) -> Result<Vec<Upload>> {
        let sql = format!(
            "SELECT id, entrant, version, file_name, received, state, is_approved,
                    EXISTS (SELECT 1 FROM night_trials WHERE upload = own.id), coalesce(vetting, 'null')
             FROM night_uploads AS own WHERE {condition}"
        );
        self.rows(&sql, [value], |row| {
            let (id, entrant, version, file_name, received, Word(state), is_approved, has_trial, Json(vetting)) =
                row.try_into()?;
            let id = UploadId(id);
            let entrant = EntrantId(entrant);
            Ok(Upload { id, entrant, version, file_name, received, state, is_approved, has_trial, vetting })
        })
    }

    pub fn upload(&self, id: UploadId) -> Result<Upload> {
        self.select_uploads("id = ?", id.0)?.pop().ok_or_else(|| refused(say!("store-no-upload", number = id.0)))
    }

    /// The newest first.
    pub fn uploads(&self, entrant: EntrantId) -> Result<Vec<Upload>> {
        self.select_uploads("entrant = ? ORDER BY version DESC", entrant.0)
    }

    pub(super) fn newest_upload(&self, entrant: EntrantId) -> Result<Option<Upload>> {
        Ok(self.select_uploads("entrant = ? ORDER BY version DESC LIMIT 1", entrant.0)?.pop())
    }

    pub(super) fn playing_upload(&self, entrant: EntrantId) -> Result<Option<Upload>> {
        Ok(self.select_uploads("entrant = ? AND state = 'ready' ORDER BY version DESC LIMIT 1", entrant.0)?.pop())
    }

    /// Those that wait for the check. First come those of the entrant who was served longest ago, or never.
    pub fn upload_queue(&self, night: NightId) -> Result<Vec<Upload>> {
        let last_served = "(SELECT max(checked) FROM night_uploads WHERE entrant = own.entrant)";
        self.select_uploads(
            &format!("state = 'waiting' AND {OF_NIGHT} ORDER BY {last_served} NULLS FIRST, id"),
            night.0,
        )
    }

    pub fn waiting_uploads(&self, night: NightId) -> Result<u32> {
        let sql = format!("SELECT count(*) FROM night_uploads WHERE state = 'waiting' AND {OF_NIGHT}");
        Ok(self.connection.prepare_cached(&sql)?.query_row([night.0], |row| row.get(0))?)
    }

    pub fn upload_totals(&self, night: NightId, entrant: EntrantId) -> Result<UploadTotals> {
        let sql = format!(
            "SELECT count(*) FILTER (WHERE entrant = ?2), count(*) FILTER (WHERE entrant = ?2 AND state = 'waiting'),
                    total(size) FILTER (WHERE entrant = ?2), total(size)
             FROM night_uploads WHERE {OF_NIGHT}"
        );
        let (count, waiting, bytes, of_night): (u32, u32, f64, f64) =
            self.connection.prepare_cached(&sql)?.query_row([night.0, entrant.0], |row| row.try_into())?;
        Ok(UploadTotals { count, waiting, bytes: bytes as u64, bytes_of_night: of_night as u64 })
    }

    /// Whether the entrant's newest upload of this name holds just these bytes.
    pub fn is_last_of_its_name(&self, entrant: EntrantId, file_name: &str, bytes: &[u8]) -> Result<bool> {
        let sql = "SELECT digest FROM night_uploads WHERE entrant = ? AND file_name = ? ORDER BY version DESC LIMIT 1";
        Ok(self.rows(sql, params![entrant.0, file_name], |row| row.get::<_, String>(0))?.pop() == Some(digest(bytes)))
    }

    pub fn upload_bytes(&self, id: UploadId) -> Result<Vec<u8>> {
        let found = self.rows("SELECT body FROM night_files WHERE upload = ?", [id.0], |row| row.get(0))?.pop();
        found.ok_or_else(|| refused(say!("store-upload-not-kept")))
    }

    pub fn upload_trial(&self, id: UploadId) -> Result<Option<Record>> {
        let sql = "SELECT body FROM night_trials WHERE upload = ?";
        self.rows(sql, [id.0], |row| row.get::<_, Vec<u8>>(0))?.pop().map(|body| unpack(&body)).transpose()
    }

    /// Only one that is ready has a program.
    pub fn upload_program(&self, id: UploadId) -> Result<Option<Program>> {
        let sql = "SELECT body FROM night_uploads JOIN programs ON programs.id = program WHERE night_uploads.id = ?";
        Ok(self.rows(sql, [id.0], |row| row.get(0).map(|Json(program)| program))?.pop())
    }

    /// The entrant's newest version with this program.
    pub fn upload_version(&self, entrant: EntrantId, program_hash: &str) -> Result<Option<u32>> {
        let sql = "SELECT version FROM night_uploads JOIN programs ON programs.id = program
            WHERE entrant = ? AND hash = ? ORDER BY version";
        Ok(self.rows(sql, params![entrant.0, program_hash], |row| row.get(0))?.pop())
    }

    pub fn finish_check(&self, id: UploadId, checked: &Checked<'_>) -> Result<()> {
        let trial = checked.trial.map(pack).transpose()?;
        let size = checked.built_size as i64 + trial.as_ref().map_or(0, |trial| trial.len() as i64);
        self.write(|| {
            let program = checked.program.map(|program| self.program_id(program)).transpose()?;
            let sql = "UPDATE night_uploads SET state = ?, vetting = ?, program = ?, size = size + ?,
                    checked = (SELECT revision FROM nights JOIN night_entrants ON night = nights.id WHERE night_entrants.id = entrant)
                WHERE id = ?";
            self.execute(sql, params![checked.state.to_string(), to_json_text(checked.vetting), program, size, id.0])?;
            if let Some(trial) = &trial {
                self.execute("INSERT OR REPLACE INTO night_trials VALUES (?, ?)", params![id.0, trial])?;
            }
            Ok(())
        })
    }

    /// It waits for the check again. Returns whether it needed approval.
    pub fn approve_upload(&self, id: UploadId) -> Result<bool> {
        let sql = "UPDATE night_uploads SET is_approved = 1, state = 'waiting', vetting = NULL
            WHERE id = ? AND state = 'needs-approval'";
        Ok(self.execute(sql, [id.0])? > 0)
    }
}
