//! Leagues into files, and out of other stores.

use std::path::{Path, PathBuf};

use super::export::{Compromises, Export, Exported, export, export_into_folder};
use crate::formats::paths;
use crate::formats::records::GamesInFile;
use crate::store::{LeagueId, Merged, Store, StoreError, UnknownGame};

#[derive(Debug, thiserror::Error)]
pub enum MergeError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("{}", say!("desk-no-league-in-file", path = _0.display()))]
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

/// Without a `kind`, the league is saved whole. Where there is a file for each game, they go into a folder.
pub fn write_league(store: &Store, id: LeagueId, file: &Path, kind: Option<Export>) -> anyhow::Result<Exported> {
    store.refuse_own_file(file)?;
    let mut compromises = Compromises::default();
    match kind {
        Some(Export::Own(format)) if format.games_in_file != GamesInFile::Many && store.league_row(id)?.played > 1 => {
            return export_into_folder(store, id, format, &file.with_extension(""));
        }
        Some(kind) => {
            paths::write_whole(file, |file| export(store, id, kind, file, || {}).map(|made| compromises = made))?
        }
        None => store.save_league(id, file)?,
    }
    Ok(Exported { path: file.into(), compromises })
}
