//! Beside the board: the players and the result.

use eframe::egui::{self, RichText, Ui};

use super::naming::deed_title;
use super::playback::Playback;
use super::{Replay, player_card};
use crate::games::{Deed, Side};
use crate::referee::Ruling;
use crate::ui::views::GameView;
use crate::ui::{theme, wording};

pub fn show(
    ui: &mut Ui,
    replay: &Replay,
    playback: &Playback,
    view: &dyn GameView,
    is_unstored: bool,
    hides_thoughts: bool,
    is_person_playing: bool,
) {
    let moment = playback.moment(replay);
    card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        for side in Side::BOTH {
            player_card::show(ui, moment, view, side, is_person_playing);
            if replay.is_engine(side) && !hides_thoughts {
                player_card::show_thought(ui, moment, side);
            }
        }
    });
    if playback.has_seen_all(replay) && (replay.verdict.is_some() || !is_unstored) {
        card(ui, |ui| show_verdict(ui, replay));
    }
    if let Some((turn, remark)) = moment.turn.and_then(|turn| Some((turn, replay.remark(turn)?))) {
        let label = replay.position(turn).label(&remark.action, moment.notation);
        card(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(
                RichText::new(match remark.deed {
                    Deed::Foul => say!("arena-move-forbidden", label),
                    deed => say!("arena-move-in-cycle", label, deed = deed_title(deed)),
                })
                .color(theme::deed(remark.deed)),
            );
            ui.small(say!("arena-move-remark", why = wording::sentence(&remark.why.to_string())));
        });
    }
}

/// With a narrow margin, since the moves below need the height.
pub fn card(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    theme::card(ui).inner_margin(10).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

fn show_verdict(ui: &mut Ui, replay: &Replay) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let palette = theme::palette(ui);
    let Some(verdict) = &replay.verdict else {
        ui.weak(say!("arena-interrupted"));
        return;
    };
    let colour = if verdict.reason.is_forfeit() { palette.bad } else { palette.accent };
    let reason = wording::sentence(verdict.reason.title());
    ui.label(RichText::new(format!("{}   {reason}", verdict.result.score())).size(theme::NAME_SIZE).color(colour));
    ui.add(egui::Label::new(RichText::new(verdict.detail.to_string()).small()).selectable(true));
    if let Some(runtimes) = &replay.runtimes {
        ui.label(RichText::new(runtimes).small().weak());
    }
    if let Some(Ruling { overruled, .. }) = replay.rulings.first() {
        let history: Vec<String> = replay.rulings.iter().map(ToString::to_string).collect();
        let first = say!("arena-first-ruled", score = overruled.result.score(), detail = overruled.detail);
        ui.label(RichText::new(first).small().weak()).on_hover_text(history.join("\n"));
    }
}
