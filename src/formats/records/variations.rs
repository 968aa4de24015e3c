//! From the comments, marks and variations of a raw game to its tree.

use super::read::word::{Interruption, Spelling, interruption, play_move, play_word, quoted, resembles_move};
use super::scan::read_result;
use super::scan::words::{marks_in, move_or_remark, split_number, word_length};
use super::{Skipped, comments};
use crate::analysis::variations::{NodeId, START, Tree, played_in};
use crate::games::Position;
use crate::referee::Scoresheet;

/// Something that stands beside the game's own moves.
pub enum Aside<'a> {
    Comment(&'a str),
    Mark(u8),
    /// With its brackets, the line where it begins, and the spelling of its game if that is not the usual one.
    Variation(&'a str, u64, Option<&'a dyn Spelling>),
}

/// What a file says of a game beyond its record.
#[derive(Debug, Default)]
pub struct Annotations {
    /// `None` if there is nothing that [`tree_of_log`] would not find.
    pub tree: Option<Tree>,
    /// What was read only in part or is in doubt, such as a variation that ends at an illegal move.
    pub cut_short: Vec<Skipped>,
}

/// A move of the tree, and the position after it.
type Reached = (NodeId, Box<dyn Position>);

/// A variation that is being read.
struct Line {
    now: Reached,
    /// Before its last move. `None` until it has one.
    before: Option<Reached>,
    introduction: String,
}

fn copy((id, position): &Reached) -> Reached {
    (*id, position.duplicate())
}

pub fn append(comment: &mut String, more: &str) {
    comment.extend([if comment.is_empty() || more.is_empty() { "" } else { " " }, more]);
}

/// A comment with its first brace or semicolon, a bracket, a word or a space.
fn split_token(text: &str) -> (&str, &str) {
    let end = match text.chars().next() {
        Some('{') => text.find('}').map(|brace| brace + 1),
        Some(';') => text.find(['\n', comments::WRAP]),
        first => first.map(|letter| word_length(text).max(letter.len_utf8())),
    };
    text.split_at(end.unwrap_or(text.len()))
}

impl Line {
    fn from(now: Reached) -> Line {
        Line { now, before: None, introduction: String::new() }
    }

    fn comment(&mut self, tree: &mut Tree, text: &str) {
        let comment =
            if self.before.is_some() { &mut tree.notes_mut(self.now.0).comment } else { &mut self.introduction };
        append(comment, &comments::unescape(comments::without_annotation(text)));
    }

    fn take_word(&mut self, tree: &mut Tree, word: &str, spelling: Option<&dyn Spelling>) -> Result<(), String> {
        if let Some(bare) = move_or_remark(split_number(word).1).filter(|_| read_result(word).is_none()) {
            if let Some(what) = interruption(bare) {
                return Err(match what {
                    Interruption::NullMove => say!("files-record-is-null-move", word = quoted(bare)),
                    Interruption::SetUp => say!("files-record-is-set-up", word = quoted(bare)),
                });
            }
            let mut position = self.now.1.duplicate();
            let mut turns = Vec::new();
            let outcome =
                play_word(bare, |action| play_move(&mut *position, action, spelling).map(|turn| turns.push(turn)));
            for turn in &turns {
                let mut after = self.now.1.duplicate();
                after.replay(&turn.action, None).map_err(|error| error.to_string())?;
                let id = tree.add(self.now.0, played_in(turn));
                self.before = Some(std::mem::replace(&mut self.now, (id, after)));
                append(&mut tree.notes_mut(id).introduction, &std::mem::take(&mut self.introduction));
            }
            match outcome {
                Ok(remark) => self.comment(tree, remark.unwrap_or_default()),
                Err(why) if resembles_move(bare) => return Err(why),
                Err(_) => {
                    self.comment(tree, bare);
                    return Ok(());
                }
            }
        }
        if self.before.is_some() {
            marks_in(word).into_iter().for_each(|mark| tree.notes_mut(self.now.0).add_mark(mark));
        }
        Ok(())
    }
}

