//! One player over a league: its results by side and opponent, its time, and what its game adds.

use std::sync::{Arc, OnceLock, Weak};

use eframe::egui::{self, Align, Layout, RichText, Ui};

use super::cells::filter_cell;
use crate::competition::{Points, Seat, Tally};
use crate::games::{Game, PerSide, Side};
use crate::store::{self, GameFilter, LeagueId, Outline, Store};
use crate::ui::Shell;
use crate::ui::backend::Backend;
use crate::ui::views::portrait::{self, Portrait};
use crate::ui::{theme, widgets, wording};

/// The first games of a schedule have every opponent and both sides in equal measure.
const MOST_GAMES_READ: u32 = 500;
const MOST_OPPONENTS: usize = 100;
const NAME_WIDTH: f32 = 130.0;
const REPORT_WIDTH: f32 = 350.0;

struct PlayerFigures {
    /// Of all its games.
    by_side: PerSide<Tally>,
    /// By seat.
    by_opponent: Vec<Tally>,
    /// The rest is from this many.
    games_read: u32,
    turns: u32,
    total_ms: f64,
    longest_ms: f64,
    portrait: Option<Box<dyn Portrait>>,
}

type Answer = OnceLock<Result<PlayerFigures, String>>;

#[derive(Clone, Copy, PartialEq)]
struct Subject {
    league: LeagueId,
    seat: Seat,
}

/// Dropping it ends its thread.
struct Reading {
    /// How many games the player had when it began.
    played: u32,
    answer: Arc<Answer>,
}

#[derive(Default)]
pub struct ProfilePage {
    subject: Option<Subject>,
    reading: Option<Reading>,
    /// Stays on show while a running league is read again.
    latest: Arc<Answer>,
}

fn read(store: &Store, subject: Subject, game: &dyn Game, wanted: &Weak<Answer>) -> store::Result<PlayerFigures> {
    let Subject { league, seat } = subject;
    let everyone = Vec::from_iter(0..store.league_row(league)?.players as Seat);
    let by_side = store.tally_by_side(league, seat, None)?;
    let by_opponent = store.cells(league, &[seat], &everyone)?.concat();
    let sample =
        store.games_matching(league, GameFilter { player: Some(seat), ..GameFilter::default() }, 0..MOST_GAMES_READ)?;
    let portrait = portrait::for_game(game);
    let mut report =
        PlayerFigures { by_side, by_opponent, games_read: 0, turns: 0, total_ms: 0.0, longest_ms: 0.0, portrait };
    for row in sample.into_iter().take_while(|_| wanted.strong_count() > 0) {
        let (_, record) = store.game(row.id())?;
        let side = if row.seats[Side::First] == seat { Side::First } else { Side::Second };
        for turn in record.sheet.turns.iter().filter(|turn| turn.side == side) {
            report.turns += 1;
            report.total_ms += turn.ms;
            report.longest_ms = report.longest_ms.max(turn.ms);
        }
        report.portrait.iter_mut().for_each(|portrait| portrait.add(&record, side));
        report.games_read += 1;
    }
    Ok(report)
}

impl ProfilePage {
    fn keep_reading(&mut self, table: &Outline, seat: Seat, backend: &Backend) {
        let subject = Subject { league: table.league.id, seat };
        let game = table.league.settings.game;
        if self.subject != Some(subject) {
            *self = ProfilePage { subject: Some(subject), ..ProfilePage::default() };
        }
        let played = table.standings.iter().find(|row| row.seat == seat).map_or(0, |row| row.tally.played());
        if let Some(reading) = &self.reading {
            if reading.answer.get().is_none() {
                return;
            }
            self.latest = reading.answer.clone();
            // A running league needs the cores, so it is read again only once it has grown by a tenth.
            let slack = if table.league.is_finished() { 0 } else { reading.played / 10 };
            if played.abs_diff(reading.played) <= slack {
                return;
            }
        }
        let wanted = Arc::downgrade(&self.reading.insert(Reading { played, answer: Arc::default() }).answer);
        let context = backend.command_sender.context.clone();
        backend.spawn(move |store| {
            let report = match crate::ui::background::guard(&context, || read(store, subject, game, &wanted)) {
                Ok(report) => report.map_err(|error| error.to_string()),
                Err(panic) => Err(panic.to_string()),
            };
            wanted.upgrade().inspect(|answer| drop(answer.set(report)));
            Ok(vec![])
        });
    }

