//! What the wall asks for.

use std::sync::Arc;

use eframe::egui::Context;

use crate::desk;
use crate::games::Game;
use crate::runner::LiveGame;
use crate::ui::Command;
use crate::ui::app::App;
use crate::ui::command::Tab;

pub enum WallCommand {
    /// In the Arena, from where it stands now.
    Open(Arc<LiveGame>),
    /// Without leaving the wall.
    PlayDemo(&'static dyn Game),
}

impl App {
    pub(in crate::ui) fn carry_out_wall(&mut self, command: WallCommand, context: &Context) {
        match command {
            WallCommand::Open(live) if live.verdict().is_some() => self.carry_out(Command::Replay(live.id), context),
            WallCommand::Open(live) => match self.arena.watch(live) {
                Ok(()) => self.tab = Tab::Arena,
                Err(error) => self.notices.complain(say!("wall-game-not-shown", error)),
            },
            WallCommand::PlayDemo(game) => self
                .backend
                .queue(move |store| Ok(vec![Command::Resume(desk::create_demo(store, game, desk::new_seed())?)])),
        }
    }
}
