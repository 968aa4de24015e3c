//! XBoard, versions 1 and 2.

mod clocks;
mod edit;
mod spelling;

use std::time::Duration;

use clocks::Clocks;
use edit::Editor;

use super::{Answer, Course, Identity, Refusal, Search, Server, Step, Steps, number, split};
use crate::games::Side;
use crate::protocols::Thought;

/// Commands that tell the engine nothing that a player could use.
const IGNORED: [&str; 12] =
    ["", "xboard", "accepted", "rejected", "random", "computer", "name", "rating", "ics", "hint", "bk", "."];

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Force,
    Plays(Side),
    Analysis,
}

pub struct XBoard {
    identity: Identity,
    usual: Course,
    course: Course,
    /// After a bad position, every move is illegal until a good one comes.
    is_set_up: bool,
    editor: Option<Editor>,
    mode: Mode,
    clocks: Clocks,
    depth: Option<u32>,
    posts: bool,
    draw_offered: bool,
    is_searching: bool,
    /// A `pong` says that all before it is done, so these wait for the move.
    pongs: Vec<String>,
}

impl XBoard {
    pub fn new(usual: Course) -> XBoard {
        XBoard {
            identity: Identity::default(),
            course: usual.clone(),
            usual,
            is_set_up: true,
            editor: None,
            mode: Mode::Plays(Side::Second),
            clocks: Clocks::default(),
            depth: None,
            posts: false,
            draw_offered: false,
            is_searching: false,
            pongs: Vec::new(),
        }
    }

    fn is_on_move(&self) -> bool {
        self.is_searching && self.mode != Mode::Analysis
    }

    /// The commands that leave a search running.
    fn obey(&mut self, word: &str, rest: &str, steps: &mut Steps) -> Result<(), Refusal> {
        match word {
            _ if IGNORED.contains(&word) => {}
            "protover" => {
                // This lifts the front end's time limit while the engine is asked for its options.
                steps.say("feature done=0");
                steps.push(Step::Introduce);
            }
            "ping" if self.is_on_move() => self.pongs.push(format!("pong {rest}")),
            "ping" => {
                steps.push(Step::GetReady);
                steps.say(format!("pong {rest}"));
            }
            "level" | "st" | "time" | "otim" => self.clocks.set(word, rest)?,
            "sd" => self.depth = Some(number(rest)?),
            "post" | "nopost" => self.posts = word == "post",
            "hard" | "easy" => steps.push(Step::Ponder(word == "hard")),
            "memory" | "cores" => steps.push(self.identity.allow(word, number(rest)?)?),
            "egtpath" => steps.push(spelling::set_tablebases(&self.identity, rest)?),
            "option" => {
                let (name, value) = rest.split_once('=').unwrap_or((rest, ""));
                steps.push(self.identity.set(name, value)?);
            }
            "?" => steps.0.extend(self.is_on_move().then_some(Step::Hurry)),
            "draw" if self.is_on_move() => steps.push(Step::OfferDraw),
            "draw" => self.draw_offered = true,
            "quit" => steps.push(Step::Quit),
            "usermove" => self.play(rest, steps),
            _ if rest.is_empty()
                && (word.contains(|letter: char| letter.is_ascii_digit()) || word.starts_with("O-O")) =>
            {
                self.play(word, steps);
            }
            _ => self.change_game(word, rest, steps)?,
        }
        Ok(())
    }

    /// The commands that end a search.
    fn change_game(&mut self, word: &str, rest: &str, steps: &mut Steps) -> Result<(), Refusal> {
        let mut ended = None;
        match word {
            "new" => {
                self.course = self.usual.clone();
                self.is_set_up = true;
                self.depth = None;
                if self.mode != Mode::Analysis {
                    self.mode = Mode::Plays(Side::Second);
                }
                self.clocks.reset();
                ended = Some(None);
            }
            "result" => (self.mode, ended) = (Mode::Force, Some(spelling::read_result(split(rest).0))),
            "variant" => {
                let found = self.usual.variants().into_iter().find(|other| other.variant.xboard == rest);
                self.course = found.ok_or("unsupported variant")?;
            }
            "force" | "exit" => self.mode = Mode::Force,
            "go" => self.mode = Mode::Plays(self.course.side_to_move()),
            "playother" => self.mode = Mode::Plays(!self.course.side_to_move()),
            "white" | "black" => {
                let side = if word == "white" { Side::First } else { Side::Second };
                self.course.give_turn_to(side)?;
                self.mode = Mode::Plays(!side);
            }
            "analyze" => self.mode = Mode::Analysis,
            "undo" => self.course.take_back(1)?,
            "remove" => self.course.take_back(2)?,
            "setboard" => self.set_up(rest, steps),
            "edit" => self.editor = Some(Editor::new(&self.course)),
            _ => return Err("unknown command".into()),
        }
        self.abandon(steps);
        if let Some(result) = ended {
            self.draw_offered = false;
            steps.0.extend([Step::EndGame(result), Step::GetReady]);
        }
        if word == "go" || (self.mode == Mode::Analysis && self.editor.is_none()) {
            self.carry_on(steps);
        }
        Ok(())
    }

