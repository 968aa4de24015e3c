//! XBoard, versions 1 and 2. The engine keeps its own game, so the dialogue tracks what it has been told.

mod commands;
mod features;

use std::collections::HashMap;
use std::time::Duration;

use super::notation::Notation;
use super::search::Told;
use super::{Dialogue, Event, Identity, Outbox, ProtocolFault, Search, quote, second_move};
use crate::games::{GameResult, Side};
use crate::protocols::{Bound, EngineOption, OptionKind, Score, Thought};
use features::{CORES, Features, MEMORY, TABLEBASES};

/// Enough for the whole wait for a greeting, and few enough for GNU Chess's input buffer.
const MOST_NUDGES: u32 = 380;
const LINES_A_NUDGE: usize = 4;

/// After a `feature` line, from an engine that never says `done`.
const TIME_FOR_MORE_FEATURES: Duration = Duration::from_secs(3);

pub struct XBoard {
    notation: Notation,
    features: Features,
    /// The user's `memory` and `cores`, which are sent before each game.
    resources: HashMap<String, String>,
    is_greeting: bool,
    has_spoken: bool,
    nudges: u32,
    pings: u32,
    awaits_pong: bool,
    told: Told,
    /// The side that it plays. In force mode it has none.
    side: Option<Side>,
    /// What sets it thinking.
    cue: Vec<String>,
    is_thinking: bool,
    /// If it came in version 1's way, which some engines follow with version 2's.
    last_move: String,
    ponders: bool,
    offers_draw: bool,
    /// Whether the position has been set again for this move already.
    has_retried: bool,
}

impl XBoard {
    pub fn new(notation: Notation) -> XBoard {
        XBoard {
            notation,
            features: Features::default(),
            resources: HashMap::new(),
            is_greeting: true,
            has_spoken: false,
            nudges: 0,
            last_move: String::new(),
            pings: 0,
            awaits_pong: false,
            told: Told::default(),
            side: None,
            cue: Vec::new(),
            is_thinking: false,
            ponders: false,
            offers_draw: false,
            has_retried: false,
        }
    }

    fn notation(&self) -> Notation {
        self.told.search.as_ref().map_or(self.notation, |search| self.notation.fit_to(search.board()))
    }

    fn ping(&mut self, out: &mut Outbox) {
        if self.features.ping {
            self.pings += 1;
            self.awaits_pong = true;
            out.push(format!("ping {}", self.pings));
        }
    }

    fn set_up(&mut self, search: &Search, out: &mut Outbox) {
        commands::set_up(search, &self.features, self.notation.fit_to(search.board()), self.ponders, out);
        self.side = None;
    }

    /// Gives it the present position with no history, and if it was thinking, sets it going again.
    fn set_straight(&mut self, out: &mut Outbox) {
        let Some(search) = self.told.search.as_ref().map(Search::bare) else { return };
        self.set_up(&search, out);
        self.ping(out);
        self.cue = vec!["go".into()];
        if self.is_thinking {
            self.go(out);
        }
    }

    fn hear_move(&mut self, text: &str) -> Event {
        // A move from before the last ping belongs to a game or position that has been given up.
        if self.awaits_pong || self.told.search.is_none() {
            return Event::Noted;
        }
        if !std::mem::take(&mut self.is_thinking) {
            return second_move(text);
        }
        let text = self.notation().read(text);
        self.told.search = self.told.search.take().and_then(|search| search.after(&text));
        Event::Move { text, offers_draw: std::mem::take(&mut self.offers_draw) }
    }

    fn hear_refusal(&mut self, line: &str, out: &mut Outbox) -> Event {
        // Engines also call any command that they do not know an illegal move.
        let refused = line.split_once(':').map(|(_, text)| text.trim().trim_start_matches("usermove "));
        let is_move = |text: &str| {
            !text.contains(' ') && (text.contains(|letter: char| letter.is_ascii_digit()) || text.starts_with("O-O"))
        };
        if self.told.search.is_none() || !refused.map_or(self.is_thinking && !self.awaits_pong, is_move) {
            return Event::Chatter;
        }
        if std::mem::replace(&mut self.has_retried, true) {
            return Event::Fault(ProtocolFault::RefusedLegalMove(quote(line)));
        }
        self.set_straight(out);
        Event::Noted
    }

