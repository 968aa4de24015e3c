//! What a person's game and the list of them ask for.

use eframe::egui::Context;

use crate::competition::Seat;
use crate::desk::casual::{self, CasualError, Lineup, Wish};
use crate::games::Side;
use crate::store::casual::UnfinishedId;
use crate::store::{GameFilter, GameId, LeagueId, Store, StoreError};
use crate::ui::app::App;
use crate::ui::command::Tab;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::rankings::Page;
use crate::ui::{Command, files};

pub enum CasualCommand {
    Begin(Box<Wish>),
    /// Seats the people and bots of an awaited game in the Arena.
    PlayLeagueGame(GameId),
    TakeUp(UnfinishedId),
    /// With the turns that are kept.
    TakeBack(Box<Lineup>),
    Sit(Box<Lineup>),
    Resign(Side),
    /// Clears the board. The game can be taken up again.
    Leave,
    Discard(UnfinishedId),
    ShowMyGames,
    /// "Why do I lose?"
    ShowProfile(LeagueId, Seat),
}

fn sit(lineup: Lineup) -> Vec<Command> {
    vec![Command::Casual(CasualCommand::Sit(lineup.into()))]
}

/// A league from someone else first asks whether its commands may run.
fn sit_to_league_game(store: &Store, game: GameId) -> anyhow::Result<Vec<Command>> {
    if let Err(StoreError::NeedsConsent(_)) = store.league(game.league())
        && let Some(question) = files::ask_about_league(store, game.league())
    {
        return Ok(vec![question]);
    }
    casual::begin_league_game(store, game).map(sit).map_err(CasualError::into)
}

impl App {
    pub(in crate::ui) fn carry_out_casual(&mut self, command: CasualCommand, context: &Context) {
        let backend = &self.backend;
        match command {
            // It may start an engine, which can take seconds.
            CasualCommand::Begin(wish) => backend.spawn(move |store| Ok(sit(casual::begin(store, *wish)?))),
            CasualCommand::PlayLeagueGame(game) => backend.queue(move |store| sit_to_league_game(store, game)),
            CasualCommand::TakeUp(id) if self.arena.returns_to(id) => self.tab = Tab::Arena,
            CasualCommand::TakeUp(id) => backend.queue(move |store| Ok(sit(casual::take_up(store, id)?))),
            CasualCommand::TakeBack(lineup) => backend.queue(move |store| Ok(sit(casual::take_back(store, *lineup)?))),
            CasualCommand::Sit(lineup) => match self.arena.take_seat(*lineup, &backend.command_sender) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(error.to_string()),
            },
            CasualCommand::Resign(side) => self.arena.resign(side),
            CasualCommand::Leave => {
                let next = match self.arena.leave_seat() {
                    Some(league) => Command::People(PeopleCommand::ShowPairings(league)),
                    None => Command::Casual(CasualCommand::ShowMyGames),
                };
                self.carry_out(next, context);
            }
            CasualCommand::Discard(id) => {
                if self.arena.returns_to(id) {
                    self.arena.leave_seat();
                }
                self.backend.queue(move |store| match casual::discard(store, id) {
                    Ok(()) | Err(CasualError::NoSuchGame(_)) => Ok(Vec::new()),
                    Err(error) => Err(error.into()),
                });
            }
            CasualCommand::ShowMyGames => {
                self.home.open_my_games();
                self.tab = Tab::Home;
            }
            CasualCommand::ShowProfile(league, seat) => {
                let filter = GameFilter { player: Some(seat), ..GameFilter::default() };
                self.carry_out(Command::ShowGames(league, filter), context);
                self.rankings.page = Page::Profile;
            }
        }
    }
}
