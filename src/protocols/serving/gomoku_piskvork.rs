//! The Gomocup protocol, as a brain speaks it to a manager.

use std::time::Duration;

use super::{Allowance, Answer, Course, Identity, Refusal, Search, Server, Step, Steps, number, split};
use crate::games::Setup;
use crate::games::gomoku::{self, BLACK, BOARD_SIZE, Board, Gomoku, Point, Rules, Stage, WHITE};
use crate::protocols::Thought;

/// For a manager that names no time.
const USUAL_TURN_MS: u64 = 5000;
/// For `timeout_turn 0`, which means as fast as possible.
const SHORTEST_TURN_MS: u64 = 100;
/// A move takes at most this part of what is left for the game.
const MOVES_TO_PLAN_FOR: u64 = 15;

#[derive(Clone, Copy)]
struct Stone {
    point: Point,
    is_own: bool,
}

/// The lines between `BOARD` or `SWAP2BOARD` and `DONE`.
struct List {
    is_swap2: bool,
    stones: Result<Vec<Stone>, Refusal>,
}

pub struct Piskvork {
    /// `None` until `START`.
    size: Option<u8>,
    /// A complaint about `INFO` has to wait for the next command.
    rules: Result<Rules, Refusal>,
    stones: Vec<Stone>,
    list: Option<List>,
    turn_ms: u64,
    has_game_clock: bool,
    time_left_ms: Option<u64>,
    depth: Option<u32>,
    nodes: Option<u64>,
    /// While a search runs: its game, and the stones that the answer has so far.
    asked: Option<(Course, Vec<Point>)>,
}

fn board_of(course: &Course) -> Result<&Board, Refusal> {
    gomoku::board_of(course.position()).ok_or_else(|| "this protocol plays one game only".into())
}

fn spell(points: &[Point]) -> String {
    Vec::from_iter(points.iter().map(|Point { x, y }| format!("{x},{y}"))).join(" ")
}

impl Piskvork {
    pub fn new(usual: &Course) -> Piskvork {
        Piskvork {
            size: None,
            rules: board_of(usual).map(|board| board.rules),
            stones: Vec::new(),
            list: None,
            turn_ms: USUAL_TURN_MS,
            has_game_clock: true,
            time_left_ms: None,
            depth: None,
            nodes: None,
            asked: None,
        }
    }

    fn size(&self) -> Result<u8, Refusal> {
        self.size.ok_or_else(|| "START must come first".into())
    }

    fn read_point(&self, text: &str) -> Result<Point, Refusal> {
        let size = self.size()?;
        let mut numbers = text.split(',').map(|part| part.trim().parse::<u8>().ok().filter(|&number| number < size));
        let point = numbers.next().flatten().zip(numbers.next().flatten()).map(|(x, y)| Point { x, y });
        point.ok_or_else(|| format!("\"{text}\" is no point of this board"))
    }

    fn place(stones: &mut Vec<Stone>, stone: Stone) -> Result<(), Refusal> {
        if stones.iter().any(|other| other.point == stone.point) {
            return Err(format!("there is a stone on {} already", spell(&[stone.point])));
        }
        stones.push(stone);
        Ok(())
    }

    fn start(&mut self, size: &str, steps: &mut Steps) -> Result<(), Refusal> {
        self.size = Some(BOARD_SIZE.accept(number(size)?).map_err(|error| error.to_string())? as u8);
        self.stones.clear();
        steps.0.extend([Step::EndGame(None), Step::GetReady]);
        steps.say("OK");
        Ok(())
    }

    /// Unknown keys and unreadable values are passed over, as the protocol asks.
    fn note(&mut self, info: &str) {
        let (key, value) = split(info);
        let Ok(value) = value.parse::<i64>().map(|value| value.max(0).unsigned_abs()) else { return };
        match key.to_lowercase().as_str() {
            "timeout_turn" => self.turn_ms = value.clamp(SHORTEST_TURN_MS, i32::MAX as u64),
            "timeout_match" => self.has_game_clock = value > 0,
            "time_left" => self.time_left_ms = Some(value),
            "max_depth" => self.depth = u32::try_from(value).ok().filter(|&depth| depth > 0),
            "max_node" => self.nodes = Some(value).filter(|&nodes| nodes > 0),
            "rule" => {
                let rules = u8::try_from(value).ok().and_then(Rules::with_number);
                self.rules = rules.ok_or_else(|| format!("rule {value} is not supported"));
            }
            _ => {}
        }
    }

