//! One game on a card of any size: board, score bar, players, clocks, and the last moves or the result.

use std::time::Duration;

use eframe::egui::{Align, Rect, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::captions;
use super::layout::{self, BAR, PADDING, ROW, Shape};
use super::scores::{self, Scores};
use super::text::{self, take_bottom, take_left, take_right, take_top, write};
use crate::analysis::advantage::Advantage;
use crate::games::{PerSide, Position, Side};
use crate::referee::Verdict;
use crate::ui::theme;
use crate::ui::views::{self, GameView, Moment};
use crate::ui::widgets::{advantage_graph, score_bar};

pub struct Card<'a> {
    /// The same with more and with fewer words. The first that fits is shown.
    pub titles: &'a [String],
    pub moment: Moment<'a>,
    pub view: &'a mut dyn GameView,
    pub scores: &'a mut Scores,
    /// Only once it may be told.
    pub verdict: Option<&'a Verdict>,
    /// For how long the side to move has thought, if it is thinking now.
    pub running: Option<Duration>,
    /// In place of the last move.
    pub notice: Option<&'a str>,
}

/// Its width over its height, frame included.
pub fn board_aspect(position: &dyn Position) -> f32 {
    let framed = |squares: u8| f32::from(squares) + 0.7;
    position.as_board().map_or(1.0, |board| framed(board.size().0) / framed(board.size().1))
}

