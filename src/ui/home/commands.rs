//! What Home asks for.

use eframe::egui::Context;

use crate::games::Game;
use crate::ui::app::App;

pub enum HomeCommand {
    /// Makes it the user's game.
    ChooseGame(&'static dyn Game),
}

impl App {
    pub(in crate::ui) fn carry_out_home(&mut self, command: HomeCommand, _context: &Context) {
        match command {
            HomeCommand::ChooseGame(game) => self.library.choose_game(game),
        }
    }
}
