use std::sync::Arc;
use std::time::{Duration, Instant};

use super::breakdown::Breakdown;
use super::link::Link;
use super::questions::Questions;
use super::{Engine, Manner, options, probe};
use crate::games::{GameResult, PerSide, Side, Variant};
use crate::players::console::{Activity, Console};
use crate::players::process::Process;
use crate::players::{
    ArenaFault, Clock, Failure, Fault, FaultCause, Player, Program, ProgramFault, Reply, Request, Seating, Timed,
    Waiter,
};
use crate::protocols::Thought;
use crate::protocols::driving::{Budget, Event, Outbox, Quote};

/// Old engines claim a result just before the move that brings it about.
const TIME_TO_BACK_A_CLAIM: Duration = Duration::from_millis(200);

/// With no clock, a search that reports nothing for this long is told to move, and soon after forfeits.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
const TIME_TO_OBEY: Duration = Duration::from_secs(5);

/// The most that is spent on an engine's pending lines at a time, so that a flood delays nobody.
const DRAIN_TIME: Duration = Duration::from_millis(2);
/// So many are taken however long it lasts, or a busy machine would lose a turn's marks.
const DRAIN_LINES: usize = 2 * crate::players::marks::MOST_MARKS;

pub struct EnginePlayer {
    engine: Engine,
    link: Option<Link>,
    questions: Questions,
    /// What it did out of turn, to be answered for at its next.
    pending: Option<Result<Reply, Breakdown>>,
    search: Option<Running>,
    /// Whether the link can serve another game.
    is_sound: bool,
    was_killed_before: bool,
    /// The present game's console, and its side there.
    seat: Option<(Arc<Console>, Side)>,
    /// How many of this game's warnings have gone into its log.
    warnings_logged: usize,
}

/// The search for the move that is due.
struct Running {
    /// Made in advance, since the clock runs from their sending.
    cue: Outbox,
    began: Instant,
    hurry_after: Option<Duration>,
    is_hurried: bool,
    is_watched_for_silence: bool,
    depth: Option<u32>,
    nodes: Option<u64>,
    claim: Option<(Instant, Breakdown)>,
}

fn false_claim(claim: Quote) -> Breakdown {
    Fault::new(FaultCause::FalseClaim(claim)).into()
}

impl EnginePlayer {
    pub fn new(engine: Engine) -> Self {
        EnginePlayer {
            engine,
            link: None,
            questions: Questions::default(),
            pending: None,
            search: None,
            is_sound: true,
            was_killed_before: false,
            seat: None,
            warnings_logged: 0,
        }
    }

    fn open(&self, seating: &Seating<'_>, variant: Variant, waiter: &Waiter) -> Result<Link, Breakdown> {
        let quirks = probe::complete_quirks(&self.engine, seating, waiter)?;
        let mut link = Link::open(
            &self.engine,
            quirks,
            seating.limits.sandbox,
            Some(seating.start),
            seating.console.clone(),
            seating.side,
            waiter,
        )?;
        if self.engine.manner.is_as_in_fastchess {
            link.dialogue.leave_defaults();
            link.search_lines = Some(String::new());
        }
        self.set_options(&mut link, seating, variant)?;
        Ok(link)
    }

    fn set_options(&self, link: &mut Link, seating: &Seating<'_>, variant: Variant) -> Result<(), Breakdown> {
        // The league's mistake, not the engine's: the league stops and says so.
        let options = options::resolve(&self.engine, link.dialogue.identity(), variant).map_err(|why| {
            Failure::Arena(ArenaFault::BadInput(why).concerning(shell_words::join(&self.engine.command)))
        })?;
        options.warnings.into_iter().for_each(|warning| seating.console.warn(seating.side, warning));
        link.speak(|dialogue, out| {
            options.settings.iter().for_each(|(option, value)| dialogue.set_option(option, value, out))
        });
        Ok(())
    }

    /// Between searches. Returns whether the engine can give that many.
    pub(super) fn ask_for_lines(&mut self, lines: usize) -> bool {
        let Some(link) = &mut self.link else { return false };
        let option = link.dialogue.identity().option("MultiPV").cloned();
        let Some((value, option)) = option.and_then(|option| Some((option.accept(&lines.to_string()).ok()?, option)))
        else {
            return lines == 1;
        };
        link.speak(|dialogue, out| dialogue.set_option(&option, &value, out));
        true
    }

