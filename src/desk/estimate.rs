//! How long a league will take, before it is played.

use std::time::Duration;

use crate::competition::{Format, Seat};
use crate::games::Input;
use crate::league::League;
use crate::players::{Limits, TimeControl};
use crate::store::{self, GameFilter, LeagueId, Store};

/// So many players stand for a larger field, so that an estimate costs the same at any size.
const MOST_PLAYERS: usize = 12;
const GAMES_EACH: u32 = 4;
const NEWEST_LEAGUES: u32 = 40;
/// A player that took more of its allowance than this is taken to use whatever time it gets.
const CLOCK_WATCHER_SHARE: f64 = 0.2;
/// For the referee, the pipes and the store.
const OVERHEAD_MS_A_MOVE: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Estimate {
    /// From the stored games of its players.
    About(Duration),
    /// If the players without stored games use all their time, in games of the usual length.
    AtMost(Duration),
    /// A player has neither stored games nor a clock.
    Unknown,
}

/// What one player did in an average game of its own, under the limits of that time.
struct Habit {
    moves: f64,
    thinking_ms: f64,
    limits: Limits,
}

impl Habit {
    /// Its thinking in a game under other limits.
    fn thinking_under(&self, limits: &Limits) -> f64 {
        let Some(allowed) = allowance(limits, self.moves) else { return self.thinking_ms };
        let share = allowance(&self.limits, self.moves).map_or(0.0, |then| self.thinking_ms / then);
        if share > CLOCK_WATCHER_SHARE { share * allowed } else { self.thinking_ms.min(allowed) }
    }
}

/// The most milliseconds that a player may take for so many moves.
fn allowance(limits: &Limits, moves: f64) -> Option<f64> {
    match limits.time {
        TimeControl::PerMove { ms } => Some(ms as f64 * moves),
        TimeControl::Game { moves: period, base_ms, increment_ms } => {
            let periods = period.map_or(1.0, |period| (moves / f64::from(period)).ceil());
            let clock = base_ms as f64 * periods + increment_ms as f64 * moves;
            Some(limits.move_cap.map_or(clock, |cap| clock.min(cap.as_millis() as f64 * moves)))
        }
        TimeControl::Unlimited => None,
    }
}

/// Of one side, in a game that nobody forfeits.
fn usual_moves(league: &League) -> f64 {
    let settings = league.settings();
    let usual = match settings.game.abilities().input {
        Input::Flick => 15,
        Input::PlaceStone => 30,
        Input::MovePiece => 60,
    };
    let limits = [settings.max_turns.map(|turns| turns.div_ceil(2)), settings.adjudication.max_moves];
    f64::from(limits.into_iter().flatten().fold(usual, u32::min))
}

fn limits_of(league: &League, seat: Seat) -> Limits {
    let entrant = &league.entrants()[seat];
    entrant.terms.limits(league.settings(), &entrant.program)
}

/// `None` if it has made no move in a game that was played out.
fn habit_in(store: &Store, id: LeagueId, past: &League, seat: Seat) -> store::Result<Option<Habit>> {
    let mut games = 0.0;
    let mut habit = Habit { moves: 0.0, thinking_ms: 0.0, limits: limits_of(past, seat) };
    for row in store.games_matching(id, GameFilter { player: Some(seat), ..GameFilter::default() }, 0..GAMES_EACH)? {
        if row.line.reason.is_forfeit() {
            continue;
        }
        let (_, record) = store.game(row.id())?;
        for turn in record.sheet.turns.iter().filter(|turn| row.seats[turn.side] == seat && !turn.book) {
            habit.moves += 1.0;
            habit.thinking_ms += turn.ms;
        }
        games += 1.0;
    }
    Ok((habit.moves > 0.0).then(|| Habit {
        moves: habit.moves / games,
        thinking_ms: habit.thinking_ms / games,
        ..habit
    }))
}

/// For each of `seats`, from the newest league in which the very same program searched as deep.
fn habits(store: &Store, league: &League, seats: &[Seat]) -> store::Result<Vec<Option<Habit>>> {
    let mut habits: Vec<Option<Habit>> = seats.iter().map(|_| None).collect();
    for row in store.leagues(NEWEST_LEAGUES)? {
        if row.settings.game != league.settings().game || row.played == 0 || habits.iter().all(Option::is_some) {
            continue;
        }
        // An imported league has no programs.
        let Ok(past) = store.stored_league(row.id) else { continue };
        for (habit, &seat) in habits.iter_mut().zip(seats).filter(|(habit, _)| habit.is_none()) {
            let now = limits_of(league, seat);
            let is_same = |&other: &Seat| {
                let then = limits_of(&past, other);
                (then.depth, then.nodes) == (now.depth, now.nodes)
                    && past.entrants()[other].program == league.entrants()[seat].program
            };
            if let Some(other) = (0..past.entrants().len()).find(is_same) {
                *habit = habit_in(store, row.id, &past, other)?;
            }
        }
    }
    Ok(habits)
}

/// About how many of the league's `games` have no person in them.
fn games_of_programs(league: &League, programs: &[Seat], games: u64) -> u64 {
    let all = league.entrants().len() as u64;
    let own = programs.len() as u64;
    match league.settings().format {
        _ if own < 2 => 0,
        Format::Gauntlet if programs[0] != 0 => 0,
        Format::Gauntlet => games * (own - 1) / (all - 1),
        _ => (games * own * (own - 1)).div_ceil(all * (all - 1)),
    }
}

