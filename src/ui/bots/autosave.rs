//! Writes each change of a draft to the store, on a thread of its own, so that no ending of the window loses it.

use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;

use eframe::egui::Context;

use super::draft::Draft;
use crate::store::{self, Store};
use crate::ui::backend::{Backend, CommandSender};
use crate::ui::{Command, background};

/// A draft's key, and the draft unless it has gone.
type Change = (String, Option<Draft>);

pub struct Autosave {
    /// As the store has them, or soon will.
    sent: Vec<Draft>,
    /// It starts at the first change.
    writer: Option<(Sender<Change>, JoinHandle<()>)>,
}

impl Autosave {
    pub fn new(stored: &[Draft]) -> Autosave {
        Autosave { sent: stored.to_vec(), writer: None }
    }

    pub fn follow(&mut self, drafts: &[Draft], backend: &Backend, context: &Context) {
        if self.sent == drafts {
            return;
        }
        let (changes, _) = self.writer.get_or_insert_with(|| {
            let (changes, inbox) = channel();
            let home = backend.home.clone();
            let command_sender = backend.command_sender.clone();
            let context = context.clone();
            let write = move || _ = background::guard(&context, || keep_writing(&home, &inbox, &command_sender));
            (changes, std::thread::spawn(write))
        });
        let changed = drafts.iter().filter(|draft| !self.sent.contains(draft));
        let gone = self.sent.iter().filter(|old| drafts.iter().all(|draft| draft.key != old.key));
        let changed = changed.map(|draft| (draft.key.clone(), Some(draft.clone())));
        for change in changed.chain(gone.map(|old| (old.key.clone(), None))) {
            // The writer ends early only by a panic, which has been reported.
            let _ = changes.send(change);
        }
        self.sent = drafts.to_vec();
    }
}

impl Drop for Autosave {
    /// Waits for the last change.
    fn drop(&mut self) {
        if let Some((changes, thread)) = self.writer.take() {
            drop(changes);
            let _ = thread.join();
        }
    }
}

/// Changes that come during one write share the next. One that fails is tried again with the next, and at the end.
fn keep_writing(home: &Path, inbox: &Receiver<Change>, command_sender: &CommandSender) {
    let mut store = None;
    let mut unwritten = HashMap::new();
    let mut has_failed = false;
    loop {
        let first = inbox.recv().ok();
        let is_closing = first.is_none();
        unwritten.extend(first.into_iter().chain(inbox.try_iter()));
        let outcome = write(home, &mut store, &mut unwritten);
        if let Err(error) = &outcome
            && !has_failed
        {
            command_sender.send(Command::Complain(say!("bots-draft-not-kept", error)));
        }
        has_failed = outcome.is_err();
        if is_closing {
            return;
        }
    }
}

/// A connection is kept only while it works, since one that was opened on a full disk stays read-only.
fn write(home: &Path, kept: &mut Option<Store>, unwritten: &mut HashMap<String, Option<Draft>>) -> store::Result<()> {
    let store = kept.take().map_or_else(|| Store::reopen(home), Ok)?;
    for (key, draft) in &*unwritten {
        match draft {
            Some(draft) => store.set_preference(key, &draft.to_json())?,
            None => store.remove_preference(key)?,
        }
    }
    unwritten.clear();
    *kept = Some(store);
    Ok(())
}
