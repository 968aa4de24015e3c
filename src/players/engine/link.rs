//! One engine process and its dialogue, with every line noted in the console.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::breakdown::{self, Breakdown};
use super::{Engine, departure};
use crate::games::{Position, Side};
use crate::players::console::{Console, Stream};
use crate::players::marks::MarkLines;
use crate::players::process::{self, Heard, Process};
use crate::players::sandbox::{ProgramKind, Sandbox};
use crate::players::{ArenaFault, Breach, Failure, Fault, ProgramFault, Timed, Waiter};
use crate::protocols::driving::{Dialogue, Event, Outbox};
use crate::protocols::{Protocol, Quirks, comment_text};

/// Of the lines of one search, in bytes. Beyond it the earlier ones are dropped.
const MOST_KEPT: usize = 8 << 20;

/// For one that does not answer, and may be taking a core from the next game.
const TIME_TO_QUIT_IF_STUCK: Duration = Duration::from_millis(300);

const INSPECT_EVERY: Duration = Duration::from_millis(50);
const TIME_TO_NUDGE: Duration = Duration::from_millis(300);

pub struct Link {
    /// Until the link is dropped.
    process: Option<Process>,
    /// For an engine that has opted in to the sandbox, with when it was last inspected.
    sandbox: Option<(Sandbox, Instant)>,
    pub dialogue: Box<dyn Dialogue>,
    pub console: Arc<Console>,
    pub side: Side,
    pub last_heard: Instant,
    /// Whether it has left a command unanswered.
    pub is_stuck: bool,
    /// Whether the arena gave up waiting for a greeting that the protocol does not demand.
    pub lacks_greeting: bool,
    pub patience: Duration,
    pub memory_limit: Option<u64>,
    /// When its memory was last measured.
    weighed: Instant,
    error_file: Option<std::fs::File>,
    /// The last line on either pipe that was no part of the protocol.
    last_words: String,
    pub marks: MarkLines,
    /// Its output since the last search began, if that is kept.
    pub search_lines: Option<String>,
}

fn spawn(engine: &Engine, last_argument: Option<&str>, sandbox: Option<&mut Sandbox>) -> Result<Process, Breakdown> {
    let program = engine.command.first().map_or("", String::as_str);
    let missing = || Breakdown::Unstartable(ProgramFault::Missing { program: program.into() }.into());
    let started = match sandbox {
        Some(sandbox) => {
            let mut command = engine.confined().ok_or_else(missing)?.command(sandbox.scratch());
            command.args(last_argument).current_dir(engine.working_folder().unwrap_or(sandbox.scratch()));
            sandbox.spawn(command)
        }
        None => Process::spawn(engine.launch(last_argument).ok_or_else(missing)?),
    };
    started.map_err(|error| match process::blame_start(program, &error) {
        Failure::Player(fault) => Breakdown::Unstartable(fault),
        other => other.into(),
    })
}

