//! Endless analysis of the position on show.

use eframe::egui::Ui;

use crate::analysis::judge::{BUILT_IN_NAME, Opinion};
use crate::games::Game;
use crate::store::{Bot, BotId};
use crate::ui::views::{Intent, Moment};
use crate::ui::{Shell, widgets};

const WIDEST_LIST: f32 = 240.0;

#[derive(Default)]
pub struct LinesPanel {}

impl LinesPanel {
    pub fn show(&mut self, _ui: &mut Ui, _moment: Moment<'_>, _shell: &mut Shell<'_>) -> Option<Intent> {
        None
    }

    pub fn opinion(&self, _moment: Moment<'_>) -> Option<&Opinion> {
        None
    }
}

/// `None` is the built-in search. Returns whether the choice changed.
pub fn choose_judge(ui: &mut Ui, game: &'static dyn Game, choice: &mut Option<BotId>, shell: &Shell<'_>) -> bool {
    let bots = || shell.bots.iter().filter(|bot| bot.game == game);
    let before = *choice;
    let mut chosen = bots().find(|bot| Some(bot.id) == before);
    // Engines come first, since they judge best.
    let players = bots().filter(|bot| bot.is_engine()).chain(bots().filter(|bot| !bot.is_engine()));
    let name = |bot: &Option<&Bot>| bot.map_or(BUILT_IN_NAME, |bot| &bot.name).to_owned();
    let width = ui.available_width().min(WIDEST_LIST);
    widgets::choose(ui, "Judge", width, &mut chosen, [None].into_iter().chain(players.map(Some)), name);
    *choice = chosen.map(|bot| bot.id);
    *choice != before
}
