//! What a game adds to a player's profile, beyond results and time.

mod alkkagi;

use eframe::egui::Ui;

use crate::analysis::alkkagi::profile::Profile;
use crate::games::{Game, Side};
use crate::referee::Record;

/// Filled on a thread, and then drawn.
pub trait Portrait: Send + Sync {
    fn add(&mut self, record: &Record, side: Side);

    fn title(&self) -> &'static str;

    fn show(&self, ui: &mut Ui);
}

pub fn for_game(game: &dyn Game) -> Option<Box<dyn Portrait>> {
    match game.id() {
        "alkkagi" => Some(Box::<Profile>::default()),
        _ => None,
    }
}
