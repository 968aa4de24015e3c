//! Left of the board: the list that the game came from, and the pages.

use std::sync::Arc;

use eframe::egui::{self, RichText, TextStyle, Ui};
use strum::VariantArray;

use super::arbiter::Arbiter;
use super::explorer::Explorer;
use super::lines::LinesPanel;
use super::naming::width_of;
use super::what_if::WhatIf;
use super::{Arena, Replay, league_panel, tags};
use crate::desk::workbench::side_played;
use crate::store::{LeagueId, Outline};
use crate::ui::backend::Query;
use crate::ui::views::Intent;
use crate::ui::widgets::{self, Edge};
use crate::ui::workbench::{ShownGame, WorkbenchCommand};
use crate::ui::{Command, Shell, theme};

/// On each side of a tab's title.
const LEAST_TAB_PADDING: f32 = 3.0;

#[derive(Clone, Copy, Default, PartialEq, VariantArray)]
pub enum Page {
    Review,
    Analysis,
    Explorer,
    Tools,
    WhatIf,
    #[default]
    League,
}

impl Page {
    fn title(self) -> &'static str {
        match self {
            Page::Review => say!("arena-page-review"),
            Page::Analysis => say!("arena-page-analysis"),
            Page::Explorer => say!("arena-page-explorer"),
            Page::Tools => say!("arena-page-tools"),
            Page::WhatIf => say!("arena-page-what-if"),
            Page::League => say!("arena-page-league"),
        }
    }
}

#[derive(Default)]
pub struct SidePanel {
    pub page: Page,
    /// Whether the user has clicked on the page that is on show.
    chosen: Option<Page>,
    table: Query<LeagueId, Outline>,
    pub what_if: WhatIf,
    pub lines: LinesPanel,
    pub explorer: Explorer,
    /// Of the buttons under the pages, in the last frame.
    buttons_height: f32,
}

impl SidePanel {
    /// Unless the user has chosen the page that is on show.
    pub fn prefer_review(&mut self) {
        if self.chosen != Some(self.page) {
            self.page = Page::Review;
        }
    }
}

impl Arena {
    pub(super) fn show_side_panel(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) -> Option<Intent> {
        let league = self.browsing.as_ref().map(|browsing| browsing.game().league());
        let table = league.and_then(|id| self.side_panel.table.get(shell.backend, id, |store, id| store.outline(id)));
        theme::card(ui).inner_margin(egui::vec2(10.0, 6.0)).show(ui, |ui| {
            ui.take_available_width();
            ui.set_min_height(34.0);
            self.show_origin(ui, table.as_deref(), shell);
        });
        if let Some(game) = self.game() {
            tags::show(ui, game);
        }
        self.show_game_buttons(ui, table.as_deref(), shell);
        let card = theme::card(ui).inner_margin(10).show(ui, |ui| {
            ui.take_available_space();
            self.show_tabs(ui);
            self.show_page(ui, table, shell)
        });
        card.inner
    }

    fn show_origin(&mut self, ui: &mut Ui, table: Option<&Outline>, shell: &mut Shell<'_>) {
        let is_live = self.game().is_some_and(Replay::is_live);
        match (&mut self.browsing, table) {
            (Some(browsing), Some(table)) => {
                let is_running = shell.runs.get(table.league.id).is_some() && !table.league.is_finished();
                let is_live = is_live || (is_running && self.following.is_some());
                if !is_live {
                    browsing.keep_up(table, ui.ctx(), shell);
                }
                browsing.show(ui, table, is_live, shell);
            }
            (Some(_), None) => {}
            (None, _) => {
                ui.spacing_mut().item_spacing.y = 0.0;
                let sitting = self.trunk.as_ref().map_or(&self.sitting, |trunk| &trunk.2);
                let (title, note) = match sitting.as_ref().and_then(|sitting| sitting.lineup().stakes.ticket()) {
                    Some(_) => (say!("arena-casual-game"), say!("arena-casual-game-note")),
                    None => (say!("arena-friendly-game"), say!("arena-friendly-game-note")),
                };
                ui.label(title);
                ui.label(RichText::new(note).small().weak());
            }
        }
    }

    pub(super) fn has_explorer(&self) -> bool {
        self.game().is_some_and(|game| game.sheet.game.abilities().has_squares())
    }

