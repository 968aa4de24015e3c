//! What the player logged in the turn on show. Closed, the drawer still shows the first line.

use eframe::egui::{self, RichText, Ui};

use super::Replay;
use super::playback::Playback;
use crate::referee::printable;
use crate::ui::widgets::{self, Edge};
use crate::ui::{theme, wording};

pub fn show(ui: &mut Ui, replay: &Replay, playback: &Playback, is_open: &mut bool) {
    let forfeit =
        replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref()).filter(|_| playback.has_seen_all(replay));
    let turn = playback.moment(replay).turn.map(|index| (index, &replay.sheet.turns[index]));
    let entry = forfeit.map(|forfeit| (replay.turns(), forfeit.side, forfeit.ms, &forfeit.log));
    let entry = entry.or(turn.map(|(index, turn)| (index, turn.side, turn.ms, &turn.log)));
    let lines = entry.map_or(&[][..], |(.., log)| log);
    let open = *is_open;
    widgets::strip(ui, "log", Edge::Bottom, if open { 190.0 } else { 38.0 }, |ui| {
        theme::card(ui).inner_margin(4).show(ui, |ui| {
            ui.take_available_space();
            ui.horizontal(|ui| {
                ui.toggle_value(is_open, "Log").on_hover_text("Each turn's console.log");
                let summary = match (entry, lines.first()) {
                    (None, _) => RichText::new("The game has not begun").weak(),
                    (Some(_), Some(first)) if !open => RichText::new(printable(first)).monospace(),
                    (Some((index, side, ms, _)), _) => {
                        let (name, logged) = (&replay.sheet.names[side], wording::counted(lines.len() as u64, "line"));
                        RichText::new(format!(
                            "Turn {}: {name} thought {} and logged {logged}",
                            index + 1,
                            wording::thinking_time(ms)
                        ))
                        .weak()
                    }
                };
                widgets::cut_label(ui, summary);
            });
            if open {
                egui::ScrollArea::vertical().auto_shrink(false).content_margin(egui::Margin::symmetric(10, 0)).show(
                    ui,
                    |ui| {
                        ui.add(egui::Label::new(RichText::new(lines.join("\n")).monospace()).selectable(true));
                    },
                );
            }
        });
    });
}
