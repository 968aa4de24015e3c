//! The list of those who can judge a game.

use eframe::egui::Ui;

use crate::games::Game;
use crate::store::{Bot, BotId};
use crate::ui::{Shell, widgets};

const WIDEST: f32 = 240.0;

/// `None` is the built-in search. Returns whether the choice changed.
pub fn choose_judge(ui: &mut Ui, game: &'static dyn Game, choice: &mut Option<BotId>, shell: &Shell<'_>) -> bool {
    let bots = || shell.bots.iter().filter(|bot| bot.game == game);
    let mut chosen = bots().find(|bot| Some(bot.id) == *choice);
    // Engines come first, since they judge best.
    let players = bots().filter(|bot| bot.is_engine()).chain(bots().filter(|bot| !bot.is_engine()));
    let name = |bot: &Option<&Bot>| bot.map_or(say!("judging-built-in"), |bot| &bot.name).to_owned();
    let width = ui.available_width().min(WIDEST);
    let is_changed =
        widgets::choose(ui, say!("arena-judge"), width, &mut chosen, [None].into_iter().chain(players.map(Some)), name);
    *choice = chosen.map(|bot| bot.id);
    is_changed
}
