//! What the room sees when no game is left: the podium, or between two rounds the table.

use eframe::egui::{Align, Ui};

use super::writing::{above_controls, scale, take_row, write};
use super::{Projector, podium, prizes, standings};
use crate::desk::ladder::Prize;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::text;

const TABLE_SHARE: f32 = 0.44;

pub fn show(ui: &mut Ui, projector: &Projector, prizes: &[Prize]) {
    let programme = &projector.programme;
    let palette = theme::palette(ui);
    let name = &programme.settings.name;
    let mut space = above_controls(ui, ui.max_rect());
    let title = take_row(ui, &mut space, sizes::TEXT * 1.6);
    if !programme.is_over() {
        write(ui, title, Align::Center, say!("projector-table-so-far", name), sizes::TEXT, palette.muted);
        return standings::show_alone(ui, space, programme);
    }
    write(ui, title, Align::Center, say!("projector-final-table", name), sizes::TEXT, palette.muted);
    let steps = podium::steps(&programme.standings);
    let headline = match steps.first() {
        Some([winner]) => say!("projector-league-winner", winner = programme.names[winner.seat]),
        Some(leaders) => say!("projector-shared-first", count = leaders.len()),
        None => say!("projector-all-withdrawn").into(),
    };
    let row = take_row(ui, &mut space, sizes::HEADLINE * 1.7);
    write(ui, row, Align::Center, headline, sizes::HEADLINE, palette.accent);
    if projector.shows_whole_table || steps.is_empty() {
        return standings::show_alone(ui, space, programme);
    }
    let width = space.width() * TABLE_SHARE;
    let table = text::take_right(&mut space, width);
    text::take_right(&mut space, 2.0 * GAP * scale(ui));
    podium::show(ui, space, &steps, &programme.names);
    if prizes.is_empty() {
        standings::show_centred(ui, table, programme, sizes::TEXT * 1.1);
    } else {
        prizes::show(ui, table, prizes);
    }
}
