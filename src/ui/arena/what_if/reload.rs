//! Files a script's source as a new version whenever it is saved.

use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use anyhow::anyhow;
use eframe::egui::Context;

use crate::formats::bot_source;
use crate::players::Program;
use crate::players::script::Script;
use crate::store::{BotId, Store};
use crate::ui::job::Job;
use crate::ui::{Backend, Command};

const LOOK_EVERY: Duration = Duration::from_millis(150);

pub fn on_each_save((bot, path): (BotId, PathBuf), backend: &Backend, context: &Context) -> Job<()> {
    let command_sender = backend.command_sender.clone();
    Job::start(backend, context, move |store, waiter, _| {
        let saved = || path.metadata().and_then(|data| data.modified()).ok();
        let newest = store.versions(bot)?.first().map_or(0, |version| version.created.unsigned_abs());
        let mut seen = saved();
        // A file that was saved after the newest version is loaded at once; an older one must not replace it.
        let mut filed = seen.filter(|&saved| saved < UNIX_EPOCH + Duration::from_secs(newest));
        while !waiter.is_cancelled() {
            std::thread::sleep(LOOK_EVERY);
            // An editor may save in steps, so the file must first have stood still.
            let is_still = std::mem::replace(&mut seen, saved()) == seen;
            if is_still && seen.is_some() && std::mem::replace(&mut filed, seen) != seen {
                reload(store, bot, &path)
                    .unwrap_or_else(|error| command_sender.send(Command::Complain(error.to_string())));
            }
        }
        Ok(())
    })
}

fn reload(store: &Store, id: BotId, path: &Path) -> anyhow::Result<()> {
    let (bot, Program::Script(known)) = (store.bot(id)?, store.entrant(id)?.program) else { return Ok(()) };
    let source = bot_source::read(path).map_err(|error| anyhow!("{error}"))?;
    let program = Program::Script(Script { runtime: known.runtime, ..Script::new(source) });
    store.add_bot(bot.game, &bot.name, &program, Some(path))?;
    Ok(())
}
