//! Keeps a stored game's tree the same in the window and in the store.
//!
//! An edit shows at once, and the store makes the same edit to its own copy. The tree is read again only when the
//! store's revision is not the one that those edits would give.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use super::commands::StudyCommand;
use super::document::{Labels, texts_of};
use crate::analysis::variations::{Edit, Tree};
use crate::desk;
use crate::referee::Scoresheet;
use crate::store::{GameId, Store};
use crate::ui::arena::Replay;
use crate::ui::backend::Query;
use crate::ui::{Backend, Command};

pub struct Keeping {
    pub id: GameId,
    family: u64,
    sheet: Arc<Scoresheet>,
    /// Each write takes all that wait, so typing does not pile up behind a slow disk.
    waiting: Arc<Mutex<Vec<Edit>>>,
    edits_made: u64,
    edits_sent: u64,
    /// How many the store has made or refused.
    edits_done: Arc<AtomicU64>,
    /// `None` until the tree has been read.
    expected: Option<i64>,
    revision: Query<(GameId, u64), i64>,
    /// The revision that the last reading was begun for, and the edits made by then.
    asked: Option<(i64, u64)>,
}

pub struct Reading {
    pub family: u64,
    pub tree: Tree,
    pub labels: Labels,
    revision: i64,
    edits_made: u64,
}

impl Keeping {
    pub fn of(replay: &Replay) -> Keeping {
        Keeping {
            id: replay.id,
            family: replay.family,
            sheet: replay.sheet.clone().into(),
            waiting: Arc::default(),
            edits_made: 0,
            edits_sent: 0,
            edits_done: Arc::default(),
            expected: None,
            revision: Query::default(),
            asked: None,
        }
    }

    pub fn has_read(&self) -> bool {
        self.expected.is_some()
    }

    pub fn add(&mut self, edit: Edit) {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner).push(edit);
        self.edits_made += 1;
        self.expected = self.expected.map(|revision| revision + 1);
    }

    pub fn keep_up(&mut self, backend: &Backend) {
        let Keeping { id, family, edits_made, .. } = *self;
        if std::mem::replace(&mut self.edits_sent, edits_made) != edits_made {
            let waiting = self.waiting.clone();
            let sheet = self.sheet.clone();
            let edits_done = self.edits_done.clone();
            backend.queue(move |store| {
                let edits = std::mem::take(&mut *waiting.lock().unwrap_or_else(PoisonError::into_inner));
                let outcome = if edits.is_empty() { Ok(()) } else { desk::variations::edit(store, id, &sheet, &edits) };
                edits_done.store(edits_made, Ordering::Release);
                outcome.map(|()| vec![])
            });
        }
        // A read can overtake a write, and would take back what was just typed.
        if self.edits_done.load(Ordering::Acquire) != edits_made {
            return;
        }
        let stored = self.revision.get(backend, (id, edits_made), |store, (id, _)| store.variations_revision(id));
        let Some(&stored) = stored.as_deref() else { return };
        if stored == 0 && edits_made == 0 && self.sheet.time.is_some() {
            self.expected = Some(0);
        }
        if self.expected != Some(stored) && self.asked.replace((stored, edits_made)) != Some((stored, edits_made)) {
            let sheet = self.sheet.clone();
            backend.spawn(move |store| {
                let (revision, tree, labels) = read(store, id, &sheet)?;
                let reading = Reading { family, tree, labels, revision, edits_made };
                Ok(vec![Command::Study(StudyCommand::Read(reading.into()))])
            });
        }
    }

    /// Not if it lacks an edit that was made meanwhile, or a later one has come first.
    pub fn accept(&mut self, reading: &Reading) -> bool {
        let is_current = self.asked.is_some_and(|(revision, _)| reading.revision >= revision)
            && reading.edits_made == self.edits_made;
        if is_current {
            self.expected = Some(reading.revision);
        }
        is_current
    }
}

fn read(store: &Store, id: GameId, sheet: &Scoresheet) -> anyhow::Result<(i64, Tree, Labels)> {
    let (revision, tree) = store.snapshot(|| anyhow::Ok((store.variations_revision(id)?, store.tree(id, sheet)?)))?;
    let labels = tree.labels(sheet, |id, before| {
        if tree.is_in_game(id) { Vec::new() } else { texts_of(sheet.game, before, &tree[id].played.action) }
    })?;
    Ok((revision, tree, labels))
}
