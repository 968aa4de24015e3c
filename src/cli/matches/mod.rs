//! `match`: the command line of cutechess-cli and fastchess, on a league that is stored like any other.

mod engines;
mod files;
mod flags;
mod log;
mod report;
mod setup;

use std::ffi::OsString;
use std::sync::Arc;

use anyhow::anyhow;

use super::{Globals, arguments, interrupt, output, play, standings};
use crate::desk;
use crate::runner::{self, Control, Event, Share};
use log::Log;
use report::Reporter;

const HELP: &str = include_str!("../../../docs/match.md");

/// Moves `--home` and `--json` in front of `match`, and hides the rest from clap, whose flags look different.
pub fn shield_flags(mut words: Vec<OsString>) -> Vec<OsString> {
    let mut place = 1;
    while let Some(word) = words.get(place).filter(|word| word.to_string_lossy().starts_with("--")) {
        place += if word == "--home" { 2 } else { 1 };
    }
    if words.get(place).is_none_or(|word| word != "match") {
        return words;
    }
    let mut rest = words.split_off(place).into_iter();
    let mut flags = Vec::new();
    let command = rest.next();
    while let Some(word) = rest.next() {
        match &*word.to_string_lossy() {
            "--home" => words.extend([Some(word.clone()), rest.next()].into_iter().flatten()),
            text if text == "--json" || text.starts_with("--home=") => words.push(word),
            _ => flags.push(word),
        }
    }
    words.into_iter().chain(command).chain(["--".into()]).chain(flags).collect()
}

pub fn run(words: &[String], globals: &Globals) -> anyhow::Result<()> {
    let has = |name: &str| words.iter().any(|word| word.starts_with('-') && word.trim_start_matches('-') == name);
    if words.is_empty() || has("help") || has("h") {
        return output::print(HELP);
    }
    if has("version") || has("v") {
        return output::print(concat!("ringside ", env!("CARGO_PKG_VERSION")));
    }
    let call = flags::split(words).and_then(|flags| setup::read(&flags));
    arguments::refuse_if(call.is_err(), call.as_ref().err().map_or("", String::as_str));
    let call = call.map_err(anyhow::Error::msg)?;
    let store = globals.store()?;
    let league = call.league(&store)?;
    for engine in league.entrants().iter().filter_map(|entrant| entrant.program.engine()) {
        engine.manner.error_file.iter().try_for_each(|file| store.refuse_own_file(file))?;
    }
    let (game_files, log) = call.output.open(&store)?;
    let log = Log::new(log, call.output.logs_engines);
    let id = store.create_league(&league, None)?;
    let mut feed = desk::begin_game_files(&store, id, game_files)?;
    let mut control = Control::default();
    control.engine_line_listener = log.engine_line_listener(call.output.is_debugging, globals.json);
    let control = Arc::new(control);
    let mut failure = None;
    interrupt::stops(&control);
    let mut reporter = Reporter::new(&store, id, &league, &call.output, globals.json)?;
    runner::run(&store, id, Share::default(), &control, |event| {
        let outcome = match event {
            Event::Started(number, names) => reporter.started(number, control.progress().planned, names),
            Event::Stored(game, record) => {
                let added = feed
                    .add(game, record)
                    .map_err(|error| anyhow!("a game is stored, but is not in its file: {error}"));
                added.and(reporter.finished(game, record)).and(log.warn_of_forfeit(game, record))
            }
            other => other.warning().map_or(Ok(()), |warning| log.warn(&warning)),
        };
        if let Err(error) = outcome {
            control.stop();
            failure.get_or_insert(error);
        }
    })?;
    failure.map_or(Ok(()), Err)?;
    feed.end()?;
    reporter.end()?;
    if globals.json {
        standings::print_summary(&store, id, globals)?;
    }
    play::check_finished(&store, id, None)
}
