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
    let games = format!("{} of {}", wording::thousands(league.played), wording::counted(league.planned, "game"));
    match shell.runs.get(league.id) {
        None if is_halted_ladder(league, shell) => format!("Stopped after {}", wording::counted(league.played, "game")),
        _ if league.settings.is_ladder && league.is_finished() => {
            format!("Up to date, {}", wording::counted(league.played, "game"))
        }
        _ if league.is_finished() => format!("Finished, {}", wording::counted(league.played, "game")),
        None if league.waits_for_people => people::awaited(league.awaited),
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
        shell.ask(match league.settings.is_ladder {
            true => NightCommand::ProjectLadder(league.id).into(),
            false => Command::Project(league.id),
        });
    }
}

pub fn room_button(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let hint = "Let phones and laptops on this network follow the league";
    if ui.button("Open to the room").on_hover_text(hint).clicked() {
        shell.ask(NightCommand::OpenLeague(league.id).into());
    }
}

/// Pause, stop or resume, whichever apply.
pub fn buttons(ui: &mut Ui, league: &LeagueRow, shell: &mut Shell<'_>) {
    let id = league.id;
    let mut offers = match shell.runs.get(id) {
        _ if league.is_finished() && !is_halted_ladder(league, shell) => vec![],
        None if league.waits_for_people => vec![],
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
    if league.awaited > 0 {
        offers.push(("Enter results", "Open the pairings", Command::People(PeopleCommand::ShowPairings(id))));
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
