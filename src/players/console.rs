//! What passed between the arena and an engine.

use std::collections::VecDeque;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use strum::Display;

use crate::games::{PerSide, Side};
use crate::protocols::Thought;

/// Kept whole, whatever they say.
const RECENT_LINES: usize = 300;

/// Of the lines before those, the most recent commands and answers are kept, without the chatter.
const EARLIER_LINES: usize = 3000;
const LONGEST_LINE: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Stream {
    Sent,
    Heard,
    /// The engine's standard error.
    Error,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Activity {
    #[default]
    Idle,
    Thinking,
    Pondering,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ConsoleLine {
    /// Since the game began.
    pub ms: f64,
    pub side: Side,
    /// How many moves had been played.
    pub turn: u32,
    pub stream: Stream,
    /// What the engine was doing, as far as the arena knew.
    pub activity: Activity,
    pub text: String,
}

impl ConsoleLine {
    /// The last `count` lines of one side.
    pub fn last_of(lines: &[ConsoleLine], side: Side, count: usize) -> Vec<&ConsoleLine> {
        let mut own: Vec<&ConsoleLine> = lines.iter().filter(|line| line.side == side).collect();
        own.split_off(own.len().saturating_sub(count))
    }
}

impl std::fmt::Display for ConsoleLine {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let arrow = match self.stream {
            Stream::Sent => '>',
            Stream::Heard => '<',
            Stream::Error => '!',
        };
        write!(formatter, "{arrow} {}", self.text)
    }
}

pub type Tap = Box<dyn Fn(Side, Stream, &str) + Send + Sync>;

/// One game's console, shared between its players and whoever watches. Its size is bounded.
pub struct Console {
    began: Instant,
    /// Hears every line whole, as it passes.
    pub tap: OnceLock<Tap>,
    state: Mutex<State>,
}

#[derive(Debug, Default)]
struct State {
    earlier: VecDeque<ConsoleLine>,
    /// Each with whether it is only chatter.
    recent: VecDeque<(ConsoleLine, bool)>,
    activity: PerSide<Activity>,
    thought: PerSide<Option<Thought>>,
    /// Each different one, in the order that they came.
    warnings: PerSide<Vec<String>>,
    new_warnings: Vec<(Side, String)>,
    turn: u32,
    turn_began: Option<Instant>,
    /// Of the running turn.
    excused: Duration,
}

impl Default for Console {
    fn default() -> Self {
        Console { began: Instant::now(), tap: OnceLock::new(), state: Mutex::default() }
    }
}

impl Console {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn add(&self, side: Side, stream: Stream, text: &str, is_chatter: bool) {
        self.tap.get().inspect(|tap| tap(side, stream, text));
        let ms = self.began.elapsed().as_micros() as f64 / 1000.0;
        let mut state = self.state();
        let line =
            ConsoleLine { ms, side, turn: state.turn, stream, activity: state.activity[side], text: shorten(text) };
        state.recent.push_back((line, is_chatter));
        if state.recent.len() > RECENT_LINES
            && let Some((line, false)) = state.recent.pop_front()
        {
            state.earlier.push_back(line);
            if state.earlier.len() > EARLIER_LINES {
                state.earlier.pop_front();
            }
        }
    }

    /// Without `with_chatter`, only commands and answers.
    pub fn lines(&self, with_chatter: bool) -> Vec<ConsoleLine> {
        let state = self.state();
        let recent = state.recent.iter().filter(|(_, is_chatter)| with_chatter || !is_chatter).map(|(line, _)| line);
        state.earlier.iter().chain(recent).cloned().collect()
    }

    /// The same for a game that is over, without a copy.
    pub fn into_lines(self, with_chatter: bool) -> Vec<ConsoleLine> {
        let state = self.state.into_inner().unwrap_or_else(PoisonError::into_inner);
        let recent = state.recent.into_iter().filter(|(_, is_chatter)| with_chatter || !is_chatter);
        state.earlier.into_iter().chain(recent.map(|(line, _)| line)).collect()
    }

    /// Something that the user should know of a player, although the game goes on. `clause` is such as "it has no…".
    pub fn warn(&self, side: Side, clause: String) {
        let mut state = self.state();
        if !state.warnings[side].contains(&clause) {
            state.warnings[side].push(clause.clone());
            state.new_warnings.push((side, clause));
        }
    }

    /// Those that have come since the last call.
    pub fn take_new_warnings(&self) -> Vec<(Side, String)> {
        std::mem::take(&mut self.state().new_warnings)
    }

    pub fn warnings(&self, side: Side) -> Vec<String> {
        self.state().warnings[side].clone()
    }

    pub fn set_activity(&self, side: Side, activity: Activity) {
        self.state().activity[side] = activity;
    }

    pub fn activity(&self, side: Side) -> Activity {
        self.state().activity[side]
    }

    pub fn set_thought(&self, side: Side, thought: Option<Thought>) {
        self.state().thought[side] = thought;
    }

    /// Of the search for the move that is due, or else of the last one.
    pub fn thought(&self, side: Side) -> Option<Thought> {
        self.state().thought[side].clone()
    }

    /// `turn` moves have been played, and the next one's clock is running or not.
    pub fn set_turn(&self, turn: usize, is_running: bool) {
        let mut state = self.state();
        state.turn = turn as u32;
        state.turn_began = is_running.then(Instant::now);
        state.excused = Duration::ZERO;
    }

    /// So much of the running turn is not charged.
    pub fn set_excused(&self, time: Duration) {
        self.state().excused = time;
    }

    /// How many moves have been played, and for how long the next one's clock has run.
    pub fn running_turn(&self) -> Option<(usize, Duration)> {
        let state = self.state();
        state.turn_began.map(|began| (state.turn as usize, began.elapsed().saturating_sub(state.excused)))
    }
}

/// Both ends of a long line, since the end of a `position` command is what changes.
fn shorten(text: &str) -> String {
    if text.len() <= LONGEST_LINE {
        return text.to_owned();
    }
    let head = text.floor_char_boundary(LONGEST_LINE / 2);
    let tail = text.ceil_char_boundary(text.len() - LONGEST_LINE / 2);
    format!("{} … {}", &text[..head], &text[tail..])
}
