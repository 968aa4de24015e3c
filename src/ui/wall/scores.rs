//! Who stands better in a game that is watched: the players' own scores, or else a glance at the position.

use std::collections::BTreeMap;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::time::Instant;

use eframe::egui::{Context, Id};

use crate::analysis::advantage::Advantage;
use crate::analysis::judge;
use crate::games::Position;
use crate::ui::arena::Replay;
use crate::ui::background;

/// One thread glances for the whole window, and rests this many times as long as it worked. The cores are the players'.
const REST_FACTOR: u32 = 9;
/// A game asks for few positions at a time, so that all games get their turn.
const BATCH: usize = 4;
/// A longer game's graph has a glance at only some of its positions.
const GRAPH_POINTS: usize = 64;
/// A shorter axis would stretch the first moves over the whole graph.
const SHORTEST_AXIS: usize = 10;

/// Positions and answers are known by the number of turns that led to them.
struct Request {
    positions: Vec<(usize, Box<dyn Position>)>,
    answers: Sender<(usize, Advantage)>,
    context: Context,
}

fn serve(requests: Receiver<Request>) {
    for Request { positions, answers, context } in requests {
        for (turns, position) in positions {
            let began = Instant::now();
            // Without an answer the game would ask, and panic, again in every frame.
            let advantage = background::guard(&context, || judge::glance(&*position)).unwrap_or(Advantage::Score(0.0));
            let is_wanted = answers.send((turns, advantage)).is_ok();
            std::thread::sleep(began.elapsed() * REST_FACTOR);
            if !is_wanted {
                break;
            }
        }
        drop(answers);
        context.request_repaint_after(super::tile::CLOCK_REFRESH);
    }
}

fn submit(request: Request) {
    let start = || {
        let (sender, requests) = channel();
        std::thread::spawn(move || serve(requests));
        sender
    };
    let key = Id::unique("glances");
    let sender = request.context.data_mut(|data| data.get_temp_mut_or_insert_with(key, start).clone());
    // The thread lasts as long as the window.
    let _ = sender.send(request);
}

/// Of one game. Nothing here looks beyond the turns that have been `shown`.
#[derive(Default)]
pub struct Scores {
    glances: BTreeMap<usize, Advantage>,
    pending: Option<Receiver<(usize, Advantage)>>,
}

/// Where only one player gives scores, its last one also stands for the reply.
fn players_score(replay: &Replay, turns: usize) -> Option<Advantage> {
    let mut last_two = replay.sheet.turns[..turns].iter().rev().take(2);
    last_two.find_map(Advantage::of_turn)
}

impl Scores {
    /// Takes in the answers, and asks for what the bar, and perhaps the graph, still lack.
    pub fn update(&mut self, context: &Context, replay: &Replay, shown: usize, has_graph: bool) {
        while let Some(pending) = &self.pending {
            match pending.try_recv() {
                Ok((turns, advantage)) => _ = self.glances.insert(turns, advantage),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.pending = None,
            }
        }
        let stride = shown.div_ceil(GRAPH_POINTS).next_power_of_two();
        let mut earlier: Vec<usize> = (0..if has_graph { shown } else { 0 }).step_by(stride).collect();
        // The rough shape of the graph first.
        earlier.sort_by_key(|turns| std::cmp::Reverse(turns.trailing_zeros()));
        let lacking = [shown].into_iter().chain(earlier).filter(|&turns| self.known(replay, turns).is_none());
        let positions = Vec::from_iter(lacking.take(BATCH).map(|turns| (turns, replay.position(turns).duplicate())));
        if !positions.is_empty() {
            let (answers, pending) = channel();
            self.pending = Some(pending);
            submit(Request { positions, answers, context: context.clone() });
        }
    }

    fn known(&self, replay: &Replay, turns: usize) -> Option<Advantage> {
        players_score(replay, turns).or_else(|| self.glances.get(&turns).copied())
    }

    /// An earlier one stands in until the answer has come.
    pub fn latest(&self, replay: &Replay, shown: usize) -> Option<Advantage> {
        (0..=shown).rev().find_map(|turns| self.known(replay, turns))
    }

    /// One for each position so far.
    pub fn course(&self, replay: &Replay, shown: usize) -> Vec<Option<Advantage>> {
        (0..shown).map(|turns| self.known(replay, turns)).chain([self.latest(replay, shown)]).collect()
    }
}

/// How many turns a graph has room for. It grows in steps, and so tells nothing of how long the game will be.
pub fn axis(shown: usize) -> usize {
    let step = (shown / 4).max(SHORTEST_AXIS).next_power_of_two();
    (shown / step + 1) * step
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::protocols::{Score, Thought};
    use crate::ui::wall::captions::tests::opening;

    #[test]
    fn a_players_own_score_comes_before_a_glance_and_no_later_turn_is_looked_at() {
        let mut sheet = opening();
        sheet.turns[1].thought = Some(Thought { score: Some(Score::Centi(250)), ..Thought::default() });
        let replay = Replay::new(Replay::UNSTORED, sheet).unwrap();
        let context = Context::default();
        let mut scores = Scores::default();
        scores.update(&context, &replay, 3, true);
        while scores.pending.is_some() {
            std::thread::sleep(std::time::Duration::from_millis(5));
            scores.update(&context, &replay, 3, true);
        }
        let glance = |turns| Some(judge::glance(replay.position(turns)));
        let own = Some(Advantage::Score(-2.5));
        assert_eq!(scores.course(&replay, 3), [glance(0), glance(1), own, own]);
        assert_eq!(Vec::from_iter(scores.glances.keys().copied()), [0, 1]);
    }
}
