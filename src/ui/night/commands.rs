//! What the organizer asks for, and where it takes effect.

use std::net::SocketAddr;
use std::path::PathBuf;

use anyhow::Context as _;
use eframe::egui::{Context, ViewportCommand};

use super::entrant_dialogs::Dialog;
use super::page::NightPage;
use super::room::Request;
use super::{prizes, reach};
use crate::desk::{self, ladder};
use crate::league::Settings;
use crate::league::night::NightRules;
use crate::referee::Record;
use crate::store::nights::{EntrantId, NightId, UploadId};
use crate::store::{BotId, LeagueId, Store};
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::arena::Replay;
use crate::ui::command::Tab;
use crate::ui::projector::Lobby;

/// It is applied to the stored rules, which a command may have changed meanwhile.
pub type RuleChange = Box<dyn FnOnce(&mut NightRules) + Send>;

pub enum NightCommand {
    /// With the organizer's own players.
    Create(Box<Settings>, NightRules, Vec<BotId>),
    OpenLeague(LeagueId),
    /// Asks first if another night is open.
    Open(NightId),
    Serve(NightId),
    Close,
    Delete(NightId),
    /// Without a night, the form and the earlier nights.
    Show(Option<NightId>),
    Listen(SocketAddr),
    Announce(String),
    /// The night has been changed in the store.
    Changed,
    ChangeRules(NightId, RuleChange),
    OpenEntries(NightId),
    ChooseFolder(NightId),
    Approve(Vec<EntrantId>),
    ApproveUpload(UploadId),
    Rename(EntrantId, String),
    Remove(EntrantId),
    /// With the entrant's name.
    Reissue(EntrantId, String),
    Reissued {
        name: String,
        token: String,
    },
    WatchTrial(UploadId),
    TrialRead(Box<Record>),
    BeginFinal(NightId),
    ChooseReportFile(NightId),
    WriteReport(NightId, PathBuf),
    PrintReport(NightId),
    OpenLobby(NightId),
    /// The lobby is where the room sees a ladder.
    ProjectLadder(LeagueId),
    LeaveLobby,
}

impl From<NightCommand> for Command {
    fn from(command: NightCommand) -> Command {
        Command::Night(command)
    }
}

