//! Beside the board: the players, the result and the moves.

use eframe::egui::{self, RichText, Ui, vec2};

use super::Replay;
use super::playback::Playback;
use crate::games::Side;
use crate::ui::views::{GameView, Moment};
use crate::ui::{theme, widgets, wording};

pub fn show(
    ui: &mut Ui,
    replay: &Replay,
    playback: &mut Playback,
    view: &dyn GameView,
    listed_turn: &mut Option<usize>,
) {
    let moment = playback.moment(replay);
    ui.spacing_mut().item_spacing.y = theme::GAP;
    widgets::card(ui, |ui| Side::BOTH.into_iter().for_each(|side| show_player(ui, moment, view, side)));
    if playback.has_seen_all(replay) {
        widgets::card(ui, |ui| show_verdict(ui, replay));
    }
    widgets::full_card(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        if replay.turns() == 0 {
            ui.weak("No turn has been played.");
        }
        // The list keeps the current turn in view, but lets the user scroll while that stays the same.
        let mut list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
        if std::mem::replace(listed_turn, moment.turn) != moment.turn {
            let row_middle = (moment.turn.unwrap_or(0) as f32 + 0.5) * theme::ROW_HEIGHT;
            let furthest = replay.turns() as f32 * theme::ROW_HEIGHT - ui.available_height();
            list = list.vertical_scroll_offset((row_middle - ui.available_height() / 2.0).min(furthest).max(0.0));
        }
        list.show_rows(ui, theme::ROW_HEIGHT, replay.turns(), |ui, rows| {
            for index in rows {
                let time = RichText::new(wording::thinking_time(replay.sheet.turns[index].ms)).small().weak();
                let text = format!("{}.  {}", index + 1, replay.labels[index]);
                if widgets::list_row(ui, moment.turn == Some(index), text, time).clicked() {
                    playback.seek(index as f64 + 1.0, replay);
                }
            }
        });
    });
}

fn show_player(ui: &mut Ui, moment: Moment<'_>, view: &dyn GameView, side: Side) {
    let (sheet, position) = (&moment.replay.sheet, moment.position());
    let shown = &sheet.turns[..moment.turn.map_or(0, |turn| turn + 1)];
    let own = || shown.iter().filter(|turn| turn.side == side);
    let time = match own().next_back().and_then(|turn| turn.ms_left) {
        Some(left) => format!("{} left", wording::clock(left)),
        None => format!("thought {}", wording::thinking_time(own().fold(0.0, |total, turn| total + turn.ms))),
    };
    let is_to_move = position.side_to_move() == side && position.ending().is_none();
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(38.0, 40.0), egui::Sense::hover());
        view.paint_side(ui.painter(), egui::Rect::from_center_size(rect.center(), vec2(26.0, 26.0)), side);
        if is_to_move {
            ui.painter().circle_stroke(rect.center(), 17.0, (2.0, theme::palette(ui).accent));
        }
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::cut_label(ui, RichText::new(&sheet.names[side]).size(18.0));
            let facts = format!("{} · {} · {time}", sheet.game.side_name(side), view.material(position, side));
            widgets::cut_label(ui, RichText::new(facts).small().weak());
        });
    });
}

fn show_verdict(ui: &mut Ui, replay: &Replay) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let palette = theme::palette(ui);
    let Some(verdict) = &replay.verdict else {
        ui.weak("This game was interrupted. It costs nobody a point, and is played again.");
        return;
    };
    let colour = if verdict.reason.is_forfeit() { palette.bad } else { palette.accent };
    let reason = wording::sentence(&verdict.reason.as_ref().replace('-', " "));
    ui.label(RichText::new(format!("{}   {reason}", verdict.result.score())).heading().color(colour));
    ui.add(egui::Label::new(&verdict.detail).selectable(true));
}
