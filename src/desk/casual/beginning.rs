//! The ways into a game with a person: a new one, a league's, one that was left, and one that is taken back.

use super::error::{CasualError, Result};
use super::lineup::{Lineup, Stakes};
use crate::analysis::judge::BUILT_IN_NAME;
use crate::desk::people;
use crate::games::{Game, PerSide, Setup, Side};
use crate::league::{Entrant, same_name, valid_name};
use crate::players::strength::Strength;
use crate::players::{Program, TimeControl, Waiter, engine};
use crate::referee::Scoresheet;
use crate::store::casual::{Arrangement, Participant, Unfinished, UnfinishedId};
use crate::store::{self, BotVersion, GameId, Store, name_ending_in};

/// What a person who gives no name is called.
pub const UNNAMED: &str = "Human";
const NAME_PREFERENCE: &str = "person's name";
const NO_GAME: GameId = GameId(0);

#[derive(Clone, Debug, PartialEq)]
pub enum Opponent {
    Bot(BotVersion),
    Search,
    Person(String),
}

/// A casual game as the user asks for it.
#[derive(Clone, Debug)]
pub struct Wish {
    pub game: &'static dyn Game,
    pub setup: Setup,
    /// It is remembered. Without one, the last that was given.
    pub name: Option<String>,
    pub side: Side,
    pub opponent: Opponent,
    pub strength: Strength,
    pub clock: Option<TimeControl>,
    /// Without a clock, the opponent's time for a move.
    pub move_ms: u64,
}

/// Empty until one has been given.
pub fn remembered_name(store: &Store) -> store::Result<String> {
    Ok(store.preference(NAME_PREFERENCE)?.unwrap_or_default())
}

/// An engine is started once, to learn its options.
fn weakened(mut program: Program, strength: Strength) -> Participant {
    let mut care = strength;
    let mut depth = None;
    if let (Program::Engine(engine), Some(most)) = (&mut program, strength.depth()) {
        // One that does not start says why in the game.
        let offered = engine::identify(engine, &Waiter::default()).map(|identity| identity.options).unwrap_or_default();
        // The lowest level of an engine's own is still too strong for a beginner.
        if strength.set_in(engine, &offered) && strength != Strength::Beginner {
            care = Strength::Full;
        }
        depth = Some(most);
    }
    Participant::Program { program: program.into(), depth, care }
}

/// Each strength is a player of its own in the table.
fn name_at(name: &str, strength: Strength) -> String {
    if strength == Strength::Full { name.into() } else { name_ending_in(name, &format!(" ({strength})")) }
}

fn opponent_of(store: &Store, wish: &Wish) -> Result<(String, Participant)> {
    Ok(match &wish.opponent {
        Opponent::Person(name) => (valid_name(name)?.into(), Participant::Person),
        Opponent::Search => (name_at(BUILT_IN_NAME, wish.strength), Participant::Search(wish.strength)),
        Opponent::Bot(bot) => {
            let Entrant { name, program, .. } = store.entrant(*bot)?;
            (name_at(&name, wish.strength), weakened(program, wish.strength))
        }
    })
}

fn seated<T>(side: Side, own: T, other: T) -> PerSide<T> {
    PerSide(if side == Side::First { [own, other] } else { [other, own] })
}

pub fn begin(store: &Store, wish: Wish) -> Result<Lineup> {
    wish.game.start(&wish.setup)?;
    let given = wish.name.clone().map_or_else(|| remembered_name(store), Ok)?;
    let name = if given.trim().is_empty() { UNNAMED } else { valid_name(&given)? };
    let (other_name, opponent) = opponent_of(store, &wish)?;
    if same_name(name, &other_name) {
        return Err(CasualError::SameName(other_name));
    }
    let Wish { game, setup, side, clock, move_ms, .. } = wish;
    let names = seated(side, name.into(), other_name);
    let sheet = Scoresheet { game, setup, names, turns: Vec::new(), time: None };
    let arrangement = Arrangement { participants: seated(side, Participant::Person, opponent), clock, move_ms };
    let ticket = store.transaction(|| {
        store.set_preference(NAME_PREFERENCE, given.trim())?;
        store.add_unfinished(None, &arrangement, &sheet)
    })?;
    Ok(Lineup::new(NO_GAME, sheet, arrangement, Stakes::Casual(ticket)))
}

/// An awaited game of a league. One that was begun here goes on from its last turn.
pub fn begin_league_game(store: &Store, id: GameId) -> Result<Lineup> {
    store.transaction(|| {
        let (conditions, entrants) = people::plan(store, id)?;
        let names = PerSide::from_fn(|side| entrants[side].name.clone());
        let participants = PerSide(entrants.0.map(|entrant| match entrant.program {
            program if program.is_person() => Participant::Person,
            program => Participant::at_full_strength(program),
        }));
        let arrangement = Arrangement { participants, clock: None, move_ms: 0 };
        let mut lineup = Lineup { id, conditions, names, turns: Vec::new(), arrangement, stakes: Stakes::None };
        // A corrected result can give the same number to another pair.
        let is_the_same = |begun: &Unfinished| begun.league_game == Some(id) && begun.sheet.names == lineup.names;
        let begun = store.unfinished_games()?.into_iter().find(is_the_same);
        lineup.turns = begun.map(|begun| begun.sheet.turns).unwrap_or_default();
        lineup.stakes = Stakes::League(store.add_unfinished(Some(id), &lineup.arrangement, &lineup.sheet())?);
        Ok(lineup)
    })
}

fn find(store: &Store, id: UnfinishedId) -> Result<Unfinished> {
    store.unfinished_games()?.into_iter().find(|game| game.id == id).ok_or(CasualError::NoSuchGame(id.0))
}

/// From its last turn. A window or command that is still playing it stops at its next.
pub fn take_up(store: &Store, id: UnfinishedId) -> Result<Lineup> {
    store.transaction(|| {
        let Unfinished { league_game, sheet, .. } = find(store, id)?;
        if let Some(game) = league_game {
            return begin_league_game(store, game);
        }
        let (ticket, arrangement) = store.take_up(id)?.ok_or(CasualError::NoSuchGame(id.0))?;
        Ok(Lineup::new(NO_GAME, sheet, arrangement, Stakes::Casual(ticket)))
    })
}

/// Stores what [`Lineup::taken_back`] gave. A game that had ended stays as it is, and this becomes another.
pub fn take_back(store: &Store, shortened: Lineup) -> Result<Lineup> {
    let earlier = match shortened.stakes {
        Stakes::None => return Ok(shortened),
        Stakes::League(_) => return Err(CasualError::TakeBackInLeague),
        Stakes::Casual(ticket) => ticket,
    };
    let sheet = shortened.sheet();
    let ticket = store.transaction(|| match store.take_up(earlier.id)? {
        Some((ticket, _)) => store.save_unfinished(ticket, &sheet).map(|_| ticket),
        None => store.add_unfinished(None, &shortened.arrangement, &sheet),
    })?;
    Ok(Lineup { stakes: Stakes::Casual(ticket), ..shortened })
}

pub fn discard(store: &Store, id: UnfinishedId) -> Result<()> {
    store.transaction(|| {
        if find(store, id)?.league_game.is_some() {
            return Err(CasualError::DiscardOfLeagueGame);
        }
        let (ticket, _) = store.take_up(id)?.ok_or(CasualError::NoSuchGame(id.0))?;
        Ok(store.remove_unfinished(ticket).map(drop)?)
    })
}
