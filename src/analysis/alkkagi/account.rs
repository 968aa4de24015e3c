//! What a shot did, and what would have been better, as facts for a sentence.

use crate::analysis::review::Mistake;
use crate::games::Position;
use crate::games::alkkagi::grid::{POWER_STEP, POWERS};
use crate::games::alkkagi::physics::StoneSet;
use crate::games::alkkagi::{Board, Shot};

/// A larger turn than this is another shot, and no correction of the played one.
const MAX_CORRECTION_DEGREES: u32 = 20;

/// The stones that fell in one shot.
#[derive(Clone, Copy)]
pub struct Fall {
    pub won: StoneSet,
    pub lost: StoneSet,
}

impl Fall {
    pub fn of(before: &Board, shot: Shot) -> Fall {
        let side = before.stones.owner(shot.slot());
        let gone = !before.after(shot).stones.field.alive;
        Fall { won: before.stones.live(!side) & gone, lost: before.stones.live(side) & gone }
    }

    pub fn gain(self) -> i32 {
        self.won.count_ones() as i32 - self.lost.count_ones() as i32
    }
}

#[derive(Clone, Copy)]
pub enum Change {
    Degrees(f64),
    Power(f64),
}

pub enum Remedy {
    /// The played shot won the game.
    HasWon,
    NoneFound,
    Wins(Shot),
    /// It gains no more, but the reply to the played shot takes `exposed`.
    Safer {
        shot: Shot,
        exposed: StoneSet,
    },
    /// The played shot with a small change, and what it then takes.
    Corrected {
        change: Change,
        won: StoneSet,
    },
    GainsMore {
        shot: Shot,
        won: StoneSet,
    },
}

pub struct Account {
    pub shot: Shot,
    pub fall: Fall,
    pub remedy: Remedy,
}

impl Account {
    /// `None` if an action is not a legal shot there.
    pub fn of(before: &Board, action: &str, mistake: Option<&Mistake>) -> Option<Account> {
        let shot = before.shot(action).ok()?;
        let fall = Fall::of(before, shot);
        let remedy = match mistake {
            Some(mistake) => remedy(before, shot, fall, mistake)?,
            None if wins(before, shot) => Remedy::HasWon,
            None => Remedy::NoneFound,
        };
        Some(Account { shot, fall, remedy })
    }
}

fn wins(before: &Board, shot: Shot) -> bool {
    before.after(shot).ending().and_then(|ending| ending.result.winner()) == Some(before.side_to_move())
}

fn remedy(before: &Board, played: Shot, fall: Fall, mistake: &Mistake) -> Option<Remedy> {
    let shot = before.shot(mistake.better.actions.first()?).ok()?;
    let better_fall = Fall::of(before, shot);
    Some(if wins(before, shot) {
        Remedy::Wins(shot)
    } else if better_fall.gain() <= fall.gain() {
        let after = before.after(played);
        let reply = mistake.played.actions.get(1).and_then(|reply| after.shot(reply).ok());
        Remedy::Safer { shot, exposed: reply.map_or(0, |reply| Fall::of(&after, reply).won) }
    } else {
        correction(before, played, fall, better_fall).unwrap_or(Remedy::GainsMore { shot, won: better_fall.won })
    })
}

/// The least change of angle alone, or else of power alone, that loses no stone and gains as much as the better shot.
/// For a shot that took stones at the cost of its own, it is enough to take as many.
fn correction(board: &Board, shot: Shot, fall: Fall, better: Fall) -> Option<Remedy> {
    let enough = if fall.won != 0 && fall.lost != 0 { fall.won.count_ones() as i32 } else { better.gain() };
    let both_ways = |step: f64| [-step, step];
    let turns = (1..=MAX_CORRECTION_DEGREES).map(f64::from).flat_map(both_ways).map(|degrees| (degrees, 0.0));
    let pushes = (1..POWERS).map(|steps| steps as f64 * POWER_STEP).flat_map(both_ways).map(|power| (0.0, power));
    turns.chain(pushes).find_map(|(degrees, power)| {
        let changed = shot.adjusted(degrees, power);
        let other = Fall::of(board, changed);
        let mends = other.lost == 0 && other.gain() >= enough;
        let change =
            if degrees == 0.0 { Change::Power(changed.power() - shot.power()) } else { Change::Degrees(degrees) };
        mends.then_some(Remedy::Corrected { change, won: other.won })
    })
}
