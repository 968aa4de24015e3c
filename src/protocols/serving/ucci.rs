use std::time::Duration;

use super::asynchronous::{Turn, best_move, info_line, read_position};
use super::identity::switch;
use super::{
    Allowance, Answer, Course, Identity, Refusal, Search, Server, Step, Steps, TimeLeft, duration, number, split,
};
use crate::games::PerSide;
use crate::protocols::{EngineOption, OptionKind, Protocol, Score, Thought};

/// UCCI has no word for a mate. Its reference engine counts plies down from here.
const MATE: i32 = 10_000;

fn option_line(name: &str, EngineOption { kind, default, .. }: &EngineOption) -> String {
    let spell = |text: &str| text.replace(' ', "_");
    let rest = match kind {
        OptionKind::Button => "button".into(),
        OptionKind::Check => format!("check default {default}"),
        OptionKind::Text if default.is_empty() => "string default <empty>".into(),
        OptionKind::Text => format!("string default {default}"),
        OptionKind::Spin { min, max } => format!("spin min {min} max {max} default {default}"),
        OptionKind::Combo(choices) => {
            let choices: String = choices.iter().map(|choice| format!(" var {}", spell(choice))).collect();
            format!("combo{choices} default {}", spell(default))
        }
    };
    format!("option {} type {rest}", spell(name))
}

pub struct Ucci {
    identity: Identity,
    usual: Course,
    /// An error after a bad `position`, so that the one before it is never searched by mistake.
    course: Result<Course, Refusal>,
    banned: Vec<String>,
    uses_milliseconds: bool,
    /// Then a command waits until the search before it has ended.
    is_batch: bool,
    turn: Turn,
    /// `draw` and `resign` can only be said beside a move, even by a player that gave none.
    spare_move: Option<String>,
}

impl Ucci {
    pub fn new(usual: Course) -> Ucci {
        Ucci {
            identity: Identity::default(),
            course: Ok(usual.clone()),
            usual,
            banned: Vec::new(),
            uses_milliseconds: false,
            is_batch: false,
            turn: Turn::Idle,
            spare_move: None,
        }
    }

    fn obey(&mut self, line: &str, steps: &mut Steps) -> Result<(), Refusal> {
        match split(line) {
            ("", _) => {}
            ("ucci", _) => steps.push(Step::Introduce),
            ("isready", _) => {
                steps.push(Step::GetReady);
                steps.say("readyok");
            }
            ("go" | "setoption", _) if !self.turn.is_idle() => return Err("a search is running; send stop".into()),
            ("setoption", rest) => match split(rest) {
                ("newgame", _) => steps.0.extend([Step::EndGame(None), Step::GetReady]),
                ("usemillisec", value) => self.uses_milliseconds = switch(value)?,
                ("ponder", value) => steps.push(Step::Ponder(switch(value)?)),
                ("batch", value) => self.is_batch = switch(value)?,
                (name, value) => steps.0.extend(self.set_option(name, value)?),
            },
            // The player's hash table is out of reach, and this is the answer for a position that is not in it.
            ("probe", _) => steps.say("pophash"),
            ("position", rest) => {
                self.banned.clear();
                self.course = read_position(&self.usual, rest);
                self.course.as_ref()?;
            }
            ("banmoves", rest) => {
                let course = self.course.as_ref()?;
                // A move that is not legal needs no ban.
                self.banned = rest.split_whitespace().filter_map(|text| course.read(text).ok()).collect();
            }
            ("go", rest) => self.go(rest, steps).unwrap_or_else(|why| self.announce(Answer::Fault(why), steps)),
            ("ponderhit", rest) => self.turn.hit(rest == "draw", steps)?,
            ("stop", _) if self.turn.is_idle() => steps.say("nobestmove"),
            ("stop", _) => self.turn.stop(steps).into_iter().for_each(|answer| self.announce(answer, steps)),
            ("quit", _) => {
                steps.say("bye");
                steps.push(Step::Quit);
            }
            (word, _) => return Err(format!("\"{word}\" is no UCCI command")),
        }
        Ok(())
    }

