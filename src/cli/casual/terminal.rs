//! One game in the terminal: it shows each turn, and takes what is typed.

use std::collections::VecDeque;
use std::io::{BufRead, IsTerminal};
use std::sync::mpsc::{Sender, channel};

use anyhow::Context;

use super::board;
use crate::cli::{Globals, output};
use crate::desk::FriendlyGame;
use crate::desk::casual::{self, CasualError, Lineup};
use crate::games::{Position, Side};
use crate::players::{Clock, Reply, TimeControl, Waiter};
use crate::referee::Scoresheet;
use crate::runner::NoResult;
use crate::store::{GameId, Store};

const HELP: &str = "Type a move, or one of these words: moves, hint, undo, draw, resign, later.";

enum Event {
    Typed(String),
    Turn,
    /// With the number of its sitting, since one that was taken back ends too.
    Ended(u32, Result<(), CasualError>),
}

/// One stretch of a game. A take-back begins another.
struct Sitting {
    game: FriendlyGame,
    number: u32,
    /// As far as it has been shown.
    sheet: Scoresheet,
    position: Box<dyn Position>,
    has_prompted: bool,
    /// Whether the referee has yet to take up what was typed last.
    has_answered: bool,
    offers_draw: bool,
}

struct Terminal<'a> {
    store: &'a Store,
    globals: &'a Globals,
    notation: Option<&'a str>,
    events: Sender<Event>,
    sitting: Sitting,
    /// Lines wait for a person's turn, so that a whole game can be piped in.
    typed: VecDeque<String>,
    /// Whether the next line answers the question before a resignation.
    is_asking: bool,
    is_leaving: bool,
}

/// The end of the input leaves the game, as `later` does.
fn read_input(events: Sender<Event>) {
    std::thread::spawn(move || {
        let lines = std::io::stdin().lock().split(b'\n').map_while(Result::ok);
        let lines = lines.map(|line| String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned());
        for line in lines.filter(|line| !line.is_empty()).chain(["later".into()]) {
            let _ = events.send(Event::Typed(line));
        }
    });
}

/// Returns the game's id once it has ended, or `None` if it was left.
pub fn play(
    store: &Store,
    lineup: Lineup,
    notation: Option<&str>,
    globals: &Globals,
) -> anyhow::Result<Option<GameId>> {
    let (events, inbox) = channel();
    read_input(events.clone());
    let sitting = Sitting::begin(store, lineup, 0, &events)?;
    let mut terminal = Terminal {
        store,
        globals,
        notation,
        events,
        sitting,
        typed: VecDeque::new(),
        is_asking: false,
        is_leaving: false,
    };
    let [first, second] = &terminal.sitting.sheet.names.0;
    terminal.say(&format!("{}: {first} v {second}. {HELP}", terminal.sitting.sheet.game.title()))?;
    loop {
        match inbox.recv()? {
            Event::Typed(line) => terminal.typed.push_back(line),
            Event::Ended(number, outcome) if number == terminal.sitting.number => return terminal.end(outcome),
            Event::Turn | Event::Ended(..) => {}
        }
        terminal.show_new_turns()?;
        terminal.take_lines()?;
    }
}

impl Sitting {
    fn begin(store: &Store, lineup: Lineup, number: u32, events: &Sender<Event>) -> anyhow::Result<Sitting> {
        let [turns, ending] = [events.clone(), events.clone()];
        let on_turn = move || drop(turns.send(Event::Turn));
        let on_end = move |outcome| drop(ending.send(Event::Ended(number, outcome)));
        let game = FriendlyGame::begin(lineup, store.home().into(), on_turn, on_end);
        let sheet = game.live().context("the game could not begin")?.opening.clone();
        let position = sheet.end().context("the game's moves cannot be played again")?;
        Ok(Sitting { game, number, sheet, position, has_prompted: false, has_answered: false, offers_draw: false })
    }

    fn awaits_person(&self) -> bool {
        let is_due = !self.has_answered && self.position.ending().is_none();
        is_due && self.game.lineup().is_person(self.position.side_to_move())
    }

    fn reply(&mut self, reply: Reply) {
        self.game.reply(self.position.side_to_move(), reply);
        self.has_answered = true;
        self.offers_draw = false;
    }

    /// The lone person, or else the one to move.
    fn typist(&self) -> Side {
        self.game.lineup().lone_person().unwrap_or(self.position.side_to_move())
    }

    /// As it stood after the last turn.
    fn clock(&self, side: Side) -> Option<String> {
        let control = Some(self.sheet.time?[side]).filter(|&control| control != TimeControl::Unlimited)?;
        let last = self.sheet.turns.iter().rfind(|turn| turn.side == side).and_then(|turn| turn.ms_left);
        let seconds = last.map_or(Clock::new(control).remaining.as_secs(), |ms| ms / 1000);
        Some(format!("{} has {}:{:02}.", self.sheet.names[side], seconds / 60, seconds % 60))
    }
}

