//! Starts a game between the user and a library player.

use std::ops::ControlFlow;

use eframe::egui::Ui;

use super::rules_field::RulesField;
use super::{dialog, fields};
use crate::desk::{Plan, new_seed};
use crate::games::{PerSide, Setup, Side};
use crate::referee::Scoresheet;
use crate::store::{Bot, BotVersion};
use crate::ui::arena::Replay;
use crate::ui::versions::picker;
use crate::ui::{Command, Shell, widgets};

pub struct PlayYourself {
    opponent: Option<BotVersion>,
    side: Side,
    rules: RulesField,
    ms: u64,
}

impl Default for PlayYourself {
    fn default() -> Self {
        PlayYourself { opponent: None, side: Side::First, rules: RulesField::default(), ms: widgets::USUAL_MOVE_MS }
    }
}

impl PlayYourself {
    /// Breaks when the form is done with.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let game = shell.game;
        let width = ui.available_width();
        fields::game_field(ui, game, shell);
        self.rules.show(ui, "Your rules", game);
        fields::choice(ui, "Your side", &mut self.side, Side::BOTH, |&side| game.side_name(side).into());
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == game).collect();
        let chosen = self.opponent.filter(|chosen| bots.iter().any(|bot| bot.id == chosen.bot));
        let usual = bots.iter().find(|bot| !bot.has_fault()).map(|bot| bot.id.into());
        let Some(mut opponent) = chosen.or(usual) else { return ControlFlow::Continue(()) };
        if fields::field(ui, "Your opponent", |ui| picker::choose(ui, "Your opponent", width, &mut opponent, &bots)) {
            self.opponent = Some(opponent);
        }
        widgets::move_time(ui, "Its time a move", &mut self.ms);
        let start = || {
            let setup = Setup { seed: new_seed(), ..self.rules.setup_for(game) };
            let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
            let seats = PerSide::from_fn(|side| (side != self.side).then_some(opponent));
            shell.ask(Command::Seat(Plan { origin: Replay::UNSTORED, sheet, seats, ms: self.ms, is_new: true }.into()));
        };
        dialog::buttons(ui, "Take your seat", Some(start))
    }
}
