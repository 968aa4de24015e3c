//! What `check` and `bots add` are pointed at: a script, an engine's file, or a command line.

use std::path::{Path, PathBuf};

use anyhow::ensure;

use super::arguments::{GameArgument, Speech};
use super::{Globals, output};
use crate::desk::{self, Claim};
use crate::league::Entrant;
use crate::players::script::Runtime;
use crate::store::Store;

/// The file, the player, and the games that it plays.
pub type Found = (Option<PathBuf>, Entrant, Vec<GameArgument>);

/// A player for a league or a club that exists.
#[derive(clap::Args)]
pub struct Who {
    /// A file, or a name in the library; NAME@N is its version N
    source: String,
    /// [default: the file's or the library's]
    #[arg(long)]
    name: Option<String>,
    #[arg(long)]
    author: Option<String>,
    /// Enter a person of that name, and no program
    #[arg(long, conflicts_with_all = ["name", "author"])]
    person: bool,
}

impl Who {
    pub fn named(source: String) -> Who {
        Who { source, name: None, author: None, person: false }
    }

    /// `None` for a name in the library, and for a person.
    pub fn file(&self) -> Option<PathBuf> {
        Some(PathBuf::from(&self.source)).filter(|file| !self.person && file.exists())
    }

    pub fn entrant(self, store: &Store, game: GameArgument, globals: &Globals) -> anyhow::Result<Entrant> {
        if self.person {
            return Ok(Entrant::person(&self.source));
        }
        let mut entrant = match self.file().as_deref() {
            file @ Some(_) => {
                Source { file, command: &[], protocol: None, game: Some(game), globals }.identify(Runtime::default())?.0
            }
            None => {
                let version = store.find_version(game, &self.source)?;
                super::following::catch_up(store, version.bot)?;
                store.entrant(version)?
            }
        };
        entrant.name = self.name.unwrap_or(entrant.name);
        entrant.terms.author = self.author;
        Ok(entrant)
    }
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: Option<&'a Path>,
    /// Used if there is no file.
    pub command: &'a [String],
    pub protocol: Option<Speech>,
    pub globals: &'a Globals,
    pub game: Option<GameArgument>,
}

impl Source<'_> {
    /// The player and its games, of which there is at least one.
    pub fn identify(self, runtime: Runtime) -> anyhow::Result<(Entrant, Vec<GameArgument>)> {
        let claim = self.protocol.map(|speech| match speech {
            Speech::Engine(protocol) => Claim::Engine(Some(protocol)),
            Speech::Oneshot => Claim::Oneshot,
            Speech::Json => Claim::Json,
        });
        desk::Source { file: self.file, command: self.command, claim, game: self.game, runtime }
            .identify(|| self.globals.home())
    }

    /// Each of `paths`, or the command if there are none. In a folder, what is no player is passed over with a word.
    pub fn identify_all(self, paths: &[PathBuf], runtime: Runtime) -> anyhow::Result<Vec<Found>> {
        let identify = |file: Option<&Path>| {
            Source { file, ..self }.identify(runtime).map(|(entrant, games)| (file.map(Path::to_owned), entrant, games))
        };
        let mut found = if paths.is_empty() { vec![identify(None)?] } else { Vec::new() };
        for path in paths {
            let Some(files) = desk::players_in(path).ok().filter(|_| !self.protocol.is_some_and(Speech::is_standalone))
            else {
                found.push(identify(Some(path))?);
                continue;
            };
            ensure!(!files.is_empty(), "{} holds no bot or engine", path.display());
            let bar = output::progress_bar(files.len() as u64, "files");
            for file in bar.wrap_iter(files.iter()) {
                match identify(Some(file)) {
                    Ok(player) => found.push(player),
                    Err(why) if file == path => return Err(why),
                    Err(why) => bar.suspend(|| output::tell(&format!("Passed over: {why}"))),
                }
            }
        }
        Ok(found)
    }
}
