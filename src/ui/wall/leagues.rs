//! The strip above the tiles: the leagues that are being played, or what to do when none is.

use eframe::egui::{self, RichText, Ui};

use super::commands::WallCommand;
use super::overview::Overview;
use crate::store::LeagueRow;
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme};

/// More leagues scroll.
const ROWS_IN_VIEW: f32 = 3.5;
const BAR_WIDTH: f32 = 180.0;

fn strip(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    theme::card(ui).inner_margin(egui::Margin::symmetric(14, 6)).show(ui, |ui| {
        ui.take_available_width();
        contents(ui);
    });
}

pub fn show(ui: &mut Ui, overview: &Overview, shell: &mut Shell<'_>) {
    strip(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        let list = egui::ScrollArea::vertical().min_scrolled_height(0.0);
        list.max_height(ROWS_IN_VIEW * (theme::ROW_HEIGHT + 4.0)).show(ui, |ui| {
            for league in &overview.own {
                ui.push_id(league.id, |ui| show_league(ui, league, true, shell));
            }
            for league in &overview.elsewhere {
                let is_own = shell.runs.get(league.id).is_some();
                ui.push_id(league.id, |ui| show_league(ui, league, is_own, shell));
            }
        });
    });
}

fn show_league(ui: &mut Ui, league: &LeagueRow, is_own: bool, shell: &mut Shell<'_>) {
    let status = if is_own {
        league_controls::status(league, shell)
    } else {
        say!("wall-played-elsewhere", played = league.played, planned = league.planned)
    };
    let buttons = |ui: &mut Ui, shell: &mut &mut Shell<'_>| {
        if ui.button(say!("night-table")).clicked() {
            shell.ask(Command::ShowTable(league.id));
        }
        league_controls::projector_button(ui, league, shell);
        if is_own {
            league_controls::buttons(ui, league, shell);
        }
        widgets::progress_bar(ui, BAR_WIDTH, league.played, league.planned);
        ui.weak(status);
    };
    widgets::split_row(ui, &mut &mut *shell, buttons, |ui, _| {
        widgets::cut_label(ui, RichText::new(&league.settings.name).size(theme::NAME_SIZE));
        widgets::cut_label(ui, RichText::new(league.settings.game.title()).weak());
    });
}

/// Above the latest results.
pub fn show_idle(ui: &mut Ui, shell: &mut Shell<'_>) {
    let game = shell.game;
    let buttons = |ui: &mut Ui, shell: &mut &mut Shell<'_>| {
        if widgets::primary_button(ui, say!("wall-new-league")).clicked() {
            shell.ask(Command::NewLeague { preset: None, game, bots: Vec::new() });
        }
        if ui.button(say!("wall-demo")).clicked() {
            shell.ask(Command::Wall(WallCommand::PlayDemo(game)));
        }
    };
    strip(ui, |ui| {
        widgets::split_row(ui, &mut &mut *shell, buttons, |ui, _| {
            ui.label(RichText::new(say!("wall-idle")).size(theme::NAME_SIZE));
            widgets::cut_label(ui, RichText::new(say!("wall-idle-advice")).weak());
        });
    });
    ui.weak(say!("wall-latest-results"));
}
