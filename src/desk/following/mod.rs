//! Keeps a bot and the file or folder that it was added from alike.
//!
//! The store knows what each held when they last agreed, and so which of the two has changed.
//! A change on one side goes to the other. Anything else is a [`Difference`], and waits for the user's [`Choice`].

mod handing_out;
mod reading;
mod writing;

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, bail};
use strum::{Display, VariantArray};

use crate::formats::{archive, bot_source, text};
use crate::games::Game;
use crate::league::same_name;
use crate::players::Program;
use crate::players::script::{SOURCE_LIMIT, Script, SourceFile};
use crate::store::origins::Origin;
use crate::store::{self, Bot, BotId, Filed, Store};
pub use handing_out::{TYPES, TYPES_FILE, refuse_source, write_out};
use reading::{Reading, files_hash};

/// How a bot stands to what it follows.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub name: String,
    pub path: PathBuf,
    /// The bot's newest.
    pub version: u32,
    /// Whether that version was made from the files just now.
    pub is_new: bool,
    pub difference: Option<Difference>,
    /// The files that were read, or a program's folder.
    pub read: Vec<PathBuf>,
}

/// Scripts depend on the names that it displays.
#[derive(Clone, Debug, PartialEq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Difference {
    BothChanged,
    /// The newest version came from elsewhere, or could not be written.
    FileIsOlder,
    Gone,
    /// In the words of the build or the compiler.
    Unbuilt(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Choice {
    /// Make a new version from the file.
    File,
    /// Write the newest version to the file, and keep a copy of what was there.
    Library,
}

/// A look must not come between a save's version and its files.
fn one_at_a_time() -> MutexGuard<'static, ()> {
    static LOCK: Mutex<()> = Mutex::new(());
    LOCK.lock().unwrap_or_else(PoisonError::into_inner)
}

fn agree(store: &Store, bot: BotId, path: &Path, on_disk: &Program, version: &Program) -> store::Result<()> {
    store.set_origin(
        bot,
        &Origin { path: path.into(), files_hash: files_hash(on_disk), version_hash: files_hash(version) },
    )
}

/// Adds a bot or a version that was just read from `path`, and follows that from now on. An engine is not followed.
pub fn add(store: &Store, game: &dyn Game, name: &str, program: &Program, path: Option<&Path>) -> store::Result<Filed> {
    store.transaction(|| {
        let filed = store.add_bot(game, name, program, path)?;
        // A pipe cannot be read again, and an archive cannot be written to.
        let can_be_followed = |path: &Path| path.is_dir() || (path.is_file() && !archive::is_archive(path));
        match path.filter(|path| program.engine().is_none() && can_be_followed(path)) {
            Some(path) => agree(store, filed.bot, &bot_source::absolute(path), program, program)?,
            None => store.remove_origin(filed.bot)?,
        }
        Ok(filed)
    })
}

/// The one way to save a version from Ringside itself. A script that follows its files is written to them, unless they
/// have changed too or cannot be written. The version is kept either way, and the next [`look`] tells the difference.
pub fn save(store: &Store, game: &'static dyn Game, name: &str, program: &Program) -> anyhow::Result<Filed> {
    let _turn = one_at_a_time();
    let filed = store.add_bot(game, name, program, None)?;
    if let Some((origin, script)) = store.origin(filed.bot)?.zip(program.script()) {
        let found = Reading::of(store, game, &origin.path, program);
        if found.program.as_ref().is_ok_and(|on_disk| files_hash(on_disk) == origin.files_hash) {
            match writing::write(script, &origin.path, &found.read) {
                Ok(_) => note_written(store, &store.bot(filed.bot)?, &origin.path, program)?,
                Err(error) => tracing::warn!("{error:#}"),
            }
        }
    }
    Ok(filed)
}

fn note_written(store: &Store, bot: &Bot, path: &Path, program: &Program) -> store::Result<()> {
    // Prose around the code, or a file that nothing imports, makes it read back otherwise. Anything else is a new edit.
    let files = |program: &Program| program.script().map(Script::files).unwrap_or_default();
    let written = files(program);
    let was_written = |file: &SourceFile| written.iter().any(|other| other.text.trim() == file.text.trim());
    let on_disk = Reading::of(store, bot.game, path, program).program.ok();
    let on_disk = on_disk.filter(|on_disk| files(on_disk).iter().all(was_written));
    agree(store, bot.id, path, on_disk.as_ref().unwrap_or(program), program)
}

/// Makes a new version if only the files have changed. `None` if the bot follows nothing. It may build or compile.
pub fn look(store: &Store, id: BotId) -> anyhow::Result<Option<Standing>> {
    let Some(Origin { path, files_hash: agreed, .. }) = store.origin(id)? else { return Ok(None) };
    let bot = store.bot(id)?;
    let newest = store.entrant(id)?.program;
    // Only scripts are written, so no save waits for a compiler.
    let _turn = newest.script().map(|_| one_at_a_time());
    let Reading { program, read } = Reading::of(store, bot.game, &path, &newest);
    let is_known = |on_disk: &Program| [&agreed, &files_hash(&newest)].contains(&&files_hash(on_disk));
    let program =
        program.and_then(|on_disk| if is_known(&on_disk) { Ok(on_disk) } else { reading::parsed(on_disk, &path) });
    store.transaction(|| {
        let Some(origin) = store.origin(id)?.filter(|origin| origin.path == path) else { return Ok(None) };
        let before = store.bot(id)?.version;
        let difference = match program {
            Ok(on_disk) => reconcile(store, id, &origin, &on_disk)?,
            Err(difference) => Some(difference),
        };
        let Bot { name, version, .. } = store.bot(id)?;
        Ok(Some(Standing { name, path, version, is_new: version != before, difference, read }))
    })
}

