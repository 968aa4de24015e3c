//! Each player against each. Only the rows near the view are read.

use eframe::egui::{self, Direction, Layout, RichText, TextStyle, Ui};
use egui_extras::{Column, TableBuilder};

use super::cells::filter_cell;
use crate::competition::{Seat, Tally};
use crate::store::{GameFilter, LeagueId, Outline};
use crate::ui::backend::{Backend, Query};
use crate::ui::{theme, widgets, wording};

/// Rows scroll without limit, but every column costs a widget in each.
const MOST_COLUMNS: usize = 48;
const MOST_NAME_WIDTH: f32 = 280.0;
const CELL_MARGIN: f32 = 1.0;

/// Three pages are held: the one in view and its neighbours.
const PAGE: usize = 32;

/// The league, and the players of the rows and of the columns.
type Piece = (LeagueId, Vec<Seat>, Vec<Seat>);

#[derive(Default)]
pub struct CrosstablePage {
    cells: Query<Piece, Vec<Vec<Tally>>>,
    middle_row: usize,
}

impl CrosstablePage {
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, filter: &mut GameFilter, backend: &Backend) {
        let seats = |first: usize, count: usize| {
            let counted = table.standings.iter().skip(first).take(count).filter(|row| !table.is_annulled(row));
            counted.map(|row| row.seat).collect()
        };
        let page = self.middle_row / PAGE;
        let wanted = (table.league.id, seats(page.saturating_sub(1) * PAGE, 3 * PAGE), seats(0, MOST_COLUMNS));
        let held = self.cells.latest(backend, wanted, |store, (id, rows, columns)| store.cells(id, &rows, &columns));
        let between = |player: Seat, opponent: Seat| {
            let ((_, rows, columns), cells) = held.as_ref().filter(|((id, ..), _)| *id == table.league.id)?;
            Some(
                cells[rows.iter().position(|&seat| seat == player)?]
                    [columns.iter().position(|&seat| seat == opponent)?],
            )
        };
        let shown = show_grid(ui, table, filter, between);
        self.middle_row = shown.get(shown.len() / 2).copied().unwrap_or_default();
        if self.middle_row / PAGE != page {
            ui.ctx().request_repaint();
        }
    }
}

/// Returns the rows that are in view.
fn show_grid(
    ui: &mut Ui,
    table: &Outline,
    filter: &mut GameFilter,
    between: impl Fn(Seat, Seat) -> Option<Tally>,
) -> Vec<usize> {
    let mut shown = Vec::new();
    let palette = theme::palette(ui);
    let worth = table.league.settings.points;
    let opponents = &table.standings[..table.standings.len().min(MOST_COLUMNS)];
    if opponents.len() < table.standings.len() {
        ui.weak(say!("rankings-first-columns", count = MOST_COLUMNS));
    }
    let width_of = |text: &str, style: TextStyle| {
        ui.painter().layout_no_wrap(text.into(), style.resolve(ui.style()), palette.text).size().x
    };
    let widest = |style: TextStyle| {
        opponents.iter().map(|row| width_of(&table.names[row.seat], style.clone())).fold(0.0, f32::max)
    };
    let name_width = (widest(TextStyle::Body) + width_of("000.  ", TextStyle::Body)).min(MOST_NAME_WIDTH);
    let cell_width = ((ui.available_width() - name_width - theme::GAP) / opponents.len() as f32 - 2.0 * CELL_MARGIN)
        .clamp(44.0, 130.0);
    // Where names do not fit, a column has the number of its player's row.
    let has_room_for_names = widest(TextStyle::Small) < cell_width;
    egui::ScrollArea::horizontal().auto_shrink(false).show(ui, |ui| {
        TableBuilder::new(ui)
            .id_salt((table.league.id, name_width as u32, cell_width as u32))
            .cell_margin(CELL_MARGIN)
            .cell_layout(Layout::centered_and_justified(Direction::TopDown))
            .column(Column::exact(name_width))
            .columns(Column::exact(cell_width), opponents.len())
            .header(theme::ROW_HEIGHT, |mut header| {
                header.col(|_| {});
                for (number, opponent) in (1..).zip(opponents) {
                    let name = &table.names[opponent.seat];
                    let title = if has_room_for_names { name.clone() } else { format!("{number}") };
                    header.col(|ui| drop(ui.label(RichText::new(title).small().weak()).on_hover_text(name)));
                }
            })
            .body(|body| {
                body.rows(38.0, table.standings.len(), |mut row| {
                    let seat = table.standings[row.index()].seat;
                    let number = row.index() + 1;
                    shown.push(row.index());
                    let name = &table.names[seat];
                    row.col(|ui| {
                        drop(ui.horizontal_centered(|ui| widgets::cut_label(ui, format!("{number}.  {name}"))))
                    });
                    for opponent in opponents {
                        let tally = between(seat, opponent.seat).unwrap_or_default();
                        row.col(|ui| {
                            if tally.played() == 0 {
                                ui.painter().rect_filled(ui.max_rect(), 6, palette.sunken);
                                return;
                            }
                            let lead = (tally.wins as f32 - tally.losses as f32) / tally.played() as f32;
                            let tint = if lead > 0.0 { palette.good } else { palette.bad };
                            ui.painter().rect_filled(
                                ui.max_rect(),
                                6,
                                palette.raised.lerp_to_gamma(tint, 0.35 * lead.abs()),
                            );
                            let other = &table.names[opponent.seat];
                            let points = wording::points(tally.points(worth));
                            let Tally { wins, draws, losses, .. } = tally;
                            let hint = say!("rankings-meeting", name, other, wins, draws, losses);
                            let leads_to =
                                GameFilter { player: Some(seat), opponent: Some(opponent.seat), result: None };
                            filter_cell(ui, points.into(), &hint, leads_to, filter);
                        });
                    }
                });
            });
    });
    shown
}
