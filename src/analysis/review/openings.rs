//! A player's results by how its games began.

use std::cmp::{Ordering, Reverse};

use super::{position_before, stones_of};
use crate::analysis::opening_names;
use crate::analysis::variations::spellings::Spellings;
use crate::competition::Tally;
use crate::games::{Game, OpeningName, Setup, Side};
use crate::referee::{Record, Scoresheet};

/// More would leave too few games to each opening.
const MOST_BOOK_TURNS: usize = 4;
const TURNS_WITHOUT_BOOK: usize = 2;
/// Two for each side.
const OPENING_SHOTS: usize = 4;
/// A longer one is no name that a person can read.
const SHORT_POSITION: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub enum Beginning {
    /// By its code and name, the tag of an imported game, or its first moves.
    Named(Spellings),
    /// Numbered from 1 in the order of the player's games.
    Position { number: usize, text: String },
    /// Every layout is another, so games of shots are grouped by the player's lead after the first of them.
    Lead(Ordering),
}

#[derive(Clone, Debug, PartialEq)]
pub struct OpeningResults {
    pub beginning: Beginning,
    pub tally: Tally,
    /// Its first lost game, or else its first.
    pub example: i64,
}

#[derive(Clone, Debug, Default)]
pub struct Openings {
    results: Vec<OpeningResults>,
    positions: Vec<String>,
}

/// Without the name of the variation, which would leave too few games to each opening.
fn code_and_family(game: &dyn Game, opening: OpeningName) -> Spellings {
    Spellings::of(game, |notation| {
        let name = opening_names::in_notation(game, opening, notation).name;
        format!("{} {}", opening.code, name.split_once(':').map_or(name, |(family, _)| family))
    })
}

fn first_moves(sheet: &Scoresheet) -> Option<Spellings> {
    let count = match sheet.turns.iter().take_while(|turn| turn.book).count() {
        0 => TURNS_WITHOUT_BOOK,
        book => book.min(MOST_BOOK_TURNS),
    };
    let mut position = sheet.start().ok()?;
    let mut moves = Vec::new();
    for turn in sheet.turns.get(..count)? {
        moves.push((position.duplicate(), &turn.action));
        position.play(&turn.action).ok()?;
    }
    Some(Spellings::of(sheet.game, |notation| {
        Vec::from_iter(moves.iter().map(|(before, action)| before.label(action, notation))).join(" ")
    }))
}

impl Openings {
    /// `None` for a game that ended before it had an opening.
    fn beginning(&mut self, record: &Record, side: Side) -> Option<Beginning> {
        let sheet = &record.sheet;
        let start = sheet.start().ok()?;
        if stones_of(&*start).is_some() {
            let reached = position_before(sheet, OPENING_SHOTS).ok()?;
            return Some(Beginning::Lead(stones_of(&*reached)?.stones.lead(side).cmp(&0)));
        }
        if let Some(opening) = opening_names::name_of(sheet) {
            return Some(Beginning::Named(code_and_family(sheet.game, opening)));
        }
        let named = |name: &String| Beginning::Named(Spellings::of(sheet.game, |_| name.clone()));
        if let Some((_, name)) = record.tags.iter().find(|(tag, name)| tag == "Opening" && name.len() > 1) {
            return Some(named(name));
        }
        let text = start.text();
        if text == sheet.game.start(&Setup { position: None, ..sheet.setup.clone() }).ok()?.text() {
            return first_moves(sheet).map(Beginning::Named);
        }
        if text.len() <= SHORT_POSITION {
            return Some(named(&text));
        }
        let index = self.positions.iter().position(|known| *known == text).unwrap_or_else(|| {
            self.positions.push(text.clone());
            self.positions.len() - 1
        });
        Some(Beginning::Position { number: index + 1, text })
    }

    /// Counts a game in which the player had `side`.
    pub fn add(&mut self, game: i64, record: &Record, side: Side) {
        let result = Tally::of(record.verdict.result);
        let tally = if side == Side::First { result } else { result.reversed() };
        if tally.played() == 0 {
            return;
        }
        let Some(beginning) = self.beginning(record, side) else { return };
        let Some(known) = self.results.iter_mut().find(|known| known.beginning == beginning) else {
            return self.results.push(OpeningResults { beginning, tally, example: game });
        };
        if tally.losses > 0 && known.tally.losses == 0 {
            known.example = game;
        }
        known.tally = known.tally + tally;
    }

    /// By how many more games each lost than won.
    pub fn worst_first(&self) -> Vec<&OpeningResults> {
        let mut results: Vec<_> = self.results.iter().collect();
        results.sort_by_key(|row| Reverse(i64::from(row.tally.losses) - i64::from(row.tally.wins)));
        results
    }
}
