use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Crosstable, Points, Seat, Tally};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum TieBreak {
    /// Points in the games among the tied players.
    HeadToHead,
    Wins,
    /// The player's own moves in all its games.
    FewestMoves,
    /// Points on the second side, which in chess is Black.
    PointsAsSecond,
    /// The points of the opponent in each of its games.
    Buchholz,
    /// The same, in full for a win and by half for a draw.
    SonnebornBerger,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Players whom no tie-break parts share a rank.
    pub rank: usize,
    pub seat: Seat,
    pub points: f64,
    pub tally: Tally,
    pub moves: u64,
    pub forfeits: u32,
    pub has_withdrawn: bool,
    /// The last tie-break that parted this player from another on equal points.
    pub decided_by: Option<TieBreak>,
}

/// The table, best first.
pub fn rank(results: &Crosstable, worth: Points, tie_breaks: &[TieBreak]) -> Vec<Standing> {
    let points: Vec<f64> = (0..results.players()).map(|seat| results.points(seat, worth)).collect();
    let everyone = results.careers.iter().enumerate().map(|(seat, career)| {
        let moves = career.moves;
        let has_withdrawn = career.has_withdrawn;
        Standing {
            rank: 0,
            seat,
            points: points[seat],
            tally: results.total(seat),
            moves,
            forfeits: career.forfeits,
            has_withdrawn,
            decided_by: None,
        }
    });
    let stages =
        part(everyone.collect(), |row| if row.has_withdrawn { -1.0 } else { results.careers[row.seat].stage.into() });
    let mut groups: Vec<_> = stages.into_iter().flat_map(|stage| part(stage, |row| row.points)).collect();
    for &tie_break in tie_breaks {
        groups = groups.into_iter().flat_map(|tied| break_tie(tied, tie_break, results, worth, &points)).collect();
    }
    let mut table = Vec::with_capacity(results.players());
    for group in groups {
        let rank = table.len() + 1;
        table.extend(group.into_iter().map(|row| Standing { rank, ..row }));
    }
    table
}

fn break_tie(
    tied: Vec<Standing>,
    tie_break: TieBreak,
    results: &Crosstable,
    worth: Points,
    points: &[f64],
) -> Vec<Vec<Standing>> {
    let weighted = |seat: Seat, worth: Points| {
        results.meetings(seat).map(|(other, met)| met.tally.points(worth) * points[other]).sum()
    };
    let seats: Vec<Seat> = tied.iter().map(|row| row.seat).collect();
    let mut groups = part(tied, |row| match tie_break {
        TieBreak::HeadToHead => {
            seats.iter().map(|&other| results.between(row.seat, other)).sum::<Tally>().points(worth)
        }
        TieBreak::PointsAsSecond => results.careers[row.seat].as_second.points(worth),
        TieBreak::Buchholz => weighted(row.seat, Points { win: 1.0, draw: 1.0, loss: 1.0 }),
        TieBreak::SonnebornBerger => weighted(row.seat, Points::default()),
        TieBreak::Wins => row.tally.wins.into(),
        TieBreak::FewestMoves => -(row.moves as f64),
    });
    if groups.len() > 1 {
        groups.iter_mut().flatten().for_each(|row| row.decided_by = Some(tie_break));
    }
    groups
}

/// Groups of equal merit, the highest first.
fn part(rows: Vec<Standing>, merit: impl Fn(&Standing) -> f64) -> Vec<Vec<Standing>> {
    // Rounded, so that sums such as 0.1 + 0.2 and 0.3 tie.
    let mut rated: Vec<(i64, Standing)> =
        rows.into_iter().map(|row| ((merit(&row) * 1e6).round() as i64, row)).collect();
    rated.sort_by_key(|(merit, _)| std::cmp::Reverse(*merit));
    rated.chunk_by(|a, b| a.0 == b.0).map(|group| group.iter().map(|(_, row)| row.clone()).collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameResult::{Draw, First};
    use crate::games::{GameResult, PerSide};

    fn table(players: usize, games: &[(Seat, Seat, GameResult)]) -> Vec<(usize, Seat, f64, Option<TieBreak>)> {
        let mut results = Crosstable::new(players);
        for &(first, second, result) in games {
            results.add(PerSide([first, second]), Tally::of(result));
        }
        let rows = rank(&results, Points::default(), &[TieBreak::HeadToHead, TieBreak::Wins]);
        rows.iter().map(|row| (row.rank, row.seat, row.points, row.decided_by)).collect()
    }

    #[test]
    fn the_game_between_tied_players_decides_first() {
        let by = Some(TieBreak::HeadToHead);
        assert_eq!(table(3, &[(1, 0, First), (0, 2, First)]), [(1, 1, 1.0, by), (2, 0, 1.0, by), (3, 2, 0.0, None)]);
    }

    #[test]
    fn wins_decide_when_the_tied_players_drew() {
        let by = Some(TieBreak::Wins);
        let games = [(0, 1, Draw), (0, 2, Draw), (0, 3, Draw), (1, 3, First)];
        assert_eq!(table(4, &games)[..2], [(1, 1, 1.5, by), (2, 0, 1.5, by)]);
    }

    #[test]
    fn on_equal_points_the_fewest_moves_rank_higher() {
        let mut results = Crosstable::new(3);
        results.add(PerSide([0, 1]), Tally::of(Draw));
        results.careers[0].moves = 41;
        results.careers[1].moves = 40;
        let rows = rank(&results, Points::default(), &[TieBreak::FewestMoves]);
        assert_eq!(rows.iter().map(|row| (row.rank, row.seat)).collect::<Vec<_>>(), [(1, 1), (2, 0), (3, 2)]);
    }

    #[test]
    fn the_strength_of_opponents_and_the_second_side_can_decide() {
        // 0 and 1 have a point each: 0 as first against 2, who has a half, and 1 as second against 3, who has none.
        let mut results = Crosstable::new(5);
        for (seats, result) in [([0, 2], First), ([3, 1], GameResult::Second), ([2, 4], Draw)] {
            results.add(PerSide(seats), Tally::of(result));
        }
        let leader = |tie_break| rank(&results, Points::default(), &[tie_break])[0].seat;
        assert_eq!([TieBreak::Buchholz, TieBreak::SonnebornBerger, TieBreak::PointsAsSecond].map(leader), [0, 0, 1]);
    }

    #[test]
    fn players_whom_nothing_parts_share_a_rank() {
        assert_eq!(table(3, &[(0, 1, Draw)]), [(1, 0, 0.5, None), (1, 1, 0.5, None), (3, 2, 0.0, None)]);
    }
}
