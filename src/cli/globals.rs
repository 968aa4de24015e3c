//! What all commands share.

use std::path::PathBuf;

use anyhow::Context;

use crate::store::Store;
use crate::system::log;

/// The options that every command has.
pub struct Globals {
    pub home: Option<PathBuf>,
    pub json: bool,
}

impl Globals {
    pub fn home(&self) -> anyhow::Result<PathBuf> {
        let platform = || directories::ProjectDirs::from("", "", "Ringside").map(|folders| folders.data_dir().into());
        self.home.clone().or_else(platform).context("this account has no data folder; name one with --home DIR")
    }

    pub fn store(&self) -> anyhow::Result<Store> {
        let store = Store::open(&self.home()?)?;
        log::catch_up();
        Ok(store)
    }
}

/// The command has already said all there is to say, and exits with 1.
#[derive(Debug, thiserror::Error)]
#[error("the command found a fault")]
pub struct FaultFound;
