//! One game for the room: the board, and beside it the players, the graph, the table and the games to come.

use eframe::egui::{Align, Rect, StrokeKind, Ui, Vec2, vec2};

use super::invitation::Invitation;
use super::programme::Programme;
use super::writing::{above_controls, scale, take_row, write};
use super::{Projector, standings};
use crate::games::{OpeningName, Side};
use crate::store::LeagueId;
use crate::ui::Shell;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::views::notation;
use crate::ui::wall::card::{Card, board_aspect};
use crate::ui::wall::{captions, text};

const GAMES_ANNOUNCED: usize = 2;
const BAR_WIDTH: f32 = 36.0;
/// It also gets what a short table leaves.
const LEAST_GRAPH_HEIGHT: f32 = 84.0;

pub fn show(ui: &mut Ui, projector: &mut Projector, invitation: Option<&Invitation<'_>>, shell: &Shell<'_>) {
    let Projector { programme, screenings, is_playing, .. } = projector;
    let Some(screening) = screenings.first_mut() else { return };
    let palette = theme::palette(ui);
    let unit = scale(ui);
    let mut space = ui.max_rect();
    let side = space.height().min(space.width() * 0.54);
    let stage = text::take_left(&mut space, side + BAR_WIDTH * unit);
    let mut space = above_controls(ui, space.with_min_x(space.left() + GAP * unit));

    let number = screening.ordinal;
    let game = match programme.total() {
        Some(total) => say!("projector-game-of", number, total),
        None => say!("projector-game", number),
    };
    show_heading(ui, take_row(ui, &mut space, sizes::TEXT * 1.5), programme, game, *is_playing);
    let shown = screening.fixture.number;
    let seats = screening.fixture.seats;
    let is_unplayed = screening.is_unplayed;
    let opening = screening.opening(notation::chosen(ui.ctx(), programme.settings.game), shell);
    let mut card = screening.card();
    for side in Side::BOTH {
        let row = take_row(ui, &mut space, sizes::NAME * 1.75);
        show_player(ui, row, card.as_ref(), &programme.names[seats[side]], side);
    }
    if programme.settings.game.opening_tag().is_some() {
        let row = take_row(ui, &mut space, sizes::NOTE * 1.3);
        if let Some(opening) = opening {
            show_opening(ui, row, opening);
        }
    }
    let state = take_row(ui, &mut space, sizes::TEXT * 1.6);
    let mut beside_invitation = invitation.map(|invitation| invitation.show_in_a_line(ui, &mut space));
    show_next_games(ui, beside_invitation.as_mut().unwrap_or(&mut space), programme, shown);
    let spare = (space.height() - standings::height(ui, programme, sizes::TEXT)) / unit - GAP;
    let graph = take_row(ui, &mut space, spare.max(LEAST_GRAPH_HEIGHT));
    if let Some(card) = &mut card {
        card.scores.update(ui.ctx(), card.moment.replay, card.moment.reached(), true);
        show_stage(ui, stage, side, card);
        show_state(ui, state, card);
        card.paint_graph(ui, graph);
    } else if is_unplayed {
        // A stored game comes within a frame or two, which is too short for words.
        ui.painter().rect_filled(stage, 10, palette.card);
        write(ui, stage, Align::Center, why_awaited(programme.league, shell), sizes::TEXT, palette.muted);
    }
    take_row(ui, &mut space, GAP / 2.0);
    standings::show(ui, space, programme, &programme.standings, &seats.0, sizes::TEXT);
}

