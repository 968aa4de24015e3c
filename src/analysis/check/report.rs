//! What `check` found. These types are a stored format: add variants, and change none.

use serde::{Deserialize, Serialize};

use crate::games::{Game, GameCause, Protocol, Side};
use crate::league::SlowedBot;
use crate::players::script::{Frame, Lint, LintFinding, NoNode, Runtime, Script, Severity};
use crate::players::{ArenaFault, FaultCause};
use crate::referee::{Explanation, Forfeit};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct CheckReport {
    pub findings: Vec<Finding>,
    /// What ran a script in its last trial game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub runtime: Option<Runtime>,
}

impl CheckReport {
    pub fn worst(&self) -> Severity {
        self.findings.iter().map(|finding| finding.severity).min().unwrap_or(Severity::Passed)
    }

    /// The first of the worst findings, unless all is well.
    pub fn objection(&self) -> Option<&Finding> {
        self.findings.iter().find(|finding| finding.severity == self.worst() && finding.severity != Severity::Passed)
    }

    pub(super) fn add(&mut self, severity: Severity, line: Option<u32>, message: Observation) {
        self.findings.push(Finding { line, ..Finding::new(severity, message) });
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Finding {
    pub severity: Severity,
    pub line: Option<u32>,
    pub message: Observation,
    /// Of the line, in a bot that was built from its files.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The calls that led to a forfeit, the innermost first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stack: Vec<Frame>,
}

impl Finding {
    pub fn new(severity: Severity, message: Observation) -> Finding {
        Finding { severity, line: None, message, file: None, stack: Vec::new() }
    }

    /// At the author's own file and line.
    pub fn of_lint(LintFinding { severity, line, message }: LintFinding, script: &Script) -> Finding {
        let (file, line) = line.and_then(|line| script.place_of(line)).unzip();
        Finding { file: file.flatten(), line, ..Finding::new(severity, Observation::Lint(message)) }
    }

    pub fn of_forfeit(forfeit: &Forfeit, message: Observation) -> Finding {
        let file = forfeit.stack.first().and_then(|frame| frame.file.clone());
        Finding { line: forfeit.line, file, stack: forfeit.stack.clone(), ..Finding::new(Severity::Fault, message) }
    }
}

/// A `console` is the last lines between the arena and an engine.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Observation {
    Lint(Lint),
    NestedTooDeeply,
    SourceIsSound,
    GaveInstance,
    HeavyButPinned,
    HeavyUnderNode,
    HeavyWithoutArena,
    Slowed(SlowedBot),
    /// A fault that QuickJS may have caused.
    WhileSlowed {
        fault: Box<Observation>,
        cause: NoNode,
    },

    Greeted {
        protocol: Protocol,
        name: Option<String>,
        options: usize,
    },
    DoesNotStart {
        protocol: Protocol,
        why: Shortcoming,
        console: Vec<String>,
    },
    Quits,
    DoesNotQuit,
    Passed(EngineTest),
    Failed {
        test: EngineTest,
        why: Shortcoming,
        console: Vec<String>,
    },

    /// With the English title of the game.
    TakesNoOneshot(String),
    SolvedTask {
        task: GameCause,
        action: String,
        ms: f64,
    },
    FailedTask {
        task: GameCause,
        explanation: Explanation,
        given: Option<String>,
        log: Vec<String>,
    },

    PlayedTrial {
        role: TrialRole,
        turns: usize,
        slowest_ms: f64,
    },
    ForfeitedTrial {
        role: TrialRole,
        explanation: Explanation,
        console: Vec<String>,
    },
    CloseToLimit {
        ms: u64,
    },

    /// As format 1 stored it. It is shown as it is.
    #[serde(untagged)]
    Sentence(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialRole {
    #[serde(deserialize_with = "crate::games::deserialize")]
    pub game: &'static dyn Game,
    pub side: Side,
    pub ponders: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EngineTest {
    FromStart,
    MoveList,
    SetUpPosition,
    FixedTime,
    Stop,
    BannedMoves,
}

/// Why an engine failed a test.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shortcoming {
    Fault(FaultCause),

    GaveUp,
    IgnoredStop {
        ms: u64,
    },
    PlayedBanned(String),
    /// Not the engine's doing.
    Arena(ArenaFault),
}