/// Of so many `games` of this league, on a machine with so many `cores`. The games of people are left out.
pub fn length(store: &Store, league: &League, games: u64, cores: u32) -> store::Result<Estimate> {
    let players = league.entrants().len();
    let programs = Vec::from_iter((0..players).filter(|&seat| !league.program(seat).is_person()));
    let games = games_of_programs(league, &programs, games);
    if games == 0 {
        return Ok(Estimate::About(Duration::ZERO));
    }
    let seats: Vec<Seat> = programs.iter().copied().step_by(programs.len().div_ceil(MOST_PLAYERS)).collect();
    let habits = habits(store, league, &seats)?;
    let cost = |(habit, &seat): (&Option<Habit>, &Seat)| {
        let limits = limits_of(league, seat);
        match habit {
            Some(habit) => Some(habit.thinking_under(&limits) + habit.moves * OVERHEAD_MS_A_MOVE),
            None => allowance(&limits, usual_moves(league)),
        }
    };
    let Some(costs) = habits.iter().zip(&seats).map(cost).collect::<Option<Vec<f64>>>() else {
        return Ok(Estimate::Unknown);
    };
    let mean = |costs: &[f64]| costs.iter().sum::<f64>() / costs.len() as f64;
    let thinking_ms = match league.settings().format {
        Format::Gauntlet => costs[0] + mean(&costs[1..]),
        _ => 2.0 * mean(&costs),
    };
    let games_a_table = games.div_ceil(league.concurrency_on(cores).into());
    let seconds = (thinking_ms + league.settings().rest_ms as f64) * games_a_table as f64 / 1000.0;
    let time = Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX);
    Ok(if habits.iter().all(Option::is_some) { Estimate::About(time) } else { Estimate::AtMost(time) })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::{self, GameResult, PerSide, Played, Reason, Setup, Side};
    use crate::league::{Entrant, Settings};
    use crate::players::Program;
    use crate::players::engine::Engine;
    use crate::players::script::Script;
    use crate::protocols::Protocol;
    use crate::referee::{Explanation, Record, Scoresheet, Turn, Verdict};
    use crate::store::PackedGame;

    fn league(time: TimeControl, players: &[&str]) -> League {
        let settings = Settings { time, ..Settings::new("Evening", games::find("chess").unwrap()) };
        let entrant = |name: &&str| Entrant::new((*name).into(), Program::Script(Script::new(format!("// {name}"))));
        League::new(settings, players.iter().map(entrant).collect()).unwrap()
    }

    fn per_move(ms: u64) -> TimeControl {
        TimeControl::PerMove { ms }
    }

    /// With one game of ten moves a side at 1000 ms a move, of which Slow took 900 and Quick 10.
    fn store_with_a_game(home: &std::path::Path) -> Store {
        let store = Store::open(home).unwrap();
        let past = league(per_move(1000), &["Slow", "Quick"]);
        let id = store.create_league(&past, None).unwrap();
        let turn = |side, ms| Turn { ms, ..Turn::new(side, Played { action: String::new(), effect: None }) };
        let turns = (0..10).flat_map(|_| [turn(Side::First, 900.0), turn(Side::Second, 10.0)]).collect();
        let game = past.settings().game;
        let sheet = Scoresheet { game, setup: Setup::default(), names: PerSide::default(), turns, time: None };
        let detail = Explanation::Sentence(String::new());
        let record =
            Record::new(sheet, Verdict { result: GameResult::Draw, reason: Reason::Agreement, detail, forfeit: None });
        store.commit_games(&[PackedGame::new(id.game(1), PerSide([0, 1]), &record)]).unwrap();
        store
    }

    /// Whether it is a bound, and its seconds, for 20 games on two cores.
    fn estimate(store: &Store, league: &League) -> Option<(bool, u64)> {
        match length(store, league, 20, 2).unwrap() {
            Estimate::About(time) => Some((false, time.as_secs())),
            Estimate::AtMost(time) => Some((true, time.as_secs())),
            Estimate::Unknown => None,
        }
    }

    #[test]
    fn players_without_games_are_bounded_by_their_clocks() {
        let home = tempfile::tempdir().unwrap();
        let store = Store::open(home.path()).unwrap();
        let under = |time| estimate(&store, &league(time, &["Ada", "Bo"]));
        assert_eq!(under(per_move(1000)), Some((true, 10 * 2 * 60)));
        assert_eq!(under("100+1".parse().unwrap()), Some((true, 10 * 2 * 160)));
        assert_eq!(under("40/100".parse().unwrap()), Some((true, 10 * 2 * 200)));

        let engine = Program::Engine(Engine::new(vec!["engine".into()], None, Protocol::Uci));
        let settings = Settings { depth: Some(9), ..league(TimeControl::Unlimited, &["Ada", "Bo"]).settings().clone() };
        let engines = ["Ada", "Bo"].map(|name| Entrant::new(name.into(), engine.clone()));
        assert_eq!(estimate(&store, &League::new(settings, engines.into()).unwrap()), None);
    }

    #[test]
    fn stored_games_give_the_pace_and_only_a_player_that_used_its_time_takes_more() {
        let home = tempfile::tempdir().unwrap();
        let store = store_with_a_game(home.path());
        assert_eq!(estimate(&store, &league(per_move(1000), &["Quick", "Slow"])), Some((false, 91)));
        assert_eq!(estimate(&store, &league(per_move(10_000), &["Quick", "Slow"])), Some((false, 901)));
        assert_eq!(estimate(&store, &league(per_move(1000), &["Quick", "New"])), Some((true, 601)));
    }
}
