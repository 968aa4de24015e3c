//! Learns an engine's games and quirks under one protocol, by asking it for moves.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::breakdown::{self, Breakdown};
use super::link::Link;
use super::{Engine, Profile};
use crate::games::{self, Game, Position, Setup, Side, SpellingTrial, Variant};
use crate::players::console::Console;
use crate::players::{Failure, Waiter};
use crate::protocols::driving::{Budget, Event, Identity, Search};
use crate::protocols::{PieceLetters, Protocol, Quirks, TimeUnit};

/// For a move that was given a fraction of this, on a machine that starts the engine at once.
const TIME_TO_ANSWER: Duration = Duration::from_millis(1500);

/// For an engine that has once let the whole patience pass without a greeting.
const SHORT_GREETING: Duration = Duration::from_secs(3);

/// An engine at work for the probe, with what it says kept in `console`.
///
/// Some engines answer a position that they cannot read with silence, so each question first gets a short time.
/// Only if that shows too little are they put again, with the engine's whole patience.
pub struct Trial<'a> {
    is_confined: bool,
    engine: &'a Engine,
    console: &'a Arc<Console>,
    waiter: &'a Waiter,
    is_patient: Cell<bool>,
    /// Whether a question has gone unanswered in its short time.
    met_silence: Cell<bool>,
    /// How long the engine last took to start, which tells how busy the machine is.
    time_to_start: Cell<Duration>,
    lacks_greeting: Cell<bool>,
}

