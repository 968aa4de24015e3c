//! A version's score against each opponent, and the way to the games that it lost.

use eframe::egui::{self, Ui};

use crate::competition::{Points, Seat, Tally};
use crate::desk::versions::FieldResults;
use crate::games::{GameResult, Side};
use crate::store::{self, Bot, GameFilter, GameRow, LeagueId, Store};
use crate::ui::backend::Query;
use crate::ui::workbench::WorkbenchCommand;
use crate::ui::{Command, Shell, theme};

const LISTED_LOSSES: u32 = 100;

#[derive(Default)]
pub struct Scores {
    /// Of the menu that is open.
    losses: Query<(LeagueId, Seat), Vec<GameRow>>,
}

/// The version has seat 0.
fn losses_to(opponent: Seat) -> GameFilter {
    GameFilter { player: Some(0), opponent: Some(opponent), result: Some(GameResult::Second) }
}

fn read_losses(store: &Store, (league, opponent): (LeagueId, Seat)) -> store::Result<Vec<GameRow>> {
    store.games_matching(league, losses_to(opponent), 0..LISTED_LOSSES)
}

/// It is 100 or 0 only after a clean sweep.
fn percentage(tally: Tally) -> f64 {
    let exact = 100.0 * tally.points(Points::default()) / f64::from(tally.played());
    if exact > 0.0 && exact < 100.0 { exact.round().clamp(1.0, 99.0) } else { exact }
}

impl Scores {
    pub fn show(&mut self, ui: &mut Ui, bot: &Bot, results: &FieldResults, shell: &mut Shell<'_>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(theme::GAP / 3.0);
            ui.spacing_mut().button_padding.x = theme::GAP / 2.0;
            for (seat, name, tally) in results.meetings.iter().filter(|(.., tally)| tally.played() > 0) {
                let menu = ui.menu_button(format!("{name} {}%", percentage(*tally)), |ui| {
                    ui.weak(say!("versions-page-tally", wins = tally.wins, draws = tally.draws, losses = tally.losses));
                    self.show_losses(ui, bot, (results.league.id, *seat), shell);
                });
                menu.response.on_hover_text(say!("versions-page-score-hint", name));
            }
        });
    }

    fn show_losses(&mut self, ui: &mut Ui, bot: &Bot, meeting: (LeagueId, Seat), shell: &mut Shell<'_>) {
        let losses = self.losses.get(shell.backend, meeting, read_losses).unwrap_or_default();
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
        let height = ui.spacing().combo_height;
        // A menu keeps the size of its first frame, in which the games have not come yet.
        let needed = (losses.len() as f32 * (theme::ROW_HEIGHT + ui.spacing().item_spacing.y)).min(height);
        egui::ScrollArea::vertical().max_height(height).min_scrolled_height(needed).show(ui, |ui| {
            for game in losses.iter() {
                let side = bot.game.side_name(if game.seats[Side::First] == 0 { Side::First } else { Side::Second });
                let reason = game.line.reason.title();
                let number = game.id().number();
                if ui.button(say!("versions-page-lost-game", number, side, reason, count = game.line.plies)).clicked() {
                    shell.ask(Command::Workbench(WorkbenchCommand::Revisit(bot.id, game.id())));
                }
            }
        });
        let (league, opponent) = meeting;
        if ui.button(say!("versions-page-all-games")).clicked() {
            shell.ask(Command::ShowGames(league, GameFilter { result: None, ..losses_to(opponent) }));
        }
    }
}
