//! Running and recent leagues.

use eframe::egui::{self, RichText, Ui};

use crate::store::{self, LeagueRow, Outline, Store};
use crate::ui::backend::Query;
use crate::ui::widgets::{self, league_controls};
use crate::ui::{Command, Shell, theme, wording};

/// The Rankings tab lists the older ones.
const RECENT: u32 = 20;

#[derive(Default)]
pub struct LeagueList {
    recent: Query<(), Recent>,
    /// Only read while its group is open.
    practice: Query<(), Vec<Outline>>,
}

struct Recent {
    leagues: Vec<Outline>,
    has_practice: bool,
}

fn outlines(store: &Store, leagues: Vec<LeagueRow>) -> store::Result<Vec<Outline>> {
    leagues.iter().map(|league| store.outline(league.id)).collect()
}

fn read_recent(store: &Store, (): ()) -> store::Result<Recent> {
    store.snapshot(|| {
        let leagues = outlines(store, store.listed_leagues(RECENT)?)?;
        Ok(Recent { leagues, has_practice: !store.practice_leagues(1)?.is_empty() })
    })
}

fn read_practice(store: &Store, (): ()) -> store::Result<Vec<Outline>> {
    store.snapshot(|| outlines(store, store.practice_leagues(RECENT)?))
}

impl LeagueList {
    pub fn show(&mut self, ui: &mut Ui, shell: &mut Shell<'_>) {
        let Some(recent) = self.recent.get(shell.backend, (), read_recent) else { return };
        ui.heading("Leagues");
        egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            if recent.has_practice {
                ui.push_id("practice", |ui| {
                    ui.collapsing("Practice", |ui| {
                        let practice = self.practice.get(shell.backend, (), read_practice);
                        show_leagues(ui, &practice.unwrap_or_default(), shell);
                    })
                });
            }
            if recent.leagues.is_empty() {
                let advice = "Play the demo or set up your own. Every game is kept here.";
                widgets::empty_state(ui, "No leagues yet", advice, None);
            }
            show_leagues(ui, &recent.leagues, shell);
        });
    }
}

fn show_leagues(ui: &mut Ui, leagues: &[Outline], shell: &mut Shell<'_>) {
    for table in leagues {
        ui.separator();
        ui.push_id(table.league.id, |ui| show_league(ui, table, shell));
    }
}

fn show_league(ui: &mut Ui, table: &Outline, shell: &mut Shell<'_>) {
    let league = &table.league;
    let settings = &table.league.settings;
    let buttons = |ui: &mut Ui, shell: &mut &mut Shell<'_>| {
        if ui.button("Table").clicked() {
            shell.ask(Command::ShowTable(league.id));
        }
        if league.played == 0 && shell.runs.get(league.id).is_none() {
            // Or "Watch" would take the next button's id when it appears, and with it a click meant for that.
            ui.skip_ahead_auto_ids(1);
        } else if ui.button("Watch").clicked() {
            shell.ask(Command::Watch(league.id));
        }
        if !league.is_imported {
            league_controls::projector_button(ui, league, shell);
        }
        league_controls::buttons(ui, league, shell);
    };
    widgets::split_row(ui, &mut &mut *shell, buttons, |ui, _| {
        drop(widgets::cut_label(ui, RichText::new(&settings.name).size(18.0)))
    });
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 18.0;
        let players = wording::counted(league.players, "player");
        let facts =
            format!("{} · {} · {players} · {}", settings.game.title(), league.format(), wording::date(league.created));
        let status = league_controls::status(league, shell);
        widgets::split_row(
            ui,
            &mut (),
            |ui, ()| drop(ui.weak(status)),
            |ui, ()| drop(widgets::cut_label(ui, RichText::new(facts).weak())),
        );
    });
    if !league.is_finished() {
        widgets::progress_bar(ui, ui.available_width(), league.played, league.planned);
    }
    if let Some(crowding) = shell.runs.get(league.id).and_then(|run| run.progress().crowding) {
        ui.label(RichText::new(crowding.warning()).small().color(theme::palette(ui).warning));
    }
    if league.played > 0 {
        let place = |row: &crate::competition::Standing| {
            format!("{}. {} ({})", row.rank, table.names[row.seat], wording::points(row.points))
        };
        let podium: Vec<String> = table.standings.iter().take(3).map(place).collect();
        widgets::cut_label(ui, RichText::new(podium.join("     ")).color(theme::palette(ui).accent));
    }
}
