//! Who plays, and on what terms of their own.

use std::collections::HashMap;

use eframe::egui::{self, Ui};

use crate::competition::Format;
use crate::league::Terms;
use crate::league::name_contains;
use crate::players::TimeControl;
use crate::store::{Bot, BotId};
use crate::ui::home::heavy_bots::{self, HeavyBots};
use crate::ui::home::time_field;
use crate::ui::{Shell, theme, widgets};

#[derive(Default)]
pub struct PlayerPicker {
    /// In the order that they were picked, since a gauntlet belongs to the first.
    pub picked: Vec<BotId>,
    /// As typed, for players that do not take the league's.
    own_times: HashMap<BotId, String>,
    search: String,
    heavy_bots: HeavyBots,
}

impl PlayerPicker {
    pub fn show(&mut self, ui: &mut Ui, bots: &[&Bot], format: Format) {
        self.picked.retain(|id| bots.iter().any(|bot| bot.id == *id));
        let listed: Vec<&Bot> = bots.iter().copied().filter(|bot| name_contains(&bot.name, &self.search)).collect();
        let tools = |ui: &mut Ui, picker: &mut &mut PlayerPicker| {
            if ui.button("Pick none").clicked() {
                picker.picked.clear();
            }
            if ui.button("Pick all").clicked() {
                let missing: Vec<BotId> =
                    listed.iter().map(|bot| bot.id).filter(|id| !picker.picked.contains(id)).collect();
                picker.picked.extend(missing);
            }
            widgets::text_field(ui, "Search", 150.0, &mut picker.search);
        };
        widgets::split_row(ui, &mut &mut *self, tools, |ui, _| drop(ui.heading("Players")));
        egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, theme::ROW_HEIGHT, listed.len(), |ui, rows| {
            for bot in &listed[rows] {
                let place = self.picked.iter().position(|id| *id == bot.id);
                let note = match place {
                    Some(0) if format == Format::Gauntlet => "runs the gauntlet".into(),
                    _ if bot.house => "house bot".into(),
                    _ => format!("{}, version {}", bot.kind, bot.version),
                };
                let row = |ui: &mut Ui, players: &mut Vec<BotId>| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    match (ui.checkbox(&mut place.is_some(), &bot.name).changed(), place) {
                        (true, Some(place)) => drop(players.remove(place)),
                        (true, None) => players.push(bot.id),
                        _ => {}
                    }
                };
                let terms = |ui: &mut Ui, _: &mut Vec<BotId>| {
                    if place.is_some() {
                        let label = format!("Own time, player {}", place.unwrap_or(0) + 1);
                        let text = self.own_times.entry(bot.id).or_default();
                        widgets::hinted_field(ui, &label, "own time", 96.0, text).on_hover_text(time_field::OWN_SYNTAX);
                    }
                    ui.weak(note);
                };
                ui.push_id(bot.id, |ui| widgets::split_row(ui, &mut self.picked, terms, row));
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
        let picked: Vec<&Bot> = bots.iter().copied().filter(|bot| self.picked.contains(&bot.id)).collect();
        self.heavy_bots.follow(ui, shell, &picked, simulate);
        let slowed = |bot: &&Bot| {
            let own =
                self.own_times.get(&bot.id).and_then(|text| time_field::read_own_time(text).ok()).unwrap_or(usual);
            Some((bot.id, self.heavy_bots.slowed(bot, usual, own)?))
        };
        let (ids, slowed): (Vec<_>, Vec<_>) = picked.iter().filter_map(slowed).unzip();
        if let Some(scaled) = heavy_bots::offer_time(ui, &slowed) {
            self.own_times.extend(ids.into_iter().map(|id| (id, time_field::write_own_time(scaled))));
        }
    }

    pub fn entries(&self) -> anyhow::Result<Vec<(BotId, Terms)>> {
        let entry = |bot: &BotId| {
            let typed = self.own_times.get(bot).filter(|text| !text.trim().is_empty());
            Ok((
                *bot,
                Terms { time: typed.map(|text| time_field::read_own_time(text)).transpose()?, ..Terms::default() },
            ))
        };
        self.picked.iter().map(entry).collect()
    }
}
