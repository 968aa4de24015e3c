//! Players whom a table leaves level, where their order decides who goes up or down.

use std::ops::Range;

use super::course::{FinishedEvent, Results};
use super::promotion::Prospects;
use super::{Course, Decider, Event, Kind, Ladder, Season, SettledTie, Title, division_of};
use crate::games::random::{Random, Stream};

/// Each run of places that share a rank, and do not all lead to the same. `stakes` go by place.
fn ties_that_matter(ranks: &[usize], stakes: &[Option<[usize; 2]>]) -> Vec<Range<usize>> {
    let runs = ranks.chunk_by(PartialEq::eq).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    runs.filter(|run| stakes[run.clone()].windows(2).any(|pair| pair[0] != pair[1])).collect()
}

/// Each table's players in their final order, once all play-offs are finished.
pub fn settle_all(
    season: &Season,
    tables: Vec<FinishedEvent>,
    prospects: &Prospects,
    course: &mut Course,
    results: Results<'_>,
) -> Option<Ladder> {
    let settle = |table: FinishedEvent| {
        let stakes: Vec<_> = table.players.iter().map(|name| prospects.get(name).copied()).collect();
        let mut order = table.players.clone();
        let ties = if season.has_play_offs { ties_that_matter(&table.ranks, &stakes) } else { Vec::new() };
        for (index, tie) in ties.into_iter().enumerate() {
            let event = Event {
                title: Title::PlayOff { after: table.title.clone().into(), number: index + 1 },
                kind: Kind::PlayOff,
                players: table.players[tie.clone()].to_vec(),
                // Each gets both sides equally often.
                games_per_pair: table.games_per_pair.next_multiple_of(2),
                application: 0,
                after: Some(table.kind),
            };
            let settled = play_off(season, event, &stakes[tie.clone()], course, results)?;
            order.splice(tie, settled);
        }
        Some(order)
    };
    // One unfinished play-off must not hide those of the other tables.
    tables.into_iter().map(settle).collect::<Vec<_>>().into_iter().collect()
}

fn play_off(
    season: &Season,
    event: Event,
    stakes: &[Option<[usize; 2]>],
    course: &mut Course,
    results: Results<'_>,
) -> Option<Vec<String>> {
    let FinishedEvent { title, mut players, ranks, seed, .. } = course.play_table(event, results)?;
    let mut deciders = Vec::new();
    for tie in ties_that_matter(&ranks, stakes) {
        let level = &mut players[tie.clone()];
        let parted_by = order_by_rule(level, season, &course.ladder, seed);
        for (decider, pair) in parted_by.into_iter().zip(stakes[tie].windows(2)) {
            deciders.extend((pair[0] != pair[1] && !deciders.contains(&decider)).then_some(decider));
        }
    }
    course.ties.push(SettledTie { play_off: title, order: players.clone(), deciders });
    Some(players)
}

/// Returns what parted each player from the next.
fn order_by_rule(level: &mut [String], season: &Season, ladder: &Ladder, seed: u64) -> Vec<Decider> {
    let division = |name: &String| division_of(ladder, name);
    // As the ladder shows it.
    let rating = |name: &String| season.rating(name).rating.round() as i64;
    // The lots owe nothing to the order of the club's list.
    level.sort();
    Random::new(seed, Stream::Bracket).shuffle(level);
    level.sort_by_key(|name| (division(name), std::cmp::Reverse(rating(name))));
    let decider = |pair: &[String]| {
        if division(&pair[0]) != division(&pair[1]) {
            Decider::Division
        } else if rating(&pair[0]) != rating(&pair[1]) {
            Decider::Rating
        } else {
            Decider::Lot
        }
    };
    level.windows(2).map(decider).collect()
}
