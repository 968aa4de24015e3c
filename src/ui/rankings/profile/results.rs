//! A player's results by opening, side and opponent, and its time.

use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};

use super::{Sheet, section, section_title};
use crate::competition::{Points, Tally};
use crate::games::Side;
use crate::store::{GameFilter, GameId};
use crate::ui::arena::commands::{ArenaCommand, Listing};
use crate::ui::{Command, Shell, theme, wording};

const MOST_OPENINGS: usize = 6;
const MOST_OPPONENTS: usize = 100;
const COUNT_WIDTH: f32 = 44.0;

/// The four figures stand at the right, and `name` gets the rest.
fn row(ui: &mut Ui, figures: [RichText; 4], name: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        ui.spacing_mut().button_padding.x = 0.0;
        let room = vec2(ui.available_width() - 4.0 * COUNT_WIDTH, theme::ROW_HEIGHT);
        ui.allocate_ui_with_layout(room, Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(room.x);
            name(ui);
        });
        for figure in figures {
            let cell = vec2(COUNT_WIDTH, theme::ROW_HEIGHT);
            ui.allocate_ui_with_layout(cell, Layout::right_to_left(Align::Center), |ui| {
                ui.set_min_width(COUNT_WIDTH);
                ui.label(figure);
            });
        }
    });
}

fn heading(ui: &mut Ui, title: &str) {
    let titles = [
        say!("rankings-column-won"),
        say!("rankings-column-drawn"),
        say!("rankings-column-lost"),
        say!("profile-column-score"),
    ];
    let titles = titles.map(|title| RichText::new(title).small().weak());
    ui.add_space(theme::GAP / 2.0);
    row(ui, titles, |ui| drop(ui.label(section_title(title))));
}

fn figures(ui: &Ui, tally: Tally) -> [RichText; 4] {
    let palette = theme::palette(ui);
    let score = 100.0 * tally.points(Points::default()) / f64::from(tally.played().max(1));
    let score = if tally.played() == 0 { String::new() } else { format!("{score:.0}%") };
    let colour = if tally.losses > tally.wins { palette.bad } else { palette.text };
    let [wins, draws, losses] = [tally.wins, tally.draws, tally.losses].map(|count| wording::thousands(count).into());
    [wins, draws, losses, RichText::new(score).color(colour)]
}

/// Returns whether it was clicked.
fn linked_row(ui: &mut Ui, text: String, purpose: &str, tally: Tally) -> bool {
    let mut is_clicked = false;
    row(ui, figures(ui, tally), |ui| {
        let response = ui.add(egui::Button::selectable(false, text).wrap());
        is_clicked = response.accessible_name(purpose).on_hover_text(purpose).clicked();
    });
    is_clicked
}

fn show_openings(ui: &mut Ui, sheet: &Sheet<'_>, shell: &mut Shell<'_>) {
    let report = &sheet.findings.report;
    let openings = report.openings.worst_first();
    if openings.is_empty() {
        return;
    }
    heading(
        ui,
        if openings.len() > MOST_OPENINGS { say!("profile-worst-openings") } else { say!("profile-by-opening") },
    );
    for opening in openings.into_iter().take(MOST_OPENINGS) {
        let title = opening.beginning.title_in(sheet.notation);
        if linked_row(ui, title.clone(), &say!("profile-show-game", title), opening.tally) {
            let filter = GameFilter { player: Some(sheet.subject.seat), ..GameFilter::default() };
            let listing = Listing::League(sheet.subject.league, filter);
            shell.ask(Command::Arena(ArenaCommand::Open { game: GameId(opening.example), mistake: None, listing }));
        }
    }
    if report.games_read < report.played() {
        ui.weak(say!("profile-first-games", count = report.games_read));
    }
}

/// Opens the first of the games that pass `filter`.
fn open_games(sheet: &Sheet<'_>, filter: GameFilter, shell: &Shell<'_>) {
    let league = sheet.subject.league;
    shell.backend.queue(move |store| {
        let first = store.games_matching(league, filter, 0..1)?.pop().map(|row| row.id());
        let open = |game| ArenaCommand::Open { game, mistake: None, listing: Listing::League(league, filter) };
        Ok(first.map(open).map(Command::Arena).into_iter().collect())
    });
}

pub fn show(ui: &mut Ui, sheet: &Sheet<'_>, shell: &mut Shell<'_>) {
    let Sheet { table, subject, findings, .. } = sheet;
    let report = &findings.report;
    show_openings(ui, sheet, shell);
    heading(ui, say!("profile-results"));
    for side in Side::BOTH {
        let name = table.league.settings.game.side_name(side);
        row(ui, figures(ui, report.by_side[side]), |ui| drop(ui.label(say!("profile-as-side", side = name))));
    }
    let counted = table.standings.iter().filter(|row| !table.is_annulled(row));
    let mut met = counted
        .filter_map(|row| Some((row.seat, *report.by_opponent.get(row.seat)?)))
        .filter(|(_, tally)| tally.played() > 0);
    for (opponent, tally) in met.by_ref().take(MOST_OPPONENTS) {
        let name = &table.names[opponent];
        if linked_row(ui, say!("profile-versus", name), &say!("profile-games-against", name), tally) {
            open_games(sheet, GameFilter { player: Some(subject.seat), opponent: Some(opponent), result: None }, shell);
        }
    }
    if met.next().is_some() {
        ui.weak(say!("profile-best-opponents", count = MOST_OPPONENTS));
    }
}

pub fn show_time(ui: &mut Ui, sheet: &Sheet<'_>) {
    let timing = &sheet.findings.report.timing;
    // Most imported games have no times.
    if timing.longest_ms > 0.0 {
        let [mean, longest] = [timing.mean_ms(), timing.longest_ms].map(wording::thinking_time);
        section(ui, say!("profile-time"));
        ui.label(say!("profile-thinks", mean, longest));
    }
}
