//! Right of the board: which game to play, and what came of it.

use eframe::egui::{self, Ui};

use super::Workbench;
use crate::desk::workbench::{Opponent, Start, TrialGame};
use crate::games::Side;
use crate::players::TimeControl;
use crate::store::{Bot, BotVersion};
use crate::ui::versions::picker;
use crate::ui::views::Intent;
use crate::ui::{Shell, theme, widgets};

const MORE_WIDTH: f32 = 240.0;

impl Workbench {
    pub(super) fn show_trial_form(&mut self, ui: &mut Ui, bot: &Bot, shell: &mut Shell<'_>) -> Option<Intent> {
        let subject = self.subject.as_mut()?;
        let (replay, playback, view) = self.stage.parts()?;
        let moment = playback.moment(replay);
        let contents = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = egui::vec2(6.0, 6.0);
            show_choice(ui, &mut subject.choice, bot, shell.bots);
            ui.separator();
            let intent = ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                match subject.question_at(moment) {
                    Some(question) => question.show(ui, moment),
                    None => subject.trials.show_result(ui, replay),
                }
            });
            crate::ui::test_positions::keep_button(ui, bot, moment, shell);
            ui.separator();
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing = egui::vec2(2.0, 2.0);
                ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
                view.chips(ui);
            });
            intent.inner
        };
        let card = theme::card(ui).inner_margin(8);
        card.show(ui, |ui| egui::ScrollArea::vertical().auto_shrink(false).show(ui, contents).inner).inner
    }
}

fn show_choice(ui: &mut Ui, choice: &mut TrialGame, bot: &Bot, library: &[Bot]) {
    let game = bot.game;
    ui.horizontal(|ui| {
        let name = |side: &Side| say!("workbench-as-side", side = game.side_name(*side));
        widgets::choose(ui, say!("workbench-side"), 104.0, &mut choice.side, Side::BOTH, name);
        let others = library.iter().filter(|other| other.game == game).map(|other| other.id.into());
        let older = picker::older_numbers(bot).map(|number| BotVersion { bot: bot.id, number });
        let opponents = others.chain(older).map(Opponent::Bot);
        let name = |opponent: &Opponent| match opponent {
            Opponent::Bot(version) => {
                let name = library
                    .iter()
                    .find(|bot| bot.id == version.bot)
                    .map_or(say!("workbench-removed-bot"), |bot| &bot.name);
                version.number.map_or_else(
                    || say!("workbench-versus", name),
                    |number| say!("workbench-versus-version", name, number),
                )
            }
            Opponent::OfLeague(_, name) => say!("workbench-versus", name),
        };
        widgets::choose(ui, say!("workbench-opponent"), ui.available_width(), &mut choice.opponent, opponents, name);
    });
    ui.horizontal(|ui| {
        let before = choice.setup.seed;
        ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
        let label = ui.weak(say!("workbench-seed")).id;
        ui.add(egui::DragValue::new(&mut choice.setup.seed).speed(0.1)).labelled_by(label);
        if ui.button(say!("workbench-new")).accessible_name(say!("workbench-new-seed")).clicked() {
            choice.setup.seed = crate::desk::new_seed();
        }
        if choice.setup.seed != before && matches!(choice.start, Start::Given(_)) {
            choice.start = Start::Opening;
        }
        let more = ui.button(say!("workbench-more")).accessible_name(say!("workbench-start-and-time"));
        egui::Popup::from_toggle_button_response(&more)
            .close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside)
            .show(|ui| show_start_and_time(ui, choice, bot));
    });
}

fn show_start_and_time(ui: &mut Ui, choice: &mut TrialGame, bot: &Bot) {
    ui.set_width(MORE_WIDTH);
    let given = Some(choice.start.clone()).filter(|start| matches!(start, Start::Given(_)));
    let opening = (!bot.game.opening_sets().is_empty()).then_some(Start::Opening);
    for start in [Some(Start::Usual), opening, given].into_iter().flatten() {
        let label = match start {
            Start::Usual => say!("workbench-start-usual"),
            Start::Opening => say!("workbench-start-opening"),
            Start::Given(_) => say!("workbench-start-given"),
        };
        ui.radio_value(&mut choice.start, start, label);
    }
    match &mut choice.time {
        TimeControl::PerMove { ms } => widgets::move_time(ui, say!("workbench-move-time"), ms),
        clock => {
            if ui.button(say!("workbench-change-clock", clock)).clicked() {
                *clock = TimeControl::default();
            }
        }
    }
}