    /// Of its present or last search, the best first.
    pub(super) fn lines(&self) -> Vec<Thought> {
        let Some(link) = &self.link else { return Vec::new() };
        let is_reversed = self.engine.manner.scores_for_first && link.side == Side::Second;
        let lines = link.dialogue.lines().into_iter().filter(|thought| !thought.line.is_empty());
        lines.map(|thought| if is_reversed { thought.for_the_opponent() } else { thought }).collect()
    }

    fn start_game(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Breakdown> {
        let start = seating.start;
        let limits = seating.limits;
        let clocks = PerSide([Clock::new(seating.limits.time); 2]);
        let request =
            Request { start, moves: &[], position: start, clocks: &clocks, limits, banned: &[], draw_offered: false };
        let search = self.questions.put(&request, seating.side);
        let Manner { patience, is_as_in_fastchess, .. } = self.engine.manner;
        let needs_options_again = is_as_in_fastchess && self.link.is_some();
        let mut link = match self.link.take() {
            Some(link) => link,
            None => self.open(seating, search.variant(), waiter)?,
        };
        link.console = seating.console.clone();
        link.side = seating.side;
        link.memory_limit = limits.memory;
        // What it says about the last game is of no concern to this one.
        link.settle(waiter, drop)?;
        drain(&mut link, drop)?;
        if needs_options_again {
            self.set_options(&mut link, seating, search.variant())?;
        }
        link.patience = patience.of(patience.new_game_ms.or(self.engine.quirks.patience_ms));
        link.speak(|dialogue, out| dialogue.new_game(&search, limits.ponder, out));
        let mut fault = None;
        link.settle(waiter, |event| fault = fault.take().or(out_of_turn(event, false).and_then(Result::err)))?;
        link.patience = patience.of(patience.answer_ms.or(self.engine.quirks.patience_ms));
        self.link = Some(link);
        fault.map_or(Ok(()), Err)
    }

    /// Notes that the link is spoilt. A kill is first taken for the system's doing, and the next for the engine's.
    fn blame(&mut self, breakdown: Breakdown) -> Failure {
        self.is_sound = false;
        let Breakdown::Killed(status) = breakdown else { return breakdown.into() };
        if std::mem::replace(&mut self.was_killed_before, true) {
            Fault::from(ProgramFault::KilledAgain { status: status.to_string() }).into()
        } else {
            let killed = ArenaFault::Killed { status: status.to_string() };
            Failure::Arena(killed.concerning(shell_words::join(&self.engine.command)))
        }
    }

    fn bring_to(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Breakdown> {
        let search = self.questions.put(request, request.position.side_to_move());
        let link = self.link.as_mut().ok_or_else(not_seated)?;
        let pending = &mut self.pending;
        let mut note = |event: Event| *pending = pending.take().or(out_of_turn(event, self.engine.manner.is_trusted));
        drain(link, &mut note)?;
        let budget = search.budget;
        let depth = search.depth;
        let nodes = search.nodes;
        link.speak(|dialogue, out| dialogue.prepare(search, out));
        link.settle(waiter, &mut note)?;
        // What it drew out of turn was about another position.
        link.marks.take();
        link.search_lines.iter_mut().for_each(String::clear);
        let may_be_hurried = !self.engine.manner.is_as_in_fastchess;
        let mut cue = Outbox::new();
        link.dialogue.go(&mut cue);
        let own_limit = (budget != Budget::Unlimited)
            .then_some(request.limits.time_for_move(request.clocks[request.position.side_to_move()]));
        self.search = Some(Running {
            cue,
            began: Instant::now(),
            hurry_after: link.dialogue.time_to_hurry().or(own_limit).filter(|_| may_be_hurried),
            is_hurried: false,
            is_watched_for_silence: budget == Budget::Unlimited && (depth.is_some() || nodes.is_some()),
            depth: depth.filter(|_| may_be_hurried),
            nodes: nodes.filter(|_| may_be_hurried),
            claim: None,
        });
        link.console.set_thought(link.side, None);
        link.console.set_activity(link.side, Activity::Thinking);
        Ok(())
    }

    fn hear_search(&mut self, until: Instant) -> Result<Option<Reply>, Breakdown> {
        if let Some(outcome) = self.pending.take() {
            return outcome.map(Some);
        }
        let (link, running) = self.link.as_mut().zip(self.search.as_mut()).ok_or_else(not_seated)?;
        let mut is_overdue =
            |made: &Instant| link.process().is_none_or(|process| process.has_had(TIME_TO_BACK_A_CLAIM, *made));
        if let Some((_, failure)) = running.claim.take_if(|(made, _)| is_overdue(made)) {
            return Err(failure);
        }
        let silence = if running.is_watched_for_silence { link.last_heard.elapsed() } else { Duration::ZERO };
        let longest_silence = self.engine.manner.patience.stretch(LONGEST_SILENCE);
        if silence > longest_silence + TIME_TO_OBEY {
            return Err(Fault::from(ProgramFault::SilentSearch { seconds: silence.as_secs() }).into());
        }
        let deadline = running.hurry_after.filter(|_| !running.is_hurried).map(|time| running.began + time);
        if silence > longest_silence || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            running.hurry(link);
        }
        let reply = match link.hear(deadline.map_or(until, |deadline| until.min(deadline)))? {
            Some(Event::Move { text, offers_draw }) => Reply::Action { action: text, offers_draw },
            Some(Event::AcceptDraw) => Reply::AcceptDraw,
            Some(Event::Resign) => Reply::Resign,
            Some(Event::Fault(fault)) => return Err(Fault::from(fault).into()),
            Some(Event::Claim { is_draw, .. }) if self.engine.manner.is_trusted => Reply::Claim { is_draw },
            Some(Event::Claim { quoted, .. }) => {
                running.claim.get_or_insert((Instant::now(), false_claim(quoted)));
                return Ok(None);
            }
            Some(Event::Thought(mut thought)) => {
                if self.engine.manner.scores_for_first && link.side == Side::Second {
                    thought = thought.for_the_opponent();
                }
                if running.is_exceeded_by(&thought) {
                    running.hurry(link);
                }
                link.console.set_thought(link.side, Some(thought));
                return Ok(None);
            }
            Some(Event::Noted | Event::Chatter | Event::Warning(_)) | None => return Ok(None),
        };
        link.console.set_activity(link.side, Activity::Idle);
        // If the game goes on after this move, the claim was false after all.
        self.pending = self.search.take().and_then(|running| running.claim).map(|(_, failure)| Err(failure));
        Ok(Some(reply))
    }
}

impl Running {
    fn hurry(&mut self, link: &mut Link) {
        if !std::mem::replace(&mut self.is_hurried, true) {
            link.speak(|dialogue, out| dialogue.hurry(out));
        }
    }

