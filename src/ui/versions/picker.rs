//! Choosing any version of a bot, wherever a player is chosen.

use eframe::egui::Ui;

use crate::store::{Bot, BotVersion};
use crate::ui::widgets;

const VERSION_WIDTH: f32 = 72.0;

#[derive(Clone, PartialEq)]
pub struct Choice {
    pub version: BotVersion,
    pub title: String,
}

impl Choice {
    /// Without a number, the newest.
    pub fn new(bot: &Bot, number: Option<u32>) -> Choice {
        let title = format!("{} v{}", bot.name, number.unwrap_or(bot.version));
        Choice { version: BotVersion { bot: bot.id, number }, title }
    }
}

/// The newest first.
pub fn older_numbers(bot: &Bot) -> impl Iterator<Item = Option<u32>> + use<> {
    (1..bot.version).rev().map(Some)
}

/// Each bot's newest version, and after them all the older ones.
pub fn choices<'a>(bots: impl Iterator<Item = &'a Bot> + Clone) -> impl Iterator<Item = Choice> {
    let older = bots.clone().flat_map(|bot| older_numbers(bot).map(move |number| Choice::new(bot, number)));
    bots.map(|bot| Choice::new(bot, None)).chain(older)
}

/// A list that acts at once.
pub fn pick(ui: &mut Ui, label: &str, width: f32, choices: impl Iterator<Item = Choice>) -> Option<Choice> {
    let mut chosen = None;
    let title = |choice: &Option<Choice>| choice.as_ref().map_or(label, |choice| &choice.title).to_owned();
    widgets::choose(ui, label, width, &mut chosen, choices.map(Some), title);
    chosen
}

/// A list of bots, and beside it one of versions if the chosen bot has several. Returns whether the choice changed.
pub fn choose(ui: &mut Ui, label: &str, width: f32, chosen: &mut BotVersion, bots: &[&Bot]) -> bool {
    let before = *chosen;
    let Some(mut bot) = bots.iter().copied().find(|bot| bot.id == chosen.bot) else { return false };
    let has_versions = bot.version > 1;
    let width = if has_versions { width - VERSION_WIDTH - ui.spacing().item_spacing.x } else { width };
    if widgets::choose(ui, label, width, &mut bot, bots.iter().copied(), |bot| bot.name.clone()) {
        *chosen = bot.id.into();
    }
    if has_versions {
        let numbers = [None].into_iter().chain(older_numbers(bot));
        let title = |number: &Option<u32>| format!("v{}", number.unwrap_or(bot.version));
        let label = say!("versions-page-version-of", label);
        widgets::choose(ui, &label, VERSION_WIDTH, &mut chosen.number, numbers, title);
    }
    *chosen != before
}