    /// Front ends send their usual options without reading ours, so an unknown one is no fault.
    fn set_option(&self, name: &str, value: &str) -> Result<Option<Step>, Refusal> {
        let Some(option) = self.identity.find(name) else { return Ok(None) };
        match (name, value) {
            // 0 leaves the amount to the engine.
            ("hashsize" | "threads", "0") => self.identity.set(name, &option.default),
            ("hashsize" | "threads", _) => self.identity.allow(name, number(value)?),
            (_, "<empty>") => self.identity.set(name, ""),
            _ => self.identity.set(name, value),
        }
        .map(Some)
    }

    fn go(&mut self, text: &str, steps: &mut Steps) -> Result<(), Refusal> {
        let course = self.course.as_ref()?;
        let mut search = Search::new(course, self.banned.clone());
        let mut is_ponder = false;
        let mut clocks = PerSide::<TimeLeft>::default();
        let mut has_clock = false;
        let unit = Duration::from_millis(if self.uses_milliseconds { 1 } else { 1000 });
        let mut words = text.split_whitespace();
        while let Some(word) = words.next() {
            let mover = course.side_to_move();
            let (side, key) = word.strip_prefix("opp").map_or((mover, word), |key| (!mover, key));
            let mut value = || words.next().unwrap_or_default();
            match key {
                "ponder" => is_ponder = true,
                "draw" => search.draw_offered = true,
                "infinite" => search.is_for_play = false,
                "time" => {
                    clocks[side].remaining = duration(value(), unit)?;
                    has_clock |= side == mover;
                }
                "increment" => clocks[side].increment = duration(value(), unit)?,
                "movestogo" => clocks[side].moves_to_go = Some(number(value())?),
                "nodes" => search.nodes = Some(number(value())?),
                "depth" => match value() {
                    "infinite" => search.is_for_play = false,
                    depth => search.depth = Some(number(depth)?),
                },
                _ => {}
            }
        }
        if has_clock {
            search.time = Allowance::Clocks(clocks);
        }
        self.spare_move = search.any_move();
        if !is_ponder && (self.spare_move.is_none() || search.depth == Some(0)) {
            steps.say("nobestmove");
        } else {
            self.turn.go(search, is_ponder, steps);
        }
        Ok(())
    }

    fn announce(&self, answer: Answer, steps: &mut Steps) {
        let spare = self.spare_move.clone();
        let line = match answer {
            Answer::Move { action, expected_reply, offers_draw } => {
                Some(best_move(&action, expected_reply) + if offers_draw { " draw" } else { "" })
            }
            Answer::AcceptDraw => spare.map(|action| format!("bestmove {action} draw")),
            Answer::Resign(considered) => considered.or(spare).map(|action| format!("bestmove {action} resign")),
            Answer::Fault(why) => {
                self.complain(&why, steps);
                None
            }
        };
        steps.say(line.as_deref().unwrap_or("nobestmove"));
    }
}

impl Server for Ucci {
    fn hear(&mut self, line: &str, steps: &mut Steps) {
        self.obey(line, steps).unwrap_or_else(|why| self.complain(&why, steps));
    }

    fn listens_while_searching(&self) -> bool {
        !self.is_batch || self.turn.waits_for_stop()
    }

    fn introduce(&mut self, identity: Identity, steps: &mut Steps) {
        steps.say(format!("id name {}", identity.name));
        steps.say("option usemillisec type check default false");
        steps.say("option ponder type check default false");
        steps.say("option batch type check default false");
        steps.say("option newgame type button");
        identity.options(Protocol::Ucci).for_each(|(name, option)| steps.say(option_line(name, option)));
        // A league may send `go` next, with no `isready` before it.
        steps.push(Step::GetReady);
        steps.say("ucciok");
        self.identity = identity;
    }

    fn report(&mut self, thought: &Thought, elapsed: Duration, steps: &mut Steps) {
        // UCCI cannot mark a bound, and a front end would take it for the true score.
        let thought = &Thought { score: thought.exact_score(), ..thought.clone() };
        steps.say(info_line(thought, elapsed, |score| {
            let value = match score {
                Score::Centi(value) => value,
                Score::Mate(moves @ 1..) => MATE + 1 - 2 * moves.min(MATE / 4),
                Score::Mate(moves) => -MATE - 2 * moves.max(-MATE / 4),
            };
            value.to_string()
        }));
    }

    fn answer(&mut self, answer: Answer, steps: &mut Steps) {
        self.turn.settle(answer).into_iter().for_each(|answer| self.announce(answer, steps));
    }

    fn complain(&self, why: &str, steps: &mut Steps) {
        steps.say(format!("info message error: {why}"));
    }
}
