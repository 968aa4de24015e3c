//! Where the commands about versions take effect.

use eframe::egui::Context;

use crate::desk::versions::{self, Order, Wanted};
use crate::store::fields::Field;
use crate::store::{BotId, BotVersion};
use crate::ui::Command;
use crate::ui::app::App;

pub enum VersionsCommand {
    SetNote(BotId, u32, String),
    /// Saves this older version as a new one.
    Restore(BotId, u32),
    /// With the opponents to add to it.
    ChangeField(BotId, Field, Vec<BotVersion>),
    Rate(BotId, Wanted),
    /// Also stops what the order supersedes.
    Play(Order),
}

fn play(order: Order) -> Vec<Command> {
    vec![Command::Versions(VersionsCommand::Play(order))]
}

impl App {
    pub(in crate::ui) fn carry_out_versions(&mut self, command: VersionsCommand, _context: &Context) {
        let backend = &self.backend;
        match command {
            VersionsCommand::SetNote(bot, version, note) => {
                backend.queue(move |store| Ok(store.set_note(bot, version, &note).map(|()| vec![])?))
            }
            VersionsCommand::Restore(id, version) => backend.queue(move |store| {
                let bot = store.bot(id)?;
                let program = store.entrant_at(id, version)?.program;
                Ok(vec![Command::SaveBot { game: bot.game, name: bot.name, program }])
            }),
            VersionsCommand::ChangeField(bot, field, added) => backend.queue(move |store| {
                versions::change_field(store, bot, field, &added)?;
                Ok(play(Order { superseded: store.all_field_leagues(bot)?, ..Order::default() }))
            }),
            VersionsCommand::Rate(bot, wanted) => backend.queue(move |store| {
                let order = versions::order_games(store, bot, wanted)?;
                let nothing = say!("versions-page-files-changed");
                Ok(if order.leagues.is_empty() { vec![Command::Inform(nothing.into())] } else { play(order) })
            }),
            VersionsCommand::Play(order) => self.runs.play_in_turn(&order),
        }
    }

    pub(in crate::ui) fn rate_new_version(&mut self, bot: BotId) {
        self.backend.queue(move |store| {
            // It may have been removed while it was checked.
            if store.bot(bot).is_err() {
                return Ok(vec![]);
            }
            Ok(play(versions::order_games_of_new_version(store, bot)?))
        });
    }
}
