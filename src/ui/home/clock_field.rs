//! The clock of a casual game.

use eframe::egui::{DragValue, Ui};

use super::fields;
use crate::players::TimeControl;

/// Minutes for the game, and seconds more for each move.
type Pace = (u64, u64);

const USUAL: [Pace; 5] = [(3, 2), (5, 0), (10, 5), (15, 10), (30, 0)];

#[derive(Clone, Copy, Default, PartialEq)]
enum Choice {
    #[default]
    None,
    Usual(Pace),
    Own,
}

pub struct ClockField {
    choice: Choice,
    own: Pace,
}

impl Default for ClockField {
    fn default() -> Self {
        ClockField { choice: Choice::None, own: (20, 5) }
    }
}

fn title(choice: &Choice) -> String {
    match choice {
        Choice::None => say!("home-clock-none").into(),
        Choice::Usual((minutes, 0)) => say!("home-time-minutes", count = minutes),
        Choice::Usual((minutes, seconds)) => say!("home-clock-with-increment", minutes, seconds),
        Choice::Own => say!("home-clock-own").into(),
    }
}

impl ClockField {
    pub fn value(&self) -> Option<TimeControl> {
        let (minutes, seconds) = match self.choice {
            Choice::None => return None,
            Choice::Usual(pace) => pace,
            Choice::Own => self.own,
        };
        Some(TimeControl::Game { moves: None, base_ms: minutes * 60_000, increment_ms: seconds * 1000 })
    }

    pub fn show_list(&mut self, ui: &mut Ui) {
        let choices = [Choice::None].into_iter().chain(USUAL.map(Choice::Usual)).chain([Choice::Own]);
        fields::choice(ui, say!("home-clock"), &mut self.choice, choices, title);
    }

    /// Nothing, unless the user has chosen their own.
    pub fn show_numbers(&mut self, ui: &mut Ui) {
        if self.choice != Choice::Own {
            return;
        }
        ui.horizontal(|ui| {
            let (minutes, seconds) = &mut self.own;
            for (label, number, range) in
                [(say!("home-clock-minutes-each"), minutes, 1..=600), (say!("home-clock-increment"), seconds, 0..=600)]
            {
                let label = ui.weak(label).id;
                ui.add(DragValue::new(number).range::<u64>(range).speed(0.1)).labelled_by(label);
            }
        });
    }
}
