//! The Gomocup protocol, as the manager speaks it to a brain.

use std::collections::{HashMap, VecDeque};

use super::{Budget, Dialogue, Event, Identity, Outbox, ProtocolFault, Search, quote, second_move};
use crate::games::gomoku::{self, Board, Colour, Point, REQUIRED_SIZE, Stage};
use crate::games::{GameResult, Position};
use crate::protocols::{EngineOption, OptionKind};

/// What `time_left` says when the game has no clock.
const NO_CLOCK: u64 = i32::MAX as u64;
/// A brain cannot be told to stop, so even a search without a clock gets a time. This one is for a limit of depth
/// or nodes, which not every brain heeds.
const TIME_FOR_A_DEPTH_MS: u64 = 30_000;
const TIME_WITHOUT_LIMITS_MS: u64 = 5000;
/// Between two answers.
const OUTPUT_LIMIT: usize = 4 << 20;

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Move,
    FirstThree,
    /// After three stones the brain may answer with two more, and after five it may not.
    Colour {
        may_add_two: bool,
    },
}

pub struct Piskvork {
    identity: Identity,
    /// Of the last `START`, or of the one that is due.
    size: u8,
    /// Whether a game needs this size. If not, a refusal of it is as good a greeting as any.
    is_size_needed: bool,
    awaits_ok: bool,
    /// What is on the brain's board, or `None` if that is unknown.
    stones: Option<Vec<(Point, Colour)>>,
    options: Vec<String>,
    /// The last value that was sent for each key of `INFO`.
    told: HashMap<&'static str, u64>,
    search: Option<Search>,
    question: Option<Question>,
    /// The rest of an answer of several stones. The referee takes them one at a time.
    later_actions: VecDeque<String>,
    in_hand: Option<Event>,
    bytes_heard: usize,
}

fn board_of(search: &Search) -> &Board {
    gomoku::board_of(&*search.position).expect("brains are seated only at this game")
}

fn coordinates(text: &str) -> Option<(i32, i32)> {
    let (x, y) = text.split_once(',')?;
    Some((x.trim().parse().ok()?, y.trim().parse().ok()?))
}

impl Piskvork {
    pub fn new() -> Piskvork {
        let option = |name: &str, kind| EngineOption { name: name.into(), kind, default: String::new() };
        let options = vec![
            option("Threads", OptionKind::Spin { min: 1, max: 1024 }),
            option("Hash", OptionKind::Spin { min: 1, max: 1 << 20 }),
            option("folder", OptionKind::Text),
        ];
        Piskvork {
            identity: Identity { options, ..Identity::default() },
            size: REQUIRED_SIZE,
            is_size_needed: false,
            awaits_ok: false,
            stones: None,
            options: Vec::new(),
            told: HashMap::new(),
            search: None,
            question: None,
            later_actions: VecDeque::new(),
            in_hand: None,
            bytes_heard: 0,
        }
    }

    /// `RESTART` is optional, and some brains answer an unknown command with silence. All know `START`.
    fn start(&mut self, out: &mut Outbox) {
        out.push(format!("START {}", self.size));
        self.awaits_ok = true;
        self.stones = Some(Vec::new());
        self.told.clear();
    }

    fn inform(&mut self, search: &Search, out: &mut Outbox) {
        if self.told.is_empty() {
            out.extend(self.options.iter().cloned());
        }
        let (turn, game, left) = match search.budget {
            Budget::PerMove(ms) => (ms, 0, NO_CLOCK),
            Budget::Clocks { own, base, .. } => (search.move_cap.unwrap_or(base), base, own.left),
            Budget::Unlimited if search.depth.is_some() || search.nodes.is_some() => (TIME_FOR_A_DEPTH_MS, 0, NO_CLOCK),
            Budget::Unlimited => (TIME_WITHOUT_LIMITS_MS, 0, NO_CLOCK),
        };
        let values = [
            ("timeout_turn", Some(turn)),
            ("timeout_match", Some(game)),
            ("max_memory", Some(search.memory.unwrap_or(0))),
            ("game_type", Some(1)),
            ("rule", Some(board_of(search).rules.number().into())),
            ("max_depth", search.depth.map(u64::from)),
            ("max_node", search.nodes),
        ];
        for (key, value) in values.into_iter().filter_map(|(key, value)| Some((key, value?))) {
            if self.told.insert(key, value) != Some(value) {
                out.push(format!("INFO {key} {value}"));
            }
        }
        out.push(format!("INFO time_left {left}"));
    }

