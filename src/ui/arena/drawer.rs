//! Under the board: the log, the players' numbers or the engines' console. Closed, it still shows one line.

use eframe::egui::{RichText, Ui};

use super::Replay;
use super::console::ConsolePane;
use super::log::LogPane;
use super::playback::Playback;
use crate::referee::printable;
use crate::ui::views::{Intent, numbers};
use crate::ui::widgets::{self, Edge};
use crate::ui::{theme, wording};

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Log,
    Numbers,
    Console,
}

#[derive(Default)]
pub struct Drawer {
    open: Option<Page>,
    log: LogPane,
    console: ConsolePane,
}

impl Drawer {
    pub fn show(&mut self, ui: &mut Ui, replay: &Replay, playback: &Playback) -> Option<Intent> {
        let moment = playback.moment(replay);
        let has_console = !replay.console.is_empty();
        let open = self.open.filter(|&page| page != Page::Console || has_console);
        let summary = summary_of_turn(replay, playback, open.is_none());
        let height = match open {
            None => 38.0,
            Some(Page::Log | Page::Numbers) => 190.0,
            Some(Page::Console) => (ui.available_height() * 0.36).max(190.0),
        };
        let tools = |ui: &mut Ui, drawer: &mut Drawer| match open {
            Some(Page::Log) => drawer.log.tools(ui, replay, 110.0),
            Some(Page::Console) => drawer.console.tools(ui, moment),
            _ => {}
        };
        let pages = |ui: &mut Ui, drawer: &mut Drawer| {
            drawer.tab(ui, Page::Log, "Log", "What the players logged in the whole game");
            drawer.tab(ui, Page::Numbers, "Numbers", "A plot of the players' @value lines");
            if has_console {
                drawer.tab(ui, Page::Console, "Console", "The lines to and from the engines");
            }
            let legend = || RichText::new("> sent   < heard   ! standard error").small().weak();
            widgets::cut_label(ui, if open == Some(Page::Console) { legend() } else { summary });
        };
        widgets::strip(ui, "drawer", Edge::Bottom, height, |ui| {
            let card = theme::card(ui).inner_margin(4).show(ui, |ui| {
                ui.take_available_space();
                widgets::split_row(ui, self, tools, pages);
                match open? {
                    Page::Log => self.log.show(ui, moment, None),
                    Page::Numbers => numbers::show(ui, moment),
                    Page::Console => {
                        self.console.show(ui, moment);
                        None
                    }
                }
            });
            card.inner
        })
    }

    fn tab(&mut self, ui: &mut Ui, page: Page, label: &str, hint: &str) {
        let mut is_open = self.open == Some(page);
        if ui.toggle_value(&mut is_open, label).on_hover_text(hint).changed() {
            self.open = is_open.then_some(page);
        }
    }
}

/// One line about the turn.
fn summary_of_turn(replay: &Replay, playback: &Playback, is_closed: bool) -> RichText {
    let forfeit =
        replay.verdict.as_ref().and_then(|verdict| verdict.forfeit.as_ref()).filter(|_| playback.has_seen_all(replay));
    let turn = playback.moment(replay).turn.map(|index| (index, &replay.sheet.turns[index]));
    let entry = forfeit.map(|forfeit| (replay.turns(), forfeit.side, forfeit.ms, &forfeit.log));
    let Some((index, side, ms, lines)) = entry.or(turn.map(|(index, turn)| (index, turn.side, turn.ms, &turn.log)))
    else {
        return RichText::new("The game has not begun").weak();
    };
    if let Some(first) = lines.iter().find(|line| is_closed && !line.starts_with('@')) {
        return RichText::new(printable(first)).monospace();
    }
    if replay.sheet.time.is_none() {
        return RichText::new(format!("Turn {}: {}", index + 1, wording::counted(lines.len() as u64, "comment")))
            .weak();
    }
    let mut summary =
        format!("Turn {}: {} thought {}", index + 1, replay.sheet.names[side], wording::thinking_time(ms));
    if !replay.is_engine(side) {
        summary += &format!(" and logged {}", wording::counted(lines.len() as u64, "line"));
    }
    RichText::new(summary).weak()
}
