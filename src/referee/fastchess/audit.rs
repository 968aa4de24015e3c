//! Reads all that an engine printed for one move, once its clock has stopped.

use regex_lite::Regex;

use super::{FastchessRules, Reported};
use crate::games::{IllegalAction, Position, Side};
use crate::protocols::{InfoLine, Score, Thought};
use crate::referee::chess_lines::{self, LineChecker};
use crate::referee::{LineFlaw, Scoresheet, Turn};

#[derive(Clone, Debug, PartialEq)]
pub enum Flaw {
    Line(LineFlaw),
    NoScore,
    UnreadableScore,
    /// Its move, which is not the first of its last line.
    OtherMove(String),
    /// Both sides see themselves mate, or both be mated. The opponent's number of moves comes first.
    BothMate([i32; 2]),
}

/// Something is wrong with what an engine reported. The game goes on.
#[derive(Clone, Debug)]
pub struct Objection {
    pub flaw: Flaw,
    pub side: Side,
    /// The engine's line, or both engines' lines.
    pub info: String,
    /// The game so far.
    pub sheet: Scoresheet,
}

pub struct Audit<'a> {
    rules: &'a FastchessRules,
    patterns: Vec<Regex>,
    checker: LineChecker,
    /// Of the last move, if its score was a mate.
    mate_line: String,
}

fn mate_of(turn: &Turn) -> Option<i32> {
    if let Score::Mate(moves) = turn.thought.as_ref()?.score? { Some(moves) } else { None }
}

impl<'a> Audit<'a> {
    /// `None` in a game whose lines cannot be checked.
    pub fn new(rules: &'a FastchessRules, start: &dyn Position) -> Option<Audit<'a>> {
        let patterns = rules.kept_lines.iter().filter_map(|pattern| Regex::new(pattern).ok()).collect();
        Some(Audit { rules, patterns, checker: LineChecker::new(start)?, mate_line: String::new() })
    }

    pub fn check_spelling(&self, action: &str) -> Result<(), IllegalAction> {
        chess_lines::check_spelling(action)
    }

    /// Gives the turn the thought of its last exact score, or else of its last bound. `moves` and `sheet` end before it.
    pub fn examine(&mut self, turn: &mut Turn, lines: &str, moves: &[String], sheet: &Scoresheet) -> Vec<Objection> {
        self.checker.catch_up(moves);
        let mut flaws = Vec::new();
        let mut last = None;
        let mut last_exact = None;
        let mut ms = None;
        for (line, info) in lines.lines().filter_map(|line| Some((line, InfoLine::read(line)?))) {
            ms = info.ms.or(ms);
            if !info.names_score {
                continue;
            }
            let mate = match info.score {
                Some(Score::Mate(moves)) if self.rules.checks_mates && info.bound.is_none() => Some(moves),
                _ => None,
            };
            flaws.extend(self.checker.check(info.moves, mate).map(|flaw| (Flaw::Line(flaw), line.to_owned())));
            if info.rank == 1 {
                last = Some((line, info));
                last_exact = last.filter(|_| info.bound.is_none()).or(last_exact);
            }
        }
        if let Some((line, info)) = last.filter(|(_, info)| info.bound.is_none())
            && chess_lines::first_move(info.moves).is_some_and(|first| first != turn.action)
        {
            flaws.push((Flaw::OtherMove(turn.action.clone()), line.into()));
        }
        let (line, info) = last_exact.or(last).unwrap_or_default();
        if info.score.is_none() && lines.lines().nth(1).is_some() {
            flaws.push((if line.is_empty() { Flaw::NoScore } else { Flaw::UnreadableScore }, line.into()));
        }
        let InfoLine { score, bound, depth, nodes, figures, .. } = info;
        turn.thought = last.map(|_| Thought { score, bound, depth, nodes, line: info.spaced_moves(), figures });
        turn.reported = self.reported(lines, info.nps, ms);
        if let Some(own) = mate_of(turn) {
            let theirs = sheet.turns.last().and_then(mate_of).filter(|theirs| theirs.signum() * own.signum() > 0);
            flaws.extend(theirs.map(|theirs| (Flaw::BothMate([theirs, own]), format!("{} ; {line}", self.mate_line))));
            line.clone_into(&mut self.mate_line);
        }
        let objection = |(flaw, info)| {
            let mut sheet = sheet.clone();
            sheet.turns.extend(matches!(flaw, Flaw::BothMate(_)).then(|| turn.clone()));
            Objection { flaw, side: turn.side, info, sheet }
        };
        flaws.into_iter().map(objection).collect()
    }

    fn reported(&self, lines: &str, nps: Option<u64>, ms: Option<u64>) -> Option<Box<Reported>> {
        let last_match = |pattern: &Regex| lines.lines().rfind(|line| pattern.is_match(line)).map(String::from);
        let lines: Vec<String> = self.patterns.iter().filter_map(last_match).collect();
        let is_wanted = self.rules.keeps_speed || !lines.is_empty();
        is_wanted.then(|| Box::new(Reported { nps: nps.unwrap_or(0), ms: ms.unwrap_or(0), lines }))
    }
}
