use eframe::egui::{self, Ui};

use super::heavy_bots::{self, HeavyBots};
use super::rules_field::RulesField;
use super::time_field::TimeField;
use crate::games::{self, Game, PerSide, Setup, Side};
use crate::league::Settings;
use crate::store::{Bot, BotVersion};
use crate::ui::versions::picker;
use crate::ui::{Command, Shell, theme, widgets, wording};

pub struct QuickMatch {
    game: &'static dyn Game,
    chosen: PerSide<Option<BotVersion>>,
    rules: RulesField,
    time: TimeField,
    heavy_bots: HeavyBots,
}

impl Default for QuickMatch {
    fn default() -> Self {
        QuickMatch {
            game: games::ALL[0],
            chosen: PerSide::default(),
            rules: RulesField::default(),
            time: TimeField::new(Default::default()),
            heavy_bots: HeavyBots::default(),
        }
    }
}

impl QuickMatch {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        const WIDTH: f32 = 280.0;
        ui.heading("Quick match");
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == self.game).collect();
        let [.., second_best, best] = bots[..] else { return };
        // The user's own bots come first, and the house's strongest last.
        let defaults = PerSide([if bots[0].house { second_best } else { bots[0] }, best]);
        let mut pair = PerSide::from_fn(|side| {
            let chosen = self.chosen[side].filter(|chosen| bots.iter().any(|bot| bot.id == chosen.bot));
            chosen.unwrap_or(defaults[side].id.into())
        });
        egui::Grid::new("quick match").spacing([12.0, 8.0]).show(ui, |ui| {
            let game = self.game;
            widgets::form_row(ui, "Game", |ui| widgets::choose_game(ui, WIDTH, &mut self.game));
            if RulesField::has_choice(game) {
                self.rules.show_in_form(ui, "Rules of the match", game);
            }
            for side in Side::BOTH {
                let label = game.side_name(side);
                widgets::form_row(ui, label, |ui| {
                    if picker::choose(ui, label, WIDTH, &mut pair[side], &bots) {
                        self.chosen[side] = Some(pair[side]);
                    }
                });
            }
            widgets::form_row(ui, "Time", |ui| self.time.show(ui));
        });
        let newest: Vec<&Bot> = bots.iter().copied().filter(|bot| pair.0.contains(&bot.id.into())).collect();
        self.heavy_bots.follow(ui, shell, &newest, true);
        if let Ok(time) = self.time.value() {
            let slowed = newest.iter().filter_map(|bot| self.heavy_bots.slowed(bot, time, time));
            if let Some(scaled) = heavy_bots::offer_time(ui, &slowed.collect::<Vec<_>>()) {
                self.time = TimeField::new(scaled);
            }
        }
        match self.time.value() {
            Ok(time) if ui.button("Play one game").clicked() => {
                let Setup { rules, settings: game_settings, .. } = self.rules.setup_for(self.game);
                let settings = Settings { rules, game_settings, time, ..Settings::new("", self.game) };
                shell.ask(Command::PlayQuickMatch(settings.into(), pair));
            }
            Ok(_) => {}
            Err(why) => drop(ui.colored_label(theme::palette(ui).warning, wording::sentence(&why.to_string()))),
        }
    }
}
