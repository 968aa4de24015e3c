//! The organizer's tab for a club night.

pub mod commands;
mod copies;
mod door;
mod entrant;
mod entrant_dialogs;
mod entrants;
mod form;
pub mod ladder;
pub mod overview;
mod page;
mod prizes;
pub mod qr;
mod reach;
pub mod room;
mod rules;
mod start;
mod upload;

use std::net::SocketAddr;
use std::sync::Arc;

use eframe::egui::Ui;

use super::Shell;
use super::backend::CommandSender;
use crate::desk::Runs;
use crate::store::Store;
use page::NightPage;
use room::Room;
use start::StartPage;

pub struct NightTab {
    pub room: Room,
    /// Where the room is opened next.
    listen: SocketAddr,
    /// Without one, the tab offers a new night and the earlier ones.
    page: Option<NightPage>,
    start: StartPage,
}

impl NightTab {
    pub fn new(listen: SocketAddr, command_sender: CommandSender, runs: Arc<Runs>) -> NightTab {
        NightTab { room: Room::new(command_sender, runs), listen, page: None, start: StartPage::default() }
    }

    pub fn stored_listen(store: &Store) -> SocketAddr {
        reach::stored(store)
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        match &mut self.page {
            Some(page) => _ = ui.push_id(page.night.0, |ui| page.show(ui, self.listen, shell)),
            None => self.start.show(ui, self.listen, shell),
        }
    }
}
