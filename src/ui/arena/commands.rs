//! Opening a game of a list.

use eframe::egui::Context;

use super::Arena;
use super::browsing::Browsing;
use crate::referee::Record;
use crate::store::{GameFilter, GameId, LeagueId, Search};
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::collections::Finding;
use crate::ui::command::Tab;

/// The list that a game was chosen from, which next and previous follow.
#[derive(Clone)]
pub enum Listing {
    League(LeagueId, GameFilter),
    Search(Search),
    Found(Finding),
    /// Mistakes, each a game and the index of a turn.
    Mistakes {
        title: String,
        turns: Vec<(GameId, usize)>,
    },
}

pub enum ArenaCommand {
    /// With a `mistake`, the board shows that turn against the better one. A game that was found by a position stands
    /// after that many turns instead.
    Open {
        game: GameId,
        mistake: Option<usize>,
        listing: Listing,
    },
    Loaded {
        game: GameId,
        mistake: Option<usize>,
        listing: Listing,
        record: Box<Record>,
    },
}

impl App {
    pub(in crate::ui) fn carry_out_arena(&mut self, command: ArenaCommand, _context: &Context) {
        match command {
            ArenaCommand::Open { game, mistake, listing } => self.backend.queue(move |store| {
                let record = store.game(game)?.1.into();
                Ok(vec![Command::Arena(ArenaCommand::Loaded { game, mistake, listing, record })])
            }),
            ArenaCommand::Loaded { game, mistake, listing, record } => {
                match self.arena.open(game, mistake, listing, *record) {
                    Ok(()) => self.tab = Tab::Arena,
                    Err(error) => self.notices.complain(say!("arena-cannot-show-game", game = game.0, error)),
                }
            }
        }
    }
}

impl Arena {
    fn open(&mut self, game: GameId, mistake: Option<usize>, listing: Listing, record: Record) -> anyhow::Result<()> {
        self.replay(game, record)?;
        let was_found = matches!(listing, Listing::Found(_));
        self.browsing = Some(Browsing::new(listing, (game, mistake)));
        if was_found {
            if let Some((turns, (replay, playback, _))) = mistake.zip(self.parts()) {
                playback.seek(turns as f64, replay);
            }
            return Ok(());
        }
        self.side_panel.prefer_review();
        if let Some(turn) = mistake {
            self.show_mistake(turn);
        }
        Ok(())
    }
}
