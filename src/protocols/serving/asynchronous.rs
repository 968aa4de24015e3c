//! What UCI and UCCI share: a whole position for each search, and pondering that the front end drives.

use std::time::Duration;

use super::{Answer, Course, Refusal, Search, Step, Steps, split};
use crate::protocols::{Score, Thought};

/// The rest of a `position` command.
pub fn read_position(usual: &Course, text: &str) -> Result<Course, Refusal> {
    let (start, moves) = text.split_once("moves").unwrap_or((text, ""));
    let mut course = match split(start) {
        ("startpos", "") => usual.clone(),
        ("fen", fen) => usual.set_up(fen)?,
        _ => return Err("a position is \"startpos\" or \"fen\" and a FEN".into()),
    };
    moves.split_whitespace().try_for_each(|text| course.play(text).map(drop))?;
    Ok(course)
}

pub fn info_line(thought: &Thought, elapsed: Duration, spell: impl Fn(Score) -> String) -> String {
    let parts = [
        thought.depth.map(|depth| format!("depth {depth}")),
        thought.score.map(|score| format!("score {}", spell(score))),
        Some(format!("time {}", elapsed.as_millis())),
        thought.nodes.map(|nodes| format!("nodes {nodes}")),
        (!thought.line.is_empty()).then(|| format!("pv {}", thought.line)),
    ];
    format!("info {}", parts.into_iter().flatten().collect::<Vec<_>>().join(" "))
}

/// The way from a `go` to its one answer.
#[derive(Default)]
pub enum Turn {
    #[default]
    Idle,
    /// The player ponders by itself, so the search waits here for the hit.
    Pondering(Box<Search>),
    Thinking,
    /// An infinite search may end early, but its answer must wait for `stop`.
    Analysing(Option<Answer>),
}

impl Turn {
    pub fn is_idle(&self) -> bool {
        matches!(self, Turn::Idle)
    }

    pub fn waits_for_stop(&self) -> bool {
        matches!(self, Turn::Analysing(_))
    }

    pub fn go(&mut self, search: Search, is_ponder: bool, steps: &mut Steps) {
        if is_ponder {
            *self = Turn::Pondering(Box::new(search));
        } else {
            *self = if search.is_for_play { Turn::Thinking } else { Turn::Analysing(None) };
            steps.push(Step::Search(Box::new(search)));
        }
    }

    pub fn hit(&mut self, draw_offered: bool, steps: &mut Steps) -> Result<(), Refusal> {
        let Turn::Pondering(search) = self else { return Err("there is no \"go ponder\" to hit".into()) };
        let search = Search { draw_offered, ..(**search).clone() };
        self.go(search, false, steps);
        Ok(())
    }

    /// Returns the answer, if it need not be waited for.
    pub fn stop(&mut self, steps: &mut Steps) -> Option<Answer> {
        match std::mem::take(self) {
            Turn::Idle => None,
            // After a miss the front end throws the move away.
            Turn::Pondering(search) => Some(search.any_move().map_or_else(
                || Answer::Fault("there is no move to make".into()),
                |action| Answer::Move { action, expected_reply: None, offers_draw: false },
            )),
            Turn::Analysing(Some(answer)) => Some(answer),
            Turn::Thinking | Turn::Analysing(None) => {
                *self = Turn::Thinking;
                steps.push(Step::Hurry);
                None
            }
        }
    }

    /// Returns the answer, if it is due.
    pub fn settle(&mut self, answer: Answer) -> Option<Answer> {
        if matches!(self, Turn::Analysing(_)) && !matches!(answer, Answer::Fault(_)) {
            *self = Turn::Analysing(Some(answer));
            return None;
        }
        *self = Turn::Idle;
        Some(answer)
    }
}

pub fn best_move(action: &str, expected_reply: Option<String>) -> String {
    format!("bestmove {action}{}", expected_reply.map(|reply| format!(" ponder {reply}")).unwrap_or_default())
}
