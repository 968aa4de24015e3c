//! Who plays, and on what terms of their own.

use std::collections::HashMap;

use eframe::egui::{self, RichText, Ui};

use crate::competition::Format;
use crate::desk::people::Pick;
use crate::games::{Game, PlayerKind};
use crate::league::{Terms, name_contains, same_name};
use crate::players::{TimeControl, oneshot};
use crate::store::{Bot, BotId, BotVersion};
use crate::ui::home::heavy_bots::{self, HeavyBots};
use crate::ui::home::time_field;
use crate::ui::versions::picker::{self, Choice};
use crate::ui::{Shell, people, theme, widgets};

#[derive(Default)]
pub struct PlayerPicker {
    /// In the order that they were picked, since a gauntlet belongs to the first.
    pub picked: Vec<Pick>,
    /// All who have been added, picked or not.
    people: Vec<String>,
    /// Of the next, as far as it is typed.
    person_name: String,
    /// As typed, for players that do not take the league's.
    own_times: HashMap<Pick, String>,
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

/// A row's name and note.
fn describe((bot, version): (&Bot, BotVersion)) -> (Pick, String, Option<String>) {
    let name = version.number.map_or(bot.name.clone(), |number| Choice::new(bot, Some(number)).title);
    let note = match version.number {
        Some(_) => Some(say!("home-pick-older").into()),
        None if !is_ready(bot) => None,
        None if bot.house => Some(say!("home-pick-house").into()),
        None if bot.is_engine() => Some(say!("home-pick-engine").into()),
        None => Some(format!("v{}", bot.version)),
    };
    (Pick::Bot(version), name, note)
}

impl PlayerPicker {
    /// People stay picked, since they can play any game.
    pub fn pick_only(&mut self, bots: Vec<BotId>) {
        self.picked.retain(|pick| matches!(pick, Pick::Person(_)));
        self.picked.extend(bots.into_iter().map(|bot| Pick::Bot(bot.into())));
        self.search.clear();
    }

    /// Returns whether the first person has just been added.
    pub fn show_person_field(&mut self, ui: &mut Ui) -> bool {
        let Some(name) = people::name_field(ui, &mut self.person_name) else { return false };
        let is_first = self.people.is_empty();
        let known = self.people.iter().find(|known| same_name(known, &name)).cloned();
        if known.is_none() {
            self.people.push(name.clone());
        }
        self.pick(Pick::Person(known.unwrap_or(name)));
        self.search.clear();
        is_first
    }

    fn pick(&mut self, pick: Pick) {
        if !self.picked.contains(&pick) {
            self.picked.push(pick);
        }
    }

    /// The newest first, so that each comes into view.
    fn listed_people(&self) -> Vec<String> {
        self.people.iter().rev().filter(|name| name_contains(name, &self.search)).cloned().collect()
    }

