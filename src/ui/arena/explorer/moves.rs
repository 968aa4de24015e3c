//! The explorer's table: each move with its number of games, and a bar of how they ended.

use eframe::egui::{self, Align2, Color32, FontId, Rect, Response, Sense, StrokeKind, TextStyle, Ui, vec2};

use crate::desk::collections::{Explored, ExploredMove, Results};
use crate::games::{Game, Position, Side};
use crate::ui::arena::naming::width_of;
use crate::ui::theme::{self, board};
use crate::ui::{views, wording};

const ROW_HEIGHT: f32 = 23.0;
const BAR_HEIGHT: f32 = 16.0;
const BAR_TEXT_SIZE: f32 = 11.0;
const PADDING: f32 = 5.0;
const LEAST_MOVE_WIDTH: f32 = 44.0;

/// For the widest share, "100%".
const SHARE_WIDTH: f32 = 38.0;

pub struct Table<'a> {
    pub game: &'static dyn Game,
    pub position: &'a dyn Position,
    pub notation: Option<&'a str>,
    pub explored: &'a Explored,
}

/// From a row's left edge.
#[derive(Clone, Copy)]
struct Columns {
    share_end: f32,
    count_end: f32,
}

fn percent(part: u32, whole: u32) -> String {
    let share = 100.0 * f64::from(part) / f64::from(whole.max(1));
    if part > 0 && share < 1.0 { "<1%".into() } else { format!("{share:.0}%") }
}

impl<'a> Table<'a> {
    /// Returns the move that is pointed at or has the focus, and whether it was clicked.
    pub fn show(&self, ui: &mut Ui) -> Option<(&'a ExploredMove, bool)> {
        let Explored { moves, results, .. } = self.explored;
        let labels = Vec::from_iter(moves.iter().map(|row| self.position.label(&row.action, self.notation)));
        let widths = labels.iter().map(|label| width_of(ui, &TextStyle::Body, label));
        let share_end = PADDING + widths.fold(LEAST_MOVE_WIDTH, f32::max) + SHARE_WIDTH;
        let count_width = width_of(ui, &TextStyle::Small, &wording::thousands(results.games()));
        let columns = Columns { share_end, count_end: share_end + count_width + 2.0 * PADDING };
        self.show_headings(ui, columns);
        let mut touched = None;
        for (row, label) in moves.iter().zip(&labels) {
            let response = self.show_row(ui, columns, label, row.results, Sense::click());
            if response.clicked() || response.hovered() || (response.has_focus() && touched.is_none()) {
                touched = touched.filter(|&(_, is_clicked)| is_clicked).or(Some((row, response.clicked())));
            }
        }
        // Games that ended here count too, and have no move.
        if moves.len() != 1 || moves[0].results != *results {
            let top = ui.cursor().top();
            ui.painter().hline(ui.max_rect().x_range(), top, (1.0, theme::palette(ui).line));
            self.show_row(ui, columns, say!("arena-explorer-all-moves"), *results, Sense::hover());
        }
        touched
    }

    fn show_headings(&self, ui: &mut Ui, columns: Columns) {
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
        let font = FontId::proportional(theme::LEGEND_SIZE);
        let write = |x: f32, anchor: Align2, text: &str| {
            ui.painter().text(row.left_center() + vec2(x, 0.0), anchor, text, font.clone(), theme::palette(ui).muted)
        };
        write(PADDING, Align2::LEFT_CENTER, say!("arena-explorer-move-heading"));
        write(columns.count_end, Align2::RIGHT_CENTER, say!("arena-explorer-games-heading"));
        let [first, second] = Side::BOTH.map(|side| self.game.side_name(side));
        let whole = say!("arena-explorer-sides-heading", first, second);
        let fits = columns.count_end + width_of(ui, &TextStyle::Small, &whole) <= row.width();
        write(
            (columns.count_end + row.width()) / 2.0,
            Align2::CENTER_CENTER,
            if fits { &whole } else { say!("arena-explorer-results-heading") },
        );
    }

    fn show_row(&self, ui: &mut Ui, columns: Columns, label: &str, results: Results, sense: Sense) -> Response {
        let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), sense);
        let role = if sense.senses_click() { egui::Role::Button } else { egui::Role::Label };
        let account = || say!("arena-explorer-row", label, results = self.in_words(results));
        response.widget_info(|| egui::WidgetInfo::labeled(role, ui.is_enabled(), account()));
        if !ui.is_rect_visible(row) {
            return response;
        }
        let palette = theme::palette(ui);
        let painter = ui.painter();
        if sense.senses_click() && (response.hovered() || response.has_focus()) {
            painter.rect_filled(row, 4, palette.selected);
        }
        let write = |x: f32, anchor: Align2, text: &str, style: TextStyle, colour: Color32| {
            painter.text(row.left_center() + vec2(x, 0.0), anchor, text, style.resolve(ui.style()), colour)
        };
        write(PADDING, Align2::LEFT_CENTER, label, TextStyle::Body, palette.text);
        let share = percent(results.games(), self.explored.results.games());
        write(columns.share_end, Align2::RIGHT_CENTER, &share, TextStyle::Small, palette.muted);
        let count = wording::thousands(results.games());
        write(columns.count_end, Align2::RIGHT_CENTER, &count, TextStyle::Small, palette.text);
        let bar = row.shrink2(vec2(PADDING, (ROW_HEIGHT - BAR_HEIGHT) / 2.0));
        self.paint_bar(ui, bar.with_min_x(row.left() + columns.count_end + 1.5 * PADDING), results);
        response.on_hover_ui(|ui| drop(ui.label(account())))
    }

    /// Games without a result are left out of it.
    fn paint_bar(&self, ui: &Ui, bar: Rect, Results { first, draws, second, .. }: Results) {
        let painter = ui.painter();
        let colours = views::side_colours(self.game);
        let decided = first + draws + second;
        let mut left = bar.left();
        for (count, colour) in [(first, colours[Side::First]), (draws, Color32::GRAY), (second, colours[Side::Second])]
        {
            let width = bar.width() * count as f32 / decided.max(1) as f32;
            let part = bar.with_min_x(left).with_max_x(left + width);
            left += width;
            painter.with_clip_rect(part.expand2(vec2(0.0, 1.0))).rect_filled(bar, 3, colour);
            let ink = if colour.intensity() > 0.55 { board::BLACK_STONE } else { board::WHITE_STONE };
            let text = painter.layout_no_wrap(percent(count, decided), FontId::proportional(BAR_TEXT_SIZE), ink);
            if text.size().x + 2.0 <= width {
                painter.galley(part.center() - text.size() / 2.0, text, ink);
            }
        }
        painter.rect_stroke(bar, 3, (1.0, Color32::GRAY), StrokeKind::Inside);
    }

    /// Such as "5 games. White won 3, 1 drawn, Black won 1".
    fn in_words(&self, results: Results) -> String {
        let [first, second] = Side::BOTH.map(|side| self.game.side_name(side));
        let count = results.games();
        let Results { first: wins, draws, second: losses, unknown } = results;
        match unknown {
            0 => say!("arena-explorer-results", count, first, wins, draws, second, losses),
            _ => say!("arena-explorer-results-some-unknown", count, first, wins, draws, second, losses, unknown),
        }
    }
}
