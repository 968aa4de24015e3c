//! Several games at once for the room, with the table beside them.

use eframe::egui::{Align, Id, Rect, Ui, UiBuilder, vec2};

use super::game_screen::{show_heading, why_awaited};
use super::invitation::Invitation;
use super::writing::{above_controls, scale, take_row, write};
use super::{Projector, standings};
use crate::ui::Shell;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::{layout, text};

const TABLE_SHARE: f32 = 0.23;

pub fn show(ui: &mut Ui, projector: &mut Projector, invitation: Option<&Invitation<'_>>, shell: &Shell<'_>) {
    let Projector { programme, screenings, is_playing, .. } = projector;
    let mut space = above_controls(ui, ui.max_rect());
    let width = space.width() * TABLE_SHARE;
    let mut side = text::take_right(&mut space, width);
    text::take_right(&mut space, GAP * scale(ui));

    let em = (sizes::NOTE * 0.92 * scale(ui)).round();
    for (index, rect) in layout::grid(space, screenings.len(), |_| em).into_iter().enumerate() {
        let ui = &mut ui.new_child(UiBuilder::new().scope_id(Id::unique(("screening", index))).max_rect(rect));
        let screening = &mut screenings[index];
        let names = screening.fixture.seats.0.map(|seat| programme.names[seat].as_str());
        let why = screening.is_unplayed.then(|| why_awaited(programme.league, shell));
        match screening.card() {
            Some(card) => card.show(ui, rect, em),
            None => show_awaited(ui, rect, names, why),
        }
    }

    let count = programme.games_seen();
    let progress = match programme.total() {
        Some(total) => say!("projector-results-of", count, total),
        None => say!("projector-results", count),
    };
    let heading = take_row(ui, &mut side, sizes::TEXT * 2.8);
    show_heading(ui, heading, programme, progress, *is_playing);
    invitation.inspect(|invitation| invitation.show(ui, &mut side));
    let on_show = screenings.iter().filter(|screening| !screening.has_passed);
    let playing: Vec<_> = on_show.flat_map(|screening| screening.fixture.seats.0).collect();
    standings::show(ui, side, programme, &programme.standings, &playing, sizes::TEXT);
}

fn show_awaited(ui: &mut Ui, rect: Rect, [first, second]: [&str; 2], why: Option<&str>) {
    let palette = theme::palette(ui);
    ui.painter().rect_filled(rect, 8, palette.card);
    let Some(why) = why else { return };
    let middle = Rect::from_center_size(rect.center(), vec2(rect.width() - 2.0 * GAP, sizes::TEXT * 3.0 * scale(ui)));
    let (players, reason) = middle.split_top_bottom_at_fraction(0.5);
    write(ui, players, Align::Center, say!("projector-players", first, second), sizes::TEXT, palette.text);
    write(ui, reason, Align::Center, why, sizes::NOTE, palette.muted);
}
