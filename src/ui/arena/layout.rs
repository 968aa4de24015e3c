//! Where the Arena's parts stand. The board has the first claim on the height, and the graph gets what it leaves.

use eframe::egui::{self, Rect, Sense, Ui, UiBuilder, vec2};

use super::side_panel::Page;
use super::timeline::player_colours;
use super::{Arena, Replay, course, person_card, sidebar, transport};
use crate::ui::views::Intent;
use crate::ui::widgets::{self, Edge, score_bar};
use crate::ui::{Shell, picture, theme};

const SMALLEST_BOARD: f32 = 456.0;
const LOWEST_GRAPH: f32 = 44.0;
const BAR_WIDTH: f32 = 30.0;

/// The graph's share of a height that is more than the board needs.
const GRAPH_SHARE: f32 = 0.2;

/// How much of the room each resizable part takes.
pub struct Layout {
    left: f32,
    right: f32,
    drawer: f32,
    /// Of the chips, in the last frame.
    chips_width: f32,
}

impl Default for Layout {
    fn default() -> Self {
        Layout { left: 0.262, right: 0.335, drawer: 0.3, chips_width: 0.0 }
    }
}

impl Arena {
    pub(super) fn show_game(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Layout { mut left, mut right, chips_width, .. } = self.layout;
        let from_pages = widgets::resizable_strip(
            ui,
            || say!("arena-pages-width"),
            Edge::Left,
            &mut left,
            |ui| self.show_side_panel(ui, shell),
        );
        // Chips that are wider than the board's column go over the players too, rather than into a second row.
        let chips_fit = chips_width <= ui.available_width() * (1.0 - right) - theme::GAP;
        if !chips_fit {
            self.show_chips(ui, shell);
        }
        widgets::resizable_strip(
            ui,
            || say!("arena-moves-width"),
            Edge::Right,
            &mut right,
            |ui| self.show_players(ui, shell),
        );
        self.layout.left = left;
        self.layout.right = right;
        if chips_fit {
            self.show_chips(ui, shell);
        }
        let from_drawer = self.show_controls(ui);

        self.course = self.work_out_course(ui);
        let room = ui.available_height() - theme::GAP;
        let height = (room - SMALLEST_BOARD).min(room * GRAPH_SHARE).max(LOWEST_GRAPH).round();
        widgets::strip(ui, "graph", Edge::Bottom, height, |ui| self.show_timeline(ui, height));
        self.show_board_and_bar(ui, from_pages.or(from_drawer), shell);
    }

    fn show_chips(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some((replay, view)) = &mut self.shown else { return };
        let chips = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = 4.0;
            ui.spacing_mut().button_padding.x = 8.0;
            view.chips(ui);
            ui.menu_button(say!("arena-save-menu"), |ui| {
                picture::offer(ui, self.playback.moment(replay), &**view, shell);
                self.study.offer_files(ui, replay, shell);
            });
        };
        let row = egui::ScrollArea::horizontal().id_salt("chips").show(ui, |ui| ui.horizontal(chips));
        if std::mem::replace(&mut self.layout.chips_width, row.content_size.x) != row.content_size.x {
            ui.ctx().request_repaint();
        }
    }

    fn show_players(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let is_person_playing = self.is_person_playing();
        let hides_thoughts = is_person_playing || self.reviewed_hidden_turn().is_some();
        let is_branch = self.is_branch();
        let Some((replay, view)) = &self.shown else { return };
        let is_unstored = is_branch || self.browsing.is_none() || self.sitting.is_some();
        ui.spacing_mut().item_spacing.y = 8.0;
        sidebar::show(ui, replay, &self.playback, &**view, is_unstored, hides_thoughts, is_person_playing);
        if let Some(sitting) = &mut self.sitting {
            person_card::show(ui, sitting, self.playback.moment(replay), shell);
        }
        theme::card(ui).inner_margin(10).show(ui, |ui| {
            ui.take_available_space();
            self.show_moves(ui, shell);
        });
    }

    /// The transport with the drawer's switches, and under them the drawer if it is open.
    fn show_controls(&mut self, ui: &mut Ui) -> Option<Intent> {
        let (replay, _) = self.shown.as_ref()?;
        let drawer = &mut self.drawer;
        let playback = &mut self.playback;
        let share = &mut self.layout.drawer;
        let is_open = drawer.is_open(replay);
        let show = |ui: &mut Ui| drawer.show(ui, replay, playback);
        let intent =
            is_open.then(|| widgets::resizable_strip(ui, || say!("arena-drawer-height"), Edge::Bottom, share, show));
        widgets::strip(ui, "transport", Edge::Bottom, transport::HEIGHT, |ui| {
            ui.horizontal(|ui| {
                transport::show(ui, playback, replay);
                drawer.show_switches(ui, replay, playback);
            });
        });
        intent.flatten()
    }

    fn show_board_and_bar(&mut self, ui: &mut Ui, intent: Option<Intent>, shell: &mut Shell<'_>) {
        let gives_hints = self.reviewed_hidden_turn().is_none() && !self.game().is_some_and(Replay::forbids_help);
        let hides_course = self.hides_course();
        let comparison = self.comparison();
        let Some((replay, view)) = &mut self.shown else { return };
        let moment = self.playback.moment(replay);
        let panel = &self.side_panel;
        let opinion = panel.lines.opinion(moment).filter(|_| gives_hints && panel.page == Page::Analysis);
        let lines = opinion.map_or(&[][..], |opinion| &opinion.lines);
        let hint = self.sitting.as_ref().and_then(|sitting| sitting.hint.action()).filter(|_| moment.person_to_move);
        let mut best: Vec<String> = lines.iter().filter_map(|line| line.actions.first().cloned()).collect();
        if best.is_empty() {
            best.extend(hint.cloned());
        }
        view.show_suggestions(&match panel.page {
            Page::WhatIf if gives_hints => panel.what_if.suggestions(moment),
            Page::Explorer if gives_hints => panel.explorer.suggestions(),
            _ => Vec::new(),
        });
        view.show_best_actions(&best);
        view.show_comparison(comparison.filter(|_| panel.page == Page::Review || !gives_hints));

        let room = ui.available_rect_before_wrap();
        let side = room.height().min(room.width() - BAR_WIDTH - theme::GAP / 2.0).max(0.0);
        let both = Rect::from_center_size(room.center(), vec2(side + BAR_WIDTH + theme::GAP / 2.0, side));
        let bar = both.with_max_x(both.left() + BAR_WIDTH).shrink2(vec2(0.0, theme::GAP / 2.0));
        let analysed = lines.first().and_then(|line| line.advantage);
        let advantage = analysed.or(course::at(&self.course, moment.reached()));
        // A level bar would say that the game is level.
        if advantage.is_some() || !hides_course {
            score_bar::paint(ui.painter(), bar, advantage, view.near_side(), player_colours(replay));
        }
        let label =
            || advantage.map_or(say!("arena-score-bar-empty").into(), |advantage| say!("arena-score-bar", advantage));
        let response = ui.interact(bar, ui.scope_id().with("score bar"), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, label()));
        let board = UiBuilder::new().max_rect(both.with_min_x(both.right() - side));
        ui.scope_builder(board, |ui| self.show_board(ui, intent, shell));
    }
}
