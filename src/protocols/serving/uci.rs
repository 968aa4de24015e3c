use std::time::Duration;

use super::asynchronous::{Turn, best_move, info_line, read_position};
use super::identity::switch;
use super::{
    Allowance, Answer, Course, Identity, Refusal, Search, Server, Step, Steps, TimeLeft, duration, number, split,
};
use crate::games::{PerSide, Side};
use crate::protocols::{Bound, EngineOption, OptionKind, Protocol, Score, Thought};

const MILLISECOND: Duration = Duration::from_millis(1);
const NO_MOVE: &str = "0000";

const COMMANDS: [&str; 11] =
    ["uci", "debug", "isready", "setoption", "register", "ucinewgame", "position", "go", "stop", "ponderhit", "quit"];

/// The words that part the fields of `option` and `setoption`.
const KEYWORDS: [&str; 7] = ["name", "type", "default", "min", "max", "var", "value"];

/// From the first of these words on.
fn from_word<'a>(mut text: &'a str, words: &[&str]) -> Option<&'a str> {
    while !words.contains(&split(text).0) {
        text = Some(split(text).1).filter(|rest| !rest.is_empty())?;
    }
    Some(text)
}

/// Names and choices are matched in either case, so a keyword in one can be given a capital.
fn without_keywords(text: &str) -> String {
    let spell = |word: &str| if KEYWORDS.contains(&word) { word[..1].to_uppercase() + &word[1..] } else { word.into() };
    text.split_whitespace().map(spell).collect::<Vec<_>>().join(" ")
}

/// The default stands first, as in the specification: some front ends take all after a `var` for choices.
fn option_line(name: &str, EngineOption { kind, default, .. }: &EngineOption) -> String {
    let rest = match kind {
        OptionKind::Button => "button".into(),
        OptionKind::Check => format!("check default {default}"),
        OptionKind::Text if default.trim().is_empty() => "string default <empty>".into(),
        OptionKind::Text => format!("string default {default}"),
        OptionKind::Spin { min, max } => format!("spin default {default} min {min} max {max}"),
        OptionKind::Combo(choices) => {
            let choices: String = choices.iter().map(|choice| format!(" var {}", without_keywords(choice))).collect();
            format!("combo default {}{choices}", without_keywords(default))
        }
    };
    format!("option name {} type {rest}", without_keywords(name))
}

pub struct Uci {
    identity: Identity,
    usual: Course,
    /// An error after a bad `position`, so that the one before it is never searched by mistake.
    course: Result<Course, Refusal>,
    turn: Turn,
}

impl Uci {
    pub fn new(usual: Course) -> Uci {
        Uci { identity: Identity::default(), course: Ok(usual.clone()), usual, turn: Turn::Idle }
    }

    fn obey(&mut self, line: &str, steps: &mut Steps) -> Result<(), Refusal> {
        // The specification has an engine skip the words that it does not know.
        match split(from_word(line, &COMMANDS).unwrap_or(line)) {
            ("" | "debug" | "register", _) => {}
            ("uci", _) => steps.push(Step::Introduce),
            ("isready", _) => {
                steps.push(Step::GetReady);
                steps.say("readyok");
            }
            ("setoption", rest) => self.set_option(rest, steps)?,
            ("ucinewgame" | "go", _) if !self.turn.is_idle() => return Err("a search is running; send stop".into()),
            ("ucinewgame", _) => steps.push(Step::EndGame(None)),
            ("position", rest) => {
                self.course = read_position(&self.usual, rest);
                self.course.as_ref()?;
            }
            ("go", rest) => match self.read_go(rest) {
                Ok((search, is_ponder)) => self.turn.go(search, is_ponder, steps),
                Err(why) => self.announce(Answer::Fault(why), steps),
            },
            ("ponderhit", _) => self.turn.hit(false, steps)?,
            ("stop", _) => self.turn.stop(steps).into_iter().for_each(|answer| self.announce(answer, steps)),
            ("quit", _) => steps.push(Step::Quit),
            (word, _) => return Err(format!("\"{word}\" is no UCI command")),
        }
        Ok(())
    }

    fn set_option(&mut self, text: &str, steps: &mut Steps) -> Result<(), Refusal> {
        let rest = split(from_word(text, &["name"]).ok_or("write setoption name NAME value VALUE")?).1;
        let tail = from_word(rest, &["value"]).unwrap_or_default();
        let name = rest[..rest.len() - tail.len()].trim();
        let value = split(tail).1;
        match name.to_lowercase().as_str() {
            "ponder" => steps.push(Step::Ponder(switch(value)?)),
            "uci_variant" if value == self.usual.variant.uci => {}
            "uci_variant" => return Err(format!("the only variant is {}", self.usual.variant.uci)),
            "uci_chess960" => {
                let wanted = switch(value)?;
                let found = self.usual.variants().into_iter().find(|other| other.variant.free_castling == wanted);
                self.usual = found.ok_or("this game has no such rules")?;
            }
            _ => steps.push(self.identity.set(name, if value == "<empty>" { "" } else { value })?),
        }
        Ok(())
    }

