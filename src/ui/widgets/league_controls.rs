//! A league's state and its buttons, the same on every tab.

use eframe::egui::Ui;

use crate::runner::Progress;
use crate::store::LeagueRow;
use crate::ui::{Command, Shell, wording};

pub fn status(league: &LeagueRow, shell: &Shell<'_>) -> String {
    let games = format!("{} of {}", wording::thousands(league.played), wording::counted(league.planned, "game"));
    match shell.runs.get(league.id) {
        _ if league.is_finished() => format!("Finished, {}", wording::counted(league.played, "game")),
        None => format!("Stopped at {games}"),
        Some(run) if run.is_stopping() => "Stopping after the running games".into(),
        Some(run) if run.is_paused() => format!("Paused at {games}"),
        Some(_) if league.is_open_ended() => format!("{}, until it is clear", wording::counted(league.played, "game")),
        Some(run) => match run.progress() {
            Progress { time_left: Some(time), .. } => format!("{games}, {}", wording::time_left(time)),
            _ => games,
        },
    }
}

pub fn projector_button(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    if ui.button("Projector").on_hover_text("Show the league to a room, from where it left off").clicked() {
        shell.ask(Command::Project(league.id));
    }
}

/// Pause, stop or resume, whichever apply.
pub fn buttons(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let id = league.id;
    let mut offers = match shell.runs.get(id) {
        _ if league.is_finished() => vec![],
        None => vec![("Resume", "Play the games that are missing", Command::Resume(id))],
        Some(run) if run.is_stopping() => vec![],
        Some(run) => vec![
            match run.is_paused() {
                true => ("Resume", "Go on with the games that are held", Command::Resume(id)),
                false => ("Pause", "Hold each game before its next turn", Command::SetPaused(id, true)),
            },
            ("Stop", "Let the running games end, and start no more", Command::Stop(id)),
        ],
    };
    if ui.layout().prefer_right_to_left() {
        offers.reverse();
    }
    for (label, hint, command) in offers {
        if ui.button(label).on_hover_text(hint).clicked() {
            shell.ask(command);
        }
    }
}
