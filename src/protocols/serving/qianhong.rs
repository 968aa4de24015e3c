use std::time::Duration;

use super::identity::switch;
use super::{Allowance, Answer, Course, Identity, Refusal, Search, Server, Step, Steps, number, split};
use crate::protocols::Thought;

#[derive(Clone, Copy)]
enum Level {
    Depth(u32),
    Seconds(u64),
}

/// Numbered from 1. The protocol has no clock, so a level is all that bounds a search.
const LEVELS: [Level; 10] = {
    use Level::{Depth, Seconds};
    [Depth(1), Depth(2), Depth(3), Depth(4), Depth(5), Depth(6), Seconds(1), Seconds(3), Seconds(10), Seconds(60)]
};
const DEFAULT_LEVEL: usize = 7;

/// More moves than any game has. A wrong count must not swallow the input for ever.
const LONGEST_LIST: usize = 10_000;

/// What `-info` prints.
pub fn plugin_info(name: &str) -> String {
    let levels = LEVELS.iter().zip(1..).map(|(level, number)| match level {
        Level::Depth(depth) => format!("{number} - depth {depth}\n"),
        Level::Seconds(seconds) => format!("{number} - {seconds} s a move\n"),
    });
    let count = LEVELS.len();
    let levels = levels.collect::<String>();
    format!(
        "QHPLUGIN V1.3\n{name}\nLEVELS {count}\n{levels}UNDO 1\nHINTS 1\nRULES 1\nBGTHINK 1\nTIMEOUT 1\n\
         Adapted by Ringside.\nENDINFO"
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Move,
    Hints,
}

/// The lines that follow `LOAD` or `BAN`.
struct List {
    is_ban: bool,
    length: usize,
    moves: Vec<String>,
}

pub struct Qianhong {
    usual: Course,
    course: Course,
    level: usize,
    banned: Vec<String>,
    list: Option<List>,
    question: Option<Question>,
}

/// From `H2-E2` to `h2e2`.
fn read(text: &str) -> String {
    text.trim().to_lowercase().replace('-', "")
}

fn spell(action: &str) -> String {
    let (from, to) = action.split_at(action.len() / 2);
    format!("{from}-{to}").to_uppercase()
}

impl Qianhong {
    pub fn new(usual: Course) -> Qianhong {
        Qianhong { course: usual.clone(), usual, level: DEFAULT_LEVEL, banned: Vec::new(), list: None, question: None }
    }

    fn obey(&mut self, line: &str, steps: &mut Steps) -> Result<(), Refusal> {
        if let Some(mut list) = self.list.take() {
            list.moves.push(read(line));
            return self.gather(list, steps);
        }
        let (word, rest) = split(line);
        let word = word.to_uppercase();
        // Any other command ends a search, and is then carried out as usual.
        if !matches!(word.as_str(), "" | "TIMEOUT") && self.question.take().is_some() {
            steps.push(Step::Abandon);
            steps.say("ABORTED");
        }
        match word.as_str() {
            "" | "ABORT" => {}
            "TIMEOUT" => steps.0.extend(self.question.map(|_| Step::Hurry)),
            "QUIT" => {
                steps.say("BYE");
                steps.push(Step::Quit);
            }
            "LEVEL" if rest.is_empty() => steps.say(self.level.to_string()),
            "AI" => self.ask(Question::Move, steps)?,
            "HINTS" => self.ask(Question::Hints, steps)?,
            word @ ("LOAD" | "BAN") => {
                let length = Some(number(rest)?).filter(|&length| length <= LONGEST_LIST).ok_or("too many moves")?;
                self.gather(List { is_ban: word == "BAN", length, moves: Vec::new() }, steps)?;
            }
            word => {
                self.change(word, rest, steps)?;
                steps.say("OK");
            }
        }
        Ok(())
    }

    /// The commands that are answered at once with `OK`.
    fn change(&mut self, word: &str, rest: &str, steps: &mut Steps) -> Result<(), Refusal> {
        match word {
            "LEVEL" => {
                let level = Some(number(rest)?).filter(|level| (1..=LEVELS.len()).contains(level));
                self.level = level.ok_or_else(|| format!("the levels are 1 to {}", LEVELS.len()))?;
            }
            "FEN" => {
                self.course = self.usual.set_up(rest)?;
                self.banned.clear();
                steps.0.extend([Step::EndGame(None), Step::GetReady]);
            }
            "PLAY" => drop(self.course.play(&read(rest))?),
            "UNDO" => self.course.take_back(1)?,
            "BGTHINK" => steps.push(Step::Ponder(switch(rest)?)),
            _ => return Err(format!("\"{word}\" is no Qianhong command")),
        }
        Ok(())
    }

    fn gather(&mut self, list: List, steps: &mut Steps) -> Result<(), Refusal> {
        if list.moves.len() < list.length {
            self.list = Some(list);
            return Ok(());
        }
        if list.is_ban {
            self.banned = list.moves.iter().map(|text| self.course.read(text)).collect::<Result<_, _>>()?;
        } else {
            let mut course = self.course.clone();
            list.moves.iter().try_for_each(|text| course.play(text).map(drop))?;
            self.course = course;
        }
        steps.say("OK");
        Ok(())
    }

    fn ask(&mut self, question: Question, steps: &mut Steps) -> Result<(), Refusal> {
        let mut search = Search::new(&self.course, std::mem::take(&mut self.banned));
        search.any_move().ok_or("there is no move to make")?;
        search.is_for_play = question == Question::Move;
        match LEVELS[self.level - 1] {
            Level::Depth(depth) => search.depth = Some(depth),
            Level::Seconds(seconds) => search.time = Allowance::PerMove(Duration::from_secs(seconds)),
        }
        self.question = Some(question);
        steps.push(Step::Search(Box::new(search)));
        Ok(())
    }

    fn announce(&mut self, answer: Answer, steps: &mut Steps) -> Result<(), Refusal> {
        let question = self.question.take();
        let action = match answer {
            Answer::Move { action, .. } | Answer::Resign(Some(action)) => action,
            Answer::Resign(None) | Answer::AcceptDraw => return Err("the engine will not play on".into()),
            Answer::Fault(why) => return Err(why),
        };
        if question == Some(Question::Hints) {
            steps.say(spell(&action));
            steps.say("ENDHINTS");
        } else {
            steps.say(spell(&self.course.play(&action)?));
        }
        Ok(())
    }
}

impl Server for Qianhong {
    fn hear(&mut self, line: &str, steps: &mut Steps) {
        self.obey(line, steps).unwrap_or_else(|why| steps.say(format!("ERROR - {why}")));
    }

    /// A plugin introduces itself in a run of its own: see [`plugin_info`].
    fn introduce(&mut self, _: Identity, _: &mut Steps) {}

    /// The protocol has no line for a thought.
    fn report(&mut self, _: &Thought, _: Duration, _: &mut Steps) {}

    fn answer(&mut self, answer: Answer, steps: &mut Steps) {
        self.announce(answer, steps).unwrap_or_else(|why| steps.say(format!("ERROR - {why}")));
    }

    /// Any line would be taken for an answer. A fault that lasts is the answer to the next `AI`.
    fn complain(&self, _: &str, _: &mut Steps) {}
}
