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
        None => (say!("home-length-question").into(), say!("home-length-pick-players")),
        Some(Ok(Estimate::About(time))) => {
            (say!("home-length-about", time = wording::rough_duration(*time)), say!("home-length-about-reason"))
        }
        Some(Ok(Estimate::AtMost(time))) => {
            (say!("home-length-at-most", time = wording::rough_duration(*time)), say!("home-length-at-most-reason"))
        }
        Some(Ok(Estimate::Unknown)) => (say!("home-length-unknown").into(), say!("home-length-unknown-reason")),
        Some(Err(why)) => return (say!("home-length-refused").into(), wording::sentence(why)),
    };
    (headline, reason.into())
}

fn words_for_people(time: TimeControl) -> (String, String) {
    let reason = match time_for_people(time) == time {
        true => say!("home-length-people-same-time"),
        false => say!("home-length-people-more-time"),
    };
    (say!("home-length-people").into(), reason.into())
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