    /// The opponent's stone, if that is all that the brain lacks.
    fn missing_stone(&self, board: &Board) -> Option<Point> {
        let known = self.stones.as_ref().filter(|known| !known.is_empty())?;
        let all = Vec::from_iter(board.stones());
        let (&(last, colour), earlier) = all.split_last()?;
        (earlier == known && colour != board.colour).then_some(last)
    }

    fn ask(&mut self, board: &Board, out: &mut Outbox) -> Question {
        let stones = Vec::from_iter(board.stones());
        let question = match board.stage {
            Stage::FirstThree if stones.is_empty() => Question::FirstThree,
            Stage::SecondChooses => Question::Colour { may_add_two: true },
            Stage::FirstChooses => Question::Colour { may_add_two: false },
            _ => Question::Move,
        };
        if question != Question::Move {
            out.push("SWAP2BOARD".into());
            out.extend(stones.iter().map(|(Point { x, y }, _)| format!("{x},{y}")));
            out.push("DONE".into());
            // The protocol gives both brains the whole board at their next turn.
            return question;
        }
        match self.missing_stone(board) {
            Some(Point { x, y }) => out.push(format!("TURN {x},{y}")),
            None if stones.is_empty() => out.push("BEGIN".into()),
            None => {
                let owner = |colour: Colour| if colour == board.colour { 1 } else { 2 };
                out.push("BOARD".into());
                out.extend(
                    in_turn(board).into_iter().map(|(Point { x, y }, colour)| format!("{x},{y},{}", owner(colour))),
                );
                out.push("DONE".into());
            }
        }
        self.stones = Some(stones);
        question
    }

    fn fail(&mut self, fault: ProtocolFault) -> Event {
        self.question = None;
        self.stones = None;
        let fault = Event::Fault(fault);
        if std::mem::take(&mut self.awaits_ok) {
            // Nobody is listening for events during the greeting.
            self.in_hand = Some(fault);
            return Event::Noted;
        }
        fault
    }

    fn take_answer(&mut self, line: &str, points: &[(i32, i32)]) -> Event {
        let (Some(question), Some(search)) = (self.question.take(), self.search.clone()) else {
            return second_move(line);
        };
        let board = board_of(&search);
        let Some(points) = points.iter().map(|&(x, y)| board.grid.point(x, y)).collect::<Option<Vec<Point>>>() else {
            let size = self.size;
            return self.fail(ProtocolFault::OffTheBoard { size, answer: quote(line) });
        };
        let first_word = match (question, points.len()) {
            (Question::Move | Question::Colour { .. }, 1) | (Question::FirstThree, 3) => None,
            (Question::Colour { .. }, 0) => Some("swap"),
            (Question::Colour { may_add_two: true }, 2) => Some("two"),
            _ => {
                return self.fail(ProtocolFault::UnfittingAnswer(quote(line)));
            }
        };
        if let (Question::Move, Some(stones)) = (question, &mut self.stones) {
            stones.push((points[0], board.colour));
        }
        self.later_actions =
            first_word.map(str::to_owned).into_iter().chain(points.iter().map(Point::to_string)).collect();
        self.bytes_heard = 0;
        self.next_action().unwrap_or(Event::Noted)
    }

    fn next_action(&mut self) -> Option<Event> {
        self.later_actions.pop_front().map(|text| Event::Move { text, offers_draw: false })
    }
}

/// The order of play. Stones that were set up are made to alternate, since many brains go by the order alone.
fn in_turn(board: &Board) -> Vec<(Point, Colour)> {
    let mut stones = Vec::from_iter(board.stones());
    if board.is_set_up {
        let [mut own, mut opponents] = [board.colour, !board.colour]
            .map(|wanted| Vec::from_iter(board.stones().filter(|&(_, colour)| colour == wanted)));
        stones.clear();
        while !own.is_empty() || !opponents.is_empty() {
            stones.extend(opponents.pop().into_iter().chain(own.pop()));
        }
        stones.reverse();
    }
    stones
}

impl Dialogue for Piskvork {
    fn uses_carriage_returns(&self) -> bool {
        true
    }

