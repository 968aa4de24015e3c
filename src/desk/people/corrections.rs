//! What a changed result means for the games that were drawn from the old one.
//!
//! Pairings in which nobody has played follow the new result. Those in which somebody has played stand.

use crate::competition::knockout::Bracket;
use crate::competition::{Block, Format, Plan, Seat};
use crate::desk::error::Result;
use crate::games::{GameResult, PerSide};
use crate::store::{GameId, LeagueId, LeagueTable, Store};
pub use crate::words::people::Consequence;

/// Without a `result`, the game is awaited again. `before` is its league's table.
pub(super) fn correct(
    store: &Store,
    before: &LeagueTable,
    id: GameId,
    result: Option<GameResult>,
    note: &str,
) -> Result<Vec<Consequence>> {
    let seats = store.game_row(id)?.seats;
    store.add_ruling(id, result, note)?;
    let kept = before.bracket.as_ref().and_then(|bracket| winner_who_played_on(before, bracket, seats));
    follow(store, before, id, seats, kept)
}

/// After an arbiter's ruling, which a knockout's bracket always follows.
pub fn follow_ruling(
    store: &Store,
    before: &LeagueTable,
    id: GameId,
    seats: PerSide<Seat>,
) -> Result<Vec<Consequence>> {
    follow(store, before, id, seats, None)
}

/// In a knockout, `kept` goes on whatever the result.
fn follow(
    store: &Store,
    before: &LeagueTable,
    id: GameId,
    seats: PerSide<Seat>,
    kept: Option<Seat>,
) -> Result<Vec<Consequence>> {
    let consequences = match before.league.settings.format {
        Format::Swiss => follow_in_swiss(store, before, id)?,
        Format::Knockout => Vec::from_iter(follow_in_knockout(store, before, seats, kept)?),
        _ => Vec::new(),
    };
    store.draw_next(id.league())?;
    Ok(consequences)
}

fn follow_in_swiss(store: &Store, before: &LeagueTable, id: GameId) -> Result<Vec<Consequence>> {
    let league = id.league();
    let own = before.plan.round_of(id.number());
    let last = before.plan.blocks.len() as u32;
    let Some(Block::Round(old)) = before.plan.blocks.last().filter(|_| own < last) else { return Ok(Vec::new()) };
    let first_number = (before.plan.total() - before.plan.blocks[last as usize - 1].total()) as u32 + 1;
    if store.has_games_from(league, first_number)? {
        return Ok(vec![Consequence::RoundsStand { first: own + 1, last }]);
    }
    store.remove_block(league, last as usize - 1)?;
    let plan = store.draw_next(league)?.plan;
    let fate = match plan.rounds().nth(last as usize - 1) {
        Some(new) if new == old => Consequence::SamePairings { round: last },
        Some(_) => Consequence::Redrawn { round: last },
        None => Consequence::Undrawn { round: last },
    };
    if fate != (Consequence::SamePairings { round: last }) {
        store.interrupt_games_of(league, old.pairs.iter().flat_map(|pair| pair.0))?;
    }
    let standing = (own + 1 < last).then(|| Consequence::RoundsStand { first: own + 1, last: last - 1 });
    Ok(standing.into_iter().chain([fate]).collect())
}

fn winner_of(table: &LeagueTable, seats: PerSide<Seat>) -> Option<Seat> {
    let (_, tie) = table.bracket.as_ref()?.tie_of(seats)?;
    tie.winner.map(|(seat, _)| seat)
}

/// The winner of this pair's tie, if it has a game in a later one.
fn winner_who_played_on(table: &LeagueTable, bracket: &Bracket, seats: PerSide<Seat>) -> Option<Seat> {
    let (round, _) = bracket.tie_of(seats)?;
    let winner = winner_of(table, seats)?;
    let has_begun = |players: [Option<Seat>; 2]| match players {
        [Some(a), Some(b)] => [a, b].contains(&winner) && table.results.between(a, b).played() > 0,
        _ => false,
    };
    bracket.0[round + 1..].iter().flatten().any(|tie| has_begun(tie.seats)).then_some(winner)
}

fn follow_in_knockout(
    store: &Store,
    before: &LeagueTable,
    seats: PerSide<Seat>,
    kept: Option<Seat>,
) -> Result<Option<Consequence>> {
    let league = before.league.id;
    uphold(store, league, &before.plan, seats, None)?;
    let old = winner_of(before, seats);
    let new = winner_of(&store.table(league)?, seats);
    if new == old {
        return Ok(None);
    }
    let name = |seat: Seat| before.names[seat].clone();
    if let Some(kept) = kept {
        uphold(store, league, &store.plan(league)?, seats, Some(kept))?;
        return Ok(Some(Consequence::BracketStands { player: name(kept) }));
    }
    store.interrupt_games_of(league, seats.0)?;
    Ok(Some(new.map_or(Consequence::TieOpen, |seat| Consequence::WinsTie { player: name(seat) })))
}

/// Notes, in the round in which the pair first met, who goes on whatever their games say.
fn uphold(store: &Store, league: LeagueId, plan: &Plan, seats: PerSide<Seat>, winner: Option<Seat>) -> Result<()> {
    let is_pair = |pair: &[Seat; 2]| pair.iter().all(|seat| seats.0.contains(seat));
    let found = plan.rounds().enumerate().find(|(_, round)| round.pairs.iter().any(|pair| is_pair(&pair.0)));
    let Some((place, round)) = found else { return Ok(()) };
    let mut round = round.clone();
    round.upheld.retain(|pair| !is_pair(pair));
    round.upheld.extend(winner.map(|winner| [winner, seats.0[0] + seats.0[1] - winner]));
    Ok(store.write_block(league, place, &Block::Round(round))?)
}
