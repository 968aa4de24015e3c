//! The commands that change a competition, and where they take effect.

use std::path::PathBuf;

use super::Command;
use super::app::App;
use super::command::Tab;
use crate::league::Club;
use crate::store::{BotId, ClubId, Export, LeagueId, Store};

pub enum Change {
    Enter(LeagueId, BotId),
    Withdraw(LeagueId, String),
    Mend(LeagueId, String, BotId),
    /// Against this older version, or else the one before.
    Compare(BotId, Option<u32>),
    /// Asks for a file with this ending. Without an export, the league is saved whole.
    ChooseFile(LeagueId, &'static str, Option<Export>),
    Write(LeagueId, PathBuf, Option<Export>),
    Found(Box<Club>),
    ShowClub(ClubId),
    PlaySeason(ClubId),
    /// The league of the season's next event, if there is one.
    EventDue(ClubId, Option<LeagueId>),
    StopSeason,
    NextSeason(ClubId),
    Join(ClubId, BotId),
    Skip(ClubId, String),
    Leave(ClubId, String),
}

fn after_application(must_wait: bool) -> Vec<Command> {
    let news = if must_wait {
        "This season has begun, so that takes effect before the next."
    } else {
        "Play the season to hold any tests."
    };
    vec![Command::Inform(news.into())]
}

/// Returns the file, or the folder where there is a file for each game.
fn write(store: &Store, id: LeagueId, file: &std::path::Path, export: Option<Export>) -> anyhow::Result<PathBuf> {
    store.refuse_own_file(file)?;
    match export {
        Some(Export::Own(format)) if format.holds_one_game && store.league_row(id)?.played > 1 => {
            let folder = file.with_extension("");
            return store.export_into_folder(id, format, &folder).map(|()| folder);
        }
        Some(export) => crate::formats::paths::write_whole(file, |file| store.export(id, export, file, || {})),
        None => Ok(store.save_league(id, file)?),
    }
    .map(|()| file.into())
}

impl App {
    pub(super) fn compete(&mut self, change: Change) {
        let backend = &self.backend;
        let then = |change: Change| vec![Command::Compete(change)];
        match change {
            Change::Enter(id, bot) => backend.queue(move |store| {
                Ok(store.enter_late(id, &store.entrant(bot)?).map(|()| vec![Command::Resume(id)])?)
            }),
            Change::Withdraw(id, name) => backend.queue(move |store| Ok(store.withdraw(id, &name).map(|()| vec![])?)),
            Change::Mend(id, name, bot) => backend.queue(move |store| {
                Ok(store.mend(id, &name, &store.entrant(bot)?).map(|()| vec![Command::Resume(id)])?)
            }),
            Change::Compare(bot, older) => backend.queue(move |store| {
                Ok(store.compare_versions(bot, older).map(|id| vec![Command::Resume(id), Command::ShowTable(id)])?)
            }),
            Change::ChooseFile(id, ending, export) => backend.spawn(move |store| {
                let file = rfd::FileDialog::new().set_file_name(store.league_row(id)?.file_name(ending)).save_file();
                Ok(file.map(|file| then(Change::Write(id, file, export))).unwrap_or_default())
            }),
            Change::Write(id, file, export) => backend.spawn(move |store| {
                let written = write(store, id, &file, export)
                    .map_err(|error| anyhow::anyhow!("{} was not written: {error}", file.display()))?;
                Ok(vec![Command::Inform(format!("Wrote {}.", written.display()))])
            }),
            Change::Found(club) => backend.queue(move |store| {
                let id = store.create_club(&club)?;
                Ok([Change::ShowClub(id), Change::PlaySeason(id)].map(Command::Compete).into())
            }),
            Change::ShowClub(id) => {
                self.home.close_form();
                self.rankings.show_club(id);
                self.tab = Tab::Rankings;
            }
            Change::PlaySeason(id) => {
                backend.queue(move |store| Ok(then(Change::EventDue(id, store.next_event(id, false)?))))
            }
            Change::EventDue(id, league) => {
                self.seasons.extend(league.map(|league| (league, id)));
                league.map(|league| self.runs.start(league, backend));
            }
            Change::StopSeason => {
                self.seasons.drain().for_each(|(league, _)| self.runs.get(league).iter().for_each(|run| run.stop()))
            }
            Change::NextSeason(id) => backend.queue(move |store| Ok(store.begin_next_season(id).map(|()| vec![])?)),
            Change::Join(id, bot) => {
                backend.queue(move |store| Ok(after_application(store.enter_club(id, store.entrant(bot)?, None)?)))
            }
            Change::Skip(id, name) => {
                backend.queue(move |store| Ok(after_application(store.apply_to_skip(id, &name)?)))
            }
            Change::Leave(id, name) => backend.queue(move |store| Ok(after_application(store.leave_club(id, &name)?))),
        }
    }

    /// A season goes on to its next event, unless this one was stopped short.
    pub(super) fn carry_season_on(&mut self, league: LeagueId) {
        let Some(club) = self.seasons.remove(&league) else { return };
        self.backend.queue(move |store| {
            Ok(Vec::from_iter(
                store.league_row(league)?.is_finished().then_some(Command::Compete(Change::PlaySeason(club))),
            ))
        });
    }
}
