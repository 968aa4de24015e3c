//! What can be done to a stored league as a whole: its players changed, and it saved, merged or deleted.

use std::io::IsTerminal;
use std::path::PathBuf;

use anyhow::{bail, ensure};
use clap::Subcommand;
use serde_json::json;

use super::source::Who;
use super::{Globals, output, standings};
use crate::desk::{self, MergeNews};
use crate::store::{LEAGUE_FILE_ENDING, LeagueId, Store};

#[derive(Subcommand)]
pub enum Change {
    /// Add a late entry to a league
    Enter {
        league: String,
        #[command(flatten)]
        who: Who,
    },
    /// Take a player out of a league
    Withdraw { league: String, player: String },
    /// Replace a league's player by a mended version
    Mend {
        league: String,
        player: String,
        /// A file, or a name in the library [default: the library's newest version of that player]
        source: Option<String>,
    },
    /// Write a league to one file, which `merge` and the window open
    Save {
        league: String,
        /// [default: the league's name, with .ringside]
        #[arg(long, value_name = "FILE")]
        out: Option<PathBuf>,
    },
    /// Take in the leagues of saved files or other data folders, such as those of shards
    Merge {
        #[arg(required = true, value_name = "FILE_OR_FOLDER")]
        sources: Vec<PathBuf>,
    },
    /// Delete a league and its games
    Delete {
        league: String,
        /// Do not ask first
        #[arg(long)]
        yes: bool,
    },
}

impl Change {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = match self {
            Change::Enter { league, who } => {
                let league = store.find_league(&league)?;
                let file = who.file();
                let entrant = who.entrant(&store, league.settings.game, globals)?;
                match file {
                    Some(file) => desk::enter_from_file(&store, league.id, &entrant, &file)?,
                    None => desk::enter_late(&store, league.id, &entrant)?,
                }
                league.id
            }
            Change::Withdraw { league, player } => {
                let id = store.find_league(&league)?.id;
                desk::withdraw(&store, id, &player).map(|()| id)?
            }
            Change::Mend { league, player, source } => {
                let league = store.find_league(&league)?;
                let who = Who::named(source.unwrap_or(player.clone()));
                let file = who.file();
                let mended = who.entrant(&store, league.settings.game, globals)?;
                match file {
                    Some(file) => desk::mend_from_file(&store, league.id, &player, &mended, &file)?,
                    None => desk::mend(&store, league.id, &player, &mended)?,
                }
                league.id
            }
            Change::Save { league, out } => {
                let league = store.find_league(&league)?;
                let file = out.unwrap_or(league.file_name(LEAGUE_FILE_ENDING).into());
                store.save_league(league.id, &file)?;
                return output::report(
                    globals,
                    &json!({ "file": file.to_string_lossy() }),
                    &format!("Saved {}.", file.display()),
                );
            }
            Change::Merge { sources } => merge(&store, &sources)?,
            Change::Delete { league, yes } => {
                let league = store.find_league(&league)?;
                confirm(yes, &format!("Delete \"{}\" and its {} games?", league.settings.name, league.played))?;
                store.delete_league(league.id)?;
                return output::report(
                    globals,
                    &json!({ "id": league.id.0 }),
                    &format!("Deleted {}.", league.settings.name),
                );
            }
        };
        standings::print_summary(&store, id, globals)
    }
}

/// Returns the last league that was met.
fn merge(store: &Store, sources: &[PathBuf]) -> anyhow::Result<LeagueId> {
    let bar = output::progress_bar(sources.len() as u64, "stores");
    let tell = |text: String| bar.suspend(|| output::tell(&text));
    Ok(desk::merge(store, sources, |news| match news {
        MergeNews::League { source, merged, has_namesake } => {
            let name = &merged.league.settings.name;
            let warning = if has_namesake {
                "; it is not the same league as the other of that name, so it is kept apart"
            } else {
                ""
            };
            tell(format!("{}: {} games of \"{name}\"{warning}", source.display(), merged.added));
            merged.conflicts.iter().for_each(|conflict| tell(format!("Conflict in \"{name}\": {conflict}.")));
        }
        MergeNews::LeftOut { source, game } => tell(format!("{}: {game}", source.display())),
        MergeNews::SourceDone => bar.inc(1),
    })?)
}

pub fn repair(globals: &Globals) -> anyhow::Result<()> {
    let spinner = output::spinner("Checking the store");
    let on_progress = |games: u64| {
        if games.is_multiple_of(1000) {
            spinner.set_message(format!("Read {games} games"))
        }
    };
    let repaired = crate::store::repair(&globals.home()?, &on_progress)?;
    drop(spinner);
    output::report(globals, &repaired, &repaired.to_string())
}

/// Fails unless `yes` was given or is typed.
pub fn confirm(yes: bool, question: &str) -> anyhow::Result<()> {
    if yes {
        return Ok(());
    }
    if !std::io::stdin().is_terminal() {
        bail!("{question} This cannot be undone, so say --yes");
    }
    output::tell(&format!("{question} This cannot be undone. Type yes to do it."));
    ensure!(is_yes_typed()?, "nothing was deleted");
    Ok(())
}

pub fn is_yes_typed() -> anyhow::Result<bool> {
    let answer = std::io::stdin().lines().next().transpose()?.unwrap_or_default();
    Ok(["yes", "y"].contains(&answer.trim().to_lowercase().as_str()))
}
