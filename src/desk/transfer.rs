//! Leagues into files, and out of other stores.

use std::path::{Path, PathBuf};

use super::export::{Export, export, export_into_folder};
use crate::formats::paths;
use crate::store::{LeagueId, Merged, Store, StoreError, UnknownGame};

#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("there is no league in {}", .0.display())]
    Empty(PathBuf),
}

pub enum MergeNews<'a> {
    /// `has_namesake` if an earlier one had its name, and is another league.
    League {
        source: &'a Path,
        merged: &'a Merged,
        has_namesake: bool,
    },
    /// Its leagues stay in the source.
    LeftOut {
        source: &'a Path,
        game: &'a UnknownGame,
    },
    SourceDone,
}

/// Takes in the leagues of saved files and data folders, and returns the last that was met.
pub fn merge(store: &Store, sources: &[PathBuf], mut tell: impl FnMut(MergeNews<'_>)) -> Result<LeagueId, MergeError> {
    let mut met = Vec::<(String, LeagueId)>::new();
    for source in sources {
        let merger = store.merge(source)?;
        for merged in &merger.leagues {
            let league = (merged.league.settings.name.clone(), merged.league.id);
            let has_namesake = met.iter().any(|(name, _)| *name == league.0) && !met.contains(&league);
            tell(MergeNews::League { source, merged, has_namesake });
            met.push(league);
        }
        merger.left_out.iter().for_each(|game| tell(MergeNews::LeftOut { source, game }));
        tell(MergeNews::SourceDone);
    }
    met.pop().map(|(_, id)| id).ok_or_else(|| MergeError::Empty(sources.first().cloned().unwrap_or_default()))
}

/// Without a `kind`, the league is saved whole. Returns the file, or the folder where there is a file for each game.
pub fn write_league(store: &Store, id: LeagueId, file: &Path, kind: Option<Export>) -> anyhow::Result<PathBuf> {
    store.refuse_own_file(file)?;
    match kind {
        Some(Export::Own(format)) if format.holds_one_game && store.league_row(id)?.played > 1 => {
            let folder = file.with_extension("");
            return export_into_folder(store, id, format, &folder).map(|()| folder);
        }
        Some(kind) => paths::write_whole(file, |file| export(store, id, kind, file, || {}))?,
        None => store.save_league(id, file)?,
    }
    Ok(file.into())
}
