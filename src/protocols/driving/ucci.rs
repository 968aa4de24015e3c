use super::notation::Notation;
use super::search::board_of;
use super::stateless::{Dialect, move_list};
use super::{Budget, Identity, Outbox, Search, Timer};
use crate::protocols::{EngineOption, OptionKind, TimeUnit};

pub struct Ucci {
    /// The user's or the probe's word. Without it: milliseconds if the engine offers them.
    chosen_unit: Option<TimeUnit>,
    unit: TimeUnit,
}

impl Ucci {
    pub fn new(chosen_unit: Option<TimeUnit>) -> Ucci {
        Ucci { chosen_unit, unit: TimeUnit::Seconds }
    }

    fn timer(&self, prefix: &str, Timer { left, increment, moves_to_go }: Timer) -> String {
        let scale = if self.unit == TimeUnit::Seconds { 1000 } else { 1 };
        let time = format!("{prefix}time {}", (left / scale).max(1));
        match moves_to_go {
            Some(moves) => format!("{time} {prefix}movestogo {moves}"),
            None => format!("{time} {prefix}increment {}", increment / scale),
        }
    }
}

impl Dialect for Ucci {
    const GREETING: [&'static str; 2] = ["ucci", "ucciok"];
    const ANSWERS_ISREADY: bool = false;
    // UCCI's reference engine does so on a book move or a mate, and its author's own adapter expects it.
    const MAY_FINISH_PONDERING: bool = true;
    const ANSWERS_IDLE_STOP: bool = true;

    fn set_option(&self, option: &EngineOption, value: &str) -> String {
        match option.kind {
            OptionKind::Button => format!("setoption {}", option.name),
            _ => format!("setoption {} {value}", option.name),
        }
    }

    fn note_choice(&mut self, option: &EngineOption, value: &str) {
        if option.name.eq_ignore_ascii_case("usemillisec") {
            self.chosen_unit = Some(if value == "true" { TimeUnit::Milliseconds } else { TimeUnit::Seconds });
        }
    }

    fn new_game(&mut self, identity: &Identity, _: &Search, out: &mut Outbox) {
        let offer = identity.option("usemillisec");
        self.unit =
            self.chosen_unit.unwrap_or(if offer.is_some() { TimeUnit::Milliseconds } else { TimeUnit::Seconds });
        out.extend(offer.map(|option| self.set_option(option, &(self.unit == TimeUnit::Milliseconds).to_string())));
        out.push("setoption newgame".into());
    }

    fn position(&mut self, search: &Search, notation: Notation, out: &mut Outbox) {
        let last_capture = search.moves.len().saturating_sub(search.board().moves_since_capture());
        let fen = notation.fen(board_of(&*search.walk(last_capture, |_, _| {})));
        out.push(format!("position fen {fen}{}", move_list("moves", &search.moves[last_capture..], notation)));
        if !search.banned.is_empty() {
            out.push(move_list("banmoves", &search.banned, notation).trim_start().into());
        }
    }

    fn go(&self, search: &Search, _: Notation, pondering: bool) -> String {
        let mode = match (pondering, search.draw_offered) {
            (true, _) => "go ponder",
            (false, true) => "go draw",
            (false, false) => "go",
        };
        // UCCI takes one limit only. The arena's `stop` holds the engine to any other.
        let limit = match (search.depth, search.nodes, search.budget) {
            (Some(depth), ..) => format!("depth {depth}"),
            (_, Some(nodes), _) => format!("nodes {nodes}"),
            (.., Budget::Unlimited) => "depth infinite".into(),
            (.., Budget::PerMove(left)) => self.timer("", Timer { left, increment: 0, moves_to_go: Some(1) }),
            (.., Budget::Clocks { own, other, .. }) => format!("{} {}", self.timer("", own), self.timer("opp", other)),
        };
        format!("{mode} {limit}")
    }

    fn ponderhit(&self, search: &Search) -> &'static str {
        if search.draw_offered { "ponderhit draw" } else { "ponderhit" }
    }
}