    /// An older version that is picked stays in the list.
    fn listed<'a>(&self, bots: &[&'a Bot]) -> Vec<(&'a Bot, BotVersion)> {
        let found = bots.iter().copied().filter(|bot| name_contains(&bot.name, &self.search));
        let versions = found.flat_map(|bot| {
            let numbers = [None].into_iter().chain(picker::older_numbers(bot));
            numbers.map(move |number| (bot, BotVersion { bot: bot.id, number }))
        });
        versions
            .filter(|(_, id)| id.number.is_none() || self.lists_older || self.picked.contains(&Pick::Bot(*id)))
            .collect()
    }

    pub fn show_tools(&mut self, ui: &mut Ui, title: &str, bots: &[&Bot]) {
        self.picked.retain(|pick| match pick {
            Pick::Bot(id) => bots.iter().any(|bot| bot.id == id.bot),
            Pick::Person(_) => true,
        });
        ui.heading(title);
        let buttons = |ui: &mut Ui, picker: &mut PlayerPicker| {
            if ui.button(say!("home-pick-none")).clicked() {
                picker.picked.clear();
            }
            if ui.button(say!("home-pick-all")).clicked() {
                let ready = picker.listed(bots).into_iter().filter(|(bot, id)| id.number.is_some() || is_ready(bot));
                let people = picker.listed_people().into_iter().rev().map(Pick::Person);
                people.chain(ready.map(|(_, id)| Pick::Bot(id))).for_each(|pick| picker.pick(pick));
            }
        };
        widgets::split_row(ui, self, buttons, |ui, picker| {
            widgets::text_field(ui, say!("home-pick-search"), ui.available_width(), &mut picker.search);
        });
        if bots.iter().any(|bot| bot.version > 1) {
            ui.checkbox(&mut self.lists_older, say!("home-pick-older-versions"));
        }
        ui.separator();
    }

    pub fn show_list(&mut self, ui: &mut Ui, area: egui::ScrollArea, bots: &[&Bot], format: Format) {
        let listed = self.listed(bots);
        let people = self.listed_people();
        area.show_rows(ui, theme::ROW_HEIGHT, people.len() + listed.len(), |ui, rows| {
            for row in rows {
                let (pick, name, note) = match people.get(row) {
                    Some(name) => (Pick::Person(name.clone()), name.clone(), Some(say!("home-pick-person").into())),
                    None => describe(listed[row - people.len()]),
                };
                ui.push_id(pick.clone(), |ui| self.show_row(ui, pick, &name, note, format));
            }
        });
    }

    /// A player without a `note` is not ready.
    fn show_row(&mut self, ui: &mut Ui, pick: Pick, name: &str, note: Option<String>, format: Format) {
        let place = self.picked.iter().position(|picked| *picked == pick);
        let note = match (note, place) {
            (None, _) => RichText::new(say!("home-pick-not-ready")).color(theme::palette(ui).bad),
            (_, Some(0)) if format == Format::Gauntlet => {
                RichText::new(say!("home-pick-plays-all")).color(theme::palette(ui).accent)
            }
            (Some(note), _) => RichText::new(note).weak(),
        };
        let terms = |ui: &mut Ui, _: &mut Vec<Pick>| {
            ui.label(note.small());
            if let Some(place) = place {
                let label = say!("home-pick-own-time-label", number = place + 1);
                let text = self.own_times.entry(pick.clone()).or_default();
                widgets::hinted_field(ui, &label, say!("home-pick-own-time"), 84.0, text)
                    .on_hover_text(say!("home-time-own-syntax"));
            }
        };
        widgets::split_row(ui, &mut self.picked, terms, |ui, players| {
            ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
            match (ui.checkbox(&mut place.is_some(), name).changed(), place) {
                (true, Some(place)) => drop(players.remove(place)),
                (true, None) => players.push(pick.clone()),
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
        let picked: Vec<&Bot> =
            bots.iter().copied().filter(|bot| self.picked.contains(&Pick::Bot(bot.id.into()))).collect();
        self.heavy_bots.follow(ui, shell, &picked, simulate);
        let slowed = |bot: &&Bot| {
            let own = self
                .own_times
                .get(&Pick::Bot(bot.id.into()))
                .and_then(|text| time_field::read_own_time(text).ok())
                .unwrap_or(usual);
            Some((Pick::Bot(bot.id.into()), self.heavy_bots.slowed(bot, usual, own)?))
        };
        let (ids, slowed): (Vec<_>, Vec<_>) = picked.iter().filter_map(slowed).unzip();
        if let Some(scaled) = heavy_bots::offer_time(ui, &slowed) {
            self.own_times.extend(ids.into_iter().map(|id| (id, time_field::write_own_time(scaled))));
        }
    }

    pub fn entries(&self) -> anyhow::Result<Vec<(Pick, Terms)>> {
        let entry = |pick: &Pick| {
            let typed = self.own_times.get(pick).filter(|text| !text.trim().is_empty());
            Ok((
                pick.clone(),
                Terms { time: typed.map(|text| time_field::read_own_time(text)).transpose()?, ..Terms::default() },
            ))
        };
        self.picked.iter().map(entry).collect()
    }
}
