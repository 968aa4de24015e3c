//! The league of the game on show, with its table as it fills.

use eframe::egui::{self, RichText, Ui};

use super::Replay;
use crate::store::{GameFilter, Outline};
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme, wording};

pub fn show(ui: &mut Ui, table: &Outline, replay: &Replay, is_following: bool, shell: &mut Shell<'_>) {
    let league = &table.league;
    let number = replay.id.number();
    let is_running = shell.runs.get(league.id).is_some() && !league.is_finished();
    widgets::cut_label(ui, RichText::new(&league.settings.name).heading());
    let mode = if is_following && is_running { "Live" } else { "Replay" };
    let seed = if league.is_imported { String::new() } else { format!(", seed {}", replay.sheet.setup.seed) };
    let game = format!("{mode}: game {}{seed}", wording::thousands(number));
    widgets::cut_label(ui, RichText::new(game).small().color(theme::palette(ui).accent));
    widgets::progress_bar(ui, ui.available_width(), league.played, league.planned);
    widgets::cut_label(ui, RichText::new(league_controls::status(league, shell)).small().weak());
    ui.horizontal_wrapped(|ui| {
        league_controls::buttons(ui, league, shell);
        if is_running && !is_following && ui.button("Go live").clicked() {
            shell.ask(Command::Watch(league.id));
        }
        for (label, other) in [("Previous", number - 1), ("Next game", number + 1)] {
            if league.is_finished() && (1..=league.played).contains(&other) && ui.button(label).clicked() {
                shell.ask(Command::Replay(league.id.game(other)));
            }
        }
    });
    ui.separator();
    // The table of a single game would only give its result away.
    if league.planned > 1 {
        show_table(ui, table, replay, shell);
    }
}

fn show_table(ui: &mut Ui, table: &Outline, replay: &Replay, shell: &mut Shell<'_>) {
    ui.spacing_mut().item_spacing.y = 2.0;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        theme::ROW_HEIGHT,
        table.standings.len(),
        |ui, rows| {
            for row in &table.standings[rows] {
                let name = &table.names[row.seat];
                let points = RichText::new(wording::points(row.points)).size(15.0);
                if widgets::list_row(ui, replay.sheet.names.0.contains(name), format!("{}.  {name}", row.rank), points)
                    .clicked()
                {
                    shell.ask(Command::ShowGames(
                        table.league.id,
                        GameFilter { player: Some(row.seat), ..GameFilter::default() },
                    ));
                }
            }
        },
    );
}
