//! Who stood better after each turn: by the review, or else by the players' own scores, or else at a glance.

use std::time::{Duration, Instant};

use eframe::egui::Context;

use super::Replay;
use crate::analysis::advantage::Advantage;
use crate::analysis::judge::glance;
use crate::analysis::review::Review;

/// For glances, in one frame.
const FRAME_BUDGET: Duration = Duration::from_millis(4);

/// A longer game is sampled.
const MOST_GLANCES: usize = 300;

/// A game's course without a review.
#[derive(Default)]
pub struct Estimate {
    /// The replay's key, and whether its players give scores.
    subject: Option<(u64, bool)>,
    course: Vec<Option<Advantage>>,
}

impl Estimate {
    /// One entry for each position, as far as it has been worked out. The first `skipped` are left empty.
    pub fn of(&mut self, context: &Context, replay: &Replay, skipped: usize) -> Vec<Option<Advantage>> {
        let score = |turn: usize| Advantage::of_turn(&replay.sheet.turns[turn]);
        let has_scores = (skipped.saturating_sub(1)..replay.turns()).any(|turn| score(turn).is_some());
        if self.subject.replace((replay.key, has_scores)) != self.subject {
            self.course = vec![None; skipped];
        }
        let began = Instant::now();
        let stride = replay.turns() / MOST_GLANCES + 1;
        for place in self.course.len()..=replay.turns() {
            if began.elapsed() > FRAME_BUDGET {
                context.request_repaint();
                break;
            }
            let position = replay.position(place);
            self.course.push(match position.ending() {
                Some(ending) => Some(Advantage::of_result(ending.result)),
                None if has_scores => place.checked_sub(1).and_then(score),
                None => place.is_multiple_of(stride).then(|| glance(position)),
            });
        }
        self.course.clone()
    }
}

pub fn of_review(review: &Review) -> Vec<Option<Advantage>> {
    [review.start].into_iter().chain(review.turns.iter().map(|turn| turn.advantage)).collect()
}

/// How many positions a branch has in common with its game.
pub fn shared_positions(game: &Replay, branch: &Replay) -> usize {
    if game.position(0).text() != branch.position(0).text() {
        return 0;
    }
    let pairs = game.sheet.turns.iter().zip(&branch.sheet.turns);
    1 + pairs.take_while(|(one, other)| one.action == other.action).count()
}

/// The last that is known, up to this position.
pub fn at(course: &[Option<Advantage>], place: usize) -> Option<Advantage> {
    course.iter().take(place + 1).rev().find_map(|advantage| *advantage)
}