    /// Also returns whether it is `go ponder`.
    fn read_go(&self, text: &str) -> Result<(Search, bool), Refusal> {
        let course = self.course.as_ref()?;
        let mut search = Search::with_own_bans(course);
        let mut is_ponder = false;
        let mut clocks = PerSide::<TimeLeft>::default();
        let mut has_clock = false;
        let mut words = text.split_whitespace().peekable();
        while let Some(word) = words.next() {
            let side = if word.starts_with('w') { Side::First } else { Side::Second };
            let mut value = || words.next().unwrap_or_default();
            match word {
                "ponder" => is_ponder = true,
                "infinite" => search.is_for_play = false,
                "wtime" | "btime" => {
                    clocks[side].remaining = duration(value(), MILLISECOND)?;
                    has_clock |= side == course.side_to_move();
                }
                "winc" | "binc" => clocks[side].increment = duration(value(), MILLISECOND)?,
                "movestogo" => {
                    let moves = number(value())?;
                    clocks.0.iter_mut().for_each(|clock| clock.moves_to_go = Some(moves));
                }
                "movetime" => search.time = Allowance::PerMove(duration(value(), MILLISECOND)?),
                "depth" => search.depth = Some(number(value())?),
                "mate" => search.depth = Some(number::<u32>(value())?.saturating_mul(2)),
                "nodes" => search.nodes = Some(number(value())?),
                "searchmoves" => {
                    search.banned = course.legal_moves();
                    // No keyword holds a digit, and every move does.
                    while let Some(text) = words.next_if(|word| word.contains(|letter: char| letter.is_ascii_digit())) {
                        let wanted = course.read(text)?;
                        search.banned.retain(|action| *action != wanted);
                    }
                }
                _ => {}
            }
        }
        if has_clock && search.time == Allowance::Unlimited {
            search.time = Allowance::Clocks(clocks);
        }
        if !is_ponder {
            search.any_move().ok_or("there is no move to make")?;
        }
        Ok((search, is_ponder))
    }

    fn announce(&self, answer: Answer, steps: &mut Steps) {
        let (action, expected_reply) = match answer {
            Answer::Move { action, expected_reply, .. } => (Some(action), expected_reply),
            Answer::AcceptDraw => (None, None),
            Answer::Resign(considered) => {
                steps.say("info string the engine would resign");
                (considered, None)
            }
            Answer::Fault(why) => {
                self.complain(&why, steps);
                (None, None)
            }
        };
        steps.say(best_move(action.as_deref().unwrap_or(NO_MOVE), expected_reply));
    }
}

impl Server for Uci {
    fn hear(&mut self, line: &str, steps: &mut Steps) {
        self.obey(line, steps).unwrap_or_else(|why| self.complain(&why, steps));
    }

    fn introduce(&mut self, identity: Identity, steps: &mut Steps) {
        steps.say(format!("id name {}", identity.name));
        steps.say("id author its authors, adapted by Ringside");
        steps.say("option name Ponder type check default false");
        let variant = self.usual.variant;
        if !variant.is_ucis_own {
            steps.say(format!("option name UCI_Variant type combo default {0} var {0}", variant.uci));
        }
        if self.usual.variants().iter().any(|other| other.variant.free_castling) {
            steps.say(format!("option name UCI_Chess960 type check default {}", variant.free_castling));
        }
        identity.options(Protocol::Uci).for_each(|(name, option)| steps.say(option_line(name, option)));
        steps.say("uciok");
        self.identity = identity;
    }

    fn report(&mut self, thought: &Thought, elapsed: Duration, steps: &mut Steps) {
        let bound = match thought.bound {
            Some(Bound::Lower) => " lowerbound",
            Some(Bound::Upper) => " upperbound",
            None => "",
        };
        steps.say(info_line(thought, elapsed, |score| match score {
            Score::Centi(value) => format!("cp {value}{bound}"),
            Score::Mate(moves) => format!("mate {moves}{bound}"),
        }));
    }

    fn answer(&mut self, answer: Answer, steps: &mut Steps) {
        self.turn.settle(answer).into_iter().for_each(|answer| self.announce(answer, steps));
    }

    fn complain(&self, why: &str, steps: &mut Steps) {
        steps.say(format!("info string error: {why}"));
    }
}