impl Terminal<'_> {
    fn say(&self, text: &str) -> anyhow::Result<()> {
        if self.globals.json {
            output::tell(text);
            return Ok(());
        }
        output::print(text)
    }

    fn show_board(&self) -> anyhow::Result<()> {
        let sitting = &self.sitting;
        let near = sitting.game.lineup().lone_person().unwrap_or(Side::First);
        self.say(&format!("\n{}", board::draw(sitting.sheet.game, &*sitting.position, near, self.notation)))
    }

    fn show_new_turns(&mut self) -> anyhow::Result<()> {
        let known = self.sitting.sheet.turns.len();
        for turn in self.sitting.game.live().map(|live| live.turns_after(known)).unwrap_or_default() {
            let label = self.sitting.position.label(&turn.action, self.notation);
            let name = &self.sitting.sheet.names[turn.side];
            self.say(&match turn.offers_draw {
                true => format!("{name} plays {label}, and offers a draw. Type draw to accept it."),
                false => format!("{name} plays {label}"),
            })?;
            let sitting = &mut self.sitting;
            sitting.position.replay(&turn.action, turn.effect.as_deref())?;
            sitting.sheet.turns.push(turn);
            sitting.has_prompted = false;
            sitting.has_answered = false;
        }
        self.sitting.game.note_shown();
        Ok(())
    }

    fn prompt(&mut self) -> anyhow::Result<()> {
        if !self.sitting.awaits_person() || std::mem::replace(&mut self.sitting.has_prompted, true) {
            return Ok(());
        }
        self.show_board()?;
        let Sitting { sheet, position, game, .. } = &self.sitting;
        let side = position.side_to_move();
        let mut sentences =
            vec![format!("Your move, {} ({}).", sheet.names[side], sheet.game.player_name(&**position, side))];
        if game.lineup().is_timed_person(side) {
            sentences.extend(Side::BOTH.into_iter().filter_map(|side| self.sitting.clock(side)));
        }
        self.say(&sentences.join(" "))
    }

    fn take_lines(&mut self) -> anyhow::Result<()> {
        loop {
            self.prompt()?;
            let sitting = &self.sitting;
            let needs_no_turn = |line: &str| self.is_asking || line.eq_ignore_ascii_case("resign");
            let may_take = |line: &mut String| {
                !self.is_leaving && !sitting.has_answered && (sitting.awaits_person() || needs_no_turn(line))
            };
            let Some(line) = self.typed.pop_front_if(may_take) else { return Ok(()) };
            self.obey(&line)?;
        }
    }

    fn obey(&mut self, line: &str) -> anyhow::Result<()> {
        let is_asking = std::mem::take(&mut self.is_asking);
        let word = line.to_lowercase();
        let sitting = &mut self.sitting;
        let lineup = sitting.game.lineup();
        match word.as_str() {
            "later" | "quit" | "exit" => {
                self.is_leaving = true;
                sitting.game.leave();
            }
            "resign" if !is_asking && std::io::stdin().is_terminal() => {
                self.is_asking = true;
                return self.say("Do you give up this game? Type yes or no.");
            }
            "resign" | "yes" | "y" if is_asking || word == "resign" => {
                self.is_leaving = true;
                sitting.game.resign(sitting.typist());
            }
            _ if is_asking => return self.say("The game goes on."),
            "help" | "?" => return self.say(HELP),
            "moves" => return self.say(&board::choices(&*self.sitting.position, self.notation)),
            "hint" | "undo" if !lineup.stakes.allows_help() => {
                return self.say("Hints and take-backs are off in a league's game.");
            }
            "hint" => return self.give_hint(),
            "undo" => return self.take_back(),
            "draw" if sitting.game.is_draw_offered() => sitting.reply(Reply::AcceptDraw),
            "draw" if !lineup.can_agree_draw() => return self.say("Only a person or an engine can agree to a draw."),
            "draw" => {
                sitting.offers_draw = true;
                return self.say("Your offer of a draw goes with your next move.");
            }
            _ => match board::read_move(&*sitting.position, line) {
                Ok(action) => sitting.reply(Reply::Action { action, offers_draw: sitting.offers_draw }),
                Err(why) => return self.say(&format!("That move is refused: {}", crate::referee::printable(&why))),
            },
        }
        Ok(())
    }

    fn give_hint(&self) -> anyhow::Result<()> {
        let hint = casual::hint(&self.sitting.sheet, &Waiter::default())?;
        hint.map_or(Ok(()), |action| self.say(&format!("Try {}", self.sitting.position.label(&action, self.notation))))
    }

    fn take_back(&mut self) -> anyhow::Result<()> {
        let Some(shortened) = self.sitting.game.lineup().taken_back(&self.sitting.sheet.turns) else {
            return self.say("You have made no move yet.");
        };
        let lineup = casual::take_back(self.store, shortened)?;
        self.sitting = Sitting::begin(self.store, lineup, self.sitting.number + 1, &self.events)?;
        self.say("The move is taken back.")
    }

    fn end(mut self, outcome: Result<(), CasualError>) -> anyhow::Result<Option<GameId>> {
        self.show_new_turns()?;
        match outcome {
            Ok(()) if self.sitting.position.ending().is_some() => self.show_board()?,
            Ok(()) | Err(CasualError::Table(NoResult::Cancelled)) => {}
            Err(error) => anyhow::bail!("the game has stopped: {error}"),
        }
        Ok(self.sitting.game.stored_as())
    }
}
