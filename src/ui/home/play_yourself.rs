//! Starts a game between the user and a library player.

use eframe::egui::Ui;

use super::rules_field::RulesField;
use crate::desk::{Plan, new_seed};
use crate::games::{self, Game, PerSide, Setup, Side};
use crate::referee::Scoresheet;
use crate::store::{Bot, BotVersion};
use crate::ui::arena::Replay;
use crate::ui::versions::picker;
use crate::ui::{Command, Shell, widgets};

pub struct PlayYourself {
    game: &'static dyn Game,
    opponent: Option<BotVersion>,
    side: Side,
    rules: RulesField,
    ms: u64,
}

impl Default for PlayYourself {
    fn default() -> Self {
        PlayYourself {
            game: games::ALL[0],
            opponent: None,
            side: Side::First,
            rules: RulesField::default(),
            ms: widgets::USUAL_MOVE_MS,
        }
    }
}

impl PlayYourself {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        ui.heading("Play yourself");
        let game = self.game;
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == game).collect();
        let chosen = self.opponent.filter(|chosen| bots.iter().any(|bot| bot.id == chosen.bot));
        let Some(mut opponent) = chosen.or(bots.first().map(|bot| bot.id.into())) else { return };
        ui.horizontal(|ui| {
            widgets::choose(ui, "Your game", 100.0, &mut self.game, games::ALL.iter().copied(), |game| {
                game.title().into()
            });
            ui.weak("as");
            widgets::choose(ui, "Your side", 84.0, &mut self.side, Side::BOTH, |&side| game.side_name(side).into());
            ui.weak("against");
            if picker::choose(ui, "Your opponent", 240.0, &mut opponent, &bots) {
                self.opponent = Some(opponent);
            }
        });
        if RulesField::has_choice(game) {
            self.rules.show(ui, "Your rules", game);
        }
        let seats = PerSide::from_fn(|side| (side != self.side).then_some(opponent));
        ui.horizontal(|ui| {
            if ui.button("Take your seat").clicked() {
                let setup = Setup { seed: new_seed(), ..self.rules.setup_for(game) };
                let sheet = Scoresheet { game, setup, names: PerSide::default(), turns: Vec::new(), time: None };
                shell.ask(Command::Seat(Box::new(Plan {
                    origin: Replay::UNSTORED,
                    sheet,
                    seats,
                    ms: self.ms,
                    is_new: true,
                })));
            }
            widgets::move_time(ui, "Its time a move", &mut self.ms);
        });
    }
}
