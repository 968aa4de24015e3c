//! What the room sees before the league: how to join, who is ready, the ladder and the time left.

use eframe::egui::{self, Align, Key, Rect, Ui, vec2};

use super::controls;
use super::writing::{above_controls, scale, take_row, write};
use crate::desk::ladder::Rung;
use crate::store::nights::{NightEntrant, NightId};
use crate::ui::backend::Query;
use crate::ui::night::commands::NightCommand;
use crate::ui::night::ladder::{self, Rungs};
use crate::ui::night::overview::{Overview, can_play};
use crate::ui::night::qr;
use crate::ui::theme::{self, GAP, projector as sizes};
use crate::ui::wall::text;
use crate::ui::{Command, Shell};

const DOOR_SHARE: f32 = 0.4;
/// A row's height, in sizes of its text.
const LEADING: f32 = 1.45;
/// Of the room for both, the most that the ladder takes from the entrants.
const LADDER_SHARE: f32 = 0.6;
const NAMES_IN_A_ROW: usize = 3;

pub struct Lobby {
    night: NightId,
    overview: Query<NightId, Overview>,
    rungs: Query<NightId, Rungs>,
}

impl Lobby {
    pub fn new(night: NightId) -> Lobby {
        Lobby { night, overview: Query::default(), rungs: Query::default() }
    }

    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let overview = self.overview.get(shell.backend, self.night, Overview::read);
        let has_ladder = overview.as_ref().is_some_and(|overview| overview.night.ladder.is_some());
        let rungs = has_ladder.then(|| self.rungs.get(shell.backend, self.night, ladder::read_rungs)).flatten();
        let rungs = rungs.as_deref().and_then(|rungs| rungs.as_deref().ok()).unwrap_or_default();
        egui::CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            if let Some(overview) = &overview {
                let mut space = ui.max_rect();
                let width = space.width() * DOOR_SHARE;
                show_door(ui, text::take_left(&mut space, width), overview, shell);
                text::take_left(&mut space, 2.0 * GAP * scale(ui));
                show_field(ui, above_controls(ui, space), overview, rungs);
            }
            let ui = &mut controls::row(ui);
            if controls::control(ui, say!("projector-leave"), Key::Escape) {
                shell.ask(NightCommand::LeaveLobby.into());
            }
            if let Some(league) = overview.and_then(|overview| overview.night.league)
                && controls::control(ui, say!("projector-to-games"), Key::J)
            {
                shell.ask(Command::Project(league));
            }
        });
    }
}

fn show_door(ui: &mut Ui, card: Rect, overview: &Overview, shell: &Shell<'_>) {
    let palette = theme::palette(ui);
    let night = &overview.night;
    ui.painter().rect_filled(card, 14, palette.card);
    let mut space = card.shrink(GAP * scale(ui));
    let Some(room) = shell.room.open_for(night.id) else {
        return write(ui, space, Align::Center, say!("projector-room-not-open"), sizes::NAME, palette.muted);
    };
    let row = take_row(ui, &mut space, sizes::TEXT * 1.7);
    write(ui, row, Align::Center, say!("projector-scan"), sizes::TEXT, palette.muted);
    let code = text::take_bottom(&mut space, sizes::HEADLINE * 1.4 * scale(ui));
    let address = text::take_bottom(&mut space, sizes::HEADLINE * 1.4 * scale(ui));
    qr::paint(ui, space, &room.join_link(&night.code));
    write(ui, address, Align::Center, room.short_address(), sizes::HEADLINE * 0.9, palette.text);
    write(ui, code, Align::Center, say!("night-code", code = night.code), sizes::HEADLINE, palette.accent);
}

fn show_field(ui: &mut Ui, mut space: Rect, overview: &Overview, rungs: &[Rung]) {
    let palette = theme::palette(ui);
    let settings = &overview.night.settings;
    write(
        ui,
        take_row(ui, &mut space, sizes::HEADLINE * 1.3),
        Align::Min,
        &settings.name,
        sizes::HEADLINE,
        palette.text,
    );
    let mut row = take_row(ui, &mut space, sizes::NAME * 1.4);
    let width = text::width(ui, settings.game.title(), sizes::TEXT * scale(ui)) + GAP;
    write(ui, text::take_right(&mut row, width), Align::Max, settings.game.title(), sizes::TEXT, palette.muted);
    write(ui, row, Align::Min, overview.entry_time(ui.ctx()), sizes::NAME, palette.accent);
    take_row(ui, &mut space, GAP);
    let rated: Vec<&Rung> = rungs.iter().filter(|rung| rung.rating.is_some()).collect();
    if !rated.is_empty() {
        show_ladder(ui, &mut space, &rated);
        take_row(ui, &mut space, GAP);
    }
    write(
        ui,
        take_row(ui, &mut space, sizes::NOTE * LEADING),
        Align::Min,
        overview.head_count(),
        sizes::NOTE,
        palette.muted,
    );
    if overview.entrants.is_empty() {
        return show_steps(ui, space, overview);
    }
    show_entrants(ui, space, &overview.entrants);
}