impl Card<'_> {
    /// `em` is the size of its text.
    pub fn show(mut self, ui: &mut Ui, rect: Rect, em: f32) {
        let palette = theme::palette(ui);
        let edge = if self.verdict.is_some() { palette.accent.gamma_multiply(0.6) } else { palette.line };
        ui.painter().rect(rect, 8, palette.card, (1.0, edge), StrokeKind::Inside);
        let (shape, side) = layout::shape(rect.size(), em);
        let board = vec2(side * board_aspect(self.moment.position()) + (BAR + PADDING) * em, side);
        let mut space = rect.shrink(PADDING * em);
        let mut has_graph = false;
        let place = match shape {
            Shape::Tall { has_title } => self.show_around(ui, space, board, has_title, em),
            Shape::Wide => {
                let place = take_left(&mut space, board.x);
                has_graph = self.show_column(ui, space.shrink2(vec2(PADDING * em, 0.0)), em);
                place
            }
        };
        self.scores.update(ui.ctx(), self.moment.replay, self.moment.reached(), has_graph);
        let mut place = Rect::from_center_size(place.center(), board);
        let bar = take_left(&mut place, (BAR + PADDING) * em);
        self.paint_bar(
            ui,
            bar.shrink2(vec2(PADDING * em / 2.0, theme::GAP / 2.0)).translate(vec2(PADDING * em / 2.0, 0.0)),
        );
        self.show_board(ui, place);
    }

    fn title(&self, ui: &Ui, width: f32, em: f32) -> Option<&str> {
        let fitting = self.titles.iter().find(|title| text::width(ui, title, 0.75 * em) <= width);
        fitting.or(self.titles.last()).map(String::as_str)
    }

    /// Returns what is left for the board.
    fn show_around(&self, ui: &mut Ui, space: Rect, board: Vec2, has_title: bool, em: f32) -> Rect {
        let title = self.title(ui, space.width().min(board.x.max(14.0 * em)), em).filter(|_| has_title);
        let height = board.y + ROW * em * if title.is_some() { 4.0 } else { 3.0 };
        let size = vec2(space.width().min(board.x.max(14.0 * em)), height);
        let mut space = Rect::from_center_size(space.center(), size);
        if let Some(title) = title {
            write(ui, take_top(&mut space, ROW * em), Align::Center, title, 0.85 * em, theme::palette(ui).muted);
        }
        self.show_state(ui, take_bottom(&mut space, ROW * em), Align::Center, em);
        self.show_player(ui, take_top(&mut space, ROW * em), Side::Second, em);
        self.show_player(ui, take_bottom(&mut space, ROW * em), Side::First, em);
        space
    }

    /// Returns whether there was room for the graph.
    fn show_column(&self, ui: &mut Ui, mut space: Rect, em: f32) -> bool {
        let palette = theme::palette(ui);
        if let Some(title) = self.title(ui, space.width(), em) {
            write(ui, take_top(&mut space, ROW * em), Align::Min, title, 0.85 * em, palette.muted);
        }
        let player_size = if space.width() > 18.0 * em { 1.3 * em } else { em };
        let has_two_rows = space.width() < 10.0 * em && space.height() > 10.0 * em;
        let height = ROW * player_size * if has_two_rows { 1.9 } else { 1.2 };
        self.show_player(ui, take_top(&mut space, height), Side::Second, player_size);
        self.show_player(ui, take_bottom(&mut space, height), Side::First, player_size);
        space = space.shrink2(vec2(0.0, PADDING * em));
        let has_graph = space.height() > 6.5 * em;
        if has_graph {
            let height = (space.height() * 0.42).min(space.height() - 5.2 * em).max(2.5 * em);
            self.paint_graph(ui, take_bottom(&mut space, height));
            take_bottom(&mut space, PADDING * em);
        }
        ui.painter().rect_filled(space, 6, palette.sunken);
        self.show_moves(ui, space.shrink2(vec2(PADDING * em, 0.2 * em)), em);
        has_graph
    }

    /// As many as fit, in columns, and the result below them.
    fn show_moves(&self, ui: &mut Ui, mut space: Rect, em: f32) {
        let palette = theme::palette(ui);
        let shown = self.moment.turns_shown();
        let rows_in = |space: Rect| (space.height() / (ROW * em)) as usize;
        if shown == 0 || rows_in(space) < 2 {
            return self.show_state(ui, space, Align::Center, em);
        }
        match self.verdict {
            Some(verdict) if space.width() < 18.0 * em => {
                write(
                    ui,
                    take_bottom(&mut space, ROW * em),
                    Align::Min,
                    verdict.reason.title(),
                    0.9 * em,
                    palette.accent,
                );
                let outcome = captions::outcome(verdict, &self.moment.replay.sheet.names);
                write(ui, take_bottom(&mut space, ROW * em), Align::Min, outcome, em, palette.accent);
            }
            None if self.notice.is_none() => {}
            _ => self.show_state(ui, take_bottom(&mut space, ROW * em), Align::Min, em),
        }
        let rows = rows_in(space);
        let columns = ((space.width() / (10.0 * em)) as usize).max(1);
        let cell = vec2(space.width() / columns as f32, ROW * em);
        for (index, turn) in (shown.saturating_sub(rows * columns)..shown).enumerate() {
            let corner = space.min + vec2((index / rows) as f32, (index % rows) as f32) * cell;
            let colour = if turn + 1 == shown { palette.text } else { palette.muted };
            let name = self.move_name(ui, turn);
            write(ui, Rect::from_min_size(corner, cell), Align::Min, name, 0.9 * em, colour);
        }
    }

    /// In a `space` that is high enough, the name has a row to itself.
    fn show_player(&self, ui: &mut Ui, mut space: Rect, side: Side, em: f32) {
        let palette = theme::palette(ui);
        let half = space.height() / 2.0;
        let own_row = (half > 1.2 * em).then(|| take_top(&mut space, half));
        let emblem = Rect::from_center_size(take_left(&mut space, 1.3 * em).center(), Vec2::splat(0.9 * em));
        self.view.paint_side(ui.painter(), emblem, self.colour_of(side));
        take_left(&mut space, 0.2 * em);
        if let Some(clock) = self.clock(side) {
            let colour = if self.running_for(side).is_some() { palette.accent } else { palette.muted };
            let width = text::width(ui, &clock, 0.9 * em) + 0.4 * em;
            let place = if own_row.is_some() { take_left(&mut space, width) } else { take_right(&mut space, width) };
            write(ui, place, Align::Max, clock, 0.9 * em, colour);
        }
        let has_won = self.verdict.is_some_and(|verdict| verdict.result.winner() == Some(side));
        let colour = if has_won { palette.accent } else { palette.text };
        write(ui, own_row.unwrap_or(space), Align::Min, &self.moment.replay.sheet.names[side], em, colour);
    }

    /// The result, or else the last move.
    fn show_state(&self, ui: &mut Ui, row: Rect, align: Align, em: f32) {
        let palette = theme::palette(ui);
        let replay = self.moment.replay;
        if let Some(verdict) = self.verdict {
            let whole = captions::outcome_with_reason(verdict, &replay.sheet.names);
            let fits = text::width(ui, &whole, 0.8 * em) <= row.width();
            let text = if fits { whole } else { captions::outcome(verdict, &replay.sheet.names) };
            return write(ui, row, align, text, em, palette.accent);
        }
        let last_move = || self.moment.turn.map_or(say!("wall-about-to-begin").into(), |turn| self.move_name(ui, turn));
        write(ui, row, align, self.notice.map_or_else(last_move, String::from), 0.9 * em, palette.muted);
    }

    pub fn move_name(&self, ui: &Ui, turn: usize) -> String {
        let replay = self.moment.replay;
        captions::move_name(replay, turn, views::notation::chosen(ui.ctx(), replay.sheet.game))
    }

    fn running_for(&self, side: Side) -> Option<Duration> {
        self.running.filter(|_| self.moment.replay.position(self.moment.turns_shown()).side_to_move() == side)
    }

    pub fn clock(&self, side: Side) -> Option<String> {
        captions::clock(self.moment, side, self.running_for(side))
    }

    /// Where the players choose their colours, as far as they have chosen.
    pub fn colour_of(&self, player: Side) -> Side {
        self.moment.position().colour_of(player).unwrap_or(player)
    }

    fn colours(&self) -> PerSide<eframe::egui::Color32> {
        let colours = views::side_colours(self.moment.replay.sheet.game);
        PerSide(Side::BOTH.map(|player| colours[self.colour_of(player)]))
    }

    fn result(&self) -> Option<Advantage> {
        self.verdict.map(|verdict| Advantage::of_result(verdict.result))
    }

    pub fn paint_bar(&self, ui: &Ui, rect: Rect) {
        let advantage = self.result().or_else(|| self.scores.latest(self.moment.replay, self.moment.reached()));
        score_bar::paint(ui.painter(), rect, advantage, self.view.near_side(), self.colours());
    }

    pub fn paint_graph(&self, ui: &Ui, rect: Rect) {
        let reached = self.moment.reached();
        let mut course = self.scores.course(self.moment.replay, reached);
        course[reached] = self.result().or(course[reached]);
        let turns = if self.verdict.is_some() { reached.max(1) } else { scores::axis(reached) };
        advantage_graph::paint(ui, rect, &course, turns, reached as f64, self.colours());
    }

    pub fn show_board(&mut self, ui: &mut Ui, rect: Rect) {
        // It is only watched, so what the board asks for is dropped.
        let _ = self.view.board(&mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(rect)), self.moment);
    }
}
