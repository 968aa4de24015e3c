//! The schedules of two copies of a league. They can be joined if each number means the same game in both.

use crate::competition::{Block, Plan, Round, Seat};

/// The longer one, with the walkovers of both.
pub fn join(ours: &Plan, theirs: &Plan) -> Option<Plan> {
    let length = |plan: &Plan| (plan.total(), plan.blocks.len());
    let [shorter, longer] = if length(theirs) > length(ours) { [ours, theirs] } else { [theirs, ours] };
    let mut joined = longer.clone();
    for (block, other) in joined.blocks.iter_mut().zip(&shorter.blocks) {
        if let (Block::Round(round), Block::Round(other)) = (block, other) {
            *round = join_rounds(round, other)?;
        }
    }
    // The first block grows when a league is given more games.
    let mut fixtures = shorter.fixtures_from(1).zip(longer.fixtures_from(1));
    let is_beginning = longer.blocks.starts_with(&shorter.blocks)
        || fixtures.all(|(one, other)| one.seats == other.seats && one.opening == other.opening);
    is_beginning.then_some(joined)
}

fn join_rounds(one: &Round, other: &Round) -> Option<Round> {
    let count = |seats: &[Seat], seat: Seat| seats.iter().filter(|&&given| given == seat).count();
    let mut walkovers = one.walkovers.clone();
    for &seat in &other.walkovers {
        if count(&walkovers, seat) < count(&other.walkovers, seat) {
            walkovers.push(seat);
        }
    }
    let mut upheld = one.upheld.clone();
    upheld.extend(other.upheld.iter().filter(|pair| !one.upheld.contains(pair)));
    let is_same_draw = Round { walkovers: one.walkovers.clone(), upheld: one.upheld.clone(), ..other.clone() } == *one;
    is_same_draw.then(|| Round { walkovers, upheld, ..one.clone() })
}
