//! The moves of the position that is asked about, searched deeper and deeper.

use std::cmp::Reverse;

use super::score::{self, INFINITE, WIN};
use super::tree::{Memory, Tree, Visit};
use super::{Estimate, Finding, Lookahead, Node, Work};
use crate::games::board::Diagram;
use crate::games::board::history::History;

const MOST_DEPTH: u32 = 50;
/// Late moves are searched less deeply, so a quicker win may still show this much further on.
const DEPTH_TO_CONFIRM: u32 = 4;

#[derive(Clone)]
struct Choice<M> {
    step: M,
    /// The score, if the move ends the game. The game's own rules say so, with all that they know of repetitions.
    verdict: Option<i32>,
    /// `-INFINITE` unless it is among the best.
    score: i32,
    sequel: Vec<M>,
}

pub struct Root<D: Diagram> {
    /// Since the last irreversible move, with the root as the last.
    diagrams: Vec<D>,
    now: D,
    node: D::Node,
    /// The best first.
    choices: Vec<Choice<D::Move>>,
    memory: Memory<D::Node>,
    budget: u64,
    depth: u32,
    is_finished: bool,
}

impl<D: Diagram> Root<D> {
    pub fn new(history: &History<D>, work: Work) -> Self {
        let budget = match work {
            Work::Nominal { ms } => ms.saturating_mul(D::Node::NODES_PER_MS),
            Work::Endless => u64::MAX,
        };
        let now = history.now.clone();
        let mut diagrams = history.earlier().into_owned();
        diagrams.push(now.clone());
        let memory = Memory::new(diagrams.iter().map(|diagram| Visit::of(&diagram.node())).collect(), budget);
        let node = now.node();
        let mut candidates = node.candidates(false);
        candidates.sort_by_key(|candidate| Reverse((candidate.gain.is_some(), candidate.promise)));
        let mut steps: Vec<D::Move> = candidates.iter().map(|candidate| candidate.step).collect();
        steps.retain(|&step| node.after(step).is_some());
        if steps.is_empty() {
            // Every move is forbidden, and one of them must be made.
            steps = now.legal_moves();
        }
        let mut root = Root { diagrams, now, node, choices: Vec::new(), memory, budget, depth: 0, is_finished: false };
        root.choices = steps.into_iter().map(|step| root.choice(step)).collect();
        root
    }

    fn choice(&self, step: D::Move) -> Choice<D::Move> {
        let earlier = if self.now.is_irreversible(step) { &[][..] } else { &self.diagrams };
        let verdict = self.now.after(step).ending(earlier).map(|ending| match ending.result.winner() {
            Some(winner) if winner == self.now.side_to_move() => WIN - 1,
            Some(_) => 1 - WIN,
            None => 0,
        });
        Choice { step, verdict, score: -INFINITE, sequel: Vec::new() }
    }

    /// `choices` with the best `lines` of them scored and in front. `None` if the search was cut short.
    fn rank(
        &mut self,
        mut choices: Vec<Choice<D::Move>>,
        lines: usize,
        (depth, most_nodes): (u32, u64),
        stop: &dyn Fn() -> bool,
    ) -> Option<Vec<Choice<D::Move>>> {
        let mut tree = Tree::new(&mut self.memory, depth, if depth == 1 { u64::MAX } else { most_nodes }, stop);
        for index in 0..choices.len() {
            let to_beat = if index < lines { -INFINITE } else { choices[lines - 1].score };
            let choice = &mut choices[index];
            let found = match choice.verdict {
                Some(score) => Some((score, Vec::new())),
                None => tree.try_root_move(self.node.mover(), &self.node.after(choice.step)?, to_beat),
            };
            if tree.is_cut_short {
                return None;
            }
            (choice.score, choice.sequel) = found.unwrap_or((-INFINITE, Vec::new()));
            choices[..=index].sort_by_key(|choice| Reverse(choice.score));
        }
        Some(choices)
    }

    fn finding(&self, choice: &Choice<D::Move>) -> Finding {
        let mut diagram = self.now.clone();
        let spell = |&step: &D::Move| {
            let action = diagram.spell(step);
            diagram = diagram.after(step);
            action
        };
        let actions = std::iter::once(&choice.step).chain(&choice.sequel).map(spell).collect();
        Finding { estimate: Estimate::of(choice.score), actions }
    }
}

impl<D: Diagram> Lookahead for Root<D> {
    fn deepen(&mut self, lines: usize, stop: &dyn Fn() -> bool) -> Option<Vec<Finding>> {
        if self.is_finished {
            return None;
        }
        let lines = lines.max(1);
        let limits = (self.depth + 1, self.budget.saturating_mul(2));
        self.is_finished = true;
        self.choices = self.rank(self.choices.clone(), lines, limits, stop)?;
        self.depth += 1;
        let best = &self.choices[..lines.min(self.choices.len())];
        let is_settled = |choice: &Choice<D::Move>| {
            score::plies_to_end(choice.score).is_some_and(|plies| plies == 1 || self.depth >= plies + DEPTH_TO_CONFIRM)
        };
        // The next depth takes about as much as all before it.
        self.is_finished =
            self.memory.nodes > self.budget / 2 || self.depth == MOST_DEPTH || best.iter().all(is_settled);
        Some(best.iter().map(|choice| self.finding(choice)).collect())
    }

    fn depth(&self) -> u32 {
        self.depth
    }

    fn weigh(&mut self, action: &str, stop: &dyn Fn() -> bool) -> Option<Finding> {
        let step = self.now.read(action).ok()?;
        if let Some(best) = self.choices.first().filter(|best| best.step == step && self.depth > 0) {
            return Some(self.finding(best));
        }
        let most_nodes = self.memory.nodes.saturating_add(self.budget.saturating_mul(2));
        // A win in one ends the search at once, and says nothing of how far the other moves need.
        let is_cut_by_win = self.choices.first().is_some_and(|best| score::is_decided(best.score));
        let last_depth = if is_cut_by_win { self.depth.max(DEPTH_TO_CONFIRM) } else { self.depth.max(1) };
        let mut weighed = vec![self.choice(step)];
        for depth in 1..=last_depth {
            match self.rank(weighed.clone(), 1, (depth, most_nodes), stop) {
                Some(deeper) => weighed = deeper,
                None if depth == 1 || stop() => return None,
                None => break,
            }
        }
        weighed.first().map(|choice| self.finding(choice))
    }
}
