//! Alpha-beta below the root.

use super::Node;
use super::ordering::Ordering;
use super::score::{self, INFINITE, MOST_PLIES, WIN};
use super::table::{Entry, Table};
use crate::games::Side;

const NODES_BETWEEN_STOPS: u64 = 256;
/// How far forcing moves are followed beyond the depth.
const MOST_FORCING_PLIES: i32 = 14;
/// Less than a win, since the side at fault can still leave the cycle before the rules judge it.
const PERPETUAL_THREAT: i32 = 2000;

#[derive(Clone, Copy)]
pub struct Visit {
    key: u64,
    is_threatened: bool,
}

impl Visit {
    pub fn of(node: &impl Node) -> Visit {
        Visit { key: node.key(), is_threatened: node.is_threatened() }
    }
}

/// Only a score between these matters.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: INFINITE }
    }

    fn just_above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }
}

/// What a search keeps from one depth to the next.
pub struct Memory<N: Node> {
    table: Table<N::Move>,
    ordering: Ordering<N>,
    /// The game's positions that can come again, up to the root, and then the line that is being searched.
    path: Vec<Visit>,
    /// The best line from each ply.
    lines: Vec<Vec<N::Move>>,
    pub nodes: u64,
}

impl<N: Node> Memory<N> {
    pub fn new(path: Vec<Visit>, nodes: u64) -> Self {
        let lines = vec![Vec::new(); MOST_PLIES + 1];
        Memory { table: Table::for_nodes(nodes), ordering: Ordering::new(), path, lines, nodes: 0 }
    }
}

/// The search to one depth. Once it `is_cut_short`, its scores mean nothing.
pub struct Tree<'a, N: Node> {
    memory: &'a mut Memory<N>,
    stop: &'a dyn Fn() -> bool,
    most_nodes: u64,
    depth: i32,
    /// The root's place in the path.
    root: usize,
    /// No repetition reaches back across a pass.
    last_pass: usize,
    pub is_cut_short: bool,
}

impl<'a, N: Node> Tree<'a, N> {
    pub fn new(memory: &'a mut Memory<N>, depth: u32, most_nodes: u64, stop: &'a dyn Fn() -> bool) -> Self {
        let root = memory.path.len() - 1;
        Tree { memory, stop, most_nodes, depth: depth as i32, root, last_pass: 0, is_cut_short: stop() }
    }

    /// The score and the rest of the line of a move at the root, if it is better than `to_beat`.
    pub fn try_root_move(&mut self, mover: Side, child: &N, to_beat: i32) -> Option<(i32, Vec<N::Move>)> {
        let depth = self.depth - 1;
        if to_beat > -INFINITE && self.descend(mover, child, depth, 1, Window::just_above(to_beat)) <= to_beat {
            return None;
        }
        let score = self.descend(mover, child, depth, 1, Window::above(to_beat));
        (score > to_beat).then(|| (score, self.memory.lines[1].clone()))
    }

    /// The score of `child` for `mover`, whose move led to it.
    fn descend(&mut self, mover: Side, child: &N, depth: i32, ply: usize, window: Window) -> i32 {
        self.memory.path.push(Visit::of(child));
        let score = if child.mover() == mover {
            self.search(child, depth, ply, window)
        } else {
            -self.search(child, depth, ply, Window { alpha: -window.beta, beta: -window.alpha })
        };
        self.memory.path.pop();
        score
    }

    /// Within the search one return counts, since what was best once is best again. In the game's past it takes two.
    fn repetition(&self) -> Option<i32> {
        let path = &self.memory.path;
        let now = path.len() - 1;
        let places = (self.last_pass..now.checked_sub(3)?).rev().step_by(2);
        let mut returns = places.filter(|&place| path[place].key == path[now].key);
        let last = returns.next()?;
        if last < self.root {
            returns.next()?;
        }
        let is_hounded = |from: usize| path[from..].iter().step_by(2).all(|visit| visit.is_threatened);
        let blame = i32::from(is_hounded(last)) - i32::from(is_hounded(last + 1));
        Some(if N::PERPETUAL_THREAT_LOSES { blame * PERPETUAL_THREAT } else { 0 })
    }

