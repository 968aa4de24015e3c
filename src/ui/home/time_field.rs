//! A time control as a form holds it.

use eframe::egui::{DragValue, Ui};

use super::fields;
use crate::players::TimeControl;
use crate::ui::widgets;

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

fn exact_duration(ms: u64) -> String {
    match ms {
        120_000.. if ms.is_multiple_of(60_000) => say!("home-time-minutes", count = ms / 60_000),
        _ => say!("home-time-seconds", count = ms as f64 / 1000.0),
    }
}

fn explanation(time: TimeControl) -> String {
    let (moves, base, increment) = match time {
        TimeControl::PerMove { ms } => return say!("home-time-each-move", time = exact_duration(ms)),
        TimeControl::Unlimited => return say!("home-time-needs-limit").into(),
        TimeControl::Game { moves, base_ms, increment_ms } => {
            (moves, exact_duration(base_ms), (increment_ms > 0).then(|| exact_duration(increment_ms)))
        }
    };
    match (moves, increment) {
        (None, None) => say!("home-time-whole-game", base),
        (None, Some(increment)) => say!("home-time-with-increment", base, increment),
        (Some(moves), None) => say!("home-time-periods", base, moves),
        (Some(moves), Some(increment)) => {
            say!("home-time-periods-with-increment", base, moves, increment)
        }
    }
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

    /// As a field of its own, with its meaning in words.
    pub fn show_explained(&mut self, ui: &mut Ui) {
        fields::field(ui, say!("home-time"), |ui| self.show(ui));
        fields::note(ui, self.value().map_or_else(|_| say!("home-time-write-syntax").into(), explanation));
    }

    pub fn show(&mut self, ui: &mut Ui) {
        let name = |kind: &Kind| match kind {
            Kind::PerMove => say!("home-time-per-move").into(),
            Kind::Game => say!("home-time-per-game").into(),
            Kind::Unlimited => say!("home-time-unlimited").into(),
        };
        widgets::choose(
            ui,
            say!("home-time-kind"),
            140.0,
            &mut self.kind,
            [Kind::PerMove, Kind::Game, Kind::Unlimited],
            name,
        );
        match self.kind {
            Kind::PerMove => ui.add(
                DragValue::new(&mut self.move_ms)
                    .range(TimeControl::MOVE_TIME_RANGE)
                    .speed(10)
                    .suffix(say!("home-unit-ms")),
            ),
            Kind::Game => widgets::text_field(ui, say!("home-time-control"), 112.0, &mut self.clock)
                .on_hover_text(say!("home-time-syntax")),
            Kind::Unlimited => return,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_explained_in_words() {
        let words = |clock: &str| explanation(clock.parse().unwrap());
        assert_eq!(words("10:00+3"), "Each player has 10 minutes, and gets 3 seconds more with each move.");
        assert_eq!(words("40/2:30"), "Each player gets 150 seconds for every 40 moves.");
    }

    #[test]
    fn a_players_own_time_reads_back_as_written() {
        for text in ["70000 ms", "350+3.5", "inf"] {
            assert_eq!(write_own_time(read_own_time(text).unwrap()), text);
        }
        assert!(read_own_time("0 ms").is_err() && read_own_time("ms").is_err());
    }
}
