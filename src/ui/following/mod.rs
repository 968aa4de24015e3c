//! Keeps the window's bots and their files alike.

use eframe::egui::{Context, Ui};

use super::app::App;
use super::{Backend, Shell};
use crate::store::Bot;

#[derive(Default)]
pub struct Following {}

pub enum FollowingCommand {}

impl Following {
    /// Call it in each frame.
    pub fn watch(&mut self, _bots: &[Bot], _backend: &Backend) {}

    /// Which file the bot follows, and what to do if the two differ.
    pub fn show_status(&self, _ui: &mut Ui, _bot: &Bot, _has_unsaved_edits: bool, _shell: &mut Shell<'_>) {}
}

impl App {
    pub(super) fn carry_out_following(&mut self, command: FollowingCommand, _context: &Context) {
        match command {}
    }
}