    fn set_up(&mut self, fen: &str, steps: &mut Steps) {
        let course = self.course.set_up(fen);
        self.is_set_up = course.is_ok();
        match course {
            Ok(course) => self.course = course,
            Err(why) => self.complain(&format!("Illegal position: {why}"), steps),
        }
    }

    fn edit(&mut self, mut editor: Editor, line: &str, steps: &mut Steps) -> Result<(), Refusal> {
        if line != "." {
            let outcome = editor.change(line);
            self.editor = Some(editor);
            return outcome;
        }
        self.set_up(&editor.fen(), steps);
        if self.mode == Mode::Analysis {
            self.carry_on(steps);
        }
        Ok(())
    }

    fn play(&mut self, text: &str, steps: &mut Steps) {
        if !self.is_set_up || self.is_on_move() || self.course.play(text).is_err() {
            return steps.say(format!("Illegal move: {text}"));
        }
        self.abandon(steps);
        self.carry_on(steps);
    }

    fn abandon(&mut self, steps: &mut Steps) {
        if std::mem::take(&mut self.is_searching) {
            steps.push(Step::Abandon);
        }
        self.pongs.drain(..).for_each(|pong| steps.say(pong));
    }

    /// Searches, if the mode asks for that here.
    fn carry_on(&mut self, steps: &mut Steps) {
        let is_for_play = self.mode == Mode::Plays(self.course.side_to_move());
        if !is_for_play && self.mode != Mode::Analysis {
            return;
        }
        if !self.is_set_up {
            return self.complain("Illegal position", steps);
        }
        let mut search = Search { is_for_play, ..Search::with_own_bans(&self.course) };
        if is_for_play {
            if search.any_move().is_none() {
                return self.claim(steps);
            }
            search.time = self.clocks.allowance(&self.course);
            search.depth = self.depth;
            search.draw_offered = std::mem::take(&mut self.draw_offered);
        }
        if search.any_move().is_some() {
            self.is_searching = true;
            steps.push(Step::Search(Box::new(search)));
        }
    }

    fn claim(&self, steps: &mut Steps) {
        // Where front ends differ on repetition, a claim that they do not share loses the game.
        let is_certain = !self.course.variant.repetition_is_disputed || self.course.legal_moves().is_empty();
        if let Some(ending) = self.course.position().ending().filter(|_| is_certain) {
            steps.say(spelling::claim(&ending));
        }
    }

    fn announce(&mut self, answer: Answer, steps: &mut Steps) -> Result<(), Refusal> {
        match answer {
            Answer::Fault(why) => return Err(why),
            _ if self.mode == Mode::Analysis => {}
            Answer::Move { action, offers_draw, .. } => {
                let spelled = spelling::action(&self.course, &action);
                self.course.play(&action)?;
                if offers_draw {
                    steps.say("offer draw");
                }
                steps.say(format!("move {spelled}"));
                self.claim(steps);
            }
            Answer::AcceptDraw => {
                steps.say("offer draw");
                // The offer may have lapsed, and then a move is still owed.
                self.carry_on(steps);
            }
            Answer::Resign(_) => steps.say("resign"),
        }
        Ok(())
    }
}

impl Server for XBoard {
    fn hear(&mut self, line: &str, steps: &mut Steps) {
        let (word, rest) = split(line);
        let outcome = match self.editor.take_if(|_| word != "quit") {
            Some(editor) => self.edit(editor, line.trim(), steps),
            None => self.obey(word, rest, steps),
        };
        outcome.unwrap_or_else(|why| steps.say(format!("Error ({why}): {line}")));
    }

    fn introduce(&mut self, identity: Identity, steps: &mut Steps) {
        spelling::features(&identity, &self.usual).into_iter().for_each(|line| steps.say(line));
        steps.say("feature done=1");
        self.identity = identity;
    }

    fn report(&mut self, thought: &Thought, elapsed: Duration, steps: &mut Steps) {
        if let Some(line) = spelling::thought(thought, elapsed).filter(|_| self.posts || self.mode == Mode::Analysis) {
            steps.say(line);
        }
    }

    fn answer(&mut self, answer: Answer, steps: &mut Steps) {
        self.is_searching = false;
        if let Err(why) = self.announce(answer, steps) {
            self.complain(&why, steps);
            if self.mode != Mode::Analysis {
                steps.say("resign");
            }
        }
        self.pongs.drain(..).for_each(|pong| steps.say(pong));
    }

    fn complain(&self, why: &str, steps: &mut Steps) {
        steps.say(format!("tellusererror {why}"));
    }
}
