//! What a league is: its settings and its players, valid by construction.

mod club;
mod crowding;
mod heavy_bots;
mod names;
pub mod night;
mod openings;
mod people;
mod protection;
mod schedule;
mod settings;
mod terms;

use std::collections::{HashMap, HashSet};

pub use club::Club;
pub use crowding::{Crowding, FewerGames};
pub use heavy_bots::SlowedBot;
pub use names::{MAX_NAME_LENGTH, NameError, name_contains, name_key, named, same_name, valid_name};

pub use people::time_for_people;
pub use protection::Protection;
pub use settings::{OpeningOrder, Settings};
pub use terms::Terms;

use crate::competition::{Fixture, Sprt};
use crate::games::random::{Random, Stream};
use crate::games::{Game, PerSide, PlayerKind, Setup};
use crate::players::{Program, TimeControl};
use crate::referee::Conditions;

pub const MAX_PLAYERS: usize = 1000;
pub const MAX_GAMES: u32 = 9_999_999;
pub const MAX_CONCURRENCY: u32 = 256;

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Entrant {
    pub name: String,
    pub program: Program,
    pub terms: Terms,
}

impl Entrant {
    pub fn new(name: String, program: Program) -> Entrant {
        Entrant { name, program, terms: Terms::default() }
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum LeagueError {
    #[error("{0}")]
    Name(#[from] NameError),
    #[error("{1}")]
    PlayerName(usize, NameError),
    #[error("{}", say!("league-same-name", name = _1))]
    SameName(usize, String),
    #[error("{}", say!("league-wrong-player-count", most = MAX_PLAYERS, count = _0))]
    Players(usize),
    #[error("{}", say!("league-wrong-game-count", most = MAX_GAMES, count = _0))]
    Games(u64),
    #[error("{1}")]
    Protocol(usize, String),
    #[error("{0}")]
    Setup(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct League {
    settings: Settings,
    entrants: Vec<Entrant>,
    opening_sequence: Vec<u32>,
    /// By seat, with the options that the league sets.
    programs: Vec<Program>,
    /// Whether its people begin from the usual start, since nobody asked for its openings.
    spares_people_openings: bool,
}

impl League {
    pub fn new(settings: Settings, entrants: Vec<Entrant>) -> Result<League, LeagueError> {
        let league = League::restore(settings, entrants)?;
        league.check_newcomers(0).map(|()| league)
    }

    /// That no player from this seat on has the name of an earlier one, or its author where that is not allowed.
    pub fn check_newcomers(&self, first_seat: usize) -> Result<(), LeagueError> {
        let mut names = HashSet::new();
        let mut authors = HashMap::new();
        for (seat, Entrant { name, terms, .. }) in self.entrants.iter().enumerate() {
            if !names.insert(name_key(name)) && seat >= first_seat {
                return Err(LeagueError::SameName(seat, name.clone()));
            }
            let author = terms.author.as_ref().filter(|_| self.settings.has_one_per_author);
            if let Some(other) =
                author.and_then(|author| authors.insert(name_key(author), name)).filter(|_| seat >= first_seat)
            {
                let obstacle = say!("league-same-author", name, other);
                return Err(LeagueError::Protocol(seat, obstacle));
            }
        }
        Ok(())
    }

    /// For one that has been stored. Names that were different when it began may be the same by today's rule.
    pub fn restore(mut settings: Settings, mut entrants: Vec<Entrant>) -> Result<League, LeagueError> {
        settings.name = valid_name(&settings.name)?.to_owned();
        if !(2..=MAX_PLAYERS).contains(&entrants.len()) {
            return Err(LeagueError::Players(entrants.len()));
        }
        for (seat, entrant) in entrants.iter_mut().enumerate() {
            entrant.name = valid_name(&entrant.name).map_err(|error| LeagueError::PlayerName(seat, error))?.to_owned();
        }
        if let Some(sprt) = &settings.sprt {
            let is_match = entrants.len() == 2 && settings.format.is_fixed();
            sprt.check()
                .and(is_match.then_some(()).ok_or(say!("league-sprt-needs-match")))
                .map_err(|why| LeagueError::Setup(why.into()))?;
        }
        let programs =
            entrants.iter().map(|entrant| entrant.program.with_engine_options(&settings.engine_options)).collect();
        let spares_people_openings =
            entrants.iter().any(|entrant| entrant.program.is_person()) && settings.has_default_openings();
        let opening_sequence = settings.opening_sequence();
        let league = League { opening_sequence, settings, entrants, programs, spares_people_openings };
        let games = league.settings.games_for(league.entrants.len());
        if !(1..=MAX_GAMES.into()).contains(&games) {
            return Err(LeagueError::Games(games));
        }
        let first_game = league.conditions(&Fixture { number: 1, seats: PerSide([0, 1]), opening: 0, twin: None });
        first_game.game.start(&first_game.setup).map_err(|error| LeagueError::Setup(error.0))?;
        for (seat, Entrant { name, program, terms }) in league.entrants.iter().enumerate() {
            if program.oneshot().is_some() && !first_game.game.abilities().takes(PlayerKind::Oneshot) {
                let obstacle = say!("league-oneshot-cannot-play", name, game = first_game.game.title());
                return Err(LeagueError::Protocol(seat, obstacle));
            }
            let (Some(engine), limits) = (program.engine(), terms.limits(&league.settings, program)) else { continue };
            let obstacle = if !engine.protocol.can_play(first_game.game) {
                say!(
                    "league-protocol-cannot-play",
                    name,
                    protocol = engine.protocol.title(),
                    game = first_game.game.title()
                )
            } else if limits.time == TimeControl::Unlimited && limits.depth.is_none() && limits.nodes.is_none() {
                say!("league-endless-thinking", name)
            } else {
                continue;
            };
            return Err(LeagueError::Protocol(seat, obstacle));
        }
        Ok(league)
    }

    /// One game, named after its players.
    pub fn single_game(
        settings: Settings,
        PerSide([first, mut second]): PerSide<Entrant>,
    ) -> Result<League, LeagueError> {
        let shorten = |name: &str, length: usize| name.chars().take(length).collect::<String>();
        if same_name(&first.name, &second.name) {
            second.name = format!("{} (2)", shorten(&second.name, MAX_NAME_LENGTH - 4));
        }
        let name = shorten(&format!("{} v {}", first.name, second.name), MAX_NAME_LENGTH);
        League::new(Settings { name, games_per_pair: 1, ..settings }, vec![first, second])
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn entrants(&self) -> &[Entrant] {
        &self.entrants
    }

    /// As it plays here.
    pub fn program(&self, seat: usize) -> &Program {
        &self.programs[seat]
    }

    /// Plays until it is clear whether `new` is the stronger.
    pub fn comparison(
        game: &'static dyn Game,
        name: &str,
        new: (u32, Program),
        old: (u32, Program),
    ) -> Result<League, LeagueError> {
        let name: String = name.chars().take(MAX_NAME_LENGTH / 2).collect();
        let title = say!("league-versions-match-name", name, new = new.0, old = old.0);
        let mut settings =
            Settings { games_per_pair: 4000, sprt: Some(Sprt::between(0.0, 30.0)), ..Settings::new(title, game) };
        if new.1.engine().is_some() {
            settings.time = TimeControl::Game { moves: None, base_ms: 5000, increment_ms: 50 };
        }
        settings.use_default_openings();
        League::new(
            settings,
            [new, old].map(|(version, program)| Entrant::new(format!("{name} v{version}"), program)).into(),
        )
    }

    /// Games at once on this many cores. A game in which anyone ponders takes two.
    pub fn concurrency_on(&self, cores: u32) -> u32 {
        let ponders = self.entrants.iter().any(|entrant| entrant.terms.limits(&self.settings, &entrant.program).ponder);
        self.settings.concurrency.unwrap_or(if ponders { cores / 2 } else { cores }.max(1))
    }

    pub fn conditions(&self, fixture: &Fixture) -> Conditions {
        let settings = &self.settings;
        // The first opening takes the league's own seed, so that any game can be repeated alone from its seed.
        let seed = match fixture.opening {
            0 => settings.seed,
            later => Random::new(settings.seed, Stream::Opening(later)).word().into(),
        };
        let place = self.opening_sequence.get(fixture.opening as usize % self.opening_sequence.len().max(1));
        let place = place.filter(|_| !(self.spares_people_openings && self.has_person_in(fixture)));
        let opening = place.map(|&place| settings.openings[place as usize].clone()).unwrap_or_default();
        Conditions {
            book: opening.moves,
            game: settings.game,
            setup: Setup {
                seed,
                position: opening.position,
                to_move: None,
                rules: settings.rules.clone(),
                settings: settings.game_settings.clone(),
            },
            limits: PerSide(
                fixture.seats.0.map(|seat| self.entrants[seat].terms.limits(settings, &self.entrants[seat].program)),
            ),
            clock: settings.clock,
            max_turns: settings.max_turns,
            offer_simulate: settings.simulate,
            adjudication: settings.adjudication.clone(),
            fastchess: settings.fastchess.clone(),
            own_books: PerSide(fixture.seats.0.map(|seat| self.entrants[seat].terms.book.clone())),
        }
    }

    /// What keeps these settings from carrying on a league that began with the `earlier` ones, if anything does.
    pub fn departure_from(&self, earlier: &Settings) -> Option<String> {
        let games_per_pair = earlier.games_per_pair;
        let concurrency = earlier.concurrency;
        let may_grow = earlier.format.is_fixed() && self.settings.games_per_pair > games_per_pair;
        if self.settings.games_per_pair != games_per_pair && !may_grow {
            Some(say!("league-games-a-pair-changed", games_per_pair))
        } else {
            (Settings { games_per_pair, concurrency, ..self.settings.clone() } != *earlier)
                .then(|| say!("league-settings-changed").into())
        }
    }
}