    fn show_tabs(&mut self, ui: &mut Ui) {
        let has_tools = self.shown.as_ref().is_some_and(|(_, view)| view.has_tools());
        let has_league = self.browsing.is_some();
        let has_explorer = self.has_explorer();
        let is_there = |page: &Page| match page {
            Page::Explorer => has_explorer,
            Page::Tools => has_tools,
            Page::League => has_league,
            Page::Review | Page::Analysis | Page::WhatIf => true,
        };
        let panel = &mut self.side_panel;
        if !is_there(&panel.page) {
            panel.page = Page::Review;
        }
        let pages: Vec<Page> = Page::VARIANTS.iter().copied().filter(is_there).collect();
        let padding_with = |style: &TextStyle| {
            let titles: f32 = pages.iter().map(|page| width_of(ui, style, page.title()).ceil()).sum();
            ((ui.available_width() - titles) / (2 * pages.len()) as f32).floor()
        };
        // Smaller letters rather than a second row.
        let style =
            if padding_with(&TextStyle::Button) >= LEAST_TAB_PADDING { TextStyle::Button } else { TextStyle::Small };
        let padding = padding_with(&style).clamp(LEAST_TAB_PADDING, 14.0);
        ui.horizontal_wrapped(|ui| {
            ui.style_mut().override_text_style = Some(style);
            ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
            ui.spacing_mut().button_padding.x = padding;
            for page in pages {
                if ui.selectable_value(&mut panel.page, page, page.title()).clicked() {
                    panel.chosen = Some(page);
                }
            }
        });
    }

    fn show_page(&mut self, ui: &mut Ui, table: Option<Arc<Outline>>, shell: &mut Shell<'_>) -> Option<Intent> {
        let page = self.side_panel.page;
        let area = egui::ScrollArea::vertical().id_salt(("page", page as u8)).auto_shrink(false);
        let height = ui.available_height();
        let is_hidden = self.reviewed_hidden_turn().is_some();
        let (replay, view) = self.shown.as_mut()?;
        let moment = self.playback.moment(replay);
        let panel = &mut self.side_panel;
        match page {
            Page::Review => _ = area.show(ui, |ui| self.show_review(ui, height, shell)),
            Page::Analysis | Page::Explorer | Page::WhatIf if replay.forbids_help() => {
                ui.weak(say!("arena-page-closed-in-league"));
            }
            Page::Analysis | Page::Explorer | Page::WhatIf if is_hidden => {
                ui.weak(say!("arena-page-closed-while-trying"));
                if ui.button(say!("arena-stop-trying")).clicked() {
                    self.stop_trying();
                }
            }
            Page::Analysis => return area.show(ui, |ui| panel.lines.show(ui, moment, shell)).inner,
            Page::Explorer => return panel.explorer.show(ui, moment, table.map(|table| table.league.id), shell),
            Page::Tools => return area.show(ui, |ui| view.tools(ui, moment)).inner,
            Page::WhatIf => return area.show(ui, |ui| panel.what_if.show(ui, moment, shell)).inner,
            Page::League => {
                let table = table?;
                if self.browsing.as_ref()?.title(&table) != table.league.settings.name {
                    ui.heading(&table.league.settings.name);
                }
                if league_panel::show(ui, &table, replay, self.following.is_some(), shell) {
                    self.begin_review(ui.ctx(), shell);
                }
            }
        }
        None
    }

    /// Along the bottom: the way to the workbench for each of the user's own bots that played, and to the arbiter.
    fn show_game_buttons(&mut self, ui: &mut Ui, table: Option<&Outline>, shell: &mut Shell<'_>) {
        let may_overrule =
            !self.is_branch() && self.browsing.is_some() && !table.is_some_and(|table| table.league.is_casual);
        let Some((replay, _)) = self.shown.as_ref().filter(|(replay, _)| !replay.forbids_help()) else { return };
        let may_overrule = may_overrule && replay.verdict.is_some();
        let bots = shell.bots;
        let own = bots.iter().filter(|bot| !bot.house && side_played(bot, &replay.sheet).is_some());
        let own: Vec<_> = own.take(2).collect();
        if own.is_empty() && !may_overrule {
            return;
        }
        let buttons = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for bot in own {
                let button = ui.button(RichText::new(say!("arena-work-on-bot", bot = bot.name)).small());
                if button.on_hover_text(say!("arena-work-on-bot-hint")).clicked() {
                    let game = ShownGame::of_replay(replay, self.playback.at);
                    shell.ask(Command::Workbench(WorkbenchCommand::Open(bot.id, Some(game.into()))));
                }
            }
            if may_overrule && ui.button(RichText::new(say!("arena-overrule")).small()).clicked() {
                self.arbiter = Some(Arbiter::new(replay));
            }
        };
        let height = self.side_panel.buttons_height.max(theme::ROW_HEIGHT);
        let row = widgets::strip(ui, "game buttons", Edge::Bottom, height, |ui| ui.horizontal_wrapped(buttons));
        self.side_panel.buttons_height = row.response.rect.height();
        if self.side_panel.buttons_height != height {
            ui.ctx().request_repaint();
        }
    }
}
