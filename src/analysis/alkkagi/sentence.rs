//! A reviewed turn in words: what the shot did, and what would have been better.

use crate::games::Position;
use crate::games::alkkagi::grid::{POWER_STEP, POWERS};
use crate::games::alkkagi::physics::{StoneSet, members};
use crate::games::alkkagi::search::Line;
use crate::games::alkkagi::{Board, Shot};

/// A larger turn than this is another shot, and no correction of the played one.
const MAX_CORRECTION_DEGREES: u32 = 20;

/// The stones that fell in one shot.
#[derive(Clone, Copy)]
struct Fall {
    won: StoneSet,
    lost: StoneSet,
}

impl Fall {
    fn of(before: &Board, shot: Shot) -> Fall {
        let side = before.stones.owner(shot.slot());
        let gone = !before.after(shot).stones.field.alive;
        Fall { won: before.stones.live(!side) & gone, lost: before.stones.live(side) & gone }
    }

    fn gain(self) -> i32 {
        self.won.count_ones() as i32 - self.lost.count_ones() as i32
    }
}

pub fn write(before: &Board, played: &Line, better: Option<&Line>) -> String {
    let side = before.side_to_move();
    let fall = Fall::of(before, played.shot);
    let deed = deed(before, played.shot, fall);
    let Some(better) = better else {
        let verdict = if played.winner() == Some(side) { "that wins the game" } else { "no better shot was found" };
        return format!("{deed}; {verdict}.");
    };
    let instead = before.describe_shot(better.shot);
    let better_fall = Fall::of(before, better.shot);
    if better.winner() == Some(side) {
        return format!("{deed}; {instead} wins the game.");
    }
    if better_fall.gain() <= fall.gain() {
        let exposed = played.after_shot.stones.live(side) & !played.after_reply.stones.live(side);
        let left = if exposed == 0 { String::new() } else { format!(" but left {} exposed", names(before, exposed)) };
        return format!("{deed}{left}; {instead} is safer.");
    }
    let remedy = correction(before, played.shot, fall).unwrap_or_else(|| match better_fall.won {
        0 => format!("{instead} loses less"),
        won => format!("{instead} takes {}", names(before, won)),
    });
    format!("{deed}; {remedy}.")
}

fn deed(board: &Board, shot: Shot, Fall { won, lost }: Fall) -> String {
    let stone = board.stones.id(shot.slot());
    let itself = 1 << shot.slot();
    match (won.count_ones(), lost) {
        (_, 0) => format!("{stone} took {}", names(board, won)),
        (0, _) if lost == itself => format!("{stone} went out and took nothing"),
        (1, _) if lost == itself => format!("{stone} went out with its target"),
        _ if lost == itself => format!("{stone} went out with {}", names(board, won)),
        _ => format!("{stone} took {} at the cost of {}", names(board, won), names(board, lost)),
    }
}

/// The least change of angle alone, or else of power alone, that wins as much and keeps what was lost;
/// or that wins more, if nothing was lost.
fn correction(board: &Board, shot: Shot, fall: Fall) -> Option<String> {
    let both_ways = |step: f64| [-step, step];
    let turns = (1..=MAX_CORRECTION_DEGREES).map(f64::from).flat_map(both_ways).map(|degrees| (degrees, 0.0));
    let pushes = (1..POWERS).map(|steps| steps as f64 * POWER_STEP).flat_map(both_ways).map(|power| (0.0, power));
    turns.chain(pushes).find_map(|(degrees, power)| {
        let changed = shot.adjusted(degrees, power);
        let other = Fall::of(board, changed);
        if other.lost != 0 || other.won.count_ones() < fall.won.count_ones() || other.gain() <= fall.gain() {
            return None;
        }
        let way = if degrees + power < 0.0 { "less" } else { "more" };
        let change = match degrees {
            0.0 => format!("{:.2} {way} power", (changed.power() - shot.power()).abs()),
            _ => format!("{}° {way}", degrees.abs()),
        };
        Some(match fall.lost {
            0 => format!("{change} takes {}", names(board, other.won)),
            lost if lost == 1 << shot.slot() => format!("{change} keeps it"),
            lost => format!("{change} keeps {}", names(board, lost)),
        })
    })
}

/// As in "B1, B2 and B3".
fn names(board: &Board, set: StoneSet) -> String {
    let ids: Vec<&str> = members(set).map(|slot| board.stones.id(slot)).collect();
    match ids.split_last() {
        None => "nothing".into(),
        Some((only, [])) => (*only).into(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
    }
}
