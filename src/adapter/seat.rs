use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::games::{GameResult, PerSide, Side, Variant};
use crate::players::console::Console;
use crate::players::{
    Clock, Failure, Limits, Player, PlayerPool, Program, Reply, Request, Seating, TimeControl, Waiter,
};
use crate::protocols::Thought;
use crate::protocols::serving::{Allowance, Course, Search};

/// Kept back from the clock for the lines' way through the adapter.
const OVERHEAD: Duration = Duration::from_millis(10);

/// The front end judges time, so a late answer is passed on.
const MARGIN: Duration = Duration::from_secs(2);

/// A search that does not stop this soon is ended with its game.
const TIME_TO_STOP: Duration = Duration::from_millis(300);

/// Keeps a player in a game that suits the front end's next question, and starts it again after a fault.
pub struct Seat {
    pub program: Program,
    pub ponders: bool,
    player: Option<Box<dyn Player>>,
    /// The options have changed since the player started.
    is_stale: bool,
    /// Pressed for the next start only.
    buttons: Vec<String>,
    game: Option<Terms>,
    games_begun: u64,
    /// The player's last move, until it has been told that the opponent is to reply.
    moved: Option<Search>,
    console: Arc<Console>,
}

/// What a player is told only when a game begins.
#[derive(PartialEq)]
struct Terms {
    side: Side,
    variant: Variant,
    rules: &'static str,
    size: Option<(u8, u8)>,
    ponders: bool,
}

impl Seat {
    pub fn new(program: Program) -> Seat {
        Seat {
            program,
            ponders: false,
            player: None,
            is_stale: false,
            buttons: Vec::new(),
            game: None,
            games_begun: 0,
            moved: None,
            console: Arc::default(),
        }
    }

    pub fn set_option(&mut self, name: String, value: Option<String>) {
        let Program::Engine(engine) = &mut self.program else { return };
        self.is_stale |= value.is_none() || engine.options.get(&name) != value.as_ref();
        match value {
            Some(value) => engine.set_option(name, value),
            None => self.buttons.push(name),
        }
    }

    /// Starts the player's process, so that no clock pays for that.
    pub fn warm_up(&mut self, usual: &Course) -> Result<(), String> {
        if self.player.is_none() || self.is_stale {
            self.begin(usual, Limits::default())?;
            self.end_game(None);
        }
        Ok(())
    }

    fn terms(&self, course: &Course) -> Terms {
        Terms {
            side: course.side_to_move(),
            variant: course.variant,
            rules: course.rules,
            size: course.position().as_board().map(|board| board.size()),
            ponders: self.ponders,
        }
    }

    fn begin(&mut self, course: &Course, limits: Limits) -> Result<(), String> {
        self.end_game(None);
        if std::mem::take(&mut self.is_stale) {
            self.dismiss();
        }
        if self.player.is_none() {
            let mut program = self.program.clone();
            if let Program::Engine(engine) = &mut program {
                self.buttons.drain(..).for_each(|name| engine.set_option(name, String::new()));
            }
            self.player = Some(PlayerPool::default().take(&program));
        }
        self.games_begun += 1;
        let game = course.game;
        let side = course.side_to_move();
        let start = course.history().0;
        let seed = self.games_begun;
        let console = &self.console.clone();
        let limits = Limits { sandbox: self.program.standalone().is_some(), ..limits };
        let seating = Seating { game, side, seed, start, limits, offer_simulate: true, console };
        self.game = Some(self.terms(course));
        self.with_player(|player| player.begin(&seating, &Waiter::default()))
    }

    fn with_player<T>(&mut self, act: impl FnOnce(&mut dyn Player) -> Result<T, Failure>) -> Result<T, String> {
        let player = self.player.as_deref_mut().ok_or("the engine is not running")?;
        act(player).map_err(|failure| {
            self.dismiss();
            explain(failure)
        })
    }