fn show_steps(ui: &mut Ui, mut space: Rect, overview: &Overview) {
    let palette = theme::palette(ui);
    let steps = match crate::desk::night::is_open(&overview.night) {
        true => [say!("projector-step-open"), say!("projector-step-join"), say!("projector-step-hand-in")],
        false => [say!("projector-step-open"), say!("projector-step-follow"), say!("projector-step-replay")],
    };
    let height = space.height() / steps.len() as f32;
    for step in steps {
        let plate = text::take_top(&mut space, height).shrink2(vec2(0.0, height * 0.05));
        ui.painter().rect_filled(plate, 10, palette.card);
        write(ui, plate.shrink2(vec2(2.0 * GAP * scale(ui), 0.0)), Align::Min, step, sizes::TEXT * 1.1, palette.text);
    }
}

/// Takes its rows off the top of `space`.
fn show_ladder(ui: &mut Ui, space: &mut Rect, rungs: &[&Rung]) {
    let palette = theme::palette(ui);
    let room = ((space.height() * LADDER_SHARE / scale(ui) / LEADING - sizes::NOTE) / sizes::TEXT) as usize;
    let title = if rungs.len() > room {
        say!("projector-ladder-best", shown = room, count = rungs.len())
    } else {
        say!("projector-ladder").into()
    };
    write(ui, take_row(ui, space, sizes::NOTE * LEADING), Align::Min, title, sizes::NOTE, palette.muted);
    let em = sizes::TEXT * scale(ui);
    for rung in rungs.iter().take(room) {
        let plate = take_row(ui, space, sizes::TEXT * LEADING).shrink2(vec2(0.0, em * 0.05));
        ui.painter().rect_filled(plate, em * 0.2, if rung.rank == 1 { palette.selected } else { palette.card });
        let mut row = plate.shrink2(vec2(em * 0.4, 0.0));
        write(ui, text::take_left(&mut row, em * 1.5), Align::Min, rung.rank.to_string(), sizes::TEXT, palette.muted);
        write(ui, text::take_right(&mut row, em * 6.5), Align::Max, ladder::rating(rung), sizes::TEXT, palette.accent);
        write(ui, row, Align::Min, &rung.name, sizes::TEXT, palette.text);
    }
}

/// The newest come first, so that whoever has just joined finds their name in a crowd.
fn show_entrants(ui: &mut Ui, mut space: Rect, entrants: &[NightEntrant]) {
    let palette = theme::palette(ui);
    let lines = space.height() / scale(ui) / LEADING;
    let size = (lines / entrants.len().div_ceil(NAMES_IN_A_ROW) as f32).clamp(sizes::NOTE, sizes::TEXT);
    let room = ((lines / size + 0.01) as usize).max(1) * NAMES_IN_A_ROW;
    let named = if entrants.len() > room { room - 1 } else { entrants.len() };
    let em = size * scale(ui);
    let width = space.width() / NAMES_IN_A_ROW as f32;
    let mut row = Rect::NOTHING;
    for (place, entrant) in entrants.iter().rev().take(room).enumerate() {
        if place % NAMES_IN_A_ROW == 0 {
            row = take_row(ui, &mut space, size * LEADING);
        }
        let mut plate = text::take_left(&mut row, width).shrink(em * 0.06);
        if place == named {
            return write(
                ui,
                plate,
                Align::Center,
                say!("projector-and-more", count = entrants.len() - named),
                size,
                palette.muted,
            );
        }
        ui.painter().rect_filled(plate, em * 0.2, palette.card);
        let mark = text::take_left(&mut plate, em * 1.2).center();
        if can_play(entrant) {
            let tick = [vec2(-0.25, 0.0), vec2(-0.07, 0.2), vec2(0.27, -0.22)].map(|point| mark + point * em);
            ui.painter().line(tick.into(), egui::Stroke::new(em * 0.11, palette.good));
        } else {
            ui.painter().circle_stroke(mark, em * 0.2, (em * 0.06, palette.muted));
        }
        write(ui, plate, Align::Min, &entrant.name, size, if can_play(entrant) { palette.text } else { palette.muted });
    }
}