    fn foresee(&mut self, start: &dyn Position) {
        self.size = gomoku::board_of(start).map_or(self.size, |board| board.grid.size());
        self.is_size_needed = true;
    }

    fn event_in_hand(&mut self) -> Option<Event> {
        self.in_hand.take()
    }

    fn greet(&mut self, out: &mut Outbox) {
        // Its answer is optional, and comes before the one that is awaited.
        out.push("ABOUT".into());
        self.start(out);
    }

    /// As in Gomocup, where each game has a process of its own.
    fn is_reusable(&self) -> bool {
        false
    }

    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn awaited(&self) -> Option<&'static str> {
        self.awaits_ok.then_some("OK")
    }

    fn set_option(&mut self, option: &EngineOption, value: &str, _: &mut Outbox) {
        self.options.push(match (option.name.as_str(), value.parse::<u64>()) {
            ("Threads", _) => format!("INFO thread_num {value}"),
            ("Hash", Ok(megabytes)) => format!("INFO hash_size {}", megabytes * 1024),
            (key, _) => format!("INFO {key} {value}"),
        });
    }

    fn new_game(&mut self, start: &Search, _: bool, out: &mut Outbox) {
        let size_before = self.size;
        self.foresee(&*start.position);
        self.later_actions.clear();
        if self.in_hand.is_none() && (self.size != size_before || self.stones != Some(Vec::new())) {
            self.start(out);
        }
    }

    fn prepare(&mut self, search: Search, out: &mut Outbox) {
        let board = board_of(&search);
        let is_fresh = self.stones.as_ref().is_some_and(Vec::is_empty);
        if !is_fresh && self.missing_stone(board).is_none() {
            self.start(out);
        }
        if !matches!(board.stage, Stage::FirstThree | Stage::TwoMore) {
            self.later_actions.clear();
        }
        self.search = Some(search);
    }

    fn go(&mut self, out: &mut Outbox) {
        if let Some(action) = self.next_action() {
            self.in_hand = Some(action);
        } else if let Some(search) = self.search.clone() {
            self.inform(&search, out);
            self.question = Some(self.ask(board_of(&search), out));
        }
    }

    fn hurry(&mut self, _: &mut Outbox) {}

    fn wait_for_opponent(&mut self, _: Search, _: &mut Outbox) -> bool {
        false
    }

    fn hear(&mut self, line: &str, out: &mut Outbox) -> Event {
        self.bytes_heard += line.len() + 1;
        if self.bytes_heard > OUTPUT_LIMIT {
            self.bytes_heard = 0;
            return self.fail(ProtocolFault::Flooded { megabytes: OUTPUT_LIMIT >> 20 });
        }
        let line = line.trim();
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        match word.to_ascii_uppercase().as_str() {
            "OK" => self.awaits_ok = false,
            "MESSAGE" => {}
            "ERROR" if self.awaits_ok && !self.is_size_needed => {
                self.awaits_ok = false;
                self.stones = None;
            }
            "ERROR" if self.awaits_ok => {
                return self.fail(ProtocolFault::RefusedBoard { size: self.size, answer: quote(line) });
            }
            "ERROR" if self.question.is_some() => {
                return self.fail(ProtocolFault::ErrorForMove(quote(line)));
            }
            "UNKNOWN" if self.question.is_some_and(|question| question != Question::Move) => {
                return self.fail(ProtocolFault::LacksSwap2(quote(line)));
            }
            "SUGGEST" if self.question == Some(Question::Move) => {
                out.extend(coordinates(rest).map(|(x, y)| format!("PLAY {x},{y}")));
            }
            "SWAP" if self.question.is_some() => return self.take_answer(line, &[]),
            _ if self.awaits_ok
                && let Some((_, name)) = line.split_once("name=\"") =>
            {
                self.identity.name = name.split('"').next().map(str::to_owned);
            }
            _ => {
                let several = || line.split_whitespace().map(coordinates).collect::<Option<Vec<_>>>();
                let points = coordinates(line).map(|point| vec![point]).or_else(several).unwrap_or_default();
                return if points.is_empty() || self.awaits_ok {
                    Event::Chatter
                } else {
                    self.take_answer(line, &points)
                };
            }
        }
        Event::Noted
    }

    fn end_game(&mut self, _: Option<GameResult>, _: &mut Outbox) {}

    fn farewell(&self) -> &'static str {
        "END"
    }
}