    fn hear_claim(&mut self, line: &str, result: GameResult, out: &mut Outbox) -> Event {
        let Some((search, side)) = self.told.search.as_ref().zip(self.side).filter(|_| !self.awaits_pong) else {
            return Event::Noted;
        };
        let resigns = line.to_lowercase().contains("resign");
        // Rule books differ on when a cycle is judged here, so an early claim is no lie. The game goes on.
        if !resigns && search.variant().repetition_is_disputed && search.is_repeating() {
            if !self.is_thinking {
                out.push("force".into());
                self.side = None;
            } else if std::mem::replace(&mut self.has_retried, true) {
                // It insists, so it must forget the history.
                self.set_straight(out);
            } else {
                out.push("force".into());
                self.ping(out);
                out.push("go".into());
            }
            return Event::Noted;
        }
        match result.winner() {
            Some(winner) if winner != side => Event::Resign,
            winner => Event::Claim { is_draw: winner.is_none(), quoted: quote(line) },
        }
    }

    fn hear_thinking(&self, words: &[&str]) -> Option<Event> {
        let [depth, score, _time, nodes, line @ ..] = words else { return None };
        // The protocol marks a bound at the end of the line, and older engines after the depth.
        let bound = match (line.last().and_then(|word| word.chars().last()), depth.chars().last()) {
            (Some('!'), _) | (_, Some('+')) => Some(Bound::Lower),
            (Some('?'), _) | (_, Some('-')) => Some(Bound::Upper),
            _ => None,
        };
        let depth = depth.trim_end_matches(['.', '&', '+', '-']).parse().ok()?;
        let score = match score.parse::<i32>().ok()? {
            score if score.unsigned_abs() > Score::XBOARD_MATE as u32 => {
                Score::Mate(score - Score::XBOARD_MATE * score.signum())
            }
            score => Score::Centi(score),
        };
        let moves = line.iter().filter(|word| word.starts_with(|letter: char| letter.is_ascii_alphabetic()));
        let line =
            self.notation().read(&moves.map(|word| word.trim_end_matches(['!', '?'])).collect::<Vec<_>>().join(" "));
        let thought =
            Thought { score: Some(score), bound, depth: Some(depth), nodes: nodes.parse().ok(), line, figures: None };
        self.is_thinking.then_some(Event::Thought(thought))
    }
}

impl Dialogue for XBoard {
    fn greet(&mut self, out: &mut Outbox) {
        out.extend(["xboard", "protover 2"].map(String::from));
    }

    fn greeting_optional_after(&self) -> Option<Duration> {
        // One that has named no feature may still be loading, even after its banner.
        let silence = if self.features.are_announced { TIME_FOR_MORE_FEATURES } else { Duration::MAX };
        (self.is_greeting && self.features.done.is_none()).then_some(silence)
    }

    fn forgo_greeting(&mut self) {
        self.is_greeting = false;
    }

    fn is_reusable(&self) -> bool {
        !self.features.no_reuse
    }

    fn nudge(&mut self, out: &mut Outbox) {
        // GNU Chess finishes starting only between two lines of input, so empty ones help it along.
        if !self.has_spoken && self.nudges < MOST_NUDGES {
            self.nudges += 1;
            out.extend(std::iter::repeat_n(String::new(), LINES_A_NUDGE));
        }
    }

    fn identity(&self) -> &Identity {
        &self.features.identity
    }

