//! What the room sees: the board, and beside it the players, the table and the games to come.

use eframe::egui::{Align, Rect, StrokeKind, Ui, UiBuilder, Vec2, vec2};

use super::programme::Programme;
use super::writing::{scale, take_row, write};
use super::{Projector, standings};
use crate::competition::Fixture;
use crate::games::Side;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::views::Moment;
use crate::ui::{Shell, wording};

const GAMES_ANNOUNCED: usize = 2;

pub fn show(ui: &mut Ui, projector: &mut Projector, shell: &Shell<'_>) {
    let whole = ui.max_rect();
    let above_controls = |rect: Rect| rect.with_max_y(whole.bottom() - theme::ROW_HEIGHT);
    let Some(fixture) = projector.programme.current() else {
        if !projector.programme.is_over() {
            return standings::show_alone(ui, above_controls(whole), &projector.programme);
        }
        return show_ending(ui, above_controls(whole), &projector.programme);
    };
    let (board, side) = whole.split_left_right_at_x(whole.left() + whole.height().min(whole.width() * 0.56));
    match &projector.replay {
        Some(replay) => {
            let ui = &mut ui.new_child(UiBuilder::new().id_salt("board").max_rect(board));
            // The audience only watches, so what the board asks for is dropped.
            let _ = projector.view.board(ui, Moment::at(replay, projector.playback.at));
        }
        None => show_waiting(ui, board, projector, shell),
    }

    let programme = &projector.programme;
    let palette = theme::palette(ui);
    let mut space = above_controls(side).shrink2(vec2(GAP * scale(ui), 0.0));
    let (name, number) = take_row(ui, &mut space, sizes::TEXT * 1.8).split_left_right_at_fraction(0.58);
    write(ui, name, Align::Min, &programme.settings.name, sizes::TEXT, palette.text);
    let game = format!("Game {} of {}", wording::thousands(programme.shown + 1), wording::thousands(programme.planned));
    write(ui, number, Align::Max, game, sizes::NOTE, palette.muted);
    for side in Side::BOTH {
        let row = take_row(ui, &mut space, sizes::NAME * 1.7);
        show_player(ui, row, projector, &programme.names[fixture.seats[side]], side);
    }
    let row = take_row(ui, &mut space, sizes::TEXT * 2.0);
    show_state(ui, row, projector, fixture);

    let announced = sizes::NOTE * 1.4 * GAMES_ANNOUNCED as f32 + GAP;
    let (table, mut next) = space.split_top_bottom_at_y(space.bottom() - announced * scale(ui));
    standings::show(ui, table, programme, &programme.standings, sizes::TEXT);
    take_row(ui, &mut next, GAP);
    for (word, fixture) in ["Next", "Then"].into_iter().zip(programme.upcoming().take(GAMES_ANNOUNCED)) {
        let [first, second] = fixture.seats.0.map(|seat| &programme.names[seat]);
        let row = take_row(ui, &mut next, sizes::NOTE * 1.4);
        write(ui, row, Align::Min, format!("{word}: {first} v {second}"), sizes::NOTE, palette.text);
    }
}

fn show_waiting(ui: &mut Ui, board: Rect, projector: &Projector, shell: &Shell<'_>) {
    // A stored game comes within a frame or two, which is too short for words.
    if projector.is_unplayed {
        let text = match shell.runs.get(projector.programme.league) {
            Some(_) => "The game is being played…",
            None => "Waiting: this window is not playing the league",
        };
        write(ui, board, Align::Center, text, sizes::TEXT, theme::palette(ui).muted);
    }
}

fn show_player(ui: &mut Ui, row: Rect, projector: &Projector, name: &str, side: Side) {
    let palette = theme::palette(ui);
    let em = sizes::NAME * scale(ui);
    let card = row.shrink2(vec2(0.0, em * 0.08));
    ui.painter().rect_filled(card, em * 0.2, palette.card);
    let (emblem, rest) = card.split_left_right_at_x(card.left() + card.height());
    let (title, material) = rest.with_max_x(rest.right() - em * 0.3).split_left_right_at_x(rest.right() - em * 3.2);
    let colour = projector.replay.as_ref().map_or(side, |replay| replay.colour_of(side));
    projector.view.paint_side(ui.painter(), Rect::from_center_size(emblem.center(), Vec2::splat(em * 0.9)), colour);
    write(ui, title, Align::Min, name, sizes::NAME, palette.text);
    let Some(replay) = &projector.replay else { return };
    let moment = projector.playback.moment(replay);
    write(ui, material, Align::Max, projector.view.material(moment.position(), side), sizes::NOTE, palette.muted);
    let is_lit = match projector.verdict() {
        Some(verdict) => verdict.result.winner() == Some(side),
        None => moment.turn.is_some_and(|turn| replay.sheet.turns[turn].side == side),
    };
    if is_lit {
        ui.painter().rect_stroke(card, em * 0.2, (em * 0.06, palette.accent), StrokeKind::Inside);
    }
}

/// The turn on show, never out of how many; or the result.
fn show_state(ui: &mut Ui, row: Rect, projector: &Projector, fixture: Fixture) {
    let (palette, Some(replay)) = (theme::palette(ui), &projector.replay) else { return };
    if let Some(verdict) = projector.verdict() {
        let winner = verdict.result.winner().map(|side| &projector.programme.names[fixture.seats[side]]);
        let outcome = winner.map_or("Drawn".into(), |name| format!("{name} wins"));
        let reason = verdict.reason.as_ref().replace('-', " ");
        return write(ui, row, Align::Center, format!("{outcome}: {reason}"), sizes::TEXT, palette.accent);
    }
    let turn = projector.playback.moment(replay).turn;
    let text = turn.map_or("About to begin".into(), |turn| format!("Turn {}: {}", turn + 1, replay.labels[turn]));
    let pause = if projector.playback.playing { "" } else { " (paused)" };
    write(ui, row, Align::Center, text + pause, sizes::NOTE, palette.muted);
}

fn show_ending(ui: &mut Ui, whole: Rect, programme: &Programme) {
    let palette = theme::palette(ui);
    let mut space = whole.shrink2(vec2(0.0, GAP * scale(ui)));
    let row = take_row(ui, &mut space, sizes::TEXT * 1.6);
    write(ui, row, Align::Center, format!("{}: the final table", programme.settings.name), sizes::TEXT, palette.muted);
    let leaders: Vec<_> = programme.standings.iter().take_while(|standing| standing.rank == 1).collect();
    let headline = match leaders[..] {
        [winner] => format!("{} wins the league", programme.names[winner.seat]),
        _ => format!("{} players share first place", leaders.len()),
    };
    let row = take_row(ui, &mut space, sizes::HEADLINE * 1.8);
    write(ui, row, Align::Center, headline, sizes::HEADLINE, palette.accent);
    standings::show_alone(ui, space, programme);
}