impl App {
    pub(in crate::ui) fn carry_out_night(&mut self, command: NightCommand, context: &Context) {
        let backend = &self.backend;
        let room = &self.night.room;
        match command {
            NightCommand::Create(settings, rules, bots) => backend.queue(move |store| {
                let players = bots.into_iter().map(|bot| store.entrant(bot)).collect::<Result<_, _>>()?;
                Ok(vec![NightCommand::Open(desk::night::open_new(store, *settings, rules, players)?).into()])
            }),
            NightCommand::OpenLeague(id) => {
                backend.queue(move |store| Ok(vec![NightCommand::Open(desk::night::open_league(store, id)?).into()]))
            }
            NightCommand::Open(id) if room.state().open().is_some_and(|open| open.night != id) => {
                let question = say!("night-another-is-open");
                self.notices.confirm(question.into(), say!("night-open-this-one"), NightCommand::Serve(id).into());
            }
            NightCommand::Open(id) | NightCommand::Serve(id) => {
                if room.state().open_for(id).is_none() {
                    room.ask(Request::Open(id, self.night.listen));
                }
                self.show_night(Some(id));
            }
            NightCommand::Close => room.ask(Request::Close),
            NightCommand::Delete(id) => {
                backend.spawn(move |store| Ok(desk::night::delete(store, id).map(|()| vec![])?))
            }
            NightCommand::Show(id) => self.show_night(id),
            NightCommand::Listen(listen) => {
                self.night.listen = listen;
                room.ask(Request::Move(listen));
                backend.queue(move |store| {
                    Ok(store.set_preference(reach::PREFERENCE, &listen.to_string()).map(|()| vec![])?)
                });
            }
            NightCommand::Announce(address) => room.ask(Request::Announce(address)),
            NightCommand::Changed => room.ask(Request::Wake),

            NightCommand::ChangeRules(id, change) => self.change_night(move |store| {
                store.transaction(|| {
                    let mut rules = store.night(id)?.rules;
                    change(&mut rules);
                    desk::night::set_rules(store, id, &rules)
                })
            }),
            NightCommand::OpenEntries(id) => self.change_night(move |store| desk::night::reopen(store, id, None)),
            NightCommand::ChooseFolder(id) => backend.spawn(move |_| {
                let watch = |folder| NightCommand::ChangeRules(id, Box::new(|rules| rules.folder = Some(folder)));
                Ok(Vec::from_iter(rfd::FileDialog::new().pick_folder().map(|folder| watch(folder).into())))
            }),
            NightCommand::Approve(entrants) => self.change_night(move |store| {
                store.transaction(|| entrants.into_iter().try_for_each(|entrant| desk::night::approve(store, entrant)))
            }),
            NightCommand::ApproveUpload(id) => self.change_night(move |store| desk::night::approve_upload(store, id)),
            NightCommand::Rename(id, name) => self.change_night(move |store| desk::night::rename(store, id, &name)),
            NightCommand::Remove(id) => self.change_night(move |store| desk::night::remove(store, id)),
            NightCommand::Reissue(id, name) => backend.queue(move |store| {
                Ok(vec![NightCommand::Reissued { name, token: desk::night::reissue_token(store, id)? }.into()])
            }),
            NightCommand::Reissued { name, token } => {
                if let Some(page) = &mut self.night.page {
                    page.entrants.dialog = Some(Dialog::Link { name, token });
                }
            }
            NightCommand::WatchTrial(id) => backend.read(move |store| {
                let trial = store.upload_trial(id)?.context(say!("night-no-trial"))?;
                Ok(vec![NightCommand::TrialRead(trial.into()).into()])
            }),
            NightCommand::TrialRead(record) => match self.arena.replay(Replay::UNSTORED, *record) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(say!("night-trial-not-shown", error)),
            },

            NightCommand::BeginFinal(id) => backend.spawn(move |store| {
                Ok(vec![Command::Resume(ladder::begin_final(store, id)?), NightCommand::Changed.into()])
            }),
            NightCommand::ChooseReportFile(id) => backend.spawn(move |store| {
                let file = rfd::FileDialog::new().set_file_name(prizes::report_name(store, id)?).save_file();
                Ok(Vec::from_iter(file.map(|file| NightCommand::WriteReport(id, file).into())))
            }),
            NightCommand::WriteReport(id, file) => backend.spawn(move |store| {
                prizes::write_report(store, id, &file)?;
                Ok(vec![Command::Inform(say!("night-wrote-file", path = file.display()))])
            }),
            NightCommand::PrintReport(id) => backend.spawn(move |store| prizes::open_report(store, id)),

            NightCommand::OpenLobby(id) => {
                self.projector = None;
                self.lobby = Some(Lobby::new(id));
                context.send_viewport_cmd(ViewportCommand::Fullscreen(true));
            }
            NightCommand::ProjectLadder(id) => backend.read(move |store| {
                let night = store.night_of_league(id)?.context(say!("night-ladder-elsewhere"))?;
                Ok(vec![NightCommand::OpenLobby(night).into()])
            }),
            NightCommand::LeaveLobby => {
                self.lobby = None;
                context.send_viewport_cmd(ViewportCommand::Fullscreen(false));
            }
        }
    }

    fn show_night(&mut self, id: Option<NightId>) {
        let page = self.night.page.take().filter(|page| Some(page.night) == id);
        self.night.page = page.or_else(|| id.map(NightPage::new));
        self.tab = Tab::Night;
    }

    fn change_night(&self, change: impl FnOnce(&Store) -> desk::night::Result<()> + Send + 'static) {
        self.backend.queue(move |store| Ok(change(store).map(|()| vec![NightCommand::Changed.into()])?));
    }
}
