//! A game as its records tell it: a flat list of moves, which nobody has checked yet.

use super::pieces::{Step, step_of};
use super::tags::{self, Tags};
use crate::analysis::variations::{NodeId, Notes, START, Tree, marks};
use crate::formats::records::{Compromise, CompromiseKind, Heading, Skipped, time_control};
use crate::games::{GameResult, PositionError, Reason, Side, Square};
use crate::referee::Record;

/// Of a game with all its variations.
const MOST_MOVES: usize = 1_000_000;

/// In a file.
#[derive(Clone, Copy)]
pub enum Place {
    Line(u64),
    Byte(usize),
}

impl Place {
    pub fn fault(self, why: impl std::fmt::Display) -> Skipped {
        match self {
            Place::Line(line) => Skipped { line, why: why.to_string() },
            Place::Byte(offset) => Skipped { line: 0, why: say!("files-xiangqi-fault-at-byte", offset, why) },
        }
    }
}

pub struct Node {
    /// An earlier one.
    pub parent: usize,
    pub step: Step,
    pub comment: String,
    pub place: Place,
}

pub struct Transcript {
    /// The first is no move: it has the introduction, and the place of the start position.
    pub nodes: Vec<Node>,
    /// So many nodes after the first are the game itself.
    pub main_length: usize,
    pub result: GameResult,
    pub tags: Tags,
}

/// These formats have nothing but a comment after the move.
fn as_comment(Notes { introduction, comment, marks }: &Notes) -> String {
    let signed = format!("{} {comment}", marks::signs(marks));
    format!("{introduction}\n\n{}", signed.trim()).trim().to_owned()
}

impl Transcript {
    pub fn new(place: Place) -> Transcript {
        let start = Node { parent: 0, step: [Square { file: 0, rank: 0 }; 2], comment: String::new(), place };
        Transcript { nodes: vec![start], main_length: 0, result: GameResult::Unknown, tags: Tags::default() }
    }

    /// Gives its index.
    pub fn add(&mut self, parent: usize, step: Step, place: Place) -> Result<usize, Skipped> {
        if self.nodes.len() > MOST_MOVES {
            return Err(place.fault(say!("files-xiangqi-too-many-moves", most = MOST_MOVES)));
        }
        self.nodes.push(Node { parent, step, comment: String::new(), place });
        Ok(self.nodes.len() - 1)
    }

    /// For each node, the last one that has it as its parent, or else 0.
    pub fn last_children(&self) -> Vec<usize> {
        let mut last = vec![0; self.nodes.len()];
        self.nodes.iter().enumerate().skip(1).for_each(|(index, node)| last[node.parent] = index);
        last
    }

    /// Each node is followed by its next move with all that comes of that, and then by the moves in its own place.
    pub fn of(
        record: &Record,
        heading: &Heading<'_>,
        tree: Option<&Tree>,
    ) -> Result<(Transcript, Vec<Compromise>), PositionError> {
        let Record { sheet, verdict, .. } = record;
        let bare = Tree::of_game(sheet);
        let tree = tree.unwrap_or(&bare);
        let mut transcript = Transcript::new(Place::Line(0));
        transcript.result = verdict.result;
        transcript.tags = tags_of(record, heading);
        transcript.main_length = sheet.turns.len();
        transcript.add_tree(tree)?;
        if sheet.time.is_some() || verdict.reason != Reason::Recorded {
            let last = &mut transcript.nodes[sheet.turns.len()].comment;
            *last = format!("{last}\n\n{}", verdict.detail).trim().to_owned();
        }
        let first_try = tree[START].children.first().filter(|_| sheet.turns.is_empty());
        let compromise = first_try
            .map(|&id| Compromise { kind: CompromiseKind::VariationAsGame, example: tree[id].played.action.clone() });
        Ok((transcript, Vec::from_iter(compromise)))
    }

    fn add_tree(&mut self, tree: &Tree) -> Result<(), PositionError> {
        let end = tree.game()[tree.game().len() - 1];
        self.nodes[0].comment = as_comment(&tree[START].notes);
        let after = |id: NodeId, index: usize| tree[id].children.iter().rev().map(move |&child| (child, index));
        let mut waiting: Vec<(NodeId, usize)> = after(START, 0).collect();
        while let Some((id, parent)) = waiting.pop() {
            let step = step_of(&tree[id].played.action)?;
            let place = Place::Line(0);
            self.nodes.push(Node { parent, step, comment: as_comment(&tree[id].notes), place });
            // What was tried after the game's last move follows a copy of it, so that the game ends where it did.
            if id == end && !tree[id].children.is_empty() {
                self.nodes.push(Node { parent, step, comment: String::new(), place });
            }
            waiting.extend(after(id, self.nodes.len() - 1));
        }
        Ok(())
    }
}

fn tags_of(Record { sheet, tags: kept, .. }: &Record, heading: &Heading<'_>) -> Tags {
    let mut tags = Tags::default();
    Side::BOTH.into_iter().for_each(|side| tags.set(sheet.game.side_tag(side), &sheet.names[side]));
    if let Some(time) = sheet.time {
        let mut controls = Side::BOTH.map(|side| time_control(time[side])).to_vec();
        controls.dedup();
        tags.set("Event", heading.event);
        tags.set("Date", &heading.date("%Y.%m.%d"));
        tags.set("TimeControl", &controls.join(" and "));
    }
    kept.iter().filter(|(name, _)| tags::is_name(name)).for_each(|(name, value)| tags.set(name, value));
    tags
}
