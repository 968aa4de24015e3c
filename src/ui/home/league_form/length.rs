//! How long the league will take.

use eframe::egui::{self, RichText, Ui};

use super::Proposal;
use crate::desk;
use crate::desk::estimate::{self, Estimate};
use crate::league::{Settings, time_for_people};
use crate::players::TimeControl;
use crate::runner::default_concurrency;
use crate::store::{self, Store};
use crate::ui::backend::Query;
use crate::ui::{Shell, theme, wording};

/// An error says why such a league would be refused.
type Answer = Result<Estimate, String>;

#[derive(Default)]
pub struct Length(Query<(Settings, Proposal), Answer>);

fn read(store: &Store, (settings, proposal): (Settings, Proposal)) -> store::Result<Answer> {
    match desk::league_of_picks(store, settings, proposal.entries) {
        Ok(league) => estimate::length(store, &league, proposal.games, default_concurrency()).map(Ok),
        Err(error) => Ok(Err(error.to_string())),
    }
}

fn words(answer: Option<&Answer>) -> (String, String) {
    let (headline, reason) = match answer {
        None => ("How long will it take?".into(), "Pick the players to see an estimate."),
        Some(Ok(Estimate::About(time))) => {
            (format!("About {}", wording::rough_duration(*time)), "Judged by the earlier games of these players.")
        }
        Some(Ok(Estimate::AtMost(time))) => (
            format!("At most {}", wording::rough_duration(*time)),
            "If new players use all their time, in games of the usual length. Most bots need far less.",
        ),
        Some(Ok(Estimate::Unknown)) => ("No estimate".into(), "A player has no clock and no earlier games."),
        Some(Err(why)) => return ("It cannot start like this".into(), wording::sentence(why)),
    };
    (headline, reason.into())
}

fn words_for_people(time: TimeControl) -> (String, String) {
    let reason = match time_for_people(time) == time {
        true => "People who play at this computer get this time too.",
        false => {
            "At this computer they get 15 minutes, and 10 seconds more for each move. \"Own time\" beside a name changes that."
        }
    };
    ("The people set the pace".into(), reason.into())
}

impl Length {
    pub fn show(&mut self, ui: &mut Ui, settings: &mut Settings, proposal: Option<&Proposal>, shell: &Shell<'_>) {
        let answer = proposal.and_then(|proposal| {
            // They make no difference to the length, and may be too many to copy in each frame.
            let openings = std::mem::take(&mut settings.openings);
            let asked = Settings { time: proposal.time, ..settings.clone() };
            settings.openings = openings;
            self.0.latest(shell.backend, (asked, proposal.clone()), read).map(|(_, answer)| answer)
        });
        let palette = theme::palette(ui);
        let colour = match answer.as_deref() {
            None => palette.muted,
            Some(Ok(_)) => palette.accent,
            Some(Err(_)) => palette.warning,
        };
        let (headline, reason) = match proposal.filter(|proposal| proposal.has_people()) {
            Some(proposal) if matches!(answer.as_deref(), Some(Ok(_))) => words_for_people(proposal.time),
            _ => words(answer.as_deref()),
        };
        egui::Frame::new().fill(palette.sunken).corner_radius(8).inner_margin(10).show(ui, |ui| {
            ui.take_available_width();
            // One height for all answers, so that nothing under it moves.
            ui.set_min_height(58.0);
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.label(RichText::new(headline).heading().color(colour));
            ui.label(RichText::new(reason).small().weak());
        });
    }
}