impl Link {
    /// Starts the engine and hears its greeting.
    pub fn open(
        engine: &Engine,
        quirks: Quirks,
        is_confined: bool,
        start: Option<&dyn Position>,
        console: Arc<Console>,
        side: Side,
        waiter: &Waiter,
    ) -> Result<Link, Breakdown> {
        let mut dialogue = engine.protocol.dialogue(quirks);
        start.inspect(|&start| dialogue.foresee(start));
        let arguments = dialogue.arguments();
        let access = is_confined.then(|| engine.confined().map(|launch| launch.access).unwrap_or_default());
        let sandbox = access.map(|access| Sandbox::new(ProgramKind::Engine, Some(&access))).transpose();
        let mut sandbox =
            sandbox.map_err(|error| Failure::Arena(ArenaFault::NoEngineSandbox { error: error.to_string() }))?;
        let mut process = spawn(engine, arguments.map(|[describe, _]| describe), sandbox.as_mut())?;
        if dialogue.uses_carriage_returns() {
            process.use_carriage_returns();
        }
        let sandbox = sandbox.map(|sandbox| (sandbox, Instant::now()));
        let error_file = engine.manner.error_file.as_ref().map(|path| {
            std::fs::File::options().create(true).append(true).open(path).map_err(|error| {
                Failure::Arena(ArenaFault::CannotWrite { file: path.display().to_string(), error: error.to_string() })
            })
        });
        let error_file = error_file.transpose()?;
        let patience = engine.manner.patience.of(quirks.patience_ms);
        let mut link = Link {
            process: Some(process),
            sandbox,
            dialogue,
            console,
            side,
            last_heard: Instant::now(),
            is_stuck: false,
            lacks_greeting: false,
            patience,
            memory_limit: None,
            weighed: Instant::now(),
            error_file,
            last_words: String::new(),
            marks: MarkLines::default(),
            search_lines: None,
        };
        link.send(&engine.manner.first_lines);
        link.speak(|dialogue, out| dialogue.greet(out));
        link.settle(waiter, |_| {})?;
        if let Some([_, play]) = arguments {
            link.process = Some(spawn(engine, Some(play), link.sandbox.as_mut().map(|(sandbox, _)| sandbox))?);
        }
        if engine.manner.debugs && engine.protocol == Protocol::Uci {
            link.send(&["debug on".into()]);
        }
        if let Some(process) = &mut link.process {
            process.bind_to(&waiter.cores);
        }
        Ok(link)
    }

    /// Sends what `compose` leaves in the outbox, in one write.
    pub fn speak<T>(&mut self, compose: impl FnOnce(&mut dyn Dialogue, &mut Outbox) -> T) -> T {
        let mut out = Outbox::new();
        let value = compose(&mut *self.dialogue, &mut out);
        self.send(&out);
        value
    }

    pub fn send(&mut self, lines: &[String]) {
        if let Some(process) = self.process.as_mut().filter(|_| !lines.is_empty()) {
            process.say(&lines.join("\n"));
            for line in lines.iter().filter(|line| !line.is_empty()) {
                self.console.add(self.side, Stream::Sent, line, line.starts_with("accepted"));
            }
        }
    }

    /// One line's event, or `None` if no line came by `until`.
    pub fn hear(&mut self, until: Instant) -> Result<Option<Event>, Breakdown> {
        if let Some(event) = self.dialogue.event_in_hand() {
            return Ok(Some(event));
        }
        let Some(process) = &mut self.process else { return Ok(None) };
        if let Some(limit) = self.memory_limit.filter(|_| self.weighed.elapsed() >= INSPECT_EVERY) {
            self.weighed = Instant::now();
            if process.resident_bytes_with_descendants() > limit {
                return Err(Fault::from(Breach::Memory { limit: limit >> 20 }).into());
            }
        }
        if let Some((sandbox, inspected)) =
            self.sandbox.as_mut().filter(|(_, inspected)| inspected.elapsed() >= INSPECT_EVERY)
        {
            *inspected = Instant::now();
            sandbox.inspect(process).map_or(Ok(()), Err)?;
        }
        let (stream, line) = match process.hear(until) {
            Heard::Output(line) => (Stream::Heard, line),
            Heard::ErrorOutput(line) => {
                // The console has the line too, so a full disk need not end the game.
                let _ = self
                    .error_file
                    .as_mut()
                    .map(|file| std::io::Write::write_all(file, format!("{line}\n").as_bytes()));
                (Stream::Error, line)
            }
            Heard::Nothing => return Ok(None),
            Heard::Closed => return Err(self.explain_death()),
        };
        if let Some(kept) = self.search_lines.as_mut().filter(|_| stream == Stream::Heard) {
            if kept.len() > MOST_KEPT {
                kept.clear();
            }
            kept.extend([line.as_str(), "\n"]);
        }
        let mut out = Outbox::new();
        let event = if stream == Stream::Heard { self.dialogue.hear(&line, &mut out) } else { Event::Chatter };
        self.console.add(self.side, stream, &line, matches!(event, Event::Chatter | Event::Thought(_)));
        self.send(&out);
        let is_mark = self.marks.note(comment_text(&line));
        if let Event::Warning(warning) = event {
            self.console.warn(self.side, warning.to_string());
        } else if let Event::Thought(_) = event {
            self.last_heard = Instant::now();
        } else if stream == Stream::Error && !line.is_empty() && !is_mark {
            self.last_words = line.chars().take(120).collect();
        }
        Ok(Some(event))
    }

