//! What UCI and UCCI share: the engine keeps no game, and the arena drives its pondering.

use super::notation::Notation;
use super::{Dialogue, Event, Identity, Outbox, Search, Warning, no_move, second_move};
use crate::games::GameResult;
use crate::protocols::{EngineOption, InfoLine, OptionKind, Thought};

/// Lines with a higher number are passed over.
const MOST_LINES: usize = 32;

/// Where the two protocols differ.
pub trait Dialect {
    /// The greeting, and its last answer.
    const GREETING: [&'static str; 2];
    /// Whether the engine must answer `isready`.
    const ANSWERS_ISREADY: bool;
    /// Whether a search may end by itself before `ponderhit`.
    const MAY_FINISH_PONDERING: bool;
    /// Whether an idle engine answers `stop`, with `nobestmove`.
    const ANSWERS_IDLE_STOP: bool;

    fn set_option(&self, option: &EngineOption, value: &str) -> String;
    /// The user has set this option.
    fn note_choice(&mut self, _option: &EngineOption, _value: &str) {}
    fn new_game(&mut self, identity: &Identity, start: &Search, out: &mut Outbox);
    /// See [`Dialogue::follow_one_game`].
    fn follow_one_game(&mut self) {}
    /// All that comes before `go`.
    fn position(&mut self, search: &Search, notation: Notation, out: &mut Outbox);
    fn go(&self, search: &Search, notation: Notation, pondering: bool) -> String;
    fn ponderhit(&self, search: &Search) -> &'static str;
}

#[derive(Default)]
enum State {
    #[default]
    Greeting,
    Idle,
    Thinking,
    /// On these moves.
    Pondering(std::sync::Arc<Vec<String>>),
    /// Its pondering ended by itself.
    Pondered,
    /// The opponent played the move that it ponders on.
    Hit,
    /// The answer to a stopped search is still to come, and is of no use.
    Stopping,
}

pub struct Stateless<D> {
    dialect: D,
    notation: Notation,
    identity: Identity,
    state: State,
    awaits_readyok: bool,
    has_refused_greeting: bool,
    may_ponder: bool,
    /// What the user has set the engine's own option for pondering to.
    chosen_ponder: Option<bool>,
    leaves_defaults: bool,
    /// The last search was told to stop.
    was_stopped: bool,
    /// That `stop` may have crossed the search's answer, and then gets one of its own.
    may_answer_stop: bool,
    search: Option<Search>,
    /// The reply that it expects to its last move.
    expected: Option<String>,
    thought: Thought,
    /// The second best line, and those after it.
    other_lines: Vec<Thought>,
}

impl<D: Dialect> Stateless<D> {
    pub fn new(dialect: D, notation: Notation) -> Self {
        Stateless {
            dialect,
            notation,
            identity: Identity::default(),
            state: State::Greeting,
            awaits_readyok: false,
            has_refused_greeting: false,
            may_ponder: false,
            chosen_ponder: None,
            leaves_defaults: false,
            was_stopped: false,
            may_answer_stop: false,
            search: None,
            expected: None,
            thought: Thought::default(),
            other_lines: Vec::new(),
        }
    }

    fn notation(&self) -> Notation {
        self.search.as_ref().map_or(self.notation, |search| self.notation.fit_to(search.board()))
    }

    fn stop(&mut self, out: &mut Outbox) {
        self.state = match self.state {
            State::Thinking | State::Pondering(_) | State::Hit => {
                out.push("stop".into());
                self.was_stopped = true;
                State::Stopping
            }
            State::Stopping => State::Stopping,
            _ => State::Idle,
        };
    }

    fn hear_answer(&mut self, line: &str, words: &[&str]) -> Event {
        let text = words.get(1).filter(|text| words[0] == "bestmove" && !matches!(**text, "(none)" | "0000" | "none"));
        if std::mem::take(&mut self.may_answer_stop) && text.is_none() {
            return Event::Noted;
        }
        self.may_answer_stop = std::mem::take(&mut self.was_stopped) && D::ANSWERS_IDLE_STOP;
        match std::mem::replace(&mut self.state, State::Idle) {
            State::Thinking => {}
            State::Stopping => return Event::Noted,
            State::Pondering(_) | State::Hit => {
                self.state = State::Pondered;
                return if D::MAY_FINISH_PONDERING {
                    Event::Noted
                } else {
                    Event::Warning(Warning::MovedWhilePondering)
                };
            }
            other => {
                self.state = other;
                // Some engines answer a `stop` that crossed their move with a second, empty answer.
                return text.map_or(Event::Noted, |text| second_move(text));
            }
        }
        let notation = self.notation();
        self.expected = words.windows(2).find(|pair| pair[0] == "ponder").map(|pair| notation.read(pair[1]));
        match text {
            _ if words.contains(&"resign") => Event::Resign,
            Some(text) => Event::Move { text: notation.read(text), offers_draw: words[2..].contains(&"draw") },
            None => no_move(self.search.as_ref(), line),
        }
    }