    fn obey(&mut self, line: &str, steps: &mut Steps) -> Result<(), Refusal> {
        let (word, rest) = split(line);
        let word = word.to_uppercase();
        if let Some(list) = self.list.take() {
            if word == "DONE" {
                return self.end_list(list, steps);
            }
            self.add_to_list(list, line);
            return Ok(());
        }
        match word.as_str() {
            "" => {}
            "INFO" => self.note(rest),
            "ABOUT" => steps.push(Step::Introduce),
            "END" => steps.push(Step::Quit),
            "START" => self.start(rest, steps)?,
            "RESTART" => self.start(&self.size()?.to_string(), steps)?,
            "RECTSTART" => match rest.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => self.start(width.trim(), steps)?,
                _ => return Err("the board must be square".into()),
            },
            "BOARD" | "SWAP2BOARD" => self.list = Some(List { is_swap2: word == "SWAP2BOARD", stones: Ok(Vec::new()) }),
            "BEGIN" => self.ask(self.course()?, Vec::new(), steps)?,
            "TURN" => {
                let point = self.read_point(rest)?;
                Piskvork::place(&mut self.stones, Stone { point, is_own: false })?;
                self.ask(self.course()?, Vec::new(), steps)?;
            }
            "TAKEBACK" => {
                let point = self.read_point(rest)?;
                let index = self.stones.iter().position(|stone| stone.point == point);
                self.stones.remove(index.ok_or("there is no stone to take back")?);
                steps.say("OK");
            }
            _ => steps.say(format!("UNKNOWN {word}")),
        }
        Ok(())
    }

    fn add_to_list(&mut self, List { is_swap2, stones }: List, line: &str) {
        let stones = stones.and_then(|mut stones| {
            let is_own = match line.split(',').nth(2).map(str::trim) {
                _ if line.trim().is_empty() => return Ok(stones),
                Some("1") => true,
                Some("2") => false,
                None if is_swap2 => false,
                _ => return Err(format!("\"{}\" needs 1 or 2 as its third number", line.trim())),
            };
            Piskvork::place(&mut stones, Stone { point: self.read_point(line.trim())?, is_own }).map(|()| stones)
        });
        self.list = Some(List { is_swap2, stones });
    }

    fn end_list(&mut self, List { is_swap2, stones }: List, steps: &mut Steps) -> Result<(), Refusal> {
        let stones = stones?;
        if !is_swap2 {
            self.stones = stones;
            return self.ask(self.course()?, Vec::new(), steps);
        }
        if ![0, 3, 5].contains(&stones.len()) {
            return Err("SWAP2BOARD has no stones, three or five".into());
        }
        let mut course = Course::from_setup(&Gomoku, &gomoku::setup(self.size()?, self.rules.clone()?, true))?;
        for (index, stone) in stones.iter().enumerate() {
            if index == 3 {
                course.play("two")?;
            }
            course.play(&stone.point.to_string())?;
        }
        self.ask(course, Vec::new(), steps)
    }

    /// The stones as a game in which the player is to move. Their numbers tell its colour.
    fn course(&self) -> Result<Course, Refusal> {
        let setup = gomoku::setup(self.size()?, self.rules.clone()?, false);
        let [own, opponents] = [true, false].map(|is_own| {
            Vec::from_iter(
                self.stones.iter().filter(|stone| stone.is_own == is_own).map(|stone| stone.point.to_string()),
            )
        });
        let colour = if opponents.len() > own.len() { WHITE } else { BLACK };
        let [black, white] = if colour == BLACK { [&own, &opponents] } else { [&opponents, &own] };
        if black.len() != white.len() + usize::from(colour == WHITE) {
            let position = format!("{}/{} {}", black.concat(), white.concat(), if colour == BLACK { 'b' } else { 'w' });
            return Course::from_setup(&Gomoku, &Setup { position: Some(position), ..setup });
        }
        let mut course = Course::from_setup(&Gomoku, &setup)?;
        for (index, stone) in black.iter().enumerate() {
            [Some(stone), white.get(index)].into_iter().flatten().try_for_each(|stone| course.play(stone).map(drop))?;
        }
        Ok(course)
    }

    fn ask(&mut self, course: Course, answer: Vec<Point>, steps: &mut Steps) -> Result<(), Refusal> {
        let mut search = Search::with_own_bans(&course);
        search.any_move().ok_or("the board is full")?;
        let share = self.time_left_ms.filter(|_| self.has_game_clock).map_or(u64::MAX, |left| left / MOVES_TO_PLAN_FOR);
        // An answer of Swap2 may need three searches.
        let searches = if board_of(&course)?.has_swap2 { 3 } else { 1 };
        search.time = Allowance::PerMove(Duration::from_millis(self.turn_ms.min(share) / searches));
        search.depth = self.depth;
        search.nodes = self.nodes;
        self.asked = Some((course, answer));
        steps.push(Step::Search(Box::new(search)));
        Ok(())
    }

    fn announce(&mut self, answer: Answer, steps: &mut Steps) -> Result<(), Refusal> {
        let Some((mut course, mut points)) = self.asked.take() else { return Ok(()) };
        let action = match answer {
            Answer::Move { action, .. } | Answer::Resign(Some(action)) => action,
            Answer::Resign(None) | Answer::AcceptDraw => return Err("the engine will not play on".into()),
            Answer::Fault(why) => return Err(why),
        };
        let stones_before = board_of(&course)?.stones().count();
        course.play(&action)?;
        let board = board_of(&course)?;
        points.extend(board.stones().skip(stones_before).map(|(point, _)| point));
        if matches!(board.stage, Stage::FirstThree | Stage::TwoMore) {
            return self.ask(course, points, steps);
        }
        if !board.has_swap2 {
            self.stones.extend(points.iter().map(|&point| Stone { point, is_own: true }));
        }
        steps.say(if points.is_empty() { "SWAP".into() } else { spell(&points) });
        Ok(())
    }
}

impl Server for Piskvork {
    fn hear(&mut self, line: &str, steps: &mut Steps) {
        self.obey(line, steps).unwrap_or_else(|why| steps.say(format!("ERROR {why}")));
    }

    fn listens_while_searching(&self) -> bool {
        false
    }

    fn introduce(&mut self, identity: Identity, steps: &mut Steps) {
        steps.say(format!("name=\"{}\", author=\"its authors, adapted by Ringside\"", identity.name.replace('"', "'")));
    }

    /// The protocol has no form for a thought.
    fn report(&mut self, _: &Thought, _: Duration, _: &mut Steps) {}

    fn answer(&mut self, answer: Answer, steps: &mut Steps) {
        self.announce(answer, steps).unwrap_or_else(|why| steps.say(format!("ERROR {why}")));
    }

    fn complain(&self, why: &str, steps: &mut Steps) {
        steps.say(format!("MESSAGE {why}"));
    }
}
