//! What a person may do in a game besides moving.

use eframe::egui::{Button, RichText, Ui};

use super::sidebar;
use super::sitting::Sitting;
use crate::games::Side;
use crate::players::Reply;
use crate::ui::views::Moment;
use crate::ui::{Command, Shell, theme};

pub fn show(ui: &mut Ui, sitting: &mut Sitting, moment: Moment<'_>, shell: &mut Shell<'_>) {
    if !Side::BOTH.into_iter().any(|side| sitting.is_person(side)) {
        return;
    }
    let replay = moment.replay;
    let is_due = moment.person_to_move;
    sidebar::card(ui, |ui| {
        ui.spacing_mut().item_spacing = [theme::GAP / 2.0; 2].into();
        ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
        let is_offered =
            is_due && replay.sheet.turns[sitting.plan.sheet.turns.len()..].last().is_some_and(|turn| turn.offers_draw);
        if is_due {
            let text = if is_offered { "Your move, and a draw is offered" } else { "Your move" };
            ui.label(RichText::new(text).color(theme::palette(ui).accent));
        } else if replay.is_live() {
            ui.weak(if moment.is_now() { "Wait for the answer" } else { "Go to the end to play on" });
        }
        ui.horizontal_wrapped(|ui| {
            let can_take_back = replay.sheet.turns.iter().any(|turn| sitting.is_person(turn.side));
            if ui.add_enabled(can_take_back, Button::new("Take back")).clicked() {
                shell.commands.extend(sitting.taken_back(replay).map(|plan| Command::Seated(plan.into())));
            }
            if !replay.is_live() {
                return;
            }
            if is_offered && ui.button("Accept the draw").clicked() {
                sitting.reply(replay, Reply::AcceptDraw);
            }
            if !is_offered && sitting.can_agree_draw() {
                ui.toggle_value(&mut sitting.offers_draw, "Offer a draw").on_hover_text("It goes with your next move");
            }
            if ui.add_enabled(is_due, Button::new("Resign")).clicked() {
                sitting.reply(replay, Reply::Resign);
            }
        });
    });
}
