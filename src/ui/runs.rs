//! The leagues that this window is playing.

use std::sync::Arc;
use std::thread::JoinHandle;

use super::backend::CommandSender;
use super::{Backend, Command, background};
use crate::runner::{self, Control, Event, RunError};
use crate::store::{LeagueId, Store};

#[derive(Default)]
pub struct Runs(Vec<(LeagueId, Arc<Control>, JoinHandle<()>)>);

impl Runs {
    pub fn get(&self, id: LeagueId) -> Option<&Arc<Control>> {
        self.iter().find(|(running, _)| *running == id).map(|(_, control)| control)
    }

    pub fn iter(&self) -> impl Iterator<Item = (LeagueId, &Arc<Control>)> {
        self.0.iter().map(|(id, control, _)| (*id, control))
    }

    pub fn start(&mut self, id: LeagueId, backend: &Backend) -> Arc<Control> {
        if let Some(control) = self.get(id) {
            return control.clone();
        }
        let home = backend.home.clone();
        let command_sender = backend.command_sender.clone();
        self.start_with(id, backend, move |control| play(&Store::reopen(&home)?, id, control, &command_sender))
    }

    /// However `work` ends, the window is told.
    pub fn start_with(
        &mut self,
        id: LeagueId,
        backend: &Backend,
        work: impl FnOnce(&Control) -> Result<(), RunError> + Send + 'static,
    ) -> Arc<Control> {
        let control = Arc::new(Control::watched());
        let shared = control.clone();
        let command_sender = backend.command_sender.clone();
        let thread = std::thread::spawn(move || {
            let error = match background::guard(&command_sender.context, || work(&shared)) {
                Ok(outcome) => outcome.err().map(|error| error.to_string()),
                Err(_) => {
                    shared.live_games().iter().for_each(|game| game.abandon());
                    Some("a fault in Ringside ended it, and nobody is charged. Resume plays the rest.".into())
                }
            };
            shared.cancel();
            command_sender.send(Command::RunEnded(id, error));
        });
        self.0.push((id, control.clone(), thread));
        control
    }

    pub fn forget(&mut self, id: LeagueId) {
        self.0.retain(|(running, ..)| *running != id);
    }
}

fn play(store: &Store, id: LeagueId, control: &Control, command_sender: &CommandSender) -> Result<(), RunError> {
    let complain = |text| command_sender.send(Command::Complain(text));
    store.with_game_files(id, complain, |add_to_files| {
        runner::run(store, id, Default::default(), control, |event| {
            if let Event::Stored(game, record) = &event {
                add_to_files(game, record);
            }
            event.warning().into_iter().for_each(|warning| command_sender.send(Command::Inform(warning)))
        })
    })
}

impl Drop for Runs {
    /// Waits, so that games which have just ended still reach the disk.
    fn drop(&mut self) {
        self.iter().for_each(|(_, control)| control.cancel());
        for (.., thread) in self.0.drain(..) {
            let _ = thread.join();
        }
    }
}