    fn search(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> i32 {
        self.memory.lines[ply].clear();
        self.memory.nodes += 1;
        if self.memory.nodes.is_multiple_of(NODES_BETWEEN_STOPS) {
            self.is_cut_short |= self.memory.nodes > self.most_nodes || (self.stop)();
        }
        if self.is_cut_short {
            return 0;
        }
        if let Some(score) = node.outcome().map(|outcome| score::of_outcome(outcome, ply)).or_else(|| self.repetition())
        {
            return score;
        }
        if ply >= MOST_PLIES || depth < -MOST_FORCING_PLIES {
            return node.evaluate();
        }
        // A quicker win is known already.
        if window.alpha >= WIN - ply as i32 {
            return window.alpha;
        }
        let is_extended = node.is_threatened() && depth >= 0 && (ply as i32) < 2 * self.depth;
        match depth + i32::from(is_extended) {
            depth @ 1.. => self.search_all(node, depth, ply, window),
            depth => self.search_forcing(node, depth, ply, window),
        }
    }

    fn search_all(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> i32 {
        let key = node.key();
        let known = self.memory.table.get(key);
        // The lines that are shown are searched in full, so that they are whole.
        if window.beta - window.alpha == 1
            && let Some(score) = self.shortcut(node, known, depth, ply, window)
        {
            return score;
        }
        let mut candidates = node.candidates(false);
        self.memory.ordering.sort(&mut candidates, known.and_then(|entry| entry.best), ply);
        let mover = node.mover();
        let mut alpha = window.alpha;
        let mut best_score = -INFINITE;
        let mut best = None;
        let mut tried = 0;
        for candidate in candidates {
            let Some(child) = node.after(candidate.step) else { continue };
            tried += 1;
            let is_quiet = candidate.gain.is_none() && !node.is_threatened() && !child.is_threatened();
            let reduction = if is_quiet && depth >= 3 { i32::from(tried > 3) + i32::from(tried > 10) } else { 0 };
            let mut look = |depth, window| self.descend(mover, &child, depth, ply + 1, window);
            let mut score = INFINITE;
            if reduction > 0 {
                score = look((depth - 1 - reduction).max(1), Window::just_above(alpha));
            }
            if score > alpha && tried > 1 && window.beta - alpha > 1 {
                score = look(depth - 1, Window::just_above(alpha));
            }
            if score > alpha {
                score = look(depth - 1, Window { alpha, ..window });
            }
            best_score = best_score.max(score);
            if self.is_cut_short {
                return 0;
            }
            if score > alpha {
                alpha = score;
                best = Some(candidate.step);
                self.extend_line(candidate.step, ply);
            }
            if alpha >= window.beta {
                if candidate.gain.is_none() {
                    self.memory.ordering.note_refutation(candidate.step, depth, ply);
                }
                break;
            }
        }
        if tried == 0 {
            return score::of_outcome(node.outcome_without_moves(), ply);
        }
        let kept = score::nearer(best_score, ply as i32);
        self.memory.table.put(Entry {
            key,
            best: best.or(known.and_then(|entry| entry.best)),
            depth: depth as i16,
            at_least: if best_score > window.alpha { kept } else { -INFINITE } as i16,
            at_most: if best_score < window.beta { kept } else { INFINITE } as i16,
        });
        best_score
    }

    /// A score outside the window that is known, or near enough to certain, without trying the moves.
    fn shortcut(
        &mut self,
        node: &N,
        known: Option<Entry<N::Move>>,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> Option<i32> {
        if let Some(entry) = known.filter(|entry| i32::from(entry.depth) >= depth) {
            let [at_least, at_most] =
                [entry.at_least, entry.at_most].map(|bound| score::nearer(bound.into(), -(ply as i32)));
            if at_least >= window.beta && i32::from(entry.at_least) > -INFINITE {
                return Some(at_least);
            }
            if at_most <= window.alpha && i32::from(entry.at_most) < INFINITE {
                return Some(at_most);
            }
        }
        let margin = N::QUIET_MARGIN.filter(|_| !node.is_threatened() && !score::is_decided(window.beta))?;
        let surplus = node.evaluate() - window.beta;
        if depth <= 2 && ply > 1 && surplus >= margin * depth {
            return Some(window.beta);
        }
        let has_just_passed = self.last_pass + 1 == self.memory.path.len();
        let passed = (depth >= 3 && surplus >= 0 && !has_just_passed).then(|| node.after_passing())??;
        let earlier_pass = std::mem::replace(&mut self.last_pass, self.memory.path.len());
        let score = self.descend(node.mover(), &passed, depth - 3 - depth / 6, ply + 1, window);
        self.last_pass = earlier_pass;
        (score >= window.beta).then_some(window.beta)
    }

    /// Plays on until the position is quiet enough to be evaluated.
    fn search_forcing(&mut self, node: &N, depth: i32, ply: usize, window: Window) -> i32 {
        let standing = (!node.is_threatened()).then(|| node.evaluate());
        let mut best_score = standing.unwrap_or(-INFINITE);
        if best_score >= window.beta {
            return best_score;
        }
        let mut candidates = node.candidates(standing.is_some());
        self.memory.ordering.sort(&mut candidates, None, ply);
        for candidate in candidates {
            let alpha = window.alpha.max(best_score);
            if let (Some(standing), Some(gain), Some(margin)) = (standing, candidate.gain, N::QUIET_MARGIN)
                && standing + gain + margin <= alpha
            {
                best_score = best_score.max(standing + gain + margin);
                continue;
            }
            let Some(child) = node.after(candidate.step) else { continue };
            let score = self.descend(node.mover(), &child, depth - 1, ply + 1, Window { alpha, ..window });
            best_score = best_score.max(score);
            if score > alpha {
                self.extend_line(candidate.step, ply);
            }
            if score >= window.beta {
                break;
            }
        }
        if best_score == -INFINITE { score::of_outcome(node.outcome_without_moves(), ply) } else { best_score }
    }

    fn extend_line(&mut self, step: N::Move, ply: usize) {
        let (earlier, later) = self.memory.lines.split_at_mut(ply + 1);
        earlier[ply].clear();
        earlier[ply].push(step);
        earlier[ply].extend_from_slice(&later[0]);
    }
}
