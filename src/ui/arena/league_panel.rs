//! The league of the game on show, with its table as it fills.

use eframe::egui::{self, RichText, TextStyle, Ui};

use super::Replay;
use super::naming::width_of;
use crate::store::{GameFilter, Outline};
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme, wording};

/// What a row of the table needs besides the name.
const POINTS_WIDTH: f32 = 84.0;

/// Returns whether the user wants the game reviewed.
pub fn show(ui: &mut Ui, table: &Outline, replay: &Replay, is_following: bool, shell: &mut Shell<'_>) -> bool {
    let league = &table.league;
    let is_running = shell.runs.get(league.id).is_some() && !league.is_finished();
    if replay.forbids_help() {
        ui.heading(say!("arena-league-game-counts"));
        ui.weak(say!("arena-league-game-counts-note"));
    } else {
        ui.label(league_controls::status(league, shell));
    }
    widgets::progress_bar(ui, ui.available_width(), league.played, league.planned);
    if !league.is_imported {
        ui.label(RichText::new(say!("arena-league-seed", seed = replay.sheet.setup.seed)).small().weak());
    }
    if !league.is_finished() && !replay.forbids_help() {
        ui.horizontal_wrapped(|ui| {
            league_controls::buttons(ui, league, shell);
            if is_running && !is_following && ui.button(say!("arena-league-go-live")).clicked() {
                shell.ask(Command::Watch(league.id));
            }
        });
    }
    ui.separator();
    // The table of a single game would only give its result away.
    if league.planned > 1 {
        show_table(ui, table, replay, shell);
        return false;
    }
    let advice = say!("arena-league-review-advice");
    !replay.is_live()
        && widgets::empty_state(
            ui,
            say!("arena-review-turning-point"),
            advice,
            Some(say!("arena-league-find-mistakes")),
        )
}

fn show_table(ui: &mut Ui, table: &Outline, replay: &Replay, shell: &mut Shell<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    let area = egui::ScrollArea::vertical().auto_shrink(false);
    area.show_rows(ui, theme::ROW_HEIGHT, table.standings.len(), |ui, rows| {
        for row in &table.standings[rows] {
            let name = &table.names[row.seat];
            let (text, note) = match row.has_withdrawn {
                true => (format!("–  {name}"), RichText::new(say!("arena-league-withdrawn")).small().weak()),
                false => (format!("{}.  {name}", row.rank), RichText::new(wording::points(row.points)).size(15.0)),
            };
            let fits = width_of(ui, &TextStyle::Button, &text) + POINTS_WIDTH <= ui.available_width();
            let text = if fits { RichText::new(text) } else { RichText::new(text).small() };
            if widgets::list_row(ui, replay.sheet.names.0.contains(name), text, note).clicked() {
                let filter = GameFilter { player: Some(row.seat), ..GameFilter::default() };
                shell.ask(Command::ShowGames(table.league.id, filter));
            }
        }
    });
}
