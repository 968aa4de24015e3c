//! The thread that hears of changes on the disk, and has the desk look at the bots that they concern.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::FollowingCommand;
use crate::desk::following::{self, Standing};
use crate::players::script::project::is_module_name;
use crate::store::{BotId, Store};
use crate::ui::backend::CommandSender;
use crate::ui::{Backend, Command};

/// An editor may save in steps, so the files must first have stood still for this long.
const STILL_FOR: Duration = Duration::from_millis(120);

enum Message {
    Look(BotId),
    Changed(PathBuf),
    Stop,
}

/// Its thread ends with it.
pub struct Watcher(Sender<Message>);

impl Watcher {
    pub fn start(backend: &Backend) -> Watcher {
        let (sender, messages) = channel();
        let mut thread = Thread {
            sender: sender.clone(),
            window: backend.command_sender.clone(),
            followed: BTreeMap::new(),
            watch: None,
        };
        backend.spawn(move |store| {
            while let Some(bots) = thread.next_bots(&messages) {
                thread.look_at(store, bots);
            }
            Ok(Vec::new())
        });
        Watcher(sender)
    }

    pub fn look_at(&self, bot: BotId) {
        // The thread is gone only after a fault that the window has shown.
        let _ = self.0.send(Message::Look(bot));
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.0.send(Message::Stop);
    }
}

/// Where a change may concern one bot.
#[derive(PartialEq)]
struct Places {
    /// Files, or a program's folder. A link and what it leads to are both here.
    read: BTreeSet<PathBuf>,
    /// Any new file may be the one that it lacks.
    is_amiss: bool,
}

impl Places {
    fn of(standing: &Standing) -> Places {
        let read = if standing.read.is_empty() { std::slice::from_ref(&standing.path) } else { &standing.read };
        let read = read.iter().flat_map(|path| path.canonicalize().into_iter().chain([path.clone()])).collect();
        Places { read, is_amiss: standing.difference.is_some() }
    }

    /// Never a file itself, since an editor that saves by renaming puts another in its place.
    fn folders(&self) -> impl Iterator<Item = (&Path, RecursiveMode)> {
        let around = self.read.iter().filter_map(|path| path.ancestors().skip(1).find(|folder| folder.is_dir()));
        let within = self.read.iter().filter(|path| path.is_dir()).map(|path| (&**path, RecursiveMode::Recursive));
        around.map(|folder| (folder, RecursiveMode::NonRecursive)).chain(within)
    }

    fn hold(&self, changed: &Path) -> bool {
        let may_be_lacked = || {
            let is_module = is_module_name(&changed.file_name().unwrap_or_default().to_string_lossy());
            (is_module || changed.is_dir()) && self.folders().any(|(folder, _)| changed.parent() == Some(folder))
        };
        self.read.iter().any(|path| path.starts_with(changed) || changed.starts_with(path))
            || (self.is_amiss && may_be_lacked())
    }
}

struct Thread {
    sender: Sender<Message>,
    window: CommandSender,
    followed: BTreeMap<BotId, Places>,
    watch: Option<RecommendedWatcher>,
}

impl Thread {
    /// Waits until some bots need a look. `None` once the window has closed.
    fn next_bots(&self, messages: &Receiver<Message>) -> Option<BTreeSet<BotId>> {
        let mut bots = BTreeSet::new();
        let mut due: Option<Instant> = None;
        loop {
            let wait = due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            let concerned = match messages.recv_timeout(wait) {
                Ok(Message::Look(bot)) => vec![bot],
                Ok(Message::Changed(path)) => {
                    self.followed.iter().filter(|(_, places)| places.hold(&path)).map(|(&bot, _)| bot).collect()
                }
                Err(RecvTimeoutError::Timeout) => return Some(bots),
                Ok(Message::Stop) | Err(RecvTimeoutError::Disconnected) => return None,
            };
            if !concerned.is_empty() {
                bots.extend(concerned);
                due = Some(Instant::now() + STILL_FOR);
            }
        }
    }

    fn look_at(&mut self, store: &Store, bots: BTreeSet<BotId>) {
        // Before the look, so that no change falls between the two. A folder may have been made anew.
        if let Err(error) = self.watch_anew() {
            tracing::warn!("the bots' files cannot be watched: {error}");
        }
        for bot in bots {
            let standing = match following::look(store, bot) {
                Ok(standing) => standing,
                Err(error) => {
                    self.window.send(Command::Complain(format!("{error:#}")));
                    continue;
                }
            };
            match standing.as_ref().map(Places::of) {
                Some(places) if self.followed.get(&bot) == Some(&places) => {}
                // They were not watched yet, so it needs a second look.
                Some(places) => {
                    self.followed.insert(bot, places);
                    let _ = self.sender.send(Message::Look(bot));
                }
                None if self.followed.remove(&bot).is_none() => continue,
                None => {}
            }
            self.window.send(Command::Following(FollowingCommand::Looked(bot, standing.map(Box::new))));
        }
    }

    fn watch_anew(&mut self) -> notify::Result<()> {
        let mut folders = BTreeMap::new();
        for (folder, mode) in self.followed.values().flat_map(Places::folders) {
            if mode == RecursiveMode::Recursive || !folders.contains_key(folder) {
                folders.insert(folder, mode);
            }
        }
        if folders.is_empty() {
            self.watch = None;
            return Ok(());
        }
        let sender = self.sender.clone();
        let mut watch = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let changes = event.into_iter().filter(|event| !event.kind.is_access());
            changes.flat_map(|event| event.paths).for_each(|path| drop(sender.send(Message::Changed(path))));
        })?;
        // One folder that cannot be watched does not stop the others.
        let outcome = folders.into_iter().map(|(folder, mode)| watch.watch(folder, mode)).fold(Ok(()), Result::and);
        self.watch = Some(watch);
        outcome
    }
}