impl<'a> Trial<'a> {
    pub fn new(engine: &'a Engine, is_confined: bool, console: &'a Arc<Console>, waiter: &'a Waiter) -> Trial<'a> {
        Trial {
            is_confined,
            engine,
            console,
            waiter,
            is_patient: Cell::new(false),
            met_silence: Cell::new(false),
            time_to_start: Cell::default(),
            lacks_greeting: Cell::new(false),
        }
    }

    fn open(&self, quirks: Quirks) -> Result<Link, Breakdown> {
        self.open_for(quirks, None)
    }

    fn open_for(&self, quirks: Quirks, start: Option<&dyn Position>) -> Result<Link, Breakdown> {
        let began = Instant::now();
        let patience = self.engine.manner.patience.of(quirks.patience_ms);
        let to_greet = if self.lacks_greeting.get() { patience.min(SHORT_GREETING) } else { patience };
        let quirks = Quirks { patience_ms: Some(to_greet.as_millis() as u64), ..quirks };
        let mut link =
            Link::open(self.engine, quirks, self.is_confined, start, self.console.clone(), Side::First, self.waiter)?;
        link.patience = patience;
        self.lacks_greeting.set(link.lacks_greeting && link.dialogue.identity() == &Identity::default());
        if !link.lacks_greeting {
            self.time_to_start.set(began.elapsed());
        }
        Ok(link)
    }

    /// Runs `find` once more, patiently, if it met silence and found too little.
    fn insist<T>(
        &self,
        find: impl Fn() -> Result<T, Breakdown>,
        is_enough: impl Fn(&T) -> bool,
    ) -> Result<T, Breakdown> {
        let met_silence_before = self.met_silence.take();
        let mut found = find()?;
        if self.met_silence.get() && !self.is_patient.get() && !is_enough(&found) {
            self.is_patient.set(true);
            found = find()?;
            self.is_patient.set(false);
            self.met_silence.set(false);
        }
        self.met_silence.set(self.met_silence.get() || met_silence_before);
        Ok(found)
    }

    /// Its move, if one came in time, and how long that took. What the engine does wrong is no error.
    fn ask(
        &self,
        link: &mut Link,
        position: Box<dyn Position>,
        is_usual_start: bool,
        ms: u64,
    ) -> Result<Option<(String, Duration)>, Breakdown> {
        let short_time = (TIME_TO_ANSWER + 3 * self.time_to_start.get()).min(link.patience.max(TIME_TO_ANSWER));
        let limit = if self.is_patient.get() { link.patience.max(short_time) } else { short_time };
        let position: Arc<dyn Position> = position.into();
        let start = position.clone();
        let moves = Arc::default();
        let banned = Vec::new();
        let budget = Budget::PerMove(ms);
        let search = Search {
            start,
            is_usual_start,
            moves,
            position,
            banned,
            draw_offered: false,
            budget,
            move_cap: None,
            memory: None,
            depth: None,
            nodes: None,
        };
        let mut attempt = || {
            link.speak(|dialogue, out| dialogue.new_game(&search, false, out));
            link.settle(self.waiter, drop)?;
            link.speak(|dialogue, out| dialogue.prepare(search.clone(), out));
            link.settle(self.waiter, drop)?;
            link.speak(|dialogue, out| dialogue.go(out));
            let mut hurry_at = link.dialogue.time_to_hurry().map(|time| Instant::now() + time);
            let answer = breakdown::wait(self.waiter, link, limit, |link, until| {
                if hurry_at.take_if(|time| Instant::now() >= *time).is_some() {
                    link.speak(|dialogue, out| dialogue.hurry(out));
                }
                Ok(match link.hear(until)? {
                    Some(Event::Move { text, .. }) => Some(Some(text)),
                    Some(Event::Fault(..) | Event::Resign) => Some(None),
                    _ => None,
                })
            });
            if matches!(answer, Ok(None) | Err(Breakdown::Other(_))) {
                link.is_stuck = true;
            }
            answer
        };
        match attempt() {
            Ok(Some((text, time))) => Ok(text.map(|text| (text, time))),
            // A stall of the arena's own leaves it as unknown as silence does.
            Ok(None) | Err(Breakdown::Other(Failure::Arena(_))) => {
                self.met_silence.set(true);
                Ok(None)
            }
            Err(cancelled @ Breakdown::Other(Failure::Cancelled)) => Err(cancelled),
            Err(_) => Ok(None),
        }
    }

    /// The spelling of a FEN under which it finds the forced move, and the rank base of its answer.
    fn find_notation(
        &self,
        game: &dyn Game,
        spelling: &SpellingTrial,
        is_expected: bool,
    ) -> Result<Option<Quirks>, Breakdown> {
        let given = self.engine.quirks;
        let usual = self.engine.protocol.usual_letters();
        let other = if usual == PieceLetters::Nb { PieceLetters::He } else { PieceLetters::Nb };
        let spellings = [(usual, false), (other, false), (usual, true), (other, true)];
        // A program that is no engine at all would take the whole patience over each.
        let count = if self.is_patient.get() && !is_expected { 1 } else { spellings.len() };
        for (letters, short_fen) in spellings.into_iter().take(count) {
            if given.piece_letters.is_some_and(|given| given != letters)
                || given.short_fen.is_some_and(|given| given != short_fen)
            {
                continue;
            }
            let tried = Quirks { piece_letters: Some(letters), short_fen: Some(short_fen), ..given };
            // The number 1 is a short time in either unit, and a forced move needs no more.
            let mut link = self.open(Quirks { rank_base: Some(0), time_unit: Some(TimeUnit::Seconds), ..tried })?;
            let answer = self.ask(&mut link, position(game, spelling.forced_position)?, false, 100)?;
            let spelt = answer.map(|(text, _)| text.to_lowercase().replace(['-', 'x'], ""));
            if let Some(base) = spelling.forced_move.iter().position(|forced| Some(*forced) == spelt.as_deref()) {
                return Ok(Some(Quirks { rank_base: given.rank_base.or(Some(base as u8)), ..tried }));
            }
        }
        Ok(None)
    }

    /// An engine that reads milliseconds without offering to takes a fraction of a second over "600", and less over "1".
    fn find_time_unit(&self, game: &dyn Game, spelling: &SpellingTrial, quirks: Quirks) -> Result<TimeUnit, Breakdown> {
        let mut link = self.open(Quirks { time_unit: Some(TimeUnit::Milliseconds), ..quirks })?;
        if link.dialogue.identity().option("usemillisec").is_some() {
            return Ok(TimeUnit::Milliseconds);
        }
        let mut time_for = |ms: u64| {
            Ok::<_, Breakdown>(
                self.ask(&mut link, position(game, spelling.open_position)?, false, ms)?.map(|(_, time)| time),
            )
        };
        let Some(long) = time_for(600)?.filter(|long| *long > Duration::from_millis(60)) else {
            return Ok(TimeUnit::Seconds);
        };
        // A busy machine can make a short search look long, and never the other way round.
        for _ in 0..3 {
            match time_for(1)? {
                Some(short) if short * 2 < long => return Ok(TimeUnit::Milliseconds),
                Some(_) => {}
                None => break,
            }
        }
        Ok(TimeUnit::Seconds)
    }

    /// The engine's quirks with the gaps filled, and whether it showed that it plays this game.
    /// `is_expected` says that there is reason to think so.
    pub fn find_quirks(
        &self,
        game: &dyn Game,
        spelling: &SpellingTrial,
        is_expected: bool,
    ) -> Result<(Quirks, bool), Breakdown> {
        let given = self.engine.quirks;
        let is_known = given.piece_letters.is_some() && given.rank_base.is_some();
        let found = if is_known {
            None
        } else {
            self.insist(|| self.find_notation(game, spelling, is_expected), |found| found.is_some() || !is_expected)?
        };
        let mut quirks = found.unwrap_or(given);
        if self.engine.protocol == Protocol::Ucci && quirks.time_unit.is_none() {
            // An engine that reads seconds is rightly silent here.
            let met_silence = self.met_silence.get();
            let is_patient = self.is_patient.replace(false);
            quirks.time_unit = Some(self.find_time_unit(game, spelling, quirks)?);
            self.is_patient.set(is_patient);
            self.met_silence.set(met_silence);
        }
        Ok((quirks, found.is_some()))
    }

    fn plays_from_the_start(&self, game: &dyn Game, quirks: Quirks) -> Result<bool, Breakdown> {
        for setup in game.trial_setups() {
            let mut start = game.start(&setup).map_err(|error| Failure::Arena(error.into()))?;
            let answer = self.ask(&mut self.open_for(quirks, Some(&*start))?, start.duplicate(), true, 100)?;
            if answer.is_some_and(|(text, _)| start.play(&text).is_ok()) {
                return Ok(true);
            }
        }
        Ok(false)
    }

    pub fn profile(&self, identity: &Identity) -> Result<Profile, Breakdown> {
        self.insist(|| self.try_each_game(identity), |profile| !profile.games.is_empty())
    }

    fn try_each_game(&self, identity: &Identity) -> Result<Profile, Breakdown> {
        let protocol = self.engine.protocol;
        let mut quirks = Quirks::default();
        let mut games = Vec::new();
        let known = Vec::from_iter(games::ALL.iter().copied().filter(|&game| protocol.can_play(game)));
        for &game in &known {
            let variant = game.start(&Setup::default()).ok().and_then(|start| Some(start.as_board()?.variant()));
            let Variant { uci, xboard, .. } = variant.unwrap_or_default();
            let is_named = identity.variants.iter().any(|name| name == uci || name == xboard);
            if !is_named && !identity.variants.is_empty() {
                continue;
            }
            let spelling = game.abilities().spelling_trial.as_ref();
            let (found, is_shown) = match spelling {
                Some(spelling) => self.find_quirks(game, spelling, is_named || known.len() == 1)?,
                None => (self.engine.quirks, false),
            };
            // An engine that failed the forced move is tried further only if it can play no other game.
            let may_be_tried = spelling.is_none() || known.len() == 1;
            if is_named || is_shown || (may_be_tried && self.plays_from_the_start(game, found)?) {
                games.push(game);
                quirks = if spelling.is_some() { found } else { quirks };
            }
        }
        let own_file =
            self.engine.command.iter().rfind(|word| Path::new(word).is_file()).or(self.engine.command.first());
        let file_name = own_file.and_then(|file| Path::new(file).file_stem()).unwrap_or_default().to_string_lossy();
        let name = identity
            .name
            .as_deref()
            .unwrap_or(&file_name)
            .replace(char::is_control, " ")
            .trim()
            .chars()
            .take(60)
            .collect();
        let options = identity.options.iter().filter(|option| !option.is_reserved()).cloned().collect();
        Ok(Profile { protocol, name, games, options, quirks })
    }
}

fn position(game: &dyn Game, fen: &str) -> Result<Box<dyn Position>, Failure> {
    game.start(&Setup { position: Some(fen.into()), ..Setup::default() }).map_err(|error| Failure::Arena(error.into()))
}
