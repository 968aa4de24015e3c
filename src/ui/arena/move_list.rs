//! The turns so far. A board game's are numbered in pairs.

use eframe::egui::{self, RichText, Ui, vec2};

use unicode_width::UnicodeWidthStr;

use super::Replay;
use super::playback::Playback;
use crate::games::Input;
use crate::ui::{theme, widgets, wording};

const NUMBER_WIDTH: f32 = 28.0;

/// Keeps a score nearer to its own move than to the next.
const COLUMN_GAP: f32 = 12.0;

/// The turn that the list last scrolled to, and its height then, which the verdict takes from.
#[derive(Default, PartialEq)]
struct Scrolled(Option<usize>, f32);

#[derive(Default)]
pub struct MoveList {
    scrolled: Scrolled,
    notation: Option<&'static str>,
}

pub fn show(ui: &mut Ui, replay: &Replay, playback: &mut Playback, MoveList { scrolled, notation }: &mut MoveList) {
    let notations = replay.sheet.game.record_style().map_or(&[][..], |style| style.notations);
    if let [first, ..] = notations {
        ui.horizontal(|ui| {
            notations.iter().for_each(|name| {
                drop(ui.selectable_value(notation.get_or_insert(first), name, RichText::new(*name).small()))
            })
        });
    }
    // The first is the canonical form in capitals.
    let notation = notation.filter(|name| notations.iter().skip(1).any(|other| other == name));
    ui.spacing_mut().item_spacing.y = 0.0;
    if replay.turns() == 0 {
        ui.weak("No turn has been played.");
    }
    let start = replay.position(0);
    let current = playback.moment(replay).turn;
    // A game that the second side opens leaves the first cell empty.
    let goes_in_pairs = replay.sheet.game.abilities().input == Input::MovePiece;
    let (columns, skipped) = if goes_in_pairs { (2, start.side_to_move() as usize) } else { (1, 0) };
    let rows = (replay.turns() + skipped).div_ceil(columns);
    // The list keeps the current turn in view, but lets the user scroll while that stays the same.
    let wanted = Scrolled(current, ui.available_height());
    let has_moved = std::mem::replace(scrolled, wanted) != *scrolled;
    let list = egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0);
    list.show_rows(ui, theme::ROW_HEIGHT, rows, |ui, rows| {
        if has_moved {
            let rows_down = ((current.unwrap_or(0) + skipped) / columns) as f32 - rows.start as f32;
            let corner = ui.max_rect().min + vec2(0.0, rows_down * theme::ROW_HEIGHT);
            let row = egui::Rect::from_min_size(corner, vec2(1.0, theme::ROW_HEIGHT));
            ui.scroll_to_rect_animation(row, Some(egui::Align::Center), egui::style::ScrollAnimation::none());
        }
        for row in rows {
            let clicked = if columns == 1 {
                let text = format!("{}.  {}", number_of(replay, row), replay.labels[row]);
                widgets::list_row(ui, current == Some(row), text, note(replay, row)).clicked().then_some(row)
            } else {
                ui.horizontal(|ui| show_pair(ui, replay, row, skipped, current, notation)).inner
            };
            if let Some(turn) = clicked {
                playback.seek(turn as f64 + 1.0, replay);
            }
        }
    });
}

/// A placed stone's is the one that it shows on the board, which counts the opening too.
fn number_of(replay: &Replay, turn: usize) -> usize {
    replay.position(turn + 1).as_board().map_or(turn + 1, |board| board.move_numbers().len())
}

fn note(replay: &Replay, turn: usize) -> RichText {
    if let Some(remark) = replay.remark(turn) {
        return RichText::new(remark.deed.to_string()).small().color(theme::deed(remark.deed));
    }
    let turn = &replay.sheet.turns[turn];
    let score = turn.thought.as_ref().and_then(|thought| thought.score);
    let time = || match turn.ms {
        _ if turn.book => "book".into(),
        0.0 => if turn.log.is_empty() { "" } else { "note" }.into(),
        ms => wording::thinking_time(ms),
    };
    RichText::new(score.map_or_else(time, |score| score.to_string())).small().weak()
}

/// Returns the turn that was clicked.
fn show_pair(
    ui: &mut Ui,
    replay: &Replay,
    row: usize,
    skipped: usize,
    current: Option<usize>,
    notation: Option<&str>,
) -> Option<usize> {
    ui.spacing_mut().item_spacing.x = 0.0;
    ui.spacing_mut().button_padding.x = 5.0;
    let cell = vec2((ui.available_width() - NUMBER_WIDTH - COLUMN_GAP) / 2.0, theme::ROW_HEIGHT);
    ui.add_sized([NUMBER_WIDTH, cell.y], egui::Label::new(RichText::new(format!("{}.", row + 1)).small().weak()));
    let mut clicked = None;
    for place in [2 * row, 2 * row + 1] {
        if place % 2 == 1 {
            ui.add_space(COLUMN_GAP);
        }
        let Some(index) = place.checked_sub(skipped).filter(|&index| index < replay.turns()) else {
            ui.add_space(cell.x);
            continue;
        };
        let turn = &replay.sheet.turns[index];
        let label = replay.position(index).label(&turn.action, notation);
        let (mark, offer) = if turn.offers_draw { (" (=)", " and offered a draw") } else { ("", "") };
        let shown = ui.allocate_ui(cell, |ui| {
            // A long move needs the whole cell.
            let note = if label.width() + mark.len() > 7 && replay.remark(index).is_none() {
                "".into()
            } else {
                note(replay, index)
            };
            widgets::list_row(ui, current == Some(index), format!("{label}{mark}"), note)
        });
        let when = match turn.book {
            true => "as part of the opening".into(),
            false => format!("after {}", wording::thinking_time(turn.ms)),
        };
        if shown.inner.on_hover_text(format!("Played {label} {when}{offer}")).clicked() {
            clicked = Some(index);
        }
    }
    clicked
}
