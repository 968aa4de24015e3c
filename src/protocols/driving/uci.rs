use std::fmt::Write;
use std::sync::Arc;

use super::notation::Notation;
use super::search::board_of;
use super::stateless::{Dialect, move_list};
use super::{Budget, Identity, Outbox, Search};
use crate::games::{Position, Side};
use crate::protocols::{EngineOption, OptionKind};

#[derive(Default)]
pub struct Uci {
    /// As last set; an engine starts without it.
    free_castling: bool,
    variant: Option<&'static str>,
    /// The last start that was sent, and how it is written.
    start: Option<(Arc<dyn Position>, String)>,
    /// In a game that only grows: how many of its moves have been spelt out, and their text.
    spelt: Option<(usize, String)>,
}

impl Dialect for Uci {
    const GREETING: [&'static str; 2] = ["uci", "uciok"];
    const ANSWERS_ISREADY: bool = true;
    const MAY_FINISH_PONDERING: bool = false;
    const ANSWERS_IDLE_STOP: bool = false;

    fn set_option(&self, option: &EngineOption, value: &str) -> String {
        match option.kind {
            OptionKind::Button => format!("setoption name {}", option.name),
            _ => format!("setoption name {} value {value}", option.name),
        }
    }

    fn new_game(&mut self, identity: &Identity, start: &Search, out: &mut Outbox) {
        self.spelt = None;
        let variant = start.variant();
        if self.variant.replace(variant.uci) != Some(variant.uci)
            && identity.variants.iter().any(|name| name == variant.uci)
        {
            out.push(format!("setoption name UCI_Variant value {}", variant.uci));
        }
        if std::mem::replace(&mut self.free_castling, variant.free_castling) != variant.free_castling {
            out.push(format!("setoption name UCI_Chess960 value {}", variant.free_castling));
        }
        out.push("ucinewgame".into());
    }

    fn follow_one_game(&mut self) {
        self.spelt = Some((0, String::new()));
    }

    fn position(&mut self, search: &Search, notation: Notation, out: &mut Outbox) {
        self.start.take_if(|(start, _)| !Arc::ptr_eq(start, &search.start));
        let (_, start) = self.start.get_or_insert_with(|| {
            let words = if search.is_usual_start {
                "startpos".into()
            } else {
                format!("fen {}", notation.fen(board_of(&*search.start)))
            };
            (search.start.clone(), words)
        });
        let Some(((count, text), (last, settled))) = self.spelt.as_mut().zip(search.moves.split_last()) else {
            return out.push(["position ", start, &move_list("moves", &search.moves, notation)].concat());
        };
        // The last move may be a guess.
        for action in settled.iter().skip(*count) {
            text.extend([notation.write(action).as_str(), " "]);
        }
        *count = settled.len().max(*count);
        out.push(["position ", start, " moves ", text, &notation.write(last)].concat());
    }

    fn go(&self, search: &Search, notation: Notation, pondering: bool) -> String {
        let mut line = String::with_capacity(64);
        line += if pondering { "go ponder" } else { "go" };
        // Writing to a string cannot fail.
        let mut add = |key: &str, number: u64| _ = write!(line, " {key} {number}");
        match search.budget {
            Budget::Unlimited => {}
            Budget::PerMove(ms) => add("movetime", ms),
            Budget::Clocks { own, other, .. } => {
                let (white, black) =
                    if search.position.side_to_move() == Side::First { (own, other) } else { (other, own) };
                // To some engines a time of 0 means that there is no clock.
                add("wtime", white.left.max(1));
                add("btime", black.left.max(1));
                if white.increment + black.increment > 0 {
                    add("winc", white.increment);
                    add("binc", black.increment);
                }
                own.moves_to_go.into_iter().for_each(|moves| add("movestogo", moves.into()));
            }
        }
        search.depth.into_iter().for_each(|depth| add("depth", depth.into()));
        search.nodes.into_iter().for_each(|nodes| add("nodes", nodes));
        if search.budget == Budget::Unlimited && search.depth.is_none() && search.nodes.is_none() {
            line += " infinite";
        }
        // UCI has no bans, so the moves that remain are listed.
        let allowed = if search.banned.is_empty() { Vec::new() } else { search.allowed_moves() };
        line + &move_list("searchmoves", &allowed, notation)
    }

    fn ponderhit(&self, _: &Search) -> &'static str {
        "ponderhit"
    }
}
