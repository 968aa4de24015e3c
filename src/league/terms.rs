use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Settings, time_for_people};
use crate::players::{Limits, Program, TimeControl, script};
use crate::referee::OwnBook;

/// Where one player's limits differ from its league's. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Terms {
    pub time: Option<TimeControl>,
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub margin_ms: Option<u64>,
    pub ponder: Option<bool>,
    pub sandbox: Option<bool>,
    pub book: Option<OwnBook>,
    pub author: Option<String>,
}

impl Terms {
    pub fn limits(&self, settings: &Settings, program: &Program) -> Limits {
        if program.is_person() {
            return Limits { time: self.time.unwrap_or(time_for_people(settings.time)), ..Limits::default() };
        }
        // The league's margin covers an engine's pipes and its answer to `stop`. A script's contract has none.
        let is_engine = program.engine().is_some();
        let time = match self.time.unwrap_or(settings.time) {
            TimeControl::Unlimited if !is_engine => TimeControl::PerMove { ms: script::UNTIMED_LIMIT_MS },
            time => time,
        };
        Limits {
            time,
            move_cap: settings.max_move_time_ms.map(Duration::from_millis),
            memory: settings.memory_mb.filter(|_| is_engine).map(|megabytes| u64::from(megabytes) << 20),
            depth: self.depth.or(settings.depth),
            nodes: self.nodes.or(settings.nodes),
            margin: Duration::from_millis(self.margin_ms.unwrap_or(if is_engine { settings.margin_ms } else { 0 })),
            ponder: is_engine && self.ponder.unwrap_or(settings.ponder),
            sandbox: program.standalone().is_some_and(|program| program.upload.is_some())
                || self.sandbox.or(settings.sandbox).unwrap_or(program.standalone().is_some()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::script::Script;

    #[test]
    fn a_script_has_a_limit_even_in_a_league_without_a_clock() {
        let settings =
            Settings { time: TimeControl::Unlimited, ponder: true, ..Settings::new("", crate::games::ALL[0]) };
        let limits = Terms::default().limits(&settings, &Program::Script(Script::new("")));
        assert_eq!(limits, Limits { time: TimeControl::PerMove { ms: 60_000 }, ..Limits::default() });
    }
}
