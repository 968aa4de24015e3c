//! From a transcript to a record and its variations, as far as the rules allow its moves.

use super::pieces::{Step, action_of};
use super::transcript::Transcript;
use crate::analysis::variations::{NodeId, Notes, START, Tree};
use crate::formats::records::{Annotations, Reading, Skipped, recorded_verdict};
use crate::games::xiangqi::Xiangqi;
use crate::games::{Game, PerSide, Played, Position, Setup, Side};
use crate::league::MAX_NAME_LENGTH;
use crate::referee::{Record, Scoresheet, Turn, printable};

const LONGEST_GAME: usize = 100_000;

fn play(position: &mut dyn Position, step: Step) -> Result<Played, String> {
    let action = action_of(step).ok_or_else(|| say!("files-xiangqi-point-off-board").to_owned())?;
    position.play(&action).map_err(|error| error.to_string())
}

/// As books count them, of the move that comes next.
fn move_number(position: &dyn Position) -> String {
    position.text().rsplit(' ').next().unwrap_or_default().to_owned()
}

impl Transcript {
    /// `fen` may end after its board. Its side to move counts only where no move says otherwise.
    pub fn replay(mut self, fen: &str) -> Reading {
        self.tags.read_from(&mut self.nodes[0].comment);
        let start = self.start(fen)?;
        let mut cut_short = Vec::new();
        let turns = self.main_line(start.duplicate(), &mut cut_short)?;
        let names = PerSide::from_fn(|side| self.tags.get(Xiangqi.side_tag(side)).unwrap_or("?"));
        let names = PerSide(names.0.map(|name| name.chars().take(MAX_NAME_LENGTH).collect()));
        let setup = Setup { position: Some(start.text()), ..Setup::default() };
        let sheet = Scoresheet { game: &Xiangqi, setup, names, turns, time: None };
        let says_more =
            self.nodes.len() > self.main_length + 1 || self.nodes.iter().any(|node| !node.comment.is_empty());
        let tree = says_more.then(|| self.tree(&sheet, start, &mut cut_short));
        let mut tags = self.tags.0;
        tags.retain(|(name, _)| Side::BOTH.iter().all(|&side| name != Xiangqi.side_tag(side)));
        let verdict = recorded_verdict(&sheet, self.result);
        Ok((Record { tags, ..Record::new(sheet, verdict) }, Annotations { tree, cut_short }))
    }

    fn start(&self, fen: &str) -> Result<Box<dyn Position>, Skipped> {
        let mut fields = fen.split_whitespace();
        let board = fields.next().unwrap_or_default();
        let is_black_named = fields.next().is_some_and(|turn| turn.eq_ignore_ascii_case("b"));
        let counters = fields.collect::<Vec<_>>().join(" ");
        let begin = |is_black: bool| {
            let position = format!("{board} {} {counters}", if is_black { 'b' } else { 'w' });
            Xiangqi.start(&Setup { position: Some(position), ..Setup::default() })
        };
        let has_first_move = |position: &dyn Position| {
            let piece = self.nodes.get(1).and_then(|first| position.as_board()?.piece_at(first.step[0]));
            piece.is_none_or(|piece| piece.side == position.side_to_move())
        };
        match (begin(is_black_named), begin(!is_black_named)) {
            (Ok(named), _) if has_first_move(&*named) => Ok(named),
            (_, Ok(start)) | (Ok(start), _) => Ok(start),
            (Err(error), _) => Err(self.nodes[0].place.fault(say!("files-xiangqi-impossible-start", error))),
        }
    }

    /// Real records may end in a slip. One that would lose half of its moves or more is taken for damaged.
    fn main_line(&self, mut position: Box<dyn Position>, cut_short: &mut Vec<Skipped>) -> Result<Vec<Turn>, Skipped> {
        if self.main_length > LONGEST_GAME {
            return Err(self.nodes[LONGEST_GAME].place.fault(say!("files-record-too-long", most = LONGEST_GAME)));
        }
        let mut turns = Vec::with_capacity(self.main_length);
        for node in self.nodes.iter().skip(1).take(self.main_length) {
            let side = position.side_to_move();
            match play(&mut *position, node.step) {
                Ok(played) => {
                    let log = Vec::from_iter((!node.comment.is_empty()).then(|| printable(&node.comment)));
                    turns.push(Turn { log, ..Turn::new(side, played) });
                }
                Err(why) => {
                    let why = say!("files-record-fault-at-move", number = move_number(&*position), why);
                    if turns.len() * 2 <= self.main_length {
                        return Err(node.place.fault(why));
                    }
                    cut_short.push(node.place.fault(say!("files-xiangqi-game-ends-early", why)));
                    break;
                }
            }
        }
        Ok(turns)
    }

    fn tree(&self, sheet: &Scoresheet, start: Box<dyn Position>, cut_short: &mut Vec<Skipped>) -> Tree {
        let mut tree = Tree::of_game(sheet);
        tree.notes_mut(START).comment.clone_from(&self.nodes[0].comment);
        let last_children = self.last_children();
        // `None` after an impossible move, and where no more moves follow.
        let mut reached: Vec<Option<(NodeId, Box<dyn Position>)>> = vec![Some((START, start))];
        for (index, node) in self.nodes.iter().enumerate().skip(1) {
            let before = reached[node.parent].as_ref().map(|(id, position)| (*id, position.duplicate()));
            if last_children[node.parent] == index {
                reached[node.parent] = None;
            }
            reached.push(before.and_then(|(parent, mut position)| match play(&mut *position, node.step) {
                Ok(played) => {
                    let id = tree.add(parent, played);
                    tree.notes_mut(id).join(&Notes { comment: node.comment.clone(), ..Notes::default() });
                    (last_children[index] > 0).then_some((id, position))
                }
                Err(why) => {
                    let why = say!("files-xiangqi-variation-ends-early", number = move_number(&*position), why);
                    cut_short.extend((index > self.main_length).then(|| node.place.fault(why)));
                    None
                }
            }));
        }
        tree
    }
}