    /// The player whose games are listed, or else the last one shown, or else the leader.
    pub fn show(&mut self, ui: &mut Ui, table: &Outline, filter: &mut GameFilter, shell: &mut Shell<'_>) {
        let last = self.subject.filter(|subject| subject.league == table.league.id && subject.seat < table.names.len());
        let mut seat = filter.player.or(last.map(|subject| subject.seat)).unwrap_or(table.standings[0].seat);
        let seats = table.standings.iter().map(|standing| standing.seat);
        if widgets::choose(ui, "Player", 240.0, &mut seat, seats, |&seat| table.names[seat].clone()) {
            *filter = GameFilter { player: Some(seat), ..GameFilter::default() };
        }
        self.keep_reading(table, seat, shell.backend);
        match self.latest.get() {
            None => drop(ui.weak("Reading its games…")),
            Some(Err(error)) => drop(ui.colored_label(theme::palette(ui).bad, wording::sentence(error))),
            Some(Ok(report)) if report.games_read == 0 => drop(ui.weak("It has not finished a game yet.")),
            Some(Ok(report)) => {
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    let is_wide = ui.available_width() > 1.8 * REPORT_WIDTH;
                    let layout = if is_wide { Layout::left_to_right(Align::Min) } else { Layout::top_down(Align::Min) };
                    ui.with_layout(layout, |ui| {
                        ui.vertical(|ui| {
                            ui.set_width(REPORT_WIDTH);
                            show_report(ui, report, table, seat, filter);
                        });
                        report.portrait.iter().for_each(|portrait| drop(ui.vertical(|ui| portrait.show(ui))));
                    });
                });
            }
        }
    }
}

fn show_report(ui: &mut Ui, report: &PlayerFigures, table: &Outline, seat: Seat, filter: &mut GameFilter) {
    let settings = &table.league.settings;
    let played = report.by_side.0.into_iter().sum::<Tally>().played();
    if report.games_read < played {
        let games = format!("{} of its {}", report.games_read, wording::counted(played, "game"));
        ui.weak(format!("The results count every game, and the rest the first {games}."));
    }
    let [mean, longest] =
        [report.total_ms / f64::from(report.turns.max(1)), report.longest_ms].map(wording::thinking_time);
    // Most imported games have no times.
    if report.longest_ms > 0.0 {
        ui.label(format!("Thinks {mean} a turn, and {longest} at most"));
    }
    let counted = table.standings.iter().filter(|row| !table.is_annulled(row));
    let mut met = counted
        .filter_map(|row| Some((row.seat, *report.by_opponent.get(row.seat)?)))
        .filter(|(_, tally)| tally.played() > 0);
    let grid = egui::Grid::new("results").striped(true).min_col_width(0.0).spacing([theme::GAP, 2.0]);
    grid.show(ui, |ui| {
        for title in ["", "Won", "Drawn", "Lost", "Score"] {
            ui.weak(title);
        }
        ui.end_row();
        for side in Side::BOTH {
            ui.label(format!(" As {}", settings.game.side_name(side)));
            show_tally(ui, report.by_side[side]);
        }
        for (opponent, tally) in met.by_ref().take(MOST_OPPONENTS) {
            let name = &table.names[opponent];
            let leads_to = GameFilter { player: Some(seat), opponent: Some(opponent), result: None };
            ui.allocate_ui(egui::vec2(NAME_WIDTH, theme::ROW_HEIGHT), |ui| {
                filter_cell(ui, format!("v {name}").into(), &format!("Games against {name}"), leads_to, filter);
            });
            show_tally(ui, tally);
        }
    });
    if met.next().is_some() {
        ui.weak(format!("These are its {MOST_OPPONENTS} best-placed opponents."));
    }
}

fn show_tally(ui: &mut Ui, tally: Tally) {
    for count in [tally.wins, tally.draws, tally.losses] {
        ui.label(wording::thousands(count));
    }
    if tally.played() > 0 {
        let score = 100.0 * tally.points(Points::default()) / f64::from(tally.played());
        ui.label(RichText::new(format!("{score:.0}%")).color(theme::palette(ui).accent));
    }
    ui.end_row();
}
