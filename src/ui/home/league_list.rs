//! Running and recent leagues, and the clubs that play seasons.

use eframe::egui::{self, Label, RichText, Ui};

use crate::competition::Standing;
use crate::store::{self, ClubId, LeagueId, LeagueRow, Outline, Store};
use crate::ui::backend::Query;
use crate::ui::command::Change;
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme, wording};

/// The Rankings tab lists the older ones.
const RECENT: u32 = 20;
const LEADERS: usize = 3;

#[derive(Default)]
pub struct LeagueList {
    /// By the leagues that are being played.
    recent: Query<Vec<LeagueId>, Recent>,
    /// Only read while its group is open.
    practice: Query<(), Vec<Outline>>,
}

struct Recent {
    /// The running ones first, however old they are.
    leagues: Vec<Outline>,
    clubs: Vec<(ClubId, String)>,
    has_practice: bool,
}

fn outlines(store: &Store, leagues: Vec<LeagueRow>) -> store::Result<Vec<Outline>> {
    leagues.iter().map(|league| store.outline(league.id)).collect()
}

fn read_recent(store: &Store, running: Vec<LeagueId>) -> store::Result<Recent> {
    store.snapshot(|| {
        // A run that names no readable league says so itself.
        let rows = running.iter().rev().filter_map(|&id| store.league_row(id).ok());
        let mut leagues: Vec<LeagueRow> = rows.filter(|league| !league.is_practice).collect();
        leagues.extend(store.played_leagues(RECENT)?.into_iter().filter(|league| !running.contains(&league.id)));
        let has_practice = !store.practice_leagues(1)?.is_empty();
        Ok(Recent { leagues: outlines(store, leagues)?, clubs: store.clubs()?, has_practice })
    })
}

fn read_practice(store: &Store, (): ()) -> store::Result<Vec<Outline>> {
    store.snapshot(|| outlines(store, store.practice_leagues(RECENT)?))
}

impl LeagueList {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let running: Vec<LeagueId> = shell.runs.iter().map(|(id, _)| id).collect();
        let Some((known, recent)) = self.recent.latest(shell.backend, running.clone(), read_recent) else { return };
        ui.heading(say!("home-leagues"));
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.scope(|ui| show_clubs(ui, &recent.clubs, shell));
            show_leagues(ui, &recent.leagues, shell);
            if recent.has_practice {
                egui::CollapsingHeader::new(say!("home-practice")).show_unindented(ui, |ui| {
                    let practice = self.practice.get(shell.backend, (), read_practice);
                    show_leagues(ui, &practice.unwrap_or_default(), shell);
                });
            }
            // A league that has just begun may not have been read yet.
            if recent.leagues.is_empty() && running.iter().all(|id| known.contains(id)) {
                let advice = say!("home-no-leagues-advice");
                widgets::empty_state(ui, say!("home-no-leagues"), advice, None);
            }
        });
    }
}

fn show_clubs(ui: &mut Ui, clubs: &[(ClubId, String)], shell: &mut Shell<'_>) {
    if clubs.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.weak(say!("home-seasons"));
        for (id, _) in clubs.iter().filter(|(_, name)| ui.button(name).clicked()) {
            shell.ask(Command::Compete(Change::ShowClub(*id)));
        }
    });
}

fn show_leagues(ui: &mut Ui, leagues: &[Outline], shell: &mut Shell<'_>) {
    for table in leagues {
        ui.push_id(table.league.id, |ui| {
            let palette = theme::palette(ui);
            let is_running = shell.runs.get(table.league.id).is_some();
            let edge = egui::Stroke::new(1.0, if is_running { palette.accent } else { palette.line });
            egui::Frame::new().stroke(edge).corner_radius(8).inner_margin(10).show(ui, |ui| {
                ui.take_available_width();
                show_league(ui, table, shell);
            });
        });
    }
}

fn show_league(ui: &mut Ui, table: &Outline, shell: &mut Shell<'_>) {
    let league = &table.league;
    ui.spacing_mut().item_spacing.y = 5.0;
    // In a scope, so that what comes and goes here leaves the buttons their ids.
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let status = league_controls::status(league, shell);
        let name = Label::new(RichText::new(&league.settings.name).size(theme::NAME_SIZE)).wrap();
        widgets::split_row(ui, &mut (), |ui, ()| drop(ui.label(status)), |ui, ()| drop(ui.add(name)));
        let players = say!("count-players", count = league.players);
        let facts = [league.settings.game.title(), league.format_title(), &players, &wording::date(league.created)];
        ui.label(RichText::new(facts.join(" · ")).small().weak());
        if !league.is_finished() && !league.is_open_ended() {
            widgets::progress_bar(ui, ui.available_width(), league.played, league.planned);
        }
        if let Some(crowding) = shell.runs.get(league.id).and_then(|run| run.progress().crowding) {
            ui.label(RichText::new(crowding.warning()).small().color(theme::palette(ui).warning));
        }
        if league.played > 0 {
            ui.horizontal_wrapped(|ui| show_leaders(ui, table));
        }
    });
    ui.horizontal(|ui| show_buttons(ui, league, shell));
}

fn show_leaders(ui: &mut Ui, table: &Outline) {
    let palette = theme::palette(ui);
    ui.spacing_mut().item_spacing.x = 20.0;
    for Standing { rank, seat, points, .. } in table.standings.iter().filter(|row| !row.has_withdrawn).take(LEADERS) {
        let text = format!("{rank}. {} ({})", table.names[*seat], wording::points(*points));
        ui.colored_label(if *rank == 1 { palette.accent } else { palette.text }, text);
    }
}

fn show_buttons(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    if ui.button(say!("home-league-table")).clicked() {
        shell.ask(Command::ShowTable(league.id));
    }
    if league.played == 0 && shell.runs.get(league.id).is_none() {
        // Or "Watch" would take the next button's id when it appears, and with it a click meant for that.
        ui.skip_ahead_auto_ids(1);
    } else if ui.button(say!("home-league-watch")).clicked() {
        shell.ask(Command::Watch(league.id));
    }
    league_controls::projector_button(ui, league, shell);
    league_controls::room_button(ui, league, shell);
    ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| league_controls::buttons(ui, league, shell));
}