    /// Listens, off the clock, until the dialogue awaits nothing.
    pub fn settle(&mut self, waiter: &Waiter, mut note: impl FnMut(Event)) -> Result<(), Breakdown> {
        if self.dialogue.awaited().is_none() && !self.dialogue.has_refused_greeting() {
            return Ok(());
        }
        let began = Instant::now();
        let mut last_line = began;
        let patience = self.patience;
        let settled = breakdown::wait(waiter, self, patience, |link, until| {
            let has_had = |time, since| link.process.as_ref().is_none_or(|process| process.has_had(time, since));
            let is_late = |silence| has_had(silence, last_line) || began.elapsed() >= patience * 9 / 10;
            if link.dialogue.greeting_optional_after().is_some_and(is_late) {
                link.dialogue.forgo_greeting();
                link.lacks_greeting = true;
            }
            if link.dialogue.awaited().is_some() {
                match link.hear(until)? {
                    Some(event) => {
                        last_line = Instant::now();
                        note(event);
                    }
                    None if began.elapsed() > TIME_TO_NUDGE => link.speak(|dialogue, out| dialogue.nudge(out)),
                    None => {}
                }
            }
            if link.dialogue.has_refused_greeting() {
                return Err(Fault::from(ProgramFault::RefusedGreeting).into());
            }
            Ok(link.dialogue.awaited().is_none().then_some(()))
        });
        self.is_stuck |= !matches!(settled, Ok(Some(_)));
        settled?.map(drop).ok_or_else(|| {
            let awaited = self.dialogue.awaited().map(String::from);
            Fault::from(ProgramFault::NoAnswer { awaited, seconds: self.patience.as_secs_f64() }).into()
        })
    }

    pub fn is_confined(&self) -> bool {
        self.sandbox.is_some()
    }

    /// Asks it to quit, and returns whether it did in time. If not, it is killed.
    pub fn dismiss(&mut self, patience: Duration) -> bool {
        self.process.take().is_none_or(|mut process| {
            process.say(self.dialogue.farewell());
            process.exit_status(patience).is_some()
        })
    }

    fn explain_death(&mut self) -> Breakdown {
        let last_words = Some(self.last_words.clone()).filter(|words| !words.is_empty());
        let status = self.process.as_mut().and_then(|process| process.cause_of_silence());
        if let Some(fault) = self
            .sandbox
            .as_ref()
            .and_then(|(sandbox, _)| sandbox.explain(status?, std::slice::from_ref(&self.last_words)))
        {
            return fault.into();
        }
        let cause = match status {
            Some(status) if process::was_killed_from_outside(status) => {
                return Breakdown::Killed(status);
            }
            Some(status) if status.success() => ProgramFault::Quit { last_words },
            Some(status) => ProgramFault::Crashed { status: status.to_string(), last_words },
            None => ProgramFault::ClosedOutput { last_words },
        };
        let fault = Fault::from(cause);
        match &self.sandbox {
            Some((sandbox, _)) => sandbox.blame(fault).into(),
            None => fault.into(),
        }
    }
}

impl Timed for Link {
    fn process(&mut self) -> Option<&mut Process> {
        self.process.as_mut()
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        if self.is_stuck {
            self.dismiss(TIME_TO_QUIT_IF_STUCK);
        } else if let Some(mut process) = self.process.take() {
            process.say(self.dialogue.farewell());
            departure::see_off(process, self.sandbox.take().map(|(sandbox, _)| sandbox));
        }
    }
}
