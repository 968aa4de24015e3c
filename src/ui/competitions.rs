//! Where the commands that change a competition take effect.

use super::Command;
use super::app::App;
use super::command::{Change, Tab};
use crate::desk;

pub(super) fn after_application(must_wait: bool) -> Vec<Command> {
    let news = if must_wait { say!("notice-season-begun") } else { say!("notice-season-tests") };
    vec![Command::Inform(news.into())]
}

impl App {
    pub(super) fn compete(&mut self, change: Change) {
        let backend = &self.backend;
        let then = |change: Change| vec![Command::Compete(change)];
        match change {
            Change::Enter(id, bot) => backend.queue(move |store| {
                Ok(desk::enter_late(store, id, &store.entrant(bot)?).map(|()| vec![Command::Resume(id)])?)
            }),
            Change::Withdraw(id, name) => {
                backend.queue(move |store| Ok(desk::withdraw(store, id, &name).map(|()| vec![])?))
            }
            Change::Mend(id, name, bot) => backend.queue(move |store| {
                Ok(desk::mend(store, id, &name, &store.entrant(bot)?).map(|()| vec![Command::Resume(id)])?)
            }),
            Change::Compare(bot, older) => backend
                .queue(move |store| Ok(desk::compare_versions(store, bot, older).map(|id| vec![Command::Resume(id)])?)),
            Change::ChooseFile(id, ending, export) => backend.spawn(move |store| {
                let file = rfd::FileDialog::new().set_file_name(store.league_row(id)?.file_name(ending)).save_file();
                Ok(file.map(|file| then(Change::Write(id, file, export))).unwrap_or_default())
            }),
            Change::Write(id, file, export) => backend.spawn(move |store| {
                let written = desk::write_league(store, id, &file, export)
                    .map_err(|error| anyhow::anyhow!(say!("notice-file-not-written", path = file.display(), error)))?;
                Ok(vec![Command::Inform(written.to_string())])
            }),
            Change::Found(club) => backend.queue(move |store| {
                let id = desk::create_club(store, &club)?;
                Ok([Change::ShowClub(id), Change::PlaySeason(id)].map(Command::Compete).into())
            }),
            Change::ShowClub(id) => {
                self.home.close_form();
                self.rankings.show_club(id);
                self.tab = Tab::Rankings;
            }
            Change::PlaySeason(id) => self.runs.play_season(id),
            Change::StopSeason => self.runs.stop_seasons(),
            Change::NextSeason(id) => {
                backend.queue(move |store| Ok(desk::begin_next_season(store, id).map(|()| vec![])?))
            }
            Change::Join(id, bot) => backend
                .queue(move |store| Ok(after_application(desk::enter_club(store, id, store.entrant(bot)?, None)?))),
            Change::Skip(id, name) => {
                backend.queue(move |store| Ok(after_application(desk::apply_to_skip(store, id, &name)?)))
            }
            Change::Leave(id, name) => {
                backend.queue(move |store| Ok(after_application(desk::leave_club(store, id, &name)?)))
            }
        }
    }
}