pub fn why_awaited(league: LeagueId, shell: &Shell<'_>) -> &'static str {
    match shell.runs.get(league) {
        Some(_) => say!("projector-being-played"),
        None => say!("projector-not-playing"),
    }
}

/// The league's name, and how far the room has come: beside it, or below it in a `row` that is high enough.
pub fn show_heading(ui: &mut Ui, mut row: Rect, programme: &Programme, progress: String, is_playing: bool) {
    let palette = theme::palette(ui);
    let progress = if is_playing { progress } else { say!("projector-paused", progress) };
    let line = sizes::TEXT * 1.3 * scale(ui);
    if row.height() >= 2.0 * line {
        write(ui, text::take_bottom(&mut row, line), Align::Min, progress, sizes::NOTE, palette.muted);
    } else {
        let width = text::width(ui, &progress, sizes::NOTE * scale(ui)) + GAP;
        write(ui, text::take_right(&mut row, width), Align::Max, progress, sizes::NOTE, palette.muted);
    }
    write(ui, row, Align::Min, &programme.settings.name, sizes::TEXT, palette.text);
}

fn show_stage(ui: &mut Ui, stage: Rect, side: f32, card: &mut Card<'_>) {
    let bar_width = BAR_WIDTH * scale(ui);
    let size = vec2(side * board_aspect(card.moment.position()) + bar_width, side);
    let mut board = Rect::from_center_size(stage.center(), size);
    card.paint_bar(ui, text::take_left(&mut board, bar_width).shrink2(vec2(2.0, GAP * 0.75)));
    card.show_board(ui, board);
}

fn show_player(ui: &mut Ui, row: Rect, card: Option<&Card<'_>>, name: &str, side: Side) {
    let palette = theme::palette(ui);
    let em = sizes::NAME * scale(ui);
    let plate = row.shrink2(vec2(0.0, em * 0.08));
    ui.painter().rect_filled(plate, em * 0.2, palette.card);
    let mut space = plate.with_max_x(plate.right() - em * 0.3);
    let emblem = text::take_left(&mut space, plate.height());
    let figures = text::take_right(&mut space, em * 2.9);
    write(ui, space, Align::Min, name, sizes::NAME, palette.text);
    let Some(card) = card else { return };
    let moment = card.moment;
    card.view.paint_side(
        ui.painter(),
        Rect::from_center_size(emblem.center(), Vec2::splat(em * 0.9)),
        card.colour_of(side),
    );
    let (clock, material) = figures.split_top_bottom_at_fraction(0.56);
    if let Some(time) = card.clock(side) {
        write(ui, clock, Align::Max, time, sizes::TEXT, palette.text);
    }
    write(ui, material, Align::Max, card.view.material(moment.position(), side), sizes::NOTE * 0.85, palette.muted);
    let is_lit = match card.verdict {
        Some(verdict) => verdict.result.winner() == Some(side),
        None => moment.turn.is_some_and(|turn| moment.replay.sheet.turns[turn].side == side),
    };
    if is_lit {
        ui.painter().rect_stroke(plate, em * 0.2, (em * 0.06, palette.accent), StrokeKind::Inside);
    }
}

/// A name that is too long loses its last parts, since the first say most.
fn show_opening(ui: &mut Ui, row: Rect, OpeningName { code, name }: OpeningName) {
    let size = sizes::NOTE * 0.85;
    let whole = format!("{code} {name}");
    let shorter = whole.rmatch_indices([':', ',', '，', '：']).map(|(end, _)| &whole[..end]);
    let choices = Vec::from_iter(std::iter::once(whole.as_str()).chain(shorter));
    let fitting = choices.iter().find(|choice| text::width(ui, choice, size * 0.8 * scale(ui)) <= row.width());
    if let Some(&line) = fitting.or(choices.last()) {
        write(ui, row, Align::Min, line, size, theme::palette(ui).muted);
    }
}

/// As many of the last moves as fit, with the newest at the right; or the result.
fn show_state(ui: &mut Ui, mut row: Rect, card: &Card<'_>) {
    let palette = theme::palette(ui);
    let replay = card.moment.replay;
    if let Some(verdict) = card.verdict {
        let outcome = captions::outcome_with_reason(verdict, &replay.sheet.names);
        return write(ui, row, Align::Center, outcome, sizes::TEXT, palette.accent);
    }
    let Some(last) = card.moment.turn else {
        return write(ui, row, Align::Center, say!("wall-about-to-begin"), sizes::NOTE, palette.muted);
    };
    for turn in (0..=last).rev() {
        let name = card.move_name(ui, turn);
        let (size, colour) = if turn == last { (sizes::TEXT, palette.text) } else { (sizes::NOTE, palette.muted) };
        let width = text::width(ui, &name, size * scale(ui));
        if width > row.width() && turn < last {
            break;
        }
        let place = (width + sizes::NOTE * scale(ui)).min(row.width());
        write(ui, text::take_right(&mut row, place), Align::Max, name, size, colour);
    }
}

/// Takes their rows off the bottom of `space`.
fn show_next_games(ui: &mut Ui, space: &mut Rect, programme: &Programme, shown: u32) {
    let height = sizes::NOTE * 1.35 * scale(ui);
    let next: Vec<_> =
        programme.games_to_show().filter(|(_, game)| game.number != shown).take(GAMES_ANNOUNCED).collect();
    let mut rows = text::take_bottom(space, height * next.len() as f32);
    for (place, (_, fixture)) in next.into_iter().enumerate() {
        let [first, second] = fixture.seats.0.map(|seat| &programme.names[seat]);
        let line =
            if place == 0 { say!("projector-next", first, second) } else { say!("projector-then", first, second) };
        write(ui, text::take_top(&mut rows, height), Align::Min, line, sizes::NOTE, theme::palette(ui).text);
    }
}
