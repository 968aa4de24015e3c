//! A night as the tab and the projector read it, and its state in words.

use std::time::Duration;

use eframe::egui::Context;

use crate::desk;
use crate::store::nights::{Night, NightEntrant, NightId, UploadState};
use crate::store::{self, LeagueRow, Store};
use crate::ui::wording;

/// With less than this left, the time counts down by the second.
const LAST_HOUR: u64 = 3600;

pub struct Overview {
    pub night: Night,
    pub entrants: Vec<NightEntrant>,
    pub league: Option<LeagueRow>,
}

#[derive(Clone, Copy)]
pub enum Readiness {
    NeedsApproval,
    UploadNeedsApproval,
    Broken,
    Checking,
    NoUpload,
    /// The league has not taken their bot.
    LeftOut,
    /// An older upload plays in place of the newest.
    ReadyWithOlder,
    Ready,
}

impl Readiness {
    pub fn of(entrant: &NightEntrant) -> Readiness {
        match entrant.newest.as_ref().map(|upload| upload.state) {
            _ if !entrant.is_approved => Readiness::NeedsApproval,
            _ if entrant.left_out.is_some() => Readiness::LeftOut,
            None => Readiness::NoUpload,
            Some(UploadState::Waiting) => Readiness::Checking,
            Some(UploadState::NeedsApproval) => Readiness::UploadNeedsApproval,
            Some(UploadState::Broken) if entrant.playing.is_some() => Readiness::ReadyWithOlder,
            Some(UploadState::Broken) => Readiness::Broken,
            Some(UploadState::Ready) => Readiness::Ready,
        }
    }

    pub fn title(self) -> &'static str {
        match self {
            Readiness::NeedsApproval | Readiness::UploadNeedsApproval => say!("night-state-needs-approval"),
            Readiness::Broken => say!("night-state-broken"),
            Readiness::Checking => say!("night-state-checking"),
            Readiness::NoUpload => say!("night-state-no-bot"),
            Readiness::LeftOut => say!("night-state-left-out"),
            Readiness::ReadyWithOlder => say!("night-state-older-plays"),
            Readiness::Ready => say!("night-state-ready"),
        }
    }
}

pub fn can_play(entrant: &NightEntrant) -> bool {
    entrant.is_approved && entrant.playing.is_some()
}

impl Overview {
    pub fn read(store: &Store, id: NightId) -> store::Result<Overview> {
        store.snapshot(|| {
            let night = store.night(id)?;
            let league = night.league.map(|league| store.league_row(league)).transpose()?;
            Ok(Overview { entrants: store.night_entrants(id)?, league, night })
        })
    }

    pub fn head_count(&self) -> String {
        let ready = self.entrants.iter().filter(|entrant| can_play(entrant)).count();
        match self.entrants.len() {
            0 => say!("night-nobody-joined").into(),
            count => say!("night-head-count", count, ready),
        }
    }

    /// Asks for a frame for when its words change.
    pub fn entry_time(&self, context: &Context) -> String {
        if !desk::night::is_open(&self.night) {
            return say!("night-entries-closed").into();
        }
        let Some(deadline) = self.night.rules.deadline else { return say!("night-entries-open").into() };
        let left = deadline.saturating_sub(jiff::Timestamp::now().as_second()).max(0).unsigned_abs();
        context.request_repaint_after(Duration::from_secs(if left <= LAST_HOUR { 1 } else { left % 60 + 1 }));
        time_left(left, deadline)
    }
}

fn time_left(seconds: u64, deadline: i64) -> String {
    match seconds {
        ..LAST_HOUR => say!("night-entries-close-soon", clock = format!("{}:{:02}", seconds / 60, seconds % 60)),
        LAST_HOUR..86_400 => say!("night-entries-close-in-hours", hours = seconds / 3600, minutes = seconds / 60 % 60),
        _ => say!("night-entries-close-on", date = wording::date(deadline)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_hour_counts_down_by_the_second() {
        assert_eq!(time_left(3599, 0), "Entries close in 59:59");
        assert_eq!(time_left(7, 0), "Entries close in 0:07");
        assert_eq!(time_left(7500, 0), "Entries close in 2 h 5 min");
        assert!(time_left(86_400, 1_800_000_000).contains("Jan 2027"));
    }
}
