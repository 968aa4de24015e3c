//! What a club night adds to a league's settings, and its limits.

mod deadline;

use std::path::PathBuf;

pub use deadline::{DeadlineError, read_deadline};
use serde::{Deserialize, Serialize};

use super::{Entrant, League, LeagueError, Settings, name_key};
use crate::competition::Format;
use crate::players::Program;
use crate::players::script::Script;

pub const MOST_ENTRANTS: usize = 200;
/// Of one entrant's uploads that have not been checked yet.
pub const MOST_WAITING: u32 = 3;
/// For one entrant.
pub const MOST_UPLOADS: u32 = 200;
/// For one entrant's uploads, with what was built from them.
pub const MOST_BYTES_EACH: u64 = 100 << 20;
pub const MOST_BYTES_IN_ALL: u64 = 2 << 30;
pub const LONGEST_WELCOME: usize = 4000;
pub const MOST_PRIZES: usize = 50;
pub const LONGEST_PRIZE: usize = 200;
pub const CODE_LENGTHS: std::ops::RangeInclusive<usize> = 4..=20;

/// This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NightRules {
    pub welcome: String,
    /// Seconds since 1970.
    pub deadline: Option<i64>,
    pub takes_entries: bool,
    /// Whether an entrant plays only once the organizer has approved it.
    pub needs_approval: bool,
    pub has_ladder: bool,
    /// Whether spectators see a game only after the projector has shown it.
    pub has_suspense: bool,
    /// From the first place on.
    pub prizes: Vec<String>,
    /// Each item in it is an entrant's upload.
    pub folder: Option<PathBuf>,
}

impl Default for NightRules {
    fn default() -> NightRules {
        NightRules {
            welcome: String::new(),
            deadline: None,
            takes_entries: true,
            needs_approval: false,
            has_ladder: false,
            has_suspense: false,
            prizes: Vec::new(),
            folder: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    LongWelcome,
    ManyPrizes,
    LongPrize,
    Code,
}

impl std::error::Error for RulesError {}

impl NightRules {
    pub fn is_open_at(&self, now: i64) -> bool {
        self.takes_entries && self.deadline.is_none_or(|deadline| now < deadline)
    }

    pub fn check(&self) -> Result<(), RulesError> {
        if self.welcome.chars().count() > LONGEST_WELCOME {
            Err(RulesError::LongWelcome)
        } else if self.prizes.len() > MOST_PRIZES {
            Err(RulesError::ManyPrizes)
        } else if self.prizes.iter().any(|prize| prize.chars().count() > LONGEST_PRIZE) {
            Err(RulesError::LongPrize)
        } else {
            Ok(())
        }
    }
}

/// What `[host]` in a league file says. This is a stored format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct HostTable {
    pub rules: NightRules,
    pub code: Option<String>,
    /// "20:30" means another moment on each day, and is still the same line.
    pub written_deadline: Option<String>,
}

impl HostTable {
    /// The `present` rules with what has changed in the file since it said `earlier`. What the organizer has changed
    /// by hand so outlasts a restart.
    pub fn changes_to(&self, present: &NightRules, earlier: &HostTable) -> NightRules {
        fn pick<T: PartialEq + Clone>(rules: [&NightRules; 3], part: impl Fn(&NightRules) -> &T) -> T {
            let [new, old, present] = rules.map(part);
            if new == old { present.clone() } else { new.clone() }
        }
        let all = [&self.rules, &earlier.rules, present];
        let keeps_deadline = self.written_deadline == earlier.written_deadline;
        NightRules {
            welcome: pick(all, |rules| &rules.welcome),
            deadline: if keeps_deadline { present.deadline } else { self.rules.deadline },
            takes_entries: pick(all, |rules| &rules.takes_entries),
            needs_approval: pick(all, |rules| &rules.needs_approval),
            has_ladder: pick(all, |rules| &rules.has_ladder),
            has_suspense: pick(all, |rules| &rules.has_suspense),
            prizes: pick(all, |rules| &rules.prizes),
            folder: pick(all, |rules| &rules.folder),
        }
    }
}

/// All that a file says of a night.
#[derive(Clone, Debug, PartialEq)]
pub struct NightPlan {
    pub settings: Settings,
    /// The organizer's own. They may be too few for a league.
    pub players: Vec<Entrant>,
    pub host: HostTable,
}

/// Why the league has not taken an entry that is ready. This is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum LeftOut {
    BracketDrawn,
    LastRoundDrawn,
    Withdrawn,
    /// In the league's own words.
    Refused(String),
}

/// Equal for codes that differ only in letter case, spaces and dashes.
pub fn code_key(code: &str) -> String {
    name_key(code).chars().filter(|letter| letter.is_alphanumeric()).collect()
}

/// Returns the code as it is shown.
pub fn valid_code(code: &str) -> Result<String, RulesError> {
    let is_plain = code.chars().all(|letter| letter.is_alphanumeric() || letter == ' ' || letter == '-');
    let fits = CODE_LENGTHS.contains(&code_key(code).chars().count());
    let shown = code.split_whitespace().collect::<Vec<_>>().join(" ").to_uppercase();
    if is_plain && fits { Ok(shown) } else { Err(RulesError::Code) }
}

pub fn fewest_players(settings: &Settings) -> usize {
    if settings.format == Format::Gauntlet { settings.seeds.max(1) as usize + 1 } else { 2 }
}

/// That these settings and players will make a league, once enough entrants have come.
pub fn check_players(settings: &Settings, players: &[Entrant]) -> Result<(), LeagueError> {
    let to_come = (players.len()..fewest_players(settings))
        .map(|seat| Entrant::new(format!("(free seat {seat})"), Program::Script(Script::new(""))));
    League::new(settings.clone(), players.iter().cloned().chain(to_come).collect()).map(drop)
}
