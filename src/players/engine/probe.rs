//! Learns an engine's protocol, games and quirks by trying it.

use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use strum::VariantArray;

use super::breakdown::Breakdown;
use super::departure::TIME_TO_QUIT;
use super::link::Link;
use super::trial::Trial;
use super::{Engine, Profile};
use crate::games::Side;
use crate::players::console::Console;
use crate::players::{ArenaFault, Failure, Seating, Waiter};
use crate::protocols::driving::Identity;
use crate::protocols::{Protocol, Quirks};

/// Each greeting gets the whole patience. After this much of it the next begins beside it, so that the waits overlap.
const HEAD_START: Duration = Duration::from_secs(2);

const LOOK_EVERY: Duration = Duration::from_millis(20);

/// For a greeting that fails by the arena's fault.
const ATTEMPTS: usize = 3;

/// The quirks to play this game with. An engine is tried once for each run of the program.
pub(super) fn complete_quirks(engine: &Engine, seating: &Seating<'_>, waiter: &Waiter) -> Result<Quirks, Breakdown> {
    type Entry = (Engine, Arc<Mutex<Option<Quirks>>>);
    static KNOWN: Mutex<Vec<Entry>> = Mutex::new(Vec::new());
    let Seating { game, side, console, .. } = *seating;
    let Some(spelling) = &game.abilities().spelling_trial else { return Ok(engine.quirks) };
    let slot = {
        let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
        let index = known.iter().position(|(other, _)| other == engine).unwrap_or_else(|| {
            known.push((engine.clone(), Arc::default()));
            known.len() - 1
        });
        known[index].1.clone()
    };
    let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(quirks) = *slot {
        return Ok(quirks);
    }
    // The trial's lines belong in the game's console only if they explain why the engine cannot start.
    let aside = Arc::<Console>::default();
    let found = Trial::new(engine, seating.limits.sandbox, &aside, waiter).find_quirks(game, spelling, true);
    let (quirks, _) = found
        .inspect_err(|_| aside.lines(true).iter().for_each(|line| console.add(side, line.stream, &line.text, false)))?;
    Ok(*slot.insert(quirks))
}

/// Without `protocol`, tries each. Takes seconds.
pub fn probe(
    command: &[String],
    folder: Option<&Path>,
    protocol: Option<Protocol>,
    waiter: &Waiter,
) -> Result<Profile, String> {
    let mut guesses = protocol.map_or(Protocol::VARIANTS.to_vec(), |protocol| vec![protocol]);
    guesses.sort_by_key(|guess| !command.iter().any(|word| guess.is_named_in(word)));
    let engines: Vec<Engine> =
        guesses.iter().map(|&guess| Engine::new(command.to_vec(), folder.map(Path::to_owned), guess)).collect();
    let name = shell_words::join(command);
    let mut causes = Vec::new();
    let ending = greet_each(&engines, waiter, |engine, greeting| {
        let console = Arc::default();
        let cause = match greeting.and_then(|identity| Trial::new(engine, false, &console, waiter).profile(&identity)) {
            Ok(profile) if !profile.games.is_empty() => return Some(Ok(profile)),
            Ok(_) => say!("players-probe-no-legal-move").into(),
            Err(Breakdown::Unstartable(fault)) => {
                return Some(Err(say!("players-probe-does-not-start", name, cause = fault.cause)));
            }
            Err(Breakdown::Killed(status)) => say!("players-probe-killed", status),
            Err(Breakdown::Other(Failure::Player(fault))) => fault.cause.to_string(),
            // It may well speak this protocol, so a later one must not be taken in its place.
            Err(Breakdown::Other(Failure::Arena(why))) => {
                return Some(Err(say!("players-probe-not-tried", name, why)));
            }
            Err(Breakdown::Other(Failure::Cancelled)) => return Some(Err(say!("players-probe-cancelled").into())),
        };
        causes.push(say!("players-probe-as-protocol", protocol = engine.protocol.title(), cause));
        None
    });
    ending.unwrap_or_else(|| Err(say!("players-probe-no-engine", name, causes = causes.join("; "))))
}

/// Gives `judge` the outcome of each one's greeting, in order, until it returns something.
fn greet_each<T>(
    engines: &[Engine],
    waiter: &Waiter,
    mut judge: impl FnMut(&Engine, Result<Identity, Breakdown>) -> Option<T>,
) -> Option<T> {
    let side_waiter = &Waiter::default();
    let cancel = || side_waiter.signals.cancelled.store(true, Ordering::Relaxed);
    std::thread::scope(|scope| {
        let start = |engine| {
            let (sender, outcome) = channel();
            // Without a thread, the channel closes.
            let _ =
                std::thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(greet(engine, side_waiter))));
            (outcome, Instant::now())
        };
        let mut started = Vec::new();
        let verdict = engines.iter().enumerate().find_map(|(index, engine)| {
            let greeting = loop {
                let is_next_due = started.len() == index
                    || started.last().is_some_and(|(_, began): &(_, Instant)| began.elapsed() >= HEAD_START);
                started.extend(engines.get(started.len()).filter(|_| is_next_due).map(start));
                match started[index].0.recv_timeout(LOOK_EVERY) {
                    Ok(greeting) => break greeting,
                    Err(RecvTimeoutError::Timeout) if waiter.is_cancelled() => cancel(),
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => {
                        break Err(Failure::Arena(ArenaFault::NoThread).into());
                    }
                }
            };
            judge(engine, greeting)
        });
        cancel();
        verdict
    })
}

fn greet(engine: &Engine, waiter: &Waiter) -> Result<Identity, Breakdown> {
    let attempt = || Link::open(engine, engine.quirks, false, None, Arc::default(), Side::First, waiter);
    let mut link = attempt();
    for _ in 1..ATTEMPTS {
        if matches!(link, Err(Breakdown::Other(Failure::Arena(_)))) {
            link = attempt();
        }
    }
    Ok(link?.dialogue.identity().clone())
}

/// Starts the engine for what it says of itself, and does not wait for it to go.
pub fn identify(engine: &Engine, waiter: &Waiter) -> Result<Identity, Failure> {
    Ok(greet(engine, waiter)?)
}

/// Starts the engine and sends it away. Returns what it said of itself, and whether it went by itself.
pub fn visit(engine: &Engine, console: &Arc<Console>, waiter: &Waiter) -> Result<(Identity, bool), Failure> {
    let mut link = Link::open(engine, engine.quirks, false, None, console.clone(), Side::First, waiter)?;
    Ok((link.dialogue.identity().clone(), link.dismiss(TIME_TO_QUIT)))
}
