//! Who plays, and on what terms of their own.

use std::collections::HashMap;

use eframe::egui::{self, RichText, Ui};

use crate::competition::Format;
use crate::games::{Game, PlayerKind};
use crate::league::{Terms, name_contains};
use crate::players::{TimeControl, oneshot};
use crate::store::{Bot, BotId, BotVersion};
use crate::ui::home::heavy_bots::{self, HeavyBots};
use crate::ui::home::time_field;
use crate::ui::versions::picker::{self, Choice};
use crate::ui::{Shell, theme, widgets};

#[derive(Default)]
pub struct PlayerPicker {
    /// In the order that they were picked, since a gauntlet belongs to the first.
    pub picked: Vec<BotVersion>,
    /// As typed, for players that do not take the league's.
    own_times: HashMap<BotVersion, String>,
    search: String,
    lists_older: bool,
    heavy_bots: HeavyBots,
}

/// A one-shot program can be added for any game, and is known not to fit even before its check.
fn is_ready(bot: &Bot) -> bool {
    !bot.has_fault() && (bot.kind != oneshot::KIND || bot.game.abilities().takes(PlayerKind::Oneshot))
}

/// Those of the user's that can play.
pub fn own_bots(game: &'static dyn Game, bots: &[Bot]) -> Vec<BotId> {
    bots.iter().filter(|bot| !bot.house && bot.game == game && is_ready(bot)).map(|bot| bot.id).collect()
}

impl PlayerPicker {
    pub fn pick_only(&mut self, bots: Vec<BotId>) {
        self.picked = bots.into_iter().map(Into::into).collect();
        self.search.clear();
    }

    /// An older version that is picked stays in the list.
    fn listed<'a>(&self, bots: &[&'a Bot]) -> Vec<(&'a Bot, BotVersion)> {
        let found = bots.iter().copied().filter(|bot| name_contains(&bot.name, &self.search));
        let versions = found.flat_map(|bot| {
            let numbers = [None].into_iter().chain(picker::older_numbers(bot));
            numbers.map(move |number| (bot, BotVersion { bot: bot.id, number }))
        });
        versions.filter(|(_, id)| id.number.is_none() || self.lists_older || self.picked.contains(id)).collect()
    }

    pub fn show_tools(&mut self, ui: &mut Ui, title: &str, bots: &[&Bot]) {
        self.picked.retain(|id| bots.iter().any(|bot| bot.id == id.bot));
        ui.heading(title);
        let buttons = |ui: &mut Ui, picker: &mut PlayerPicker| {
            if ui.button("Pick none").clicked() {
                picker.picked.clear();
            }
            if ui.button("Pick all").clicked() {
                let ready = picker.listed(bots).into_iter().filter(|(bot, id)| id.number.is_some() || is_ready(bot));
                let missing: Vec<BotVersion> =
                    ready.map(|(_, id)| id).filter(|id| !picker.picked.contains(id)).collect();
                picker.picked.extend(missing);
            }
        };
        widgets::split_row(ui, self, buttons, |ui, picker| {
            widgets::text_field(ui, "Search", ui.available_width(), &mut picker.search);
        });
        if bots.iter().any(|bot| bot.version > 1) {
            ui.checkbox(&mut self.lists_older, "Older versions");
        }
        ui.separator();
    }

    pub fn show_list(&mut self, ui: &mut Ui, area: egui::ScrollArea, bots: &[&Bot], format: Format) {
        let listed = self.listed(bots);
        area.show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for &(bot, version) in &listed[rows] {
                ui.push_id(version, |ui| self.show_row(ui, bot, version, format));
            }
        });
    }

    fn show_row(&mut self, ui: &mut Ui, bot: &Bot, version: BotVersion, format: Format) {
        let name = version.number.map_or(bot.name.clone(), |number| Choice::new(bot, Some(number)).title);
        let place = self.picked.iter().position(|id| *id == version);
        let note = match place {
            _ if version.number.is_none() && !is_ready(bot) => RichText::new("not ready").color(theme::palette(ui).bad),
            Some(0) if format == Format::Gauntlet => RichText::new("plays all").color(theme::palette(ui).accent),
            _ if version.number.is_some() => RichText::new("older").weak(),
            _ if bot.house => RichText::new("house").weak(),
            _ if bot.is_engine() => RichText::new("engine").weak(),
            _ => RichText::new(format!("v{}", bot.version)).weak(),
        };
        let terms = |ui: &mut Ui, _: &mut Vec<BotVersion>| {
            ui.label(note.small());
            if let Some(place) = place {
                let label = format!("Own time, player {}", place + 1);
                let text = self.own_times.entry(version).or_default();
                widgets::hinted_field(ui, &label, "own time", 84.0, text).on_hover_text(time_field::OWN_SYNTAX);
            }
        };
        widgets::split_row(ui, &mut self.picked, terms, |ui, players| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            match (ui.checkbox(&mut place.is_some(), &name).changed(), place) {
                (true, Some(place)) => drop(players.remove(place)),
                (true, None) => players.push(version),
                _ => {}
            }
        });
    }

    pub fn offer_time_to_heavy_bots(
        &mut self,
        ui: &mut Ui,
        shell: &Shell<'_>,
        bots: &[&Bot],
        simulate: bool,
        usual: TimeControl,
    ) {
        let picked: Vec<&Bot> = bots.iter().copied().filter(|bot| self.picked.contains(&bot.id.into())).collect();
        self.heavy_bots.follow(ui, shell, &picked, simulate);
        let slowed = |bot: &&Bot| {
            let own = self
                .own_times
                .get(&bot.id.into())
                .and_then(|text| time_field::read_own_time(text).ok())
                .unwrap_or(usual);
            Some((BotVersion::from(bot.id), self.heavy_bots.slowed(bot, usual, own)?))
        };
        let (ids, slowed): (Vec<_>, Vec<_>) = picked.iter().filter_map(slowed).unzip();
        if let Some(scaled) = heavy_bots::offer_time(ui, &slowed) {
            self.own_times.extend(ids.into_iter().map(|id| (id, time_field::write_own_time(scaled))));
        }
    }

    pub fn entries(&self) -> anyhow::Result<Vec<(BotVersion, Terms)>> {
        let entry = |bot: &BotVersion| {
            let typed = self.own_times.get(bot).filter(|text| !text.trim().is_empty());
            Ok((
                *bot,
                Terms { time: typed.map(|text| time_field::read_own_time(text)).transpose()?, ..Terms::default() },
            ))
        };
        self.picked.iter().map(entry).collect()
    }
}