/// `fork` is the place before the move that it stands for, and `host` is that move.
fn read_variation(
    tree: &mut Tree,
    fork: Reached,
    host: NodeId,
    mut text: &str,
    mut line: u64,
    spelling: Option<&dyn Spelling>,
) -> Vec<Skipped> {
    let mut faults = Vec::new();
    let mut open = vec![Line { before: Some(copy(&fork)), ..Line::from((host, fork.1)) }];
    // After an illegal move: how many brackets must still close before reading goes on.
    let mut skipped_depth = 0;
    while !text.is_empty() {
        let (token, rest) = split_token(text);
        let depth = open.len();
        let Some(current) = open.last_mut() else { break };
        match token {
            "(" if skipped_depth > 0 => skipped_depth += 1,
            ")" if skipped_depth > 1 => skipped_depth -= 1,
            "(" => {
                let from = copy(current.before.as_ref().unwrap_or(&current.now));
                open.push(Line::from(from));
            }
            ")" if depth > 1 => {
                skipped_depth = 0;
                // Words in brackets with no move among them are a remark.
                let remark = std::mem::take(&mut current.introduction);
                open.pop();
                open.last().into_iter().for_each(|outer| append(&mut tree.notes_mut(outer.now.0).comment, &remark));
            }
            _ if skipped_depth > 0 || depth == 1 => {}
            _ if token.starts_with(['{', ';']) => current.comment(tree, token[1..].trim_end_matches('}').trim()),
            _ => {
                if let Err(why) = current.take_word(tree, token, spelling) {
                    faults.push(Skipped { line, why: say!("files-record-variation-ends-early", why) });
                    skipped_depth = 1;
                }
            }
        }
        line += token.matches(['\n', comments::WRAP]).count() as u64;
        text = rest;
    }
    faults
}

/// Each of `asides` has the number of turns that came before it, and those never fall.
pub fn tree_of<'a>(sheet: &Scoresheet, asides: impl IntoIterator<Item = (usize, Aside<'a>)>) -> Annotations {
    let Ok(mut position) = sheet.start() else { return Annotations::default() };
    let mut tree = Tree::of_game(sheet);
    let mut cut_short = Vec::new();
    let mut reached = 0;
    for (turns, aside) in asides {
        let id = tree.game()[turns];
        match aside {
            Aside::Comment(text) => append(&mut tree.notes_mut(id).comment, &comments::unescape(text)),
            Aside::Mark(_) if id == START => {}
            Aside::Mark(mark) => tree.notes_mut(id).add_mark(mark),
            Aside::Variation(text, line, spelling) => {
                let fork = turns.saturating_sub(1);
                let mut way = sheet.turns[std::mem::replace(&mut reached, fork)..fork].iter();
                if way.try_for_each(|turn| position.replay(&turn.action, turn.effect.as_deref())).is_err() {
                    break;
                }
                let fork = (tree.game()[fork], position.duplicate());
                cut_short.extend(read_variation(&mut tree, fork, id, text, line, spelling));
            }
        }
    }
    Annotations { tree: Some(tree), cut_short }
}

/// An imported game's record has its comments and variations as text, in the logs of its moves.
pub fn tree_of_log(sheet: &Scoresheet) -> Option<Tree> {
    // A bot's log can be long, and is no comment on the game.
    if sheet.time.is_some() || sheet.turns.iter().all(|turn| turn.log.is_empty()) {
        return None;
    }
    let has_brackets = sheet.game.record_style().is_some();
    let entries = (1..).zip(&sheet.turns).flat_map(|(turns, turn)| turn.log.iter().map(move |entry| (turns, entry)));
    let asides = entries.map(|(turns, entry)| {
        let is_numbered = entry.trim_start_matches(['(', ' ']).starts_with(|letter: char| letter.is_ascii_digit());
        let is_variation = has_brackets && is_numbered && entry.starts_with('(') && entry.ends_with(')');
        (turns, if is_variation { Aside::Variation(entry, 0, None) } else { Aside::Comment(entry) })
    });
    tree_of(sheet, asides).tree
}
