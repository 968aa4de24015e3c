//! The score, depth and time in the comments that programs write.
//!
//! A turn keeps its score as the mover sees it. So do Cute Chess, fastchess and XBoard, while TCEC and `[%eval]`
//! give it as the first side sees it. Where several comments follow a move, the first to give a figure counts.

use crate::games::Side;
use crate::protocols::{Score, Thought};
use crate::referee::Turn;

/// XBoard writes a mate in n moves as this many hundredths, plus n.
const XBOARD_MATE: i32 = 100_000;

/// Takes what it knows from a comment into `turn`. Returns the comment, less a beginning that the turn now holds whole.
pub fn read<'a>(comment: &'a str, turn: &mut Turn) -> &'a str {
    // Arena and the rating lists put the expected moves first, in brackets.
    let bracketed = comment.strip_prefix('(').and_then(|inside| inside.split_once(") ")).map(|(_, after)| after);
    let after_lead = read_lead(bracketed.unwrap_or(comment), turn);
    let rest = after_lead.unwrap_or(comment);
    if rest.contains('=') && (after_lead.is_some() || rest.contains("wv=")) {
        read_pairs(rest, turn);
    }
    if rest.contains('%') {
        read_commands(rest, turn);
    }
    if bracketed.is_none() && ends_field(rest) { rest.trim_start_matches([',', ' ']) } else { comment }
}

fn split_word(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().position(|byte| matches!(byte, b' ' | b',')).unwrap_or(text.len()))
}

fn ends_field(rest: &str) -> bool {
    rest.is_empty() || rest == "," || rest.starts_with(", ")
}

/// `book`, `0.29s`, `+0.35/12 0.29s`, `+0.35/12, 0.290s`, or XBoard's `+0.35/12 1:05`. Returns what follows.
fn read_lead<'a>(comment: &'a str, turn: &mut Turn) -> Option<&'a str> {
    let (first, rest) = split_word(comment);
    let Some((score, depth)) = first.split_once('/') else {
        match first {
            _ if !ends_field(rest) => return None,
            "book" => turn.book = true,
            time => set_time(turn, Some(ms_with_unit(time)?)),
        }
        return Some(rest);
    };
    let depth = depth.parse().ok()?;
    let (second, after_time) = split_word(rest.trim_start_matches([',', ' ']));
    let with_unit = ms_with_unit(second);
    // Without a time, this could be `1/2` or a player's `4.5/7`.
    let is_like_score =
        score.contains(['M', '#']) || score.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 2);
    if with_unit.is_none() && !is_like_score {
        return None;
    }
    // For an engine that gives no score, fastchess writes the depth alone.
    let score = if score.is_empty() { None } else { Some(read_score(score)?) };
    let time = with_unit.or_else(|| ms_on_clock(second).filter(|_| rest.starts_with(' ')));
    set_search(turn, score, Some(depth));
    set_time(turn, time);
    Some(if time.is_some() { after_time } else { rest })
}

/// TCEC's `d=27, mt=6610, tl=116677, n=763882, wv=4.24`, and fastchess's `tl=9.900s, n=500`.
fn read_pairs(text: &str, turn: &mut Turn) {
    let value_of = |key: &str| text.split(',').find_map(|pair| pair.trim().strip_prefix(key)?.strip_prefix('='));
    let ms_of = |key: &str| {
        let value = value_of(key)?;
        value.parse::<u32>().ok().map(f64::from).or_else(|| ms_with_unit(value)).or_else(|| ms_on_clock(value))
    };
    if let Some(score) = value_of("wv") {
        let depth = value_of("d").and_then(|depth| depth.parse().ok());
        set_search(turn, read_score(score).map(|score| for_mover(score, turn.side)), depth);
        set_time(turn, ms_of("mt"));
    }
    turn.ms_left = turn.ms_left.or(ms_of("tl").map(|ms| ms as u64));
    if let Some(thought) = &mut turn.thought {
        thought.nodes = thought.nodes.or(value_of("n").and_then(|nodes| nodes.parse().ok()));
    }
}

