//! Which prizes go to whom.

use std::ops::Range;

use super::{Seat, Standing};

/// Players of one rank, and the prizes of all the places that they fill.
#[derive(Clone, Debug, PartialEq)]
pub struct Award {
    /// From 1, among those who may take a prize.
    pub place: usize,
    pub seats: Vec<Seat>,
    /// Places in the list of prizes.
    pub prizes: Range<usize>,
}

/// The best first. Whoever has withdrawn or is not eligible is passed over.
pub fn award(standings: &[Standing], prizes: usize, is_eligible: impl Fn(Seat) -> bool) -> Vec<Award> {
    let rows = Vec::from_iter(standings.iter().filter(|row| !row.has_withdrawn && is_eligible(row.seat)));
    let mut awards = Vec::new();
    let mut taken = 0;
    for equals in rows.chunk_by(|one, other| one.rank == other.rank) {
        if taken >= prizes {
            break;
        }
        let seats = equals.iter().map(|row| row.seat).collect();
        awards.push(Award { place: taken + 1, seats, prizes: taken..prizes.min(taken + equals.len()) });
        taken += equals.len();
    }
    awards
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::{Crosstable, Points, rank};

    /// Each award's place, seats and prizes, where each seat has these points. Seat 0 is not eligible.
    fn awards(points: &[u32], withdrawn: Option<Seat>, prizes: usize) -> Vec<(usize, Vec<Seat>, Range<usize>)> {
        let mut results = Crosstable::new(points.len());
        for (seat, career) in results.careers.iter_mut().enumerate() {
            career.free_wins = points[seat];
            career.has_withdrawn = withdrawn == Some(seat);
        }
        let awards = award(&rank(&results, Points::default(), &[]), prizes, |seat| seat != 0);
        awards.into_iter().map(|award| (award.place, award.seats, award.prizes)).collect()
    }

    #[test]
    fn prizes_pass_over_those_who_may_take_none() {
        assert_eq!(awards(&[9, 8, 7, 6], Some(1), 3), [(1, vec![2], 0..1), (2, vec![3], 1..2)]);
        assert_eq!(awards(&[5, 5, 4], None, 1), [(1, vec![1], 0..1)]);
    }

    #[test]
    fn equal_players_share_the_prizes_of_their_places_even_the_last() {
        assert_eq!(awards(&[0, 5, 5, 3, 3, 1], None, 3), [(1, vec![1, 2], 0..2), (3, vec![3, 4], 2..3)]);
    }
}
