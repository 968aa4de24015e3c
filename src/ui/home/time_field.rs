//! A time control as a form holds it.

use eframe::egui::{DragValue, Ui};

use crate::players::TimeControl;
use crate::ui::widgets;

const SYNTAX: &str = "[moves/]seconds[+increment], or inf";
pub const OWN_SYNTAX: &str = "[moves/]seconds[+increment], inf, or a time for each move such as 500 ms";

/// One player's time, which is typed in a single field.
pub fn read_own_time(text: &str) -> anyhow::Result<TimeControl> {
    let ms = text.trim().strip_suffix("ms").and_then(|number| number.trim().parse().ok());
    Ok(match ms.filter(|ms| TimeControl::MOVE_TIME_RANGE.contains(ms)) {
        Some(ms) => TimeControl::PerMove { ms },
        None => text.parse()?,
    })
}

pub fn write_own_time(time: TimeControl) -> String {
    if let TimeControl::PerMove { ms } = time { format!("{ms} ms") } else { time.to_string() }
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    PerMove,
    Game,
    Unlimited,
}

/// It keeps the value of each kind, so that looking at another loses nothing.
pub struct TimeField {
    kind: Kind,
    move_ms: u64,
    /// As typed.
    clock: String,
}

impl TimeField {
    pub fn new(time: TimeControl) -> TimeField {
        let field = TimeField { kind: Kind::Unlimited, move_ms: 2000, clock: "10+0.1".into() };
        match time {
            TimeControl::PerMove { ms } => TimeField { kind: Kind::PerMove, move_ms: ms, ..field },
            TimeControl::Game { .. } => TimeField { kind: Kind::Game, clock: time.to_string(), ..field },
            TimeControl::Unlimited => field,
        }
    }

    pub fn value(&self) -> anyhow::Result<TimeControl> {
        Ok(match self.kind {
            Kind::PerMove => TimeControl::PerMove { ms: self.move_ms },
            Kind::Game => self.clock.parse()?,
            Kind::Unlimited => TimeControl::Unlimited,
        })
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let name = |kind: &Kind| match kind {
            Kind::PerMove => "For each move".into(),
            Kind::Game => "For the game".into(),
            Kind::Unlimited => "No limit".into(),
        };
        widgets::choose(
            ui,
            "Kind of time limit",
            140.0,
            &mut self.kind,
            [Kind::PerMove, Kind::Game, Kind::Unlimited],
            name,
        );
        match self.kind {
            Kind::PerMove => {
                ui.add(DragValue::new(&mut self.move_ms).range(TimeControl::MOVE_TIME_RANGE).speed(10).suffix(" ms"))
            }
            Kind::Game => widgets::text_field(ui, "Time control", 112.0, &mut self.clock).on_hover_text(SYNTAX),
            Kind::Unlimited => return,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_own_time_reads_back_as_written() {
        for text in ["70000 ms", "350+3.5", "inf"] {
            assert_eq!(write_own_time(read_own_time(text).unwrap()), text);
        }
        assert!(read_own_time("0 ms").is_err() && read_own_time("ms").is_err());
    }
}
