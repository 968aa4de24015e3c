//! Who plays, and on what terms of their own.

use std::collections::HashMap;

use eframe::egui::{self, Ui};

use crate::competition::Format;
use crate::league::Terms;
use crate::league::name_contains;
use crate::players::TimeControl;
use crate::store::{Bot, BotVersion};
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

impl PlayerPicker {
    /// An older version that is picked stays in the list.
    fn listed<'a>(&self, bots: &[&'a Bot]) -> Vec<(&'a Bot, BotVersion)> {
        let found = bots.iter().copied().filter(|bot| name_contains(&bot.name, &self.search));
        let versions = found.flat_map(|bot| {
            let numbers = [None].into_iter().chain(picker::older_numbers(bot));
            numbers.map(move |number| (bot, BotVersion { bot: bot.id, number }))
        });
        versions.filter(|(_, id)| id.number.is_none() || self.lists_older || self.picked.contains(id)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, bots: &[&Bot], format: Format) {
        self.picked.retain(|id| bots.iter().any(|bot| bot.id == id.bot));
        let listed = self.listed(bots);
        let tools = |ui: &mut Ui, picker: &mut &mut PlayerPicker| {
            if ui.button("Pick none").clicked() {
                picker.picked.clear();
            }
            if ui.button("Pick all").clicked() {
                let missing: Vec<BotVersion> =
                    listed.iter().map(|&(_, id)| id).filter(|id| !picker.picked.contains(id)).collect();
                picker.picked.extend(missing);
            }
            widgets::text_field(ui, "Search", 150.0, &mut picker.search);
            if bots.iter().any(|bot| bot.version > 1) {
                ui.checkbox(&mut picker.lists_older, "Older versions");
            }
        };
        widgets::split_row(ui, &mut &mut *self, tools, |ui, _| drop(ui.heading("Players")));
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for &(bot, version) in &listed[rows] {
                let name = version.number.map_or(bot.name.clone(), |number| Choice::new(bot, Some(number)).title);
                let place = self.picked.iter().position(|id| *id == version);
                let note = match place {
                    Some(0) if format == Format::Gauntlet => "runs the gauntlet".into(),
                    _ if version.number.is_some() => "an older version".into(),
                    _ if bot.house => "house bot".into(),
                    _ => format!("{}, version {}", bot.kind, bot.version),
                };
                let row = |ui: &mut Ui, players: &mut Vec<BotVersion>| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    match (ui.checkbox(&mut place.is_some(), &name).changed(), place) {
                        (true, Some(place)) => drop(players.remove(place)),
                        (true, None) => players.push(version),
                        _ => {}
                    }
                };
                let terms = |ui: &mut Ui, _: &mut Vec<BotVersion>| {
                    if place.is_some() {
                        let label = format!("Own time, player {}", place.unwrap_or(0) + 1);
                        let text = self.own_times.entry(version).or_default();
                        widgets::hinted_field(ui, &label, "own time", 96.0, text).on_hover_text(time_field::OWN_SYNTAX);
                    }
                    ui.weak(note);
                };
                ui.push_id(version, |ui| widgets::split_row(ui, &mut self.picked, terms, row));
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