/// `[%eval 0.35,12]`, `[%eval #-3]`, `[%clk 0:03:00]` and `[%emt 0:00:05]`.
fn read_commands(text: &str, turn: &mut Turn) {
    for command in text.split("[%").skip(1) {
        let Some((name, value)) = command.split_once(']').and_then(|(inside, _)| inside.split_once(' ')) else {
            continue;
        };
        match (name, value.trim()) {
            ("eval", value) => read_eval(value, turn),
            ("emt", value) => set_time(turn, ms_on_clock(value)),
            ("clk", value) => turn.ms_left = turn.ms_left.or(ms_on_clock(value).map(|ms| ms as u64)),
            _ => {}
        }
    }
}

fn read_eval(value: &str, turn: &mut Turn) {
    let (score, depth) = value.split_once(',').map_or((value, None), |(score, depth)| (score, Some(depth.trim())));
    let score = match (score.parse::<i32>(), depth) {
        // ChessBase counts in hundredths, and always gives a depth.
        (Ok(hundredths), Some(_)) => Some(for_mover(Score::Centi(hundredths), turn.side)),
        // The move itself has mated.
        _ if matches!(score, "#0" | "#-0") => Some(Score::Mate(1)),
        _ => read_score(score).map(|score| for_mover(score, turn.side)),
    };
    if score.is_some() {
        set_search(turn, score, depth.and_then(|depth| depth.parse().ok()));
    }
}

fn for_mover(score: Score, mover: Side) -> Score {
    if mover == Side::First { score } else { -score }
}

fn set_search(turn: &mut Turn, score: Option<Score>, depth: Option<u32>) {
    if turn.thought.is_none() && (score.is_some() || depth > Some(0)) {
        turn.thought = Some(Thought { score, depth, ..Thought::default() });
    }
}

fn set_time(turn: &mut Turn, ms: Option<f64>) {
    if turn.ms == 0.0 {
        turn.ms = ms.unwrap_or(0.0);
    }
}

/// `+0.35` is in pawns, `-M5` a mate in single moves, and `#-3` one in whole moves.
fn read_score(text: &str) -> Option<Score> {
    if let Some((before, after)) = text.split_once(['M', '#']) {
        let length = after.parse::<i32>().ok().filter(|_| matches!(before, "" | "+" | "-"))?.checked_abs()?;
        let moves = if text.contains('M') { length - length / 2 } else { length };
        return Some(Score::Mate(if text.contains('-') { -moves } else { moves }));
    }
    let hundredths = (text.parse::<f64>().ok().filter(|pawns| pawns.abs() < 1e7)? * 100.0).round() as i32;
    Some(match hundredths.abs() - XBOARD_MATE {
        moves @ 1..1000 => Score::Mate(moves * hundredths.signum()),
        _ => Score::Centi(hundredths),
    })
}

fn read_number(text: &str) -> Option<f64> {
    text.parse::<f64>().ok().filter(|number| (0.0..1e9).contains(number))
}

/// `0.29s` or `290ms`.
fn ms_with_unit(text: &str) -> Option<f64> {
    let number = text.strip_suffix('s')?;
    number.strip_suffix('m').map_or_else(|| Some(read_number(number)? * 1000.0), read_number).map(f64::round)
}

/// `0.4`, `1:05` or `1:02:05.5`.
fn ms_on_clock(text: &str) -> Option<f64> {
    let seconds = text.splitn(3, ':').try_fold(0.0, |sum, part| Some(sum * 60.0 + read_number(part)?))?;
    Some((seconds * 1000.0).round())
}

/// Gives a turn that has a clock but no time what that clock lost. `control` is the tag's, such as `180+2`.
pub fn read_times_from_clocks(turns: &mut [Turn], control: &str) {
    let first_period = control.split(':').next().unwrap_or_default().rsplit('/').next().unwrap_or_default();
    let (base, increment) = first_period.split_once('+').unwrap_or((first_period, ""));
    let base = ms_on_clock(base);
    let increment = ms_on_clock(increment).unwrap_or(0.0);
    let mut clocks = [base; 2];
    for (index, turn) in turns.iter_mut().enumerate() {
        let left = turn.ms_left.map(|ms| ms as f64);
        let before = std::mem::replace(&mut clocks[turn.side as usize], left);
        // Lichess starts the clocks only after each side's first move.
        let has_run = !turn.book && (index >= 2 || left != base);
        set_time(turn, before.zip(left).filter(|_| has_run).map(|(before, left)| (before + increment - left).max(0.0)));
    }
}
