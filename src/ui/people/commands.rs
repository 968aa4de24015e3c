//! What these screens ask for.

use std::path::PathBuf;
use std::sync::Arc;

use eframe::egui::Context;

use crate::desk;
use crate::desk::people::{self, Entry};
use crate::formats::pairings::Pairings;
use crate::games::GameResult;
use crate::league::Entrant;
use crate::store::{ClubId, GameId, LeagueId, Store};
use crate::system::language::sentences;
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::command::{Change, Tab};
use crate::ui::competitions::after_application;

/// In the data folder. Each printing replaces it.
const PRINTED_PAGE: &str = "pairings.html";

pub enum PeopleCommand {
    ShowPairings(LeagueId),
    /// Without a result, the one that stands is taken back.
    SetResult(GameId, Option<GameResult>),
    /// With what that did to the pairings.
    Corrected(LeagueId, String),
    /// Starts the bots' games that a result has made possible.
    PlayOn(LeagueId),
    RunEnded(LeagueId),
    EnterLate(LeagueId, String),
    JoinClub(ClubId, String),
    Print(Arc<Pairings>),
    ChooseFile(LeagueId, Arc<Pairings>),
    Save(Arc<Pairings>, PathBuf),
}

impl From<PeopleCommand> for Command {
    fn from(command: PeopleCommand) -> Command {
        Command::People(command)
    }
}

impl App {
    pub(in crate::ui) fn carry_out_people(&mut self, command: PeopleCommand, context: &Context) {
        let backend = &self.backend;
        match command {
            PeopleCommand::ShowPairings(id) => {
                self.rankings.show_pairings(id);
                self.tab = Tab::Rankings;
            }
            PeopleCommand::SetResult(id, result) => {
                self.rankings.pairings.news = None;
                backend.queue(move |store| set_result(store, id, result));
            }
            PeopleCommand::Corrected(id, news) => self.rankings.pairings.news = Some((id, news)),
            // That run may have looked at the schedule for the last time already.
            PeopleCommand::PlayOn(id) if self.runs.get(id).is_some() => _ = self.rankings.pairings.plays_on.insert(id),
            PeopleCommand::PlayOn(id) => backend.queue(move |store| play_on(store, id)),
            PeopleCommand::RunEnded(id) => {
                if self.rankings.pairings.plays_on.remove(&id) {
                    self.carry_out(PeopleCommand::PlayOn(id).into(), context);
                }
            }
            PeopleCommand::EnterLate(id, name) => {
                backend.queue(move |store| Ok(desk::enter_late(store, id, &Entrant::person(&name)).map(|()| vec![])?))
            }
            PeopleCommand::JoinClub(id, name) => backend
                .queue(move |store| Ok(after_application(desk::enter_club(store, id, Entrant::person(&name), None)?))),
            PeopleCommand::Print(pairings) => backend.spawn(move |store| {
                let file = store.home().join(PRINTED_PAGE);
                people::write_pairings(store, &pairings, &file)?;
                let lack = || say!("people-no-browser", path = file.display());
                Ok(Vec::from_iter(open::that(&file).is_err().then(|| Command::Complain(lack()))))
            }),
            PeopleCommand::ChooseFile(id, pairings) => backend.spawn(move |store| {
                let name = store.league_row(id)?.file_name(&format!("round-{}.html", pairings.round.round));
                let file = rfd::FileDialog::new().set_file_name(name).save_file();
                Ok(Vec::from_iter(file.map(|file| Command::from(PeopleCommand::Save(pairings, file)))))
            }),
            PeopleCommand::Save(pairings, file) => backend.spawn(move |store| {
                people::write_pairings(store, &pairings, &file)?;
                Ok(vec![Command::Inform(say!("night-wrote-file", path = file.display()))])
            }),
        }
    }
}

fn set_result(store: &Store, id: GameId, result: Option<GameResult>) -> anyhow::Result<Vec<Command>> {
    let entry = match result {
        Some(result) => people::enter_result(store, id, result, None)?,
        None => people::take_back(store, id, None)?,
    };
    let mut commands = vec![PeopleCommand::PlayOn(id.league()).into()];
    if let Entry::Corrected { consequences, .. } = entry
        && !consequences.is_empty()
    {
        commands.push(PeopleCommand::Corrected(id.league(), sentences(&consequences)).into());
    }
    Ok(commands)
}

fn play_on(store: &Store, id: LeagueId) -> anyhow::Result<Vec<Command>> {
    let step = match store.club_of_event(id)? {
        Some(club) if store.league_row(id)?.is_finished() => {
            let is_present = desk::season(store, club, None)?.leagues.contains(&Some(id));
            is_present.then_some(Command::Compete(Change::PlaySeason(club)))
        }
        _ if desk::is_played_out(store, id, None)? || store.is_being_played(id) => None,
        _ => Some(Command::Resume(id)),
    };
    Ok(Vec::from_iter(step))
}
