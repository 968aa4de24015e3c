//! What these screens ask for.

use eframe::egui::Context;

use crate::store::LeagueId;
use crate::ui::Command;
use crate::ui::app::App;

pub enum PeopleCommand {
    ShowPairings(LeagueId),
    /// Starts the bots' games that a result has made possible.
    PlayOn(LeagueId),
}

impl App {
    pub(in crate::ui) fn carry_out_people(&mut self, command: PeopleCommand, context: &Context) {
        match command {
            PeopleCommand::ShowPairings(id) => self.carry_out(Command::ShowTable(id), context),
            PeopleCommand::PlayOn(id) => self.runs.resume(id),
        }
    }
}
