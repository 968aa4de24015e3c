//! What is asked of collections, from any tab.

use std::path::PathBuf;

use super::dialogs::{Dialog, ImportForm, NameField};
use super::skipped::SkippedList;
use super::{Finding, Page, Source, importing};
use crate::desk::collections;
use crate::games::Game;
use crate::store::LeagueId;
use crate::ui::app::App;
use crate::ui::command::Tab;
use crate::ui::{Command, files};

pub enum CollectionsCommand {
    Find(Finding),
    /// Among the games on show, which are of this game.
    SearchArenaBoard(&'static dyn Game),
    /// With the collection that is offered for their games.
    ChooseFiles(Option<LeagueId>),
    ChooseFolder(Option<LeagueId>),
    /// Files of games that were dropped or opened. One alone is imported without a question.
    Open {
        source: Source,
        is_one_plain_file: bool,
    },
    /// Asks which collection the games go into, and offers this one or else a new one.
    Offer(Source, Option<LeagueId>),
    /// Into the collection of this name.
    Import(Source, String),
    ShowSkipped(SkippedList),
    /// With its present name.
    AskForName(LeagueId, String),
    Rename(LeagueId, String),
    Remove(LeagueId),
}

impl From<CollectionsCommand> for Command {
    fn from(command: CollectionsCommand) -> Command {
        Command::Collections(command.into())
    }
}

fn offer(paths: Option<Vec<PathBuf>>, into: Option<LeagueId>) -> anyhow::Result<Vec<Command>> {
    Ok(Vec::from_iter(paths.map(|paths| CollectionsCommand::Offer(Source::Files(paths), into).into())))
}

impl App {
    pub(in crate::ui) fn carry_out_collections(&mut self, command: CollectionsCommand) {
        match command {
            CollectionsCommand::Find(finding) => {
                self.collections.find(finding);
                self.tab = Tab::Collections;
            }
            CollectionsCommand::SearchArenaBoard(game) => self.search_arena_board(game),
            CollectionsCommand::ChooseFiles(into) => {
                let dialog = files::dialog_for_games(say!("collections-file-kind"), &[]);
                self.backend.spawn(move |_| offer(dialog.pick_files(), into));
            }
            CollectionsCommand::ChooseFolder(into) => {
                self.backend.spawn(move |_| offer(rfd::FileDialog::new().pick_folders(), into));
            }
            CollectionsCommand::Open { source, is_one_plain_file } => {
                // A file that is dropped on a collection may be meant for it.
                let is_on_collection = self.tab == Tab::Collections && self.collections.selected.is_some();
                self.carry_out_collections(if is_one_plain_file && !is_on_collection {
                    let name = source.suggested_name();
                    CollectionsCommand::Import(source, name)
                } else {
                    CollectionsCommand::Offer(source, None)
                });
            }
            CollectionsCommand::Offer(source, into) => {
                self.collections.dialogs.open(Dialog::Import(ImportForm::new(source, into)));
            }
            CollectionsCommand::Import(source, name) => {
                let stop = self.notices.offer_to_stop_importing();
                let command_sender = self.backend.command_sender.clone();
                self.backend.spawn(move |store| importing::import(store, &source, &name, &stop, &command_sender));
            }
            CollectionsCommand::ShowSkipped(list) => self.collections.dialogs.open(Dialog::Skipped(list)),
            CollectionsCommand::AskForName(id, name) => {
                self.collections.dialogs.open(Dialog::Rename(id, NameField::new(name)));
            }
            CollectionsCommand::Rename(id, name) => {
                self.backend.queue(move |store| Ok(collections::rename(store, id, &name).map(|()| vec![])?));
            }
            CollectionsCommand::Remove(id) => {
                self.rankings.forget(id);
                self.notices.inform(say!("collections-removing").into());
                self.backend.spawn(move |store| Ok(collections::remove(store, id).map(|()| vec![])?));
            }
        }
    }

    fn search_arena_board(&mut self, game: &'static dyn Game) {
        let advice = match self.arena.moment() {
            None => say!("collections-arena-empty").into(),
            Some(moment) if moment.replay.forbids_help() => say!("collections-arena-no-help").into(),
            Some(moment) if moment.replay.sheet.game != game => {
                say!("collections-arena-other-game", shown = moment.replay.sheet.game.title(), wanted = game.title())
            }
            Some(moment) => {
                self.collections.screen.position.go_to(moment.position().text());
                self.collections.screen.page = Page::Games;
                return;
            }
        };
        self.notices.inform(advice);
    }
}
