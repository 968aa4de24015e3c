//! A match from its first line to its last.

use std::sync::Arc;

use anyhow::{Context, anyhow};

use super::affinity;
use super::fastchess::checksum::Checksum;
use super::fastchess::config::Saved;
use super::fastchess::saving::{self, Origin};
use super::fastchess::warnings;
use super::files::Target;
use super::introduction::{self, Introduced};
use super::league::{self, Start};
use super::log::{self, Level, Log};
use super::report::Reporter;
use super::setup::Call;
use super::tool::Tool;
use crate::cli::{FaultFound, Globals, interrupt, output, play, standings};
use crate::desk;
use crate::formats::game_files::{EngineTags, FastchessStyle, Stoppage, stoppage};
use crate::referee::Record;
use crate::runner::{self, Control, Event, Share};
use crate::store::GameRow;

/// Storing the engines' lines is much of the arena's work for a move, and in a long test nobody reads them.
const GAMES_WITH_CONSOLE: u32 = 20;

fn has_lost_contact(record: &Record) -> bool {
    matches!(stoppage(record), Some((_, Stoppage::Stalled | Stoppage::Disconnected)))
}

fn control(call: &Call, players: &[Introduced], log: &Log) -> Arc<Control> {
    let mut control = Control::default();
    control.engine_line_listener = log.engine_line_listener();
    control.is_cancelled_at_once = call.tool == Tool::Fastchess;
    control.last_game_with_console = (call.tool == Tool::Fastchess).then_some(GAMES_WITH_CONSOLE);
    control.ends_at_objection = call.is_strict;
    if call.is_strict {
        control.is_last_game = Some(|record| record.verdict.forfeit.is_some());
    } else if !call.recovers {
        control.is_last_game = Some(has_lost_contact);
    }
    if let Some(cores) = &call.cores {
        let threads = players.iter().filter_map(|player| player.option("Threads")?.parse().ok()).max();
        control.use_cores(affinity::share(cores, call.settings.concurrency.unwrap_or(1), threads.unwrap_or(1)));
    }
    Arc::new(control)
}

fn pgn_style(call: &Call, players: &[Introduced], start: &Start) -> FastchessStyle {
    let tags = |Introduced { entrant, identity, .. }: &Introduced| EngineTags {
        player: entrant.name.clone(),
        name: identity.name.clone().unwrap_or_default(),
        author: identity.author.clone().unwrap_or_default(),
    };
    FastchessStyle {
        event: saving::event(call).into(),
        games_per_round: call.settings.rotation.encounter,
        earlier_rounds: call.rounds_in(start.earlier),
        in_long_notation: call.output.in_long_notation,
        has_latency: call.output.has_latency,
        engines: players.iter().map(tags).collect(),
    }
}

/// About what the flags ask for and do not get, or should not have asked for.
fn doubts(call: &Call, drops_results: bool) -> impl Iterator<Item = &'static str> {
    let is_fastchess = call.tool == Tool::Fastchess;
    let is_crowded = call.settings.concurrency > Some(runner::default_concurrency()) && !call.forces_concurrency;
    let wants_pairs = call.output.format == Tool::Fastchess && !call.output.ignores_pairs;
    let lacks_pairs = wants_pairs && call.settings.rotation.encounter == 2 && !call.counts_pairs();
    let doubts = [
        (is_fastchess && call.book.is_none(), "there is no -openings, so every game begins from the usual position"),
        (
            is_fastchess && is_crowded,
            "-concurrency is above the number of cores, so the engines will wait for each other",
        ),
        (is_fastchess && lacks_pairs, "an SPRT with model=bayesian or -noswap counts single games, and not pairs"),
        (
            call.cores.is_some() && cfg!(target_os = "macos"),
            "-use-affinity has no effect, since macOS cannot pin a program",
        ),
        (drops_results, "the saved results of more than two engines cannot be carried on here, so it begins anew"),
    ];
    doubts.into_iter().filter_map(|(applies, doubt)| applies.then_some(doubt))
}

struct Match<'a> {
    call: &'a Call,
    start: &'a Start,
    log: &'a Log,
    reporter: Reporter<'a>,
    checksum: Option<Checksum>,
    origin: Origin,
    /// By a crash without `-recover`.
    is_broken_off: bool,
}