    /// Not every protocol can state these limits, and not every engine heeds them.
    fn is_exceeded_by(&self, thought: &Thought) -> bool {
        self.depth.zip(thought.depth).is_some_and(|(limit, depth)| depth > limit)
            || self
                .nodes
                .zip(thought.nodes)
                .is_some_and(|(limit, nodes)| nodes > limit.saturating_add(limit / 2).max(5000))
    }
}

fn not_seated() -> Failure {
    Failure::Arena(ArenaFault::EngineNotStarted)
}

fn out_of_turn(event: Event, is_trusted: bool) -> Option<Result<Reply, Breakdown>> {
    match event {
        Event::Resign => Some(Ok(Reply::Resign)),
        Event::Claim { is_draw, .. } if is_trusted => Some(Ok(Reply::Claim { is_draw })),
        Event::Claim { quoted, .. } => Some(Err(false_claim(quoted))),
        Event::Fault(fault) => Some(Err(Fault::from(fault).into())),
        _ => None,
    }
}

/// Takes the lines that have already come.
fn drain(link: &mut Link, mut note: impl FnMut(Event)) -> Result<(), Breakdown> {
    let began = Instant::now();
    let mut lines = 0;
    while (lines < DRAIN_LINES || began.elapsed() < DRAIN_TIME)
        && let Some(event) = link.hear(began)?
    {
        lines += 1;
        note(event);
    }
    Ok(())
}

impl Timed for EnginePlayer {
    fn process(&mut self) -> Option<&mut Process> {
        self.link.as_mut()?.process()
    }
}

impl Player for EnginePlayer {
    fn adopt(&mut self, program: &Program) -> bool {
        program.engine() == Some(&self.engine)
    }