    fn awaited(&self) -> Option<&'static str> {
        if self.is_greeting { Some("feature done=1") } else { self.awaits_pong.then_some("pong") }
    }

    fn set_option(&mut self, option: &EngineOption, value: &str, out: &mut Outbox) {
        let name = option.name.as_str();
        if [MEMORY, CORES].contains(&name) {
            self.resources.insert(name.into(), value.into());
            return;
        }
        out.push(match option.kind {
            _ if name == TABLEBASES => format!("{name} {value}"),
            OptionKind::Button => format!("option {name}"),
            OptionKind::Check => format!("option {name}={}", u8::from(value == "true")),
            _ => format!("option {name}={value}"),
        });
    }

    fn new_game(&mut self, start: &Search, ponder: bool, out: &mut Outbox) {
        self.ponders = ponder;
        self.is_thinking = false;
        self.offers_draw = false;
        self.has_retried = false;
        for name in [MEMORY, CORES] {
            if let Some(option) = self.features.identity.options.iter().find(|option| option.name == name) {
                out.push(format!("{name} {}", self.resources.get(name).unwrap_or(&option.default)));
            }
        }
        self.set_up(start, out);
        self.ping(out);
        self.told.search = Some(start.clone());
    }

    fn prepare(&mut self, search: Search, out: &mut Outbox) {
        let known = self.told.moves_of(&search).unwrap_or_else(|| {
            self.set_up(&search, out);
            0
        });
        let control = commands::time_control(search.budget);
        if self.told.search.as_ref().is_some_and(|told| commands::time_control(told.budget) != control) {
            out.push(control);
        }
        let notation = self.notation.fit_to(search.board());
        let mut moves = commands::moves(&search, known, &self.features, notation);
        let bans = search
            .banned
            .iter()
            .filter(|_| self.features.exclude)
            .map(|action| format!("exclude {}", notation.write(action)));
        let bans: Vec<String> = bans.collect();
        // A playing engine starts by itself on the opponent's move, and only so can its pondering pay.
        if moves.len() == 1 && bans.is_empty() && self.side == Some(search.position.side_to_move()) {
            self.cue = moves;
        } else {
            out.extend(self.side.take().map(|_| "force".into()));
            out.append(&mut moves);
            out.extend(bans);
            self.ping(out);
            self.cue = vec!["go".into()];
        }
        self.told.search = Some(search);
        self.has_retried = false;
    }

    fn go(&mut self, out: &mut Outbox) {
        let Some(search) = &self.told.search else { return };
        if !self.features.no_time {
            commands::clocks(search.budget, out);
        }
        out.extend((search.draw_offered && !self.features.no_draw).then(|| "draw".into()));
        out.append(&mut self.cue);
        self.side = Some(search.position.side_to_move());
        self.is_thinking = true;
    }

    fn hurry(&mut self, out: &mut Outbox) {
        out.extend(self.is_thinking.then(|| "?".into()));
    }

    fn wait_for_opponent(&mut self, _: Search, _: &mut Outbox) -> bool {
        self.ponders
    }

    fn hear(&mut self, line: &str, out: &mut Outbox) -> Event {
        self.has_spoken = true;
        let line = line.trim().trim_start_matches('\u{feff}');
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["feature", ..] => {
                self.features.read(&line["feature".len()..], out);
                self.is_greeting &= self.features.done != Some(true);
                return Event::Chatter;
            }
            // Version 1 does not know the word.
            _ if self.is_greeting && line.contains("protover") && self.features.done.is_none() => {
                self.is_greeting = false
            }
            ["pong", number] => self.awaits_pong &= number != self.pings.to_string(),
            ["move", text, ..] if std::mem::take(&mut self.last_move) == text && !self.is_thinking => {}
            ["move", text, ..] => return self.hear_move(text),
            [number, "...", text] if self.is_thinking && number.trim_end_matches('.').parse::<u32>().is_ok() => {
                self.last_move = text.to_owned();
                return self.hear_move(text);
            }
            ["tellusererror", "Illegal", "position", ..] if self.told.search.is_some() => {
                return Event::Fault(ProtocolFault::RefusedLegalPosition);
            }
            ["resign"] | ["computer" | "White" | "Black", "resigns"] if self.side.is_some() && !self.awaits_pong => {
                return Event::Resign;
            }
            ["offer", "draw"]
                if self.is_thinking && self.told.search.as_ref().is_some_and(|search| search.draw_offered) =>
            {
                return Event::AcceptDraw;
            }
            ["offer", "draw"] => self.offers_draw = true,
            ["1-0", ..] => return self.hear_claim(line, GameResult::First, out),
            ["0-1", ..] => return self.hear_claim(line, GameResult::Second, out),
            ["1/2-1/2", ..] => return self.hear_claim(line, GameResult::Draw, out),
            _ if line.get(..12).is_some_and(|start| {
                start.eq_ignore_ascii_case("illegal move") || start.eq_ignore_ascii_case("invalid move")
            }) =>
            {
                return self.hear_refusal(line, out);
            }
            _ => return self.hear_thinking(&words).unwrap_or(Event::Chatter),
        }
        Event::Noted
    }

    fn end_game(&mut self, result: Option<GameResult>, out: &mut Outbox) {
        let score = result.unwrap_or(GameResult::Unknown).token();
        out.extend([format!("result {score} {{The game is over}}"), "force".into()]);
        self.told = Told::default();
        self.side = None;
        self.is_thinking = false;
        self.ping(out);
    }
}
