//! What these screens ask for.

use eframe::egui::Context;

use crate::store::GameId;
use crate::ui::app::App;

pub enum CasualCommand {
    /// Seats the people and bots of an awaited game in the Arena.
    PlayLeagueGame(GameId),
}

impl App {
    pub(in crate::ui) fn carry_out_casual(&mut self, command: CasualCommand, _context: &Context) {
        match command {
            CasualCommand::PlayLeagueGame(game) => {
                self.notices.complain(format!("Game {} cannot be played here yet.", game.number()))
            }
        }
    }
}
