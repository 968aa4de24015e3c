//! What other players would do in the position on show, and playing on from it.

mod question;

use eframe::egui::{self, Ui};

use crate::analysis::ask;
use crate::desk::Plan;
use crate::games::{PerSide, Side};
use crate::store::{Bot, BotId};
use crate::ui::views::{Intent, Moment};
use crate::ui::{Command, Shell, widgets};
use question::Question;

pub struct WhatIf {
    questions: [Question; 2],
    seats: PerSide<Option<BotId>>,
    ms: u64,
}

impl Default for WhatIf {
    fn default() -> Self {
        WhatIf { questions: Default::default(), seats: PerSide::default(), ms: widgets::USUAL_MOVE_MS }
    }
}

/// Returns the one that is chosen. `nobody` is what to call the choice of none.
fn choose_bot<'a>(
    ui: &mut Ui,
    [label, nobody]: [&str; 2],
    chosen: &mut Option<BotId>,
    bots: &[&'a Bot],
) -> Option<&'a Bot> {
    let mut bot = bots.iter().copied().find(|bot| Some(bot.id) == *chosen);
    let choices = [None].into_iter().chain(bots.iter().copied().map(Some));
    let name = |bot: &Option<&Bot>| bot.map_or(nobody, |bot| &bot.name).to_owned();
    widgets::choose(ui, label, ui.available_width(), &mut bot, choices, name);
    *chosen = bot.map(|bot| bot.id);
    bot
}

impl WhatIf {
    /// Who would play what at this moment.
    pub fn suggestions(&self, moment: Moment<'_>) -> Vec<(String, String)> {
        self.questions.iter().filter_map(|question| question.suggestion(moment)).collect()
    }

    pub fn show(&mut self, ui: &mut Ui, moment: Moment<'_>, shell: &mut Shell<'_>) -> Option<Intent> {
        let replay = moment.replay;
        let position = moment.position();
        let mut intent = None;
        let game = replay.sheet.game;
        let is_over = position.ending().is_some();
        let bots: Vec<&Bot> = shell.bots.iter().filter(|bot| bot.game == game).collect();
        ui.label(say!("arena-what-if-question", side = game.player_name(position, position.side_to_move())));
        let labels = [
            [say!("arena-what-if-player"), say!("arena-what-if-player-none")],
            [say!("arena-what-if-rival"), say!("arena-what-if-rival-none")],
        ];
        for (place, (question, labels)) in self.questions.iter_mut().zip(labels).enumerate() {
            let bot = choose_bot(ui, labels, &mut question.bot, &bots);
            question.keep_up(bot, moment, self.ms, shell.backend);
            intent = ui.push_id(("question", place), |ui| question.show(ui, bot?, moment, shell)).inner.or(intent);
        }
        widgets::move_time(ui, say!("arena-what-if-time"), &mut self.ms);
        if ui.button(say!("arena-what-if-copy-input")).on_hover_text(say!("arena-what-if-copy-input-hint")).clicked() {
            ui.ctx().copy_text(ask::input(&replay.sheet, moment.reached(), replay.position(0), position));
        }

        ui.separator();
        for side in Side::BOTH {
            ui.horizontal(|ui| {
                ui.add_sized([44.0, ui.available_height()], egui::Label::new(game.side_name(side)));
                let label = say!("arena-what-if-seat", side = game.side_name(side));
                choose_bot(ui, [&label, say!("arena-what-if-person")], &mut self.seats[side], &bots);
            });
        }
        if ui.add_enabled(!is_over, egui::Button::new(say!("arena-what-if-play-on"))).clicked() {
            let origin = replay.id;
            let sheet = replay.sheet_after(moment.reached());
            let seats = PerSide(self.seats.0.map(|seat| seat.map(Into::into)));
            shell.ask(Command::Seat(Box::new(Plan { origin, sheet, seats, ms: self.ms, is_new: false })));
        }
        intent
    }
}