fn reconcile(store: &Store, id: BotId, origin: &Origin, on_disk: &Program) -> store::Result<Option<Difference>> {
    let newest = store.entrant(id)?.program;
    let files_changed = files_hash(on_disk) != origin.files_hash;
    let version_changed = files_hash(&newest) != origin.version_hash;
    match (files_changed, version_changed) {
        (false, false) => {}
        _ if files_hash(on_disk) == files_hash(&newest) => agree(store, id, &origin.path, on_disk, &newest)?,
        (true, false) => drop(take(store, id, &origin.path, on_disk)?),
        (false, true) => return Ok(Some(Difference::FileIsOlder)),
        (true, true) => return Ok(Some(Difference::BothChanged)),
    }
    Ok(None)
}

fn take(store: &Store, id: BotId, path: &Path, on_disk: &Program) -> store::Result<Filed> {
    let bot = store.bot(id)?;
    add(store, bot.game, &bot.name, on_disk, Some(path))
}

/// Follows `path` from now on. If it differs from the newest version, the next [`look`] says so.
pub fn start(store: &Store, id: BotId, path: &Path) -> anyhow::Result<()> {
    let bot = store.bot(id)?;
    if bot.house || bot.is_engine() {
        bail!(say!("desk-cannot-follow", name = bot.name));
    }
    let origin = Origin { path: bot_source::absolute(path), files_hash: String::new(), version_hash: String::new() };
    Ok(store.set_origin(id, &origin)?)
}

/// Ends a difference. Returns the copies that it made of what it overwrote.
pub fn settle(store: &Store, id: BotId, choice: Choice) -> anyhow::Result<Vec<PathBuf>> {
    let bot = store.bot(id)?;
    let Origin { path, .. } = store.origin(id)?.with_context(|| say!("desk-follows-no-file", name = bot.name))?;
    let newest = store.entrant(id)?.program;
    let _turn = newest.script().map(|_| one_at_a_time());
    if choice == Choice::File {
        let on_disk = Reading::of(store, bot.game, &path, &newest).program;
        take(
            store,
            id,
            &path,
            &on_disk.map_err(|difference| anyhow::anyhow!(difference.sentence(&path, bot.version)))?,
        )?;
        return Ok(Vec::new());
    }
    let script = newest.script().context(say!("desk-only-scripts-written"))?;
    let copies = writing::write(script, &path, &[])?;
    note_written(store, &bot, &path, &newest)?;
    Ok(copies)
}

/// The library's bots that a league file names. Whoever reads the file in earnest reports its mistakes.
pub fn bots_named_in(store: &Store, file: &Path) -> store::Result<Vec<BotId>> {
    let league =
        text::read(file, SOURCE_LIMIT).ok().and_then(|text| text.parse::<toml::Table>().ok()).unwrap_or_default();
    let players = league.get("players").and_then(toml::Value::as_array).into_iter().flatten();
    let names: Vec<&str> = players.filter_map(|player| player.get("bot")?.as_str()).collect();
    let is_named = |bot: &Bot| !bot.house && names.iter().any(|name| same_name(name, &bot.name));
    Ok(store.bots()?.into_iter().filter(is_named).map(|bot| bot.id).collect())
}

/// It asks nothing of the disk, since the window calls it in each frame.
fn looks_like_file(path: &Path) -> bool {
    path.extension().is_some()
}

fn last_name(path: &Path) -> impl std::fmt::Display {
    path.file_name().unwrap_or_default().display()
}

impl Standing {
    pub fn news(&self) -> Option<String> {
        let file = last_name(&self.path);
        self.is_new.then(|| match looks_like_file(&self.path) {
            true => say!("desk-followed-file-changed", file, name = self.name, version = self.version),
            false => say!("desk-followed-folder-changed", file, name = self.name, version = self.version),
        })
    }

    pub fn trouble(&self) -> Option<String> {
        Some(self.difference.as_ref()?.sentence(&self.path, self.version))
    }
}

impl Difference {
    /// `version` is the bot's newest.
    fn sentence(&self, path: &Path, version: u32) -> String {
        let file = last_name(path);
        let is_file = looks_like_file(path);
        match self {
            Self::BothChanged if is_file => say!("desk-followed-file-both-changed", file, version),
            Self::BothChanged => say!("desk-followed-folder-both-changed", file, version),
            Self::FileIsOlder if is_file => say!("desk-followed-file-older", file, version),
            Self::FileIsOlder => say!("desk-followed-folder-older", file, version),
            Self::Gone => say!("desk-followed-gone", path = path.display(), version),
            Self::Unbuilt(why) if is_file => say!("desk-followed-file-unbuilt", file, version) + "\n" + why,
            Self::Unbuilt(why) => say!("desk-followed-folder-unbuilt", file, version) + "\n" + why,
        }
    }
}
