use std::sync::Arc;

use eframe::egui::{self, Context, Key, Modifiers, Ui};
use strum::VariantArray;

use super::arena::Arena;
use super::backend::Query;
use super::bots::Library;
use super::collections::Collections;
use super::command::Tab;
use super::home::Home;
use super::night::NightTab;
use super::notices::Notices;
use super::projector::{Lobby, Projector};
use super::rankings::Rankings;
use super::wall::Wall;
use super::widgets::panel_sizes;
use super::workbench::Workbench;
use super::{Backend, Command, Shell, background, header, run_news, theme, typing};
use crate::desk::Runs;
use crate::store::{Bot, Store};

pub struct App {
    pub(super) backend: Backend,
    /// Before `runs`, so that the room has closed when the last games are cancelled.
    pub(super) night: NightTab,
    pub(super) runs: Arc<Runs>,
    pub(super) tab: Tab,
    pub(super) home: Home,
    pub(super) library: Library,
    pub(super) workbench: Workbench,
    pub(super) wall: Wall,
    pub(super) arena: Arena,
    pub(super) rankings: Rankings,
    pub(super) collections: Collections,
    pub(super) notices: Notices,
    pub(super) projector: Option<Projector>,
    pub(super) lobby: Option<Lobby>,
    bots: Query<(), Vec<Bot>>,
}

impl App {
    pub fn new(context: &Context, store: Store) -> App {
        theme::install(context, store.preference(theme::PREFERENCE).ok().flatten().as_deref());
        panel_sizes::load(context, &store);
        super::views::notation::load(context, &store);
        context.add_plugin(typing::InOrder::default());
        crate::system::log::catch_up();
        let mut notices = Notices::default();
        let library = Library::with_drafts_from(&store).unwrap_or_else(|error| {
            notices.complain(say!("notice-drafts-unreadable", error));
            Library::default()
        });
        let listen = NightTab::stored_listen(&store);
        let backend = Backend::start(context, store);
        backend
            .queue(|store| Ok(store.unknown_games()?.iter().map(|game| Command::Complain(game.to_string())).collect()));
        let command_sender = backend.command_sender.clone();
        let runs = Arc::new(Runs::new(&backend.home, move |news| run_news::pass_on(news, &command_sender)));
        App {
            night: NightTab::new(listen, backend.command_sender.clone(), runs.clone()),
            runs,
            backend,
            tab: Tab::default(),
            home: Home::default(),
            library,
            workbench: Workbench::default(),
            wall: Wall::default(),
            arena: Arena::default(),
            rankings: Rankings::default(),
            collections: Collections::default(),
            notices,
            projector: None,
            lobby: None,
            bots: Query::default(),
        }
    }

    fn read_shortcuts_and_drops(&self, ui: &Ui, shell: &mut Shell<'_>) {
        let keys = [Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5, Key::Num6, Key::Num7, Key::Num8];
        for (&tab, key) in Tab::VARIANTS.iter().zip(keys) {
            if ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, key)) {
                shell.ask(Command::Show(tab));
            }
        }
        let dropped: Vec<_> =
            ui.input(|input| input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect());
        if !dropped.is_empty() {
            shell.ask(Command::OpenFiles(self.library.game, dropped));
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        for command in self.backend.arrived() {
            self.carry_out(command, ui.ctx());
        }
        if let Some(panic) = background::take_panic(ui.ctx()) {
            self.notices.report(panic);
            self.library.stop_waiting(panic);
        }
        let bots = self.bots.get(&self.backend, (), |store, ()| store.bots()).unwrap_or_default();
        self.workbench.following.watch(&bots, &self.backend);
        let room = self.night.room.state();
        let mut shell = Shell {
            room: &room,
            backend: &self.backend,
            runs: &self.runs,
            bots: &bots,
            game: self.library.game,
            commands: Vec::new(),
        };
        if let Some(projector) = &mut self.projector {
            self.lobby = None;
            projector.show(ui, &mut shell);
        } else if let Some(lobby) = &mut self.lobby {
            lobby.show(ui, &mut shell);
        } else {
            self.read_shortcuts_and_drops(ui, &mut shell);
            header::show(ui, self.tab, &mut shell);
            self.notices.show(ui, &mut shell);
            egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
                ui.push_id(self.tab, |ui| match self.tab {
                    Tab::Home => self.home.show(ui, &mut shell),
                    Tab::Bots => self.library.show(ui, &mut shell),
                    Tab::Arena => self.arena.show(ui, &mut shell),
                    Tab::Rankings => self.rankings.show(ui, &mut shell),
                    Tab::Night => self.night.show(ui, &mut shell),
                    Tab::Live => self.wall.show(ui, &mut shell),
                    Tab::Workbench => self.workbench.show(ui, &mut self.library, &mut shell),
                    Tab::Collections => self.collections.show(ui, &mut shell),
                });
            });
            self.collections.dialogs.show(ui, &mut shell);
        }
        for command in shell.commands {
            self.carry_out(command, ui.ctx());
            ui.ctx().request_repaint();
        }
        self.night.room.follow_projector(self.projector.as_ref().and_then(Projector::on_screen));
        panel_sizes::save(ui.ctx(), &self.backend);
        self.library.keep_drafts(&self.backend, ui.ctx());
    }
}

#[cfg(test)]
impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.show(ui);
    }
}
