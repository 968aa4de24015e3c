//! Opening a game of a list.

use eframe::egui::Context;

use crate::store::{GameFilter, GameId, LeagueId, Search};
use crate::ui::Command;
use crate::ui::app::App;

/// The list that a game was chosen from, which next and previous follow.
#[derive(Clone)]
pub enum Listing {
    League(LeagueId, GameFilter),
    Search(Search),
    /// Mistakes, each a game and the index of a turn.
    Mistakes {
        title: String,
        turns: Vec<(GameId, usize)>,
    },
}

pub enum ArenaCommand {
    /// With a `mistake`, the board shows that turn against the better one.
    Open { game: GameId, mistake: Option<usize>, listing: Listing },
}

impl App {
    pub(in crate::ui) fn carry_out_arena(&mut self, command: ArenaCommand, context: &Context) {
        match command {
            ArenaCommand::Open { game, .. } => self.carry_out(Command::Replay(game), context),
        }
    }
}
