//! Qianhong plugins, versions 1.2 and 1.3. Every command but two has one answer, so answers are matched in order.

use std::collections::VecDeque;
use std::time::Duration;

use super::notation::Notation;
use super::search::{Told, board_of};
use super::{Budget, Dialogue, Event, Identity, Outbox, ProtocolFault, Search, no_move, quote, second_move};
use crate::games::GameResult;
use crate::protocols::{EngineOption, OptionKind};

/// With no moves to go, a move gets this share of the time that is left.
const MOVES_AHEAD: u32 = 30;

/// A command whose answer is due.
#[derive(PartialEq)]
enum Due {
    /// One that the game depends on.
    Position(String),
    /// One that a plugin may refuse.
    Setting,
    Move,
    /// The search has been aborted, though its move may have crossed that.
    Aborted,
}

pub struct Qianhong {
    notation: Notation,
    identity: Identity,
    /// Lines of `-info` so far, or `None` once it has ended.
    info: Option<Vec<String>>,
    abilities: Vec<&'static str>,
    due: VecDeque<Due>,
    told: Told,
    ponders: bool,
    /// Whether the position has been set again for this move already.
    has_retried: bool,
}

fn is_move(word: &str) -> bool {
    matches!(word.as_bytes(), [b'A'..=b'Z' | b'a'..=b'z', b'0'..=b'9', ..] if word.len() >= 4)
}

impl Qianhong {
    pub fn new(notation: Notation) -> Qianhong {
        let identity = Default::default();
        let abilities = Default::default();
        let due = Default::default();
        let told = Default::default();
        Qianhong {
            notation,
            identity,
            info: Some(Vec::new()),
            abilities,
            due,
            told,
            ponders: false,
            has_retried: false,
        }
    }

    fn can(&self, ability: &str) -> bool {
        self.abilities.contains(&ability)
    }

    fn ask(&mut self, command: String, due: Due, out: &mut Outbox) {
        out.push(command);
        self.due.push_back(due);
    }

    fn tell(&mut self, command: String, out: &mut Outbox) {
        self.ask(command.clone(), Due::Position(command), out);
    }

    fn spell(&self, action: &str) -> String {
        let (from, to) = action.split_at(action.len() / 2);
        self.notation.write(&format!("{from}-{to}")).to_uppercase()
    }

    fn list(&mut self, command: &str, moves: &[String], due: Due, out: &mut Outbox) {
        self.ask(format!("{command} {}", moves.len()), due, out);
        out.extend(moves.iter().map(|action| self.spell(action)));
    }

    fn set_position(&mut self, search: &Search, out: &mut Outbox) {
        let earlier = self
            .told
            .search
            .as_ref()
            .filter(|told| told.has_same_start(search) && told.moves.starts_with(&search.moves));
        let known = match (self.told.moves_of(search), earlier.map(|told| told.moves.len() - search.moves.len())) {
            (Some(known), _) => known,
            (None, Some(surplus)) if self.can("UNDO") => {
                (0..surplus).for_each(|_| self.tell("UNDO".into(), out));
                search.moves.len()
            }
            _ => {
                self.tell(format!("FEN {}", self.notation.fen(board_of(&*search.start))), out);
                0
            }
        };
        // Plugins differ on where LOAD begins unless that is the usual start.
        if known == 0 && search.is_usual_start && search.moves.len() > 1 {
            return self.list("LOAD", &search.moves, Due::Position("LOAD".into()), out);
        }
        search.moves[known..].iter().for_each(|action| self.tell(format!("PLAY {}", self.spell(action)), out));
    }

    fn ban(&mut self, search: &Search, out: &mut Outbox) {
        if !search.banned.is_empty() && self.can("RULES") {
            self.list("BAN", &search.banned, Due::Setting, out);
        }
    }

    fn read_info(&mut self, lines: &[String]) {
        self.identity.name = lines.get(1).cloned();
        // The count after LEVELS is not to be trusted, so a level is any line that begins with a number.
        let listed = lines.iter().skip_while(|line| !line.starts_with("LEVELS")).skip(1);
        let levels: Vec<String> =
            listed.map_while(|line| Some(line.split([' ', '-']).next()?.parse::<u32>().ok()?.to_string())).collect();
        if !levels.is_empty() {
            self.identity.options.push(EngineOption {
                name: "level".into(),
                kind: OptionKind::Combo(levels),
                default: String::new(),
            });
        }
        // The free text comes last and may say anything, so only the first line about an ability counts.
        let is_declared = |ability: &&str| {
            let said = lines.iter().skip(2).find_map(|line| match line.split_whitespace().collect::<Vec<_>>()[..] {
                [name, digit @ ("0" | "1")] if name == *ability => Some(digit),
                _ => None,
            });
            said == Some("1")
        };
        self.abilities = ["UNDO", "RULES", "BGTHINK", "TIMEOUT"].into_iter().filter(is_declared).collect();
    }

