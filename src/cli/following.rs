//! `bots follow`, and the look at a bot's files before a command uses it.

use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::{Globals, output};
use crate::desk::following::{self, Choice, Standing};
use crate::store::{Bot, BotId, Store};

#[derive(Args)]
pub struct Follow {
    name: String,
    /// Follow this file or folder from now on
    #[arg(value_name = "FILE")]
    path: Option<PathBuf>,
    /// Where the two differ: make a version from the file, or write the library's version to it
    #[arg(long, value_parser = arguments::variant::<Choice>(), ignore_case = true)]
    keep: Option<Choice>,
    /// Follow nothing from now on
    #[arg(long, conflicts_with_all = ["path", "keep"])]
    stop: bool,
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
}

impl Follow {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = store.find_bot(self.game, &self.name)?.id;
        if self.stop {
            store.remove_origin(id)?;
        }
        self.path.iter().try_for_each(|path| following::start(&store, id, path))?;
        let copies = self.keep.map(|choice| following::settle(&store, id, choice)).transpose()?.unwrap_or_default();
        copies.iter().for_each(|copy| output::tell(&format!("What was replaced is kept as {}.", copy.display())));
        let standing = following::look(&store, id)?;
        let Bot { name, version, .. } = store.bot(id)?;
        let path = standing.as_ref().map(|standing| standing.path.display().to_string());
        let trouble = standing.as_ref().and_then(Standing::trouble);
        let text = match (&path, &trouble) {
            (None, _) => format!("{name} follows no file."),
            (Some(path), None) => format!("{name} follows {path}, and version {version} is what that holds."),
            (Some(_), Some(trouble)) => with_advice(&name, trouble),
        };
        let difference = standing.and_then(|standing| standing.difference).map(|difference| difference.to_string());
        let document =
            json!({ "name": name, "version": version, "follows": path, "difference": difference, "detail": trouble });
        output::report(globals, &document, &text)
    }
}

fn with_advice(name: &str, trouble: &str) -> String {
    let name_to_type = shell_words::quote(name);
    format!(
        "{name}: {trouble}\nTo choose, run `ringside bots follow {name_to_type}` with --keep file, --keep library or --stop."
    )
}

/// Makes a version if the bot's files have changed, and says so. It also says if the two differ.
pub fn catch_up(store: &Store, bot: BotId) -> anyhow::Result<()> {
    if let Some(standing) = following::look(store, bot)? {
        standing.news().inspect(|news| output::tell(news));
        standing.trouble().inspect(|trouble| output::tell(&with_advice(&standing.name, trouble)));
    }
    Ok(())
}

/// For a command that plays the bot or reads its source.
pub fn find_bot(store: &Store, game: Option<GameArgument>, name: &str) -> anyhow::Result<Bot> {
    let id = store.find_bot(game, name)?.id;
    catch_up(store, id)?;
    Ok(store.bot(id)?)
}

pub fn catch_up_for_league(store: &Store, file: &Path) -> anyhow::Result<()> {
    following::bots_named_in(store, file)?.into_iter().try_for_each(|bot| catch_up(store, bot))
}