    fn begin(&mut self, seating: &Seating<'_>, waiter: &Waiter) -> Result<(), Failure> {
        let protocol = self.engine.protocol;
        if !protocol.can_play(seating.game) {
            return Err(Failure::Arena(ArenaFault::WrongGame { protocol, game: seating.game.english_title().into() }));
        }
        self.questions = Questions::new(seating.game);
        self.pending = None;
        self.search = None;
        self.is_sound = true;
        self.seat = Some((seating.console.clone(), seating.side));
        self.warnings_logged = 0;
        self.link.take_if(|_| seating.limits.sandbox);
        let was_running = self.link.is_some();
        match self.start_game(seating, waiter) {
            cancelled @ Err(Breakdown::Other(Failure::Cancelled)) => cancelled,
            // How it behaved between games costs it nothing: it gets a new start.
            Err(_) if was_running => {
                self.link = None;
                self.start_game(seating, waiter)
            }
            outcome => outcome,
        }
        .map_err(|failure| self.blame(failure))
    }

    fn follow_one_game(&mut self) {
        self.questions.follows_one_game = true;
        self.link.iter_mut().for_each(|link| link.dialogue.follow_one_game());
    }

    fn search_lines(&self) -> Option<&str> {
        self.link.as_ref()?.search_lines.as_deref().filter(|_| !self.engine.manner.scores_for_first)
    }

    fn prepare(&mut self, request: &Request<'_>, waiter: &Waiter) -> Result<(), Failure> {
        let prepared = if self.pending.is_some() { Ok(()) } else { self.bring_to(request, waiter) };
        // What it did first is the cause, not what followed from that.
        let prepared = if self.pending.is_some() { Ok(()) } else { prepared };
        prepared.map_err(|failure| self.blame(failure))
    }

    fn go(&mut self) {
        if let (Some(link), Some(running), None) = (&mut self.link, &mut self.search, &self.pending) {
            running.began = Instant::now();
            link.last_heard = Instant::now();
            link.send(&running.cue);
        }
    }

    fn listen(&mut self, until: Instant) -> Result<Option<Reply>, Failure> {
        self.hear_search(until).map_err(|failure| self.blame(failure))
    }

    fn hurry(&mut self) {
        if let (Some(link), Some(running)) = (&mut self.link, &mut self.search) {
            running.hurry(link);
        }
    }

    fn wait_for_opponent(&mut self, request: &Request<'_>) {
        if request.limits.ponder {
            // A second move must be seen as that, and not as the end of the pondering.
            self.attend();
            let search = self.questions.put(request, !request.position.side_to_move());
            let Some(link) = self.link.as_mut().filter(|_| self.pending.is_none()) else { return };
            let mut out = Outbox::new();
            if link.dialogue.wait_for_opponent(search, &mut out) {
                link.console.set_activity(link.side, Activity::Pondering);
            }
            link.send(&out);
        }
    }

    fn attend(&mut self) {
        let (Some(link), None) = (&mut self.link, &self.pending) else { return };
        let mut first = None;
        let drained = drain(link, |event| first = first.take().or(out_of_turn(event, self.engine.manner.is_trusted)));
        self.pending = first.or(drained.err().map(Err));
    }

    fn take_log(&mut self) -> Vec<String> {
        if self.is_sound && self.search.is_none() {
            // Marks on standard error may be read after the move that followed them.
            self.attend();
        }
        let marks = self.link.as_mut().map(|link| link.marks.take()).unwrap_or_default();
        let warnings = self.seat.as_ref().map(|(console, side)| console.warnings(*side)).unwrap_or_default();
        let logged = std::mem::replace(&mut self.warnings_logged, warnings.len());
        warnings.iter().skip(logged).map(|clause| format!("Warning: {clause}.")).chain(marks).collect()
    }

    fn finish(&mut self, result: Option<GameResult>) {
        self.seat = None;
        let Some(mut link) = self.link.take() else { return };
        link.console.set_activity(link.side, Activity::Idle);
        // One that is still thinking may never stop.
        link.is_stuck |= self.search.is_some();
        if link.is_stuck {
            return;
        }
        link.speak(|dialogue, out| dialogue.end_game(result, out));
        link.console = Arc::default();
        // A confined one's scratch folder lasts one game.
        let is_kept = self.is_sound && !self.engine.manner.restarts && !link.is_confined();
        self.link = (is_kept && link.dialogue.is_reusable()).then_some(link);
    }
}

impl Drop for EnginePlayer {
    fn drop(&mut self) {
        self.link.iter_mut().for_each(|link| link.is_stuck |= self.search.is_some());
    }
}
