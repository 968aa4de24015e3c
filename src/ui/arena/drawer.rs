//! Under the board: the log of the turn on show, or the engines' console. Closed, it still shows one line.

use eframe::egui::{self, RichText, Ui};

use super::Replay;
use super::console::ConsolePane;
use super::playback::Playback;
use crate::referee::printable;
use crate::ui::widgets::{self, Edge};
use crate::ui::{theme, wording};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Log,
    Console,
}

#[derive(Default)]
pub struct Drawer {
    open: Option<Page>,
    console: ConsolePane,
}

impl Drawer {
    pub fn show(&mut self, ui: &mut Ui, replay: &Replay, playback: &Playback) {
        let moment = playback.moment(replay);
        let has_console = !replay.console.is_empty();
        let open = self.open.filter(|&page| page == Page::Log || has_console);
        let (summary, log) = log_of_turn(replay, playback, open.is_none());
        let height = match open {
            None => 38.0,
            Some(Page::Log) => 190.0,
            Some(Page::Console) => (ui.available_height() * 0.36).max(190.0),
        };
        let tools = |ui: &mut Ui, drawer: &mut Drawer| {
            if open == Some(Page::Console) {
                drawer.console.tools(ui, moment);
            }
        };
        let pages = |ui: &mut Ui, drawer: &mut Drawer| {
            drawer.tab(ui, Page::Log, "Log", "Each turn's console.log");
            if has_console {
                drawer.tab(ui, Page::Console, "Console", "The lines to and from the engines");
            }
            let legend = || RichText::new("> sent   < heard   ! standard error").small().weak();
            widgets::cut_label(ui, if open == Some(Page::Console) { legend() } else { summary });
        };
        widgets::strip(ui, "drawer", Edge::Bottom, height, |ui| {
            theme::card(ui).inner_margin(4).show(ui, |ui| {
                ui.take_available_space();
                widgets::split_row(ui, self, tools, pages);
                match open {
                    Some(Page::Log) => show_log(ui, log),
                    Some(Page::Console) => self.console.show(ui, moment),
                    None => {}
                }
            });
        });
    }

    fn tab(&mut self, ui: &mut Ui, page: Page, label: &str, hint: &str) {
        let mut is_open = self.open == Some(page);
        if ui.toggle_value(&mut is_open, label).on_hover_text(hint).changed() {
            self.open = is_open.then_some(page);
        }
    }
}

/// One line about the turn, and all that was logged in it.
fn log_of_turn<'a>(replay: &'a Replay, playback: &Playback, is_closed: bool) -> (RichText, &'a [String]) {
    let forfeit =
        replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref()).filter(|_| playback.has_seen_all(replay));
    let turn = playback.moment(replay).turn.map(|index| (index, &replay.sheet.turns[index]));
    let entry = forfeit.map(|forfeit| (replay.turns(), forfeit.side, forfeit.ms, &forfeit.log));
    let Some((index, side, ms, lines)) = entry.or(turn.map(|(index, turn)| (index, turn.side, turn.ms, &turn.log)))
    else {
        return (RichText::new("The game has not begun").weak(), &[]);
    };
    if let Some(first) = lines.first().filter(|_| is_closed) {
        return (RichText::new(printable(first)).monospace(), lines);
    }
    if replay.sheet.time.is_none() {
        return (
            RichText::new(format!("Turn {}: {}", index + 1, wording::counted(lines.len() as u64, "comment"))).weak(),
            lines,
        );
    }
    let mut summary =
        format!("Turn {}: {} thought {}", index + 1, replay.sheet.names[side], wording::thinking_time(ms));
    if !replay.is_engine(side) {
        summary += &format!(" and logged {}", wording::counted(lines.len() as u64, "line"));
    }
    (RichText::new(summary).weak(), lines)
}

fn show_log(ui: &mut Ui, lines: &[String]) {
    egui::ScrollArea::vertical().auto_shrink(false).content_margin(egui::Margin::symmetric(10, 0)).show(ui, |ui| {
        ui.add(egui::Label::new(RichText::new(lines.join("\n")).monospace()).selectable(true));
    });
}