    fn hear_refusal(&mut self, command: &str, line: &str, out: &mut Outbox) -> Event {
        let search = self.told.search.as_ref().filter(|_| !std::mem::replace(&mut self.has_retried, true));
        let Some(search) = search.map(Search::bare) else {
            return Event::Fault(ProtocolFault::RefusedCommand { answer: quote(line), command: quote(command) });
        };
        // What it says to the commands already sent no longer matters.
        self.due.iter_mut().for_each(|due| *due = Due::Setting);
        self.tell(format!("FEN {}", self.notation.fen(search.board())), out);
        self.ban(&search, out);
        Event::Noted
    }
}

impl Dialogue for Qianhong {
    fn arguments(&self) -> Option<[&'static str; 2]> {
        Some(["-info", "-plugin"])
    }

    fn greet(&mut self, _: &mut Outbox) {}

    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn awaited(&self) -> Option<&'static str> {
        match self.due.front() {
            _ if self.info.is_some() => Some("ENDINFO"),
            Some(Due::Aborted) => Some("ABORTED"),
            Some(Due::Position(_) | Due::Setting) => Some("OK"),
            Some(Due::Move) | None => None,
        }
    }

    fn set_option(&mut self, _: &EngineOption, value: &str, out: &mut Outbox) {
        self.ask(format!("LEVEL {value}"), Due::Setting, out);
    }

    fn new_game(&mut self, start: &Search, ponder: bool, out: &mut Outbox) {
        self.ponders = ponder && self.can("BGTHINK");
        if self.can("BGTHINK") {
            self.ask(format!("BGTHINK {}", if ponder { "ON" } else { "OFF" }), Due::Setting, out);
        }
        self.told = Told::default();
        self.prepare(start.clone(), out);
    }

    fn prepare(&mut self, search: Search, out: &mut Outbox) {
        self.set_position(&search, out);
        self.ban(&search, out);
        self.told.search = Some(search);
        self.has_retried = false;
    }

    fn go(&mut self, out: &mut Outbox) {
        self.ask("AI".into(), Due::Move, out);
    }

    fn time_to_hurry(&self) -> Option<Duration> {
        let search = self.told.search.as_ref()?;
        Some(Duration::from_millis(match search.budget {
            // It reports neither depth nor nodes, so its level must bound it.
            Budget::Unlimited => return None,
            Budget::PerMove(ms) => ms * 9 / 10,
            Budget::Clocks { own, .. } => (own.left / u64::from(own.moves_to_go.unwrap_or(MOVES_AHEAD) + 1)
                + own.increment * 3 / 4)
                .min(own.left / 2),
        }))
    }

    fn hurry(&mut self, out: &mut Outbox) {
        out.extend((self.due.contains(&Due::Move) && self.can("TIMEOUT")).then(|| "TIMEOUT".into()));
    }

    fn wait_for_opponent(&mut self, _: Search, _: &mut Outbox) -> bool {
        self.ponders
    }

    fn hear(&mut self, line: &str, out: &mut Outbox) -> Event {
        let line = line.trim().trim_start_matches('\u{feff}');
        if let Some(info) = &mut self.info {
            if line.starts_with("QHPLUGIN") || (!info.is_empty() && info.len() < 200) {
                info.push(line.to_owned());
            }
            if let Some(lines) = self.info.take_if(|info| line == "ENDINFO" && !info.is_empty()) {
                self.read_info(&lines);
            }
            return Event::Noted;
        }
        let word = line.split_whitespace().next().unwrap_or_default();
        let is_answer = match self.due.front() {
            None if is_move(word) => return second_move(word),
            None => false,
            Some(Due::Move | Due::Aborted) => is_move(word) || matches!(word, "ERROR" | "ABORTED"),
            Some(_) if is_move(word) => return second_move(word),
            Some(_) => matches!(word, "OK" | "ERROR"),
        };
        match self.due.pop_front_if(|_| is_answer) {
            None => Event::Chatter,
            Some(Due::Position(command)) if word == "ERROR" => self.hear_refusal(&command, line, out),
            Some(Due::Move) if is_move(word) => {
                // It has played the move on its own board.
                let text = self.notation.read(word);
                self.told.search = self.told.search.take().and_then(|search| search.after(&text));
                Event::Move { text, offers_draw: false }
            }
            Some(Due::Move) => no_move(self.told.search.as_ref(), line),
            Some(_) => Event::Noted,
        }
    }

    fn end_game(&mut self, _: Option<GameResult>, out: &mut Outbox) {
        for due in self.due.iter_mut().filter(|due| **due == Due::Move) {
            *due = Due::Aborted;
            out.push("ABORT".into());
        }
    }

    fn farewell(&self) -> &'static str {
        "QUIT"
    }
}
