//! Starts one game between two library players.

use std::ops::ControlFlow;

use eframe::egui::Ui;

use super::heavy_bots::{self, HeavyBots};
use super::rules_field::RulesField;
use super::time_field::TimeField;
use super::{dialog, fields};
use crate::games::{PerSide, Setup, Side};
use crate::league::Settings;
use crate::store::{Bot, BotVersion};
use crate::ui::versions::picker;
use crate::ui::{Command, Shell, theme, wording};

pub struct QuickMatch {
    chosen: PerSide<Option<BotVersion>>,
    rules: RulesField,
    time: TimeField,
    heavy_bots: HeavyBots,
}

impl Default for QuickMatch {
    fn default() -> Self {
        QuickMatch {
            chosen: PerSide::default(),
            rules: RulesField::default(),
            time: TimeField::new(Default::default()),
            heavy_bots: HeavyBots::default(),
        }
    }
}

impl QuickMatch {
    /// Breaks when the form is done with.
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> ControlFlow<()> {
        let game = shell.game;
        let width = ui.available_width();
        fields::game_field(ui, game, shell);
        self.rules.show(ui, say!("home-field-rules"), game);
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == game).collect();
        let [.., second_best, best] = bots[..] else { return ControlFlow::Continue(()) };
        // The user's own bots come first, and the house's strongest last.
        let own = bots.iter().copied().find(|bot| !bot.house && !bot.has_fault());
        let defaults = PerSide([own.unwrap_or(second_best), best]);
        let mut pair = PerSide::from_fn(|side| {
            let chosen = self.chosen[side].filter(|chosen| bots.iter().any(|bot| bot.id == chosen.bot));
            chosen.unwrap_or(defaults[side].id.into())
        });
        for side in Side::BOTH {
            let name = game.side_name(side);
            let list = |ui: &mut Ui| picker::choose(ui, name, width, &mut pair[side], &bots);
            if fields::field(ui, &say!("home-quick-plays-as", side = name), list) {
                self.chosen[side] = Some(pair[side]);
            }
        }
        self.time.show_explained(ui);
        let newest: Vec<&Bot> = bots.iter().copied().filter(|bot| pair.0.contains(&bot.id.into())).collect();
        self.heavy_bots.follow(ui, shell, &newest, true);
        match self.time.value() {
            Ok(time) => {
                let slowed = newest.iter().filter_map(|bot| self.heavy_bots.slowed(bot, time, time));
                if let Some(scaled) = heavy_bots::offer_time(ui, &slowed.collect::<Vec<_>>()) {
                    self.time = TimeField::new(scaled);
                }
            }
            Err(why) => drop(ui.colored_label(theme::palette(ui).warning, wording::sentence(&why.to_string()))),
        }
        let Setup { rules, settings: game_settings, .. } = self.rules.setup_for(game);
        let settings =
            self.time.value().ok().map(|time| Settings { rules, game_settings, time, ..Settings::new("", game) });
        let start = settings.map(|settings| move || shell.ask(Command::PlayQuickMatch(settings.into(), pair)));
        dialog::buttons(ui, say!("home-quick-start"), start)
    }
}
