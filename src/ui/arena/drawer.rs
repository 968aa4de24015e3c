//! Under the transport: the log, the players' numbers or the engines' console.

use eframe::egui::{RichText, Ui};

use super::Replay;
use super::console::ConsolePane;
use super::log::LogPane;
use super::naming::{fitting, move_name};
use super::playback::Playback;
use crate::games::Side;
use crate::referee::printable;
use crate::ui::views::{Intent, numbers};
use crate::ui::{theme, widgets, wording};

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

/// The turn on show, or the forfeited one after the last.
struct Shown<'a> {
    turn: usize,
    side: Side,
    ms: f64,
    log: &'a [String],
}

impl Drawer {
    pub fn is_open(&self, replay: &Replay) -> bool {
        self.open.is_some_and(|page| page != Page::Console || !replay.console.is_empty())
    }

    /// In the rest of the transport's row. While the drawer is closed, the turn's first logged line stands there too.
    pub fn show_switches(&mut self, ui: &mut Ui, replay: &Replay, playback: &Playback) {
        let switches = |ui: &mut Ui, drawer: &mut Drawer| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 7.0;
            if !replay.console.is_empty() {
                drawer.switch(ui, Page::Console, say!("arena-drawer-console"), say!("arena-drawer-console-hint"));
            }
            drawer.switch(ui, Page::Numbers, say!("arena-drawer-numbers"), say!("arena-drawer-numbers-hint"));
            drawer.switch(ui, Page::Log, say!("arena-drawer-log"), say!("arena-drawer-log-hint"));
        };
        widgets::split_row(ui, self, switches, |ui, drawer| {
            let Some(shown) = Shown::of(replay, playback).filter(|_| !drawer.is_open(replay)) else { return };
            match shown.log.iter().find(|line| !line.starts_with('@')) {
                Some(line) => widgets::cut_label(ui, RichText::new(printable(line)).monospace()),
                None => ui.label(RichText::new(fitting(ui, &shown.summary(replay, playback), "")).small().weak()),
            };
        });
    }

    pub fn show(&mut self, ui: &mut Ui, replay: &Replay, playback: &Playback) -> Option<Intent> {
        let moment = playback.moment(replay);
        let page = self.open?;
        let tools = |ui: &mut Ui, drawer: &mut Drawer| match page {
            Page::Log => drawer.log.tools(ui, replay, 110.0),
            Page::Console => drawer.console.tools(ui, moment),
            Page::Numbers => {}
        };
        let caption = match (page, Shown::of(replay, playback)) {
            (Page::Console, _) => vec![say!("arena-console-legend").into()],
            (_, Some(shown)) => shown.summary(replay, playback),
            (_, None) => vec![say!("arena-drawer-not-begun").into()],
        };
        let card = theme::card(ui).inner_margin(4).show(ui, |ui| {
            ui.take_available_space();
            widgets::split_row(ui, self, tools, |ui, _| {
                ui.add_space(theme::GAP / 2.0);
                ui.label(RichText::new(fitting(ui, &caption, "")).small().weak());
            });
            match page {
                Page::Log => self.log.show(ui, moment, None),
                Page::Numbers => numbers::show(ui, moment),
                Page::Console => {
                    self.console.show(ui, moment);
                    None
                }
            }
        });
        card.inner
    }

    fn switch(&mut self, ui: &mut Ui, page: Page, label: &str, hint: &str) {
        let mut is_open = self.open == Some(page);
        if ui.toggle_value(&mut is_open, label).on_hover_text(hint).changed() {
            self.open = is_open.then_some(page);
        }
    }
}

impl<'a> Shown<'a> {
    fn of(replay: &'a Replay, playback: &Playback) -> Option<Shown<'a>> {
        let verdict = replay.verdict.as_ref().filter(|_| playback.has_seen_all(replay));
        if let Some(forfeit) = verdict.and_then(|verdict| verdict.forfeit.as_ref()) {
            return Some(Shown { turn: replay.turns(), side: forfeit.side, ms: forfeit.ms, log: &forfeit.log });
        }
        let turn = playback.moment(replay).turn?;
        let played = &replay.sheet.turns[turn];
        Some(Shown { turn, side: played.side, ms: played.ms, log: &played.log })
    }

    /// In parts, of which the last may be left out.
    fn summary(&self, replay: &Replay, playback: &Playback) -> Vec<String> {
        let count = self.log.len();
        let mut parts = vec![wording::sentence(&move_name(replay, self.turn, playback.notation))];
        if replay.sheet.time.is_some() {
            let time = wording::thinking_time(self.ms);
            parts.push(say!("arena-drawer-thought", player = replay.sheet.names[self.side], time));
        }
        if count > 0 {
            let lines = match replay.sheet.time {
                Some(_) => say!("arena-drawer-logged-lines", count),
                None => say!("arena-drawer-comments", count),
            };
            parts.push(format!(" · {lines}"));
        }
        parts
    }
}