    fn hear_info(&mut self, info: InfoLine<'_>) -> Event {
        let is_searching = matches!(self.state, State::Thinking | State::Pondering(_) | State::Hit);
        let Some(rank @ 1..=MOST_LINES) = is_searching.then_some(info.rank) else { return Event::Chatter };
        let mut line = info.spaced_moves();
        if self.notation.rank_base != 0 {
            line = self.notation().read(&line);
        }
        self.other_lines.resize(self.other_lines.len().max(rank - 1), Thought::default());
        let thought = if rank == 1 { &mut self.thought } else { &mut self.other_lines[rank - 2] };
        let numbers = |thought: &Thought| (thought.score, thought.bound, thought.depth, thought.nodes, thought.figures);
        let before = numbers(thought);
        let has_new_line = !line.is_empty() && line != thought.line;
        if info.score.is_some() {
            thought.score = info.score;
            thought.bound = info.bound;
        }
        thought.depth = info.depth.or(thought.depth);
        thought.nodes = info.nodes.or(thought.nodes);
        if !line.is_empty() {
            thought.line = line;
            thought.figures = info.figures;
        }
        let is_news = has_new_line || numbers(thought) != before;
        if rank == 1 && is_news { Event::Thought(thought.clone()) } else { Event::Chatter }
    }

    fn hear_option(&mut self, words: &[&str]) -> Option<()> {
        let words = words.strip_prefix(&["name"]).unwrap_or(words);
        let (name, rest) = words.split_at(words.iter().position(|word| *word == "type")?);
        let is_key = |word: &&str| matches!(*word, "default" | "min" | "max" | "var");
        let values = |key: &str| -> Vec<String> {
            let starts = (0..rest.len()).filter(|&index| rest[index] == key);
            starts.map(|index| rest[index + 1..].split(is_key).next().unwrap_or_default().join(" ")).collect()
        };
        let number =
            |key: &str, missing: i64| values(key).first().and_then(|text| text.parse().ok()).unwrap_or(missing);
        let kind = match *rest.get(1)? {
            "check" => OptionKind::Check,
            "spin" => OptionKind::Spin { min: number("min", i32::MIN.into()), max: number("max", i32::MAX.into()) },
            "combo" => OptionKind::Combo(values("var")),
            "button" => OptionKind::Button,
            "label" => return None,
            _ => OptionKind::Text,
        };
        let name = name.join(" ");
        let default = values("default").pop().filter(|text| text != "<empty>").unwrap_or_default();
        if let ("UCI_Variant", OptionKind::Combo(variants)) = (name.as_str(), &kind) {
            self.identity.variants.clone_from(variants);
        }
        self.identity.options.push(EngineOption { name, kind, default });
        Some(())
    }
}

impl<D: Dialect> Dialogue for Stateless<D> {
    fn greet(&mut self, out: &mut Outbox) {
        out.push(D::GREETING[0].into());
    }

    fn has_refused_greeting(&self) -> bool {
        self.has_refused_greeting && matches!(self.state, State::Greeting)
    }

    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn awaited(&self) -> Option<&'static str> {
        match self.state {
            State::Greeting => Some(D::GREETING[1]),
            State::Stopping => Some("bestmove after stop"),
            _ => self.awaits_readyok.then_some("readyok"),
        }
    }

    fn set_option(&mut self, option: &EngineOption, value: &str, out: &mut Outbox) {
        if option.name.eq_ignore_ascii_case("ponder") {
            self.chosen_ponder = Some(value == "true");
        }
        self.dialect.note_choice(option, value);
        out.push(self.dialect.set_option(option, value));
    }

    fn new_game(&mut self, start: &Search, ponder: bool, out: &mut Outbox) {
        self.may_ponder = ponder && self.chosen_ponder != Some(false);
        self.expected = None;
        self.search = Some(start.clone());
        let switch = self
            .identity
            .option("ponder")
            .filter(|_| self.chosen_ponder.is_none() && (ponder || !self.leaves_defaults));
        out.extend(switch.map(|option| self.dialect.set_option(option, &ponder.to_string())));
        self.dialect.new_game(&self.identity, start, out);
        self.awaits_readyok = D::ANSWERS_ISREADY;
        out.extend(D::ANSWERS_ISREADY.then(|| "isready".into()));
    }

