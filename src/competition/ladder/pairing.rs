//! Who plays next on a ladder.

use super::{ENOUGH_GAMES, PROVISIONAL_GAMES, Versions};
use crate::competition::{Plan, Round, Seat};
use crate::games::PerSide;
use crate::games::random::{Random, Stream};

/// One with each side.
const GAMES_PER_PAIR: u32 = 2;
/// The most opponents that one player seeks in a batch, so that its next ones are chosen by a fresher rating.
const MOST_OPPONENTS: usize = 5;
/// An opponent this much further away is as good a choice as one that was met once more.
const ELO_PER_MEETING: f64 = 200.0;
/// In meetings: for each pair that the opponent has in this batch, and for one that needs no more games.
const BUSY_COST: f64 = 0.5;

struct Player {
    seat: Seat,
    elo: f64,
    margin: f64,
    played: u32,
    /// Its opponents in this batch. They differ, since all pairs of a batch have the same opening.
    opponents: Vec<Seat>,
}

impl Player {
    /// With those of this batch.
    fn games(&self) -> u32 {
        self.played + GAMES_PER_PAIR * self.opponents.len() as u32
    }

    /// New versions come first, the one with the fewest games before the others. Then the widest interval decides.
    fn need(&self) -> (u32, f64) {
        let narrowing = f64::from(self.played.max(1)) / f64::from(self.games().max(1));
        (PROVISIONAL_GAMES.saturating_sub(self.games()), self.margin * narrowing.sqrt())
    }
}

/// Up to `pairs` pairs of games, from an opening that the plan has not had. `None` if everybody has played enough.
pub fn next_batch(versions: &Versions, plan: &Plan, seed: u64, pairs: usize) -> Option<Round> {
    let mut random = Random::new(seed, Stream::LadderBatch(plan.blocks.len() as u32));
    let mut players = players(versions)?;
    random.shuffle(&mut players);
    let most_opponents = MOST_OPPONENTS.min(players.len() - 1);
    let mut round = Round { games_per_pair: GAMES_PER_PAIR, first_opening: plan.next_opening(), ..Round::default() };
    while round.pairs.len() < pairs {
        let seekers = players.iter().filter(|player| player.games() < ENOUGH_GAMES);
        let seekers = seekers.filter(|player| player.opponents.len() < most_opponents);
        let neediest = seekers
            .max_by(|one, other| one.need().0.cmp(&other.need().0).then(one.need().1.total_cmp(&other.need().1)));
        let Some(seeker) = neediest else { break };
        let pair = [seeker.seat, opponent(seeker, &players, versions, &mut random)?];
        for player in players.iter_mut().filter(|player| pair.contains(&player.seat)) {
            player.opponents.push(pair[0] + pair[1] - player.seat);
        }
        round.pairs.push(PerSide(pair));
    }
    Some(round)
}

/// `None` if no game is needed, or none can be played.
fn players(versions: &Versions) -> Option<Vec<Player>> {
    let is_needed = versions.active_seats().any(|seat| versions.games(seat) < ENOUGH_GAMES);
    if !is_needed || versions.active_seats().count() < 2 {
        return None;
    }
    let ratings = versions.ratings();
    let player = |seat: Seat| Player {
        seat,
        elo: versions.estimate(seat).unwrap_or(0.0),
        margin: ratings.iter().find(|rating| rating.seat == seat).map_or(0.0, |rating| rating.margin),
        played: versions.games(seat),
        opponents: Vec::new(),
    };
    Some(versions.active_seats().map(player).collect())
}

/// One that is near, and that the seeker has seldom met. Chance chooses among those that are about as good.
fn opponent(seeker: &Player, players: &[Player], versions: &Versions, random: &mut Random) -> Option<Seat> {
    let cost = |other: &Player| {
        let meetings = versions.games_between(seeker.seat, other.seat) / GAMES_PER_PAIR;
        let busy = other.opponents.len() + usize::from(other.games() >= ENOUGH_GAMES);
        f64::from(meetings) + (seeker.elo - other.elo).abs() / ELO_PER_MEETING + BUSY_COST * busy as f64
    };
    let others = players.iter().filter(|other| other.seat != seeker.seat && !seeker.opponents.contains(&other.seat));
    let costs = others.map(|other| (other.seat, cost(other) + random.fraction() / 2.0));
    costs.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(seat, _)| seat)
}