impl Match<'_> {
    fn save(&self) -> anyhow::Result<()> {
        if self.call.tool != Tool::Fastchess {
            return Ok(());
        }
        let saved = saving::save(self.call, self.start.league.entrants(), &self.reporter.board, &self.origin);
        // The store has the games, so the match goes on.
        saved.or_else(|error| self.log.warn(&error.to_string()))
    }

    fn finished(&mut self, game: &GameRow, record: &Record) -> anyhow::Result<()> {
        let Match { call, log, .. } = *self;
        let number = self.reporter.shown(game.id().number());
        if call.output.shows_latency {
            for line in warnings::latencies(record) {
                output::tell(&line);
                log.note(Level::Info, &line)?;
            }
        }
        if call.tool == Tool::Fastchess {
            warnings::of_forfeit(record).iter().try_for_each(|warning| log.warn_of_player(warning))?;
        }
        if !call.recovers && has_lost_contact(record) && !std::mem::replace(&mut self.is_broken_off, true) {
            log.say(&format!(
                "Game {number} ends the tournament, since an engine has failed and there is no -recover."
            ))?;
        }
        if let Some(checksum) = &mut self.checksum {
            log.say(&checksum.line().context("-crc32 cannot read the PGN file")?)?;
        }
        self.reporter.finished(game, record)?;
        if record.verdict.forfeit.is_some() {
            log.has_warned.set(true);
            log.warn(&format!("game {number}: {}", record.verdict.detail))?;
        }
        if self.reporter.board.games.is_multiple_of(call.save_interval) { self.save() } else { Ok(()) }
    }

    fn follow(&mut self, event: Event<'_>, control: &Control) -> anyhow::Result<()> {
        match event {
            Event::Started(number, names) => self.reporter.started(number, control.progress().planned, names),
            Event::Stored(game, record) => self.finished(game, record),
            Event::Objection(objection) => {
                let separator = if self.call.output.is_for_framework { " :: " } else { "\n" };
                self.log.warn_of_player(&warnings::of_objection(objection, separator))
            }
            other => other.warning().map_or(Ok(()), |warning| self.log.warn(&warning)),
        }
    }
}

pub fn play(call: &Call, saved: Option<Saved>, globals: &Globals) -> anyhow::Result<()> {
    let is_fastchess = call.tool == Tool::Fastchess;
    let store = globals.store()?;
    let players = introduction::introduce_all(call, &store, globals.json)?;
    let entrants = players.iter().map(|player| player.entrant.clone()).collect();
    let Some(start) = league::start(call, entrants, saved.as_ref(), &store)? else {
        return log::say("Finished match", globals.json);
    };
    for engine in start.league.entrants().iter().filter_map(|entrant| entrant.program.engine()) {
        engine.manner.error_file.iter().try_for_each(|file| store.refuse_own_file(file))?;
    }
    if is_fastchess {
        Target { path: call.config_file.clone(), starts_anew: true }.prepare(&store)?;
    }
    let has_results = saved.as_ref().is_some_and(Saved::has_games);
    let style = is_fastchess.then(|| pgn_style(call, &players, &start));
    let (game_files, log) = call.output.open(&store, style, has_results || start.stored.is_some())?;
    let log = Log::new(log, &call.output, globals.json);
    doubts(call, has_results && start.stored.is_none() && players.len() > 2).try_for_each(|doubt| log.warn(doubt))?;
    players.iter().flat_map(Introduced::warnings).try_for_each(|warning| log.warn_of_player(&warning))?;
    let is_refused = || call.is_strict && log.has_warned.get();
    anyhow::ensure!(!is_refused(), "-strict allows no warning");
    let pgn = call.output.pgn.as_ref().filter(|_| call.output.has_checksum);
    let checksum = pgn.map(|pgn| Checksum::of(&pgn.path)).transpose();
    let checksum = checksum.map_err(|error| anyhow!("-crc32 cannot read the PGN file: {error}"))?;
    let id = start.stored.map_or_else(|| store.create_league(&start.league, None), Ok)?;
    let row = store.league_row(id)?;
    let origin = Origin { league: id.0, created: row.created, earlier: start.earlier, files: saving::game_files(call) };
    let reporter = Reporter::new((&store, id, &start.league), call, &log, &players, start.earlier)?;
    let mut running = Match { call, start: &start, log: &log, reporter, checksum, origin, is_broken_off: false };
    if !row.is_finished() && row.decision.is_none() {
        let mut feed = desk::begin_game_files(&store, id, game_files)?;
        let control = control(call, &players, &log);
        interrupt::stops(&control);
        if call.save_interval > 0 {
            running.save()?;
        }
        let mut failure = None;
        let share = Share { concurrency: call.settings.concurrency, shard: None };
        let outcome = runner::run(&store, id, share, &control, |event| {
            let added = if let Event::Stored(game, record) = event { feed.add(game, record) } else { Ok(()) };
            let added = added.map_err(|error| anyhow!("a game is stored, but is not in its file: {error}"));
            if let Err(error) = added.and(running.follow(event, &control)) {
                control.stop();
                failure.get_or_insert(error);
            }
        });
        running.save()?;
        outcome?;
        failure.map_or(Ok(()), Err)?;
        feed.end()?;
    }
    let is_whole = running.reporter.decision.is_some() || desk::is_played_out(&store, id, None)?;
    let is_cut_short = !is_whole || running.is_broken_off || is_refused();
    running.reporter.end(is_cut_short.then(|| {
        let file = shell_words::quote(&call.config_file.to_string_lossy()).into_owned();
        format!("Tournament was interrupted. To resume the tournament, run: ringside match -config file={file}")
    }))?;
    if globals.json {
        standings::print_summary(&store, id, globals)?;
    }
    match call.tool {
        Tool::Cutechess if !is_refused() => play::check_finished(&store, id, None),
        _ if is_cut_short => Err(FaultFound.into()),
        _ => Ok(()),
    }
}
