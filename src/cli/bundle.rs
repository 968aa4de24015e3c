//! `bots bundle` and `bots types`: the files that an author takes away.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::{Globals, output};
use crate::desk::following::{self, TYPES, TYPES_FILE};
use crate::formats::bot_source::{self, Reader};

#[derive(Args)]
pub struct Bundle {
    /// A bot's file or folder, or a name in the library
    #[arg(value_name = "FILE")]
    source: PathBuf,
    /// [default: standard output]
    #[arg(long, value_name = "F")]
    out: Option<PathBuf>,
    /// [default: the one that the bot seems to be written for]
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
}

impl Bundle {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let mut reader = Reader::default();
        let mut name = bot_source::name_from(&self.source);
        let (game, script) = if self.source.exists() || self.source.extension().is_some() {
            let script = reader.read(&self.source)?;
            (self.game.unwrap_or_else(|| bot_source::guess_game(&script.source, None)), script)
        } else {
            let store = globals.store()?;
            let bot = super::following::find_bot(&store, self.game, &self.source.to_string_lossy())?;
            name = bot.name;
            let script = store.entrant(bot.id)?.program.script().cloned();
            (bot.game, script.with_context(|| format!("{name} is no script, and only a script can be bundled"))?)
        };
        let bundle = bot_source::bundle(game, &script).map_err(|why| anyhow!("{name} was not bundled: {why}"))?;
        let warnings: Vec<String> = bundle.warnings.iter().map(ToString::to_string).collect();
        warnings.iter().for_each(|warning| output::tell(&format!("Warning: {warning}.")));
        let mut document = json!({
            "name": name, "game": game.id(), "out": self.out.as_ref().map(|out| out.to_string_lossy()),
            "simulate": bundle.has_simulate, "warnings": warnings,
        });
        let Some(out) = &self.out else {
            document["source"] = (*bundle.text).into();
            return output::report(globals, &document, bundle.text.trim_end());
        };
        following::refuse_source(out, reader.paths().iter().map(PathBuf::as_path), &name)?;
        following::write_out(&globals.store()?, out, &bundle.text)?;
        let with = if bundle.has_simulate { ", with `arena.simulate` in plain JavaScript" } else { "" };
        output::report(globals, &document, &format!("Wrote {}{with}.", out.display()))
    }
}

#[derive(Args)]
pub struct Types {
    /// A file, or the folder for a ringside.d.ts [default: standard output]
    #[arg(long, value_name = "F")]
    out: Option<PathBuf>,
}

impl Types {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let Some(out) = self.out else { return output::report(globals, &json!({ "types": TYPES }), TYPES.trim_end()) };
        let out = if out.is_dir() { out.join(TYPES_FILE) } else { out };
        following::write_out(&globals.store()?, &out, TYPES)?;
        output::report(globals, &json!({ "out": out.to_string_lossy() }), &format!("Wrote {}.", out.display()))
    }
}