    fn leave_defaults(&mut self) {
        self.leaves_defaults = true;
    }

    fn follow_one_game(&mut self) {
        self.dialect.follow_one_game();
    }

    fn prepare(&mut self, search: Search, out: &mut Outbox) {
        let has_same_start = self.search.as_ref().is_some_and(|earlier| earlier.has_same_start(&search));
        match &self.state {
            State::Pondering(moves) if has_same_start && *moves == search.moves => self.state = State::Hit,
            _ => self.stop(out),
        }
        self.search = Some(search);
    }

    fn go(&mut self, out: &mut Outbox) {
        let (Some(search), notation) = (&self.search, self.notation()) else { return };
        if let State::Hit = std::mem::replace(&mut self.state, State::Thinking) {
            return out.push(self.dialect.ponderhit(search).into());
        }
        self.thought = Thought::default();
        self.other_lines.clear();
        self.dialect.position(search, notation, out);
        out.push(self.dialect.go(search, notation, false));
    }

    fn hurry(&mut self, out: &mut Outbox) {
        if matches!(self.state, State::Thinking) {
            out.push("stop".into());
            self.was_stopped = true;
        }
    }

    fn wait_for_opponent(&mut self, search: Search, out: &mut Outbox) -> bool {
        // A late answer to `stop` could not be told from the end of the pondering.
        let is_free = matches!(self.state, State::Idle) && !self.may_answer_stop;
        let expected = self.expected.take().filter(|_| self.may_ponder && is_free);
        let Some(guess) = expected.and_then(|reply| search.after(&reply)) else { return false };
        let notation = self.notation();
        self.dialect.position(&guess, notation, out);
        out.push(self.dialect.go(&guess, notation, true));
        self.state = State::Pondering(guess.moves);
        self.thought = Thought::default();
        self.other_lines.clear();
        true
    }

    fn hear(&mut self, line: &str, _: &mut Outbox) -> Event {
        if let Some(info) = InfoLine::read(line) {
            return self.hear_info(info);
        }
        let words: Vec<&str> = line.split_ascii_whitespace().collect();
        let is_greeting = matches!(self.state, State::Greeting);
        match words[..] {
            ["bestmove" | "nobestmove", ..] if !is_greeting => return self.hear_answer(line, &words),
            ["readyok"] => self.awaits_readyok = false,
            ["id", "name", ref name @ ..] if is_greeting => self.identity.name = Some(name.join(" ")),
            ["id", "author", ref name @ ..] if is_greeting => {
                self.identity.author = Some(name.join(" "));
                return Event::Chatter;
            }
            ["option", ref rest @ ..] if is_greeting && self.identity.options.len() < 1000 => {
                self.hear_option(rest);
                return Event::Chatter;
            }
            _ if is_greeting && refuses(line, D::GREETING[0]) => self.has_refused_greeting = true,
            // A prompt may stand before it.
            [.., last] if is_greeting && last.trim_start_matches('\u{feff}') == D::GREETING[1] => {
                self.state = State::Idle
            }
            _ => return Event::Chatter,
        }
        Event::Noted
    }

    fn lines(&self) -> Vec<Thought> {
        std::iter::once(&self.thought).chain(&self.other_lines).cloned().collect()
    }

    fn end_game(&mut self, _: Option<GameResult>, out: &mut Outbox) {
        self.stop(out);
    }
}

/// Whether `line` is one of the usual answers to an unknown command, and names this one. A prompt may come first.
fn refuses(line: &str, command: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    let rest = ["error (unknown command)", "illegal move", "invalid move", "unknown command"]
        .iter()
        .find_map(|phrase| Some(line.split_once(phrase)?.1));
    rest.is_some_and(|rest| rest.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == command))
}

/// ` moves …`, or nothing.
pub fn move_list(keyword: &str, moves: &[String], notation: Notation) -> String {
    if moves.is_empty() {
        return String::new();
    }
    let mut list = String::with_capacity(keyword.len() + 6 * moves.len() + 1);
    std::iter::once(keyword).chain(moves.iter().map(String::as_str)).for_each(|word| {
        list.push(' ');
        list.push_str(word);
    });
    if notation.rank_base == 0 { list } else { notation.write(&list) }
}