    /// The front end's clock has run since `began`.
    pub fn ask(&mut self, search: &Search, began: Instant) -> Result<(), String> {
        let course = &search.course;
        let side = search.course.side_to_move();
        self.moved = None;
        if self.is_stale || self.game != Some(self.terms(course)) {
            self.begin(course, self.limits(search, clocks(search, side, Duration::ZERO)[side]))?;
        }
        let clocks = clocks(search, side, began.elapsed() + OVERHEAD);
        let request = request(search, &clocks, self.limits(search, clocks[side]));
        self.console.set_thought(side, None);
        self.with_player(|player| player.prepare(&request, &Waiter::default()).map(|()| player.go()))
    }

    fn limits(&self, search: &Search, clock: Clock) -> Limits {
        let Search { depth, nodes, .. } = *search;
        Limits { time: clock.control, depth, nodes, margin: MARGIN, ponder: self.ponders, ..Limits::default() }
    }

    pub fn listen(&mut self, until: Instant) -> Result<Option<Reply>, String> {
        self.with_player(|player| player.listen(until))
    }

    pub fn thought(&self, side: Side) -> Option<Thought> {
        self.console.thought(side)
    }

    pub fn hurry(&mut self) {
        self.player.iter_mut().for_each(|player| player.hurry());
    }

    /// Ends a search whose move nobody wants.
    pub fn silence(&mut self) {
        self.hurry();
        let until = Instant::now() + TIME_TO_STOP;
        while self.listen(until) == Ok(None) {
            if Instant::now() >= until {
                return self.end_game(None);
            }
        }
    }

    /// `after` ends with the player's move.
    pub fn moved(&mut self, after: Search) {
        self.moved = Some(after).filter(|after| after.course.position().ending().is_none());
    }

    /// Between searches, once the front end has its answer.
    pub fn rest(&mut self) {
        if self.game.as_ref().is_some_and(|terms| terms.ponders && !self.ponders) {
            self.end_game(None);
        }
        if let Some(after) = self.moved.take() {
            let side = !after.course.side_to_move();
            let clocks = clocks(&after, side, OVERHEAD);
            let request = request(&after, &clocks, self.limits(&after, clocks[side]));
            self.player.iter_mut().for_each(|player| player.wait_for_opponent(&request));
        }
        if let Some(player) = &mut self.player {
            player.attend();
            // No front end has a place for a bot's log, and it must not grow without end.
            player.take_log();
        }
    }

    pub fn end_game(&mut self, result: Option<GameResult>) {
        self.moved = None;
        if let (Some(_), Some(player)) = (self.game.take(), &mut self.player) {
            player.finish(result);
        }
    }

    pub fn dismiss(&mut self) {
        self.player = None;
        self.game = None;
        self.moved = None;
    }
}

pub fn explain(failure: Failure) -> String {
    match failure {
        Failure::Player(fault) => {
            let place = fault.line.map(|line| format!(" (line {line})")).unwrap_or_default();
            format!("the engine failed: {}{place}", fault.cause)
        }
        Failure::Arena(why) => why.to_string(),
        Failure::Cancelled => "the search was cancelled".into(),
    }
}

fn request<'a>(search: &'a Search, clocks: &'a PerSide<Clock>, limits: Limits) -> Request<'a> {
    let (start, moves) = search.course.history();
    let position = search.course.position();
    Request { start, moves, position, clocks, limits, banned: &search.banned, draw_offered: search.draw_offered }
}

/// With `spent` taken from the player's own.
fn clocks(search: &Search, own: Side, spent: Duration) -> PerSide<Clock> {
    PerSide::from_fn(|side| {
        let left = |time: Duration| {
            (time.saturating_sub(if side == own { spent } else { Duration::ZERO }).as_millis() as u64).max(1)
        };
        Clock::new(match search.time {
            Allowance::Unlimited => TimeControl::Unlimited,
            Allowance::PerMove(time) => TimeControl::PerMove { ms: left(time) },
            Allowance::Clocks(clocks) => TimeControl::Game {
                moves: clocks[side].moves_to_go.filter(|&moves| moves > 0),
                base_ms: left(clocks[side].remaining),
                increment_ms: clocks[side].increment.as_millis() as u64,
            },
        })
    })
}
