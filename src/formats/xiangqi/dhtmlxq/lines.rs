//! The numbered lines of moves, and the comments on them. Line 0 is the game itself.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::fields::{Field, Fields};
use super::square_of;
use crate::analysis::variations::tidy_comment;
use crate::formats::records::{Skipped, append_comment};
use crate::formats::xiangqi::transcript::{Place, Transcript};

/// `move_P_N_C`: line C leaves line P, and begins in place of its single move N, counted from the game's start.
struct Line<'a> {
    parent: usize,
    first_ply: usize,
    field: &'a Field,
}

/// A line among the nodes of a transcript.
struct Placed {
    /// The node before its first move, and how many moves lead there.
    fork: usize,
    fork_ply: usize,
    nodes: std::ops::Range<usize>,
}

impl Placed {
    fn node_after(&self, ply: usize, transcript: &Transcript) -> Option<usize> {
        if ply > self.fork_ply {
            self.nodes.clone().nth(ply - self.fork_ply - 1)
        } else {
            Some((ply..self.fork_ply).fold(self.fork, |node, _| transcript.nodes[node].parent))
        }
    }
}

impl Field {
    pub fn tag(&self) -> String {
        format!("[DhtmlXQ_{}]", self.name)
    }

    pub fn fault(&self, why: String) -> Skipped {
        Skipped { line: self.line, why }
    }

    /// Spaces and signs between the digits mean nothing.
    pub fn digits(&self) -> Result<Vec<u8>, Skipped> {
        let letters = self.value.nfkc().filter(|letter| letter.is_alphanumeric());
        let digits = letters.map(|letter| letter.is_ascii_digit().then_some(letter as u8)).collect::<Option<_>>();
        digits.ok_or_else(|| self.fault(say!("files-dhtmlxq-packed", tag = self.tag())))
    }

    fn numbers_after(&self, prefix: &str) -> Option<Vec<usize>> {
        self.name.strip_prefix(prefix)?.split('_').map(|number| number.parse().ok()).collect()
    }
}

/// By number.
fn lines_of<'a>(fields: &'a Fields, notes: &mut Vec<Skipped>) -> Result<BTreeMap<usize, Line<'a>>, Skipped> {
    let mut lines = BTreeMap::new();
    for field in fields.list.iter().filter(|field| field.holds_moves()) {
        let numbers = if field.name == "movelist" { Some(vec![0, 1, 0]) } else { field.numbers_after("move_") };
        let Some(&[parent, first_ply @ 1..=usize::MAX, number]) = numbers.as_deref() else {
            notes.push(field.fault(say!("files-dhtmlxq-no-beginning", tag = field.tag())));
            continue;
        };
        let first = lines.entry(number).or_insert(Line { parent, first_ply, field });
        if (first.parent, first.first_ply, &first.field.value) != (parent, first_ply, &field.value) {
            if number == 0 {
                return Err(field.fault(say!("files-dhtmlxq-twice", tag = field.tag())));
            }
            notes.push(field.fault(say!("files-dhtmlxq-number-taken", tag = field.tag())));
        }
    }
    Ok(lines)
}

fn place(field: &Field, fork: usize, fork_ply: usize, transcript: &mut Transcript) -> Result<Placed, Skipped> {
    let digits = field.digits()?;
    // With a digit lost somewhere, none of the moves can be trusted.
    if !digits.len().is_multiple_of(4) {
        return Err(field.fault(say!("files-dhtmlxq-move-digits", tag = field.tag(), count = digits.len())));
    }
    let first = transcript.nodes.len();
    digits.chunks(4).try_fold(fork, |parent, step| {
        transcript.add(parent, [square_of(&step[..2]), square_of(&step[2..])], Place::Line(field.line))
    })?;
    Ok(Placed { fork, fork_ply, nodes: first..transcript.nodes.len() })
}

/// Returns what had to be left out.
pub fn read(fields: &Fields, transcript: &mut Transcript) -> Result<Vec<Skipped>, Skipped> {
    let mut notes = Vec::new();
    let mut lines = lines_of(fields, &mut notes)?;
    let no_moves = Placed { fork: 0, fork_ply: 0, nodes: 1..1 };
    let main = lines.remove(&0).map_or(Ok(no_moves), |main| place(main.field, 0, 0, transcript))?;
    transcript.main_length = main.nodes.len();
    let mut branches: BTreeMap<usize, Vec<(usize, Line<'_>)>> = BTreeMap::new();
    lines.into_iter().for_each(|(number, line)| branches.entry(line.parent).or_default().push((number, line)));
    let mut placed = BTreeMap::from([(0, main)]);
    // A line waits for the one that it leaves, so those of a cycle never come up.
    let mut ready = BTreeMap::from_iter(branches.remove(&0).unwrap_or_default());
    while let Some((number, Line { parent, first_ply, field })) = ready.pop_first() {
        let fork = placed[&parent].node_after(first_ply - 1, transcript);
        let fork = fork.ok_or_else(|| field.fault(say!("files-dhtmlxq-begins-late", tag = field.tag())));
        match fork.and_then(|fork| place(field, fork, first_ply - 1, transcript)) {
            Ok(line) => {
                placed.insert(number, line);
                ready.extend(branches.remove(&number).unwrap_or_default());
            }
            Err(Skipped { line, why }) => {
                notes.push(Skipped { line, why: say!("files-dhtmlxq-variation-left-out", why) })
            }
        }
    }
    let unreached = branches.values().flatten();
    notes.extend(unreached.map(|(_, line)| line.field.fault(say!("files-dhtmlxq-unreached", tag = line.field.tag()))));
    for field in fields.list.iter().filter(|field| field.name.starts_with("comment")) {
        let node = match field.numbers_after("comment").as_deref() {
            Some(&[ply]) => placed[&0].node_after(ply, transcript),
            Some(&[number, ply]) => placed.get(&number).and_then(|line| line.node_after(ply, transcript)),
            _ => None,
        };
        match node {
            Some(node) => append_comment(&mut transcript.nodes[node].comment, &tidy_comment(&field.value)),
            None => notes.push(field.fault(say!("files-dhtmlxq-comment-without-move", tag = field.tag()))),
        }
    }
    Ok(notes)
}
