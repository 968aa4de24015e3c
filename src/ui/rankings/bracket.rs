//! A knockout's bracket. A tie leads to its games.

use eframe::egui::{self, Rect, RichText, Ui, UiBuilder, pos2, vec2};

use crate::competition::knockout::{Bracket, Tie};
use crate::store::{GameFilter, LeagueTable};
use crate::ui::{theme, widgets, wording};

const TIE_HEIGHT: f32 = 52.0;
const SLOT_HEIGHT: f32 = 64.0;
const COLUMN_GAP: f32 = 24.0;

pub fn show(ui: &mut Ui, table: &LeagueTable, bracket: &Bracket, filter: &mut GameFilter) {
    let rounds = bracket.0.len() as f32;
    let palette = theme::palette(ui);
    let width = ((ui.available_width() - 12.0 + COLUMN_GAP) / rounds - COLUMN_GAP).clamp(150.0, 260.0);
    egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let size = vec2(
            rounds * (width + COLUMN_GAP) - COLUMN_GAP,
            theme::ROW_HEIGHT + bracket.0[0].len() as f32 * SLOT_HEIGHT,
        );
        let corner = ui.allocate_space(size).1.min;
        let place = |round: usize, index: usize| {
            let middle = theme::ROW_HEIGHT + (index as f32 + 0.5) * SLOT_HEIGHT * (1 << round) as f32;
            Rect::from_min_size(
                corner + vec2(round as f32 * (width + COLUMN_GAP), middle - TIE_HEIGHT / 2.0),
                vec2(width, TIE_HEIGHT),
            )
        };
        for (round, ties) in bracket.0.iter().enumerate() {
            let title = Rect::from_min_size(pos2(place(round, 0).left(), corner.y), vec2(width, theme::ROW_HEIGHT));
            ui.new_child(UiBuilder::new().max_rect(title)).weak(bracket.title(round));
            for (index, tie) in ties.iter().enumerate() {
                let rect = place(round, index);
                let from = place(round, index).right_center();
                let to = place(round + 1, index / 2).left_center();
                if round + 1 < bracket.0.len() {
                    let bend = from.x + COLUMN_GAP / 2.0;
                    ui.painter().line(vec![from, pos2(bend, from.y), pos2(bend, to.y), to], (1.5, palette.line));
                }
                if ui.is_rect_visible(rect) {
                    show_tie(ui, rect, table, tie, filter);
                }
            }
        }
    });
}

fn show_tie(ui: &mut Ui, rect: Rect, table: &LeagueTable, tie: &Tie, filter: &mut GameFilter) {
    let palette = theme::palette(ui);
    let words = table.describe_tie(tie);
    let leads_to = GameFilter { player: tie.seats[0], opponent: tie.seats[1], result: None };
    let button = egui::Button::new("").selected(*filter == leads_to && leads_to.player.is_some()).min_size(rect.size());
    if ui.new_child(UiBuilder::new().max_rect(rect)).add(button).accessible_name(&words).on_hover_text(words).clicked()
        && !tie.seats.contains(&None)
    {
        *filter = leads_to;
    }
    let mut inner = ui.new_child(UiBuilder::new().max_rect(rect.shrink2(vec2(9.0, 4.0))));
    inner.spacing_mut().item_spacing.y = 0.0;
    inner.spacing_mut().interact_size.y = 22.0;
    for [seat, opponent] in [tie.seats, [tie.seats[1], tie.seats[0]]] {
        let colour = match tie.winner {
            Some((winner, _)) if Some(winner) == seat => palette.accent,
            None if seat.is_some() => palette.text,
            _ => palette.muted,
        };
        let name =
            seat.map_or(if tie.winner.is_some() { say!("rankings-bye") } else { "…" }, |seat| &table.names[seat]);
        let tally = seat
            .zip(opponent)
            .map(|(seat, opponent)| table.results.between(seat, opponent))
            .filter(|tally| tally.played() > 0);
        let points = tally.map(|tally| wording::points(tally.points(Default::default()))).unwrap_or_default();
        let text = |text: &str| RichText::new(text).color(colour);
        widgets::split_row(
            &mut inner,
            &mut (),
            |ui, ()| drop(ui.label(text(&points))),
            |ui, ()| drop(widgets::cut_label(ui, text(name))),
        );
    }
}
