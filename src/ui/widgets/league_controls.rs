//! A league's state and its buttons, the same on every tab.

use eframe::egui::Ui;

use crate::runner::Progress;
use crate::store::LeagueRow;
use crate::ui::night::commands::NightCommand;
use crate::ui::people::commands::PeopleCommand;
use crate::ui::{Command, Shell, wording};
use crate::words::people;

/// A ladder that is stopped between two batches has no game left, and still waits for Resume.
fn is_halted_ladder(league: &LeagueRow, shell: &Shell<'_>) -> bool {
    league.settings.is_ladder && shell.runs.halt(league.id).is_some()
}

pub fn status(league: &LeagueRow, shell: &Shell<'_>) -> String {
    let played = league.played;
    let planned = league.planned;
    match shell.runs.get(league.id) {
        None if is_halted_ladder(league, shell) => say!("widget-league-stopped-after", played),
        _ if league.settings.is_ladder && league.is_finished() => say!("widget-league-up-to-date", played),
        _ if league.is_finished() => say!("widget-league-finished", played),
        None if league.waits_for_people => people::awaited(league.awaited),
        None => say!("widget-league-stopped-at", played, planned),
        Some(run) if run.is_stopping() => say!("widget-league-stopping").into(),
        Some(run) if run.is_paused() => say!("widget-league-paused-at", played, planned),
        Some(_) if league.is_open_ended() => say!("widget-league-until-clear", played),
        Some(run) => match run.progress() {
            Progress { time_left: Some(time), .. } => {
                say!("widget-league-running", played, planned, time_left = wording::time_left(time))
            }
            _ => say!("widget-league-played", played, planned),
        },
    }
}

pub fn projector_button(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    if ui.button(say!("widget-league-projector")).on_hover_text(say!("widget-league-projector-hint")).clicked() {
        shell.ask(match league.settings.is_ladder {
            true => NightCommand::ProjectLadder(league.id).into(),
            false => Command::Project(league.id),
        });
    }
}

pub fn room_button(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let hint = say!("widget-league-room-hint");
    if ui.button(say!("widget-league-room")).on_hover_text(hint).clicked() {
        shell.ask(NightCommand::OpenLeague(league.id).into());
    }
}

/// Pause, stop or resume, whichever apply.
pub fn buttons(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let id = league.id;
    let mut offers = match shell.runs.get(id) {
        _ if league.is_finished() && !is_halted_ladder(league, shell) => vec![],
        None if league.waits_for_people => vec![],
        None => vec![(say!("widget-league-resume"), say!("widget-league-resume-missing-hint"), Command::Resume(id))],
        Some(run) if run.is_stopping() => vec![],
        Some(run) => vec![
            match run.is_paused() {
                true => (say!("widget-league-resume"), say!("widget-league-resume-held-hint"), Command::Resume(id)),
                false => (say!("widget-league-pause"), say!("widget-league-pause-hint"), Command::SetPaused(id, true)),
            },
            (say!("widget-league-stop"), say!("widget-league-stop-hint"), Command::Stop(id)),
        ],
    };
    if league.awaited > 0 {
        offers.push((
            say!("widget-league-enter-results"),
            say!("widget-league-enter-results-hint"),
            Command::People(PeopleCommand::ShowPairings(id)),
        ));
    }
    if ui.layout().prefer_right_to_left() {
        offers.reverse();
    }
    for (label, hint, command) in offers {
        if ui.button(label).on_hover_text(hint).clicked() {
            shell.ask(command);
        }
    }
}
