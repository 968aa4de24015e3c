//! The right to play a league, one shard of it or a tune, or to host a night. The system takes it back however the process ends.

use std::fs::{File, TryLockError};

use super::nights::NightId;
use super::tunes::TuneId;
use super::{LeagueId, Result, Store, StoreError};

/// One of `count` equal parts of a fixed schedule, from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shard {
    pub index: u32,
    pub count: u32,
}

impl Shard {
    pub fn holds(self, number: u32) -> bool {
        (number - 1) % self.count + 1 == self.index
    }
}

pub struct Lock(Vec<File>);

impl Drop for Lock {
    fn drop(&mut self) {
        // Closing is not enough while another thread's child, between fork and exec, shares the file.
        self.0.iter().for_each(|file| drop(file.unlock()));
    }
}

impl Store {
    /// Whether any window or command plays it. Whoever wants the lock outwaits this look.
    pub fn is_being_played(&self, id: LeagueId) -> bool {
        self.is_locked(&format!("league-{}", id.0))
    }

    /// Whether any window or command hosts it.
    pub fn is_hosted(&self, id: NightId) -> bool {
        self.is_locked(&format!("night-{}", id.0))
    }

    fn is_locked(&self, name: &str) -> bool {
        let file = File::open(self.home.join("locks").join(name));
        file.is_ok_and(|file| match file.try_lock() {
            Ok(()) => {
                drop(Lock(vec![file]));
                false
            }
            Err(error) => matches!(error, TryLockError::WouldBlock),
        })
    }

    fn locking_failed(&self, error: std::io::Error) -> StoreError {
        StoreError::Folder(self.home.join("locks"), error)
    }

    fn open_lock(&self, name: &str) -> Result<File> {
        let folder = self.home.join("locks");
        let open = |()| File::options().read(true).append(true).create(true).open(folder.join(name));
        std::fs::create_dir_all(&folder).and_then(open).map_err(|error| self.locking_failed(error))
    }

    /// Waits for whoever is adding to this league's index, so it must not be called within a transaction.
    pub(super) fn lock_index(&self, id: LeagueId) -> Result<Lock> {
        let file = self.open_lock(&format!("index-{}", id.0))?;
        file.lock().map_err(|error| self.locking_failed(error))?;
        Ok(Lock(vec![file]))
    }

    /// `None` if another has it.
    fn lock_file(&self, name: &str, is_shared: bool) -> Result<Option<File>> {
        let file = self.open_lock(name)?;
        // The children of a run that was just killed may hold the lock for a moment longer.
        for _ in 0..20 {
            match if is_shared { file.try_lock_shared() } else { file.try_lock() } {
                Ok(()) => return Ok(Some(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(std::time::Duration::from_millis(25)),
                Err(TryLockError::Error(error)) => return Err(self.locking_failed(error)),
            }
        }
        Ok(None)
    }

    pub fn lock_league(&self, id: LeagueId, shard: Option<Shard>) -> Result<Lock> {
        let lock = |suffix: &str, is_shared: bool| {
            if let Some(file) = self.lock_file(&format!("league-{}{suffix}", id.0), is_shared)? {
                return Ok(file);
            }
            let league = self.league_row(id)?;
            let name = &league.settings.name;
            Err(StoreError::Refused(match league.is_collection() {
                true => say!("store-being-imported", name),
                false => say!("store-being-played", name),
            }))
        };
        let mut held = Lock(vec![lock("", shard.is_some())?]);
        held.0.extend(shard.map(|Shard { index, count }| lock(&format!("-{index}-of-{count}"), false)).transpose()?);
        Ok(held)
    }

    /// `None` if another program hosts it.
    pub fn lock_night(&self, id: NightId) -> Result<Option<Lock>> {
        Ok(self.lock_file(&format!("night-{}", id.0), false)?.map(|file| Lock(vec![file])))
    }

    pub fn lock_tune(&self, id: TuneId) -> Result<Lock> {
        let file = self.lock_file(&format!("tune-{}", id.0), false)?;
        let taken = || StoreError::Refused(say!("store-being-tuned").into());
        Ok(Lock(vec![file.ok_or_else(taken)?]))
    }
}
