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
        out.push(["position ", start, &move_list("moves", &search.moves, notation)].concat());
    }

    fn go(&self, search: &Search, notation: Notation, pondering: bool) -> String {
        let mut words = vec![if pondering { "go ponder" } else { "go" }.to_owned()];
        match search.budget {
            Budget::Unlimited if search.depth.is_none() && search.nodes.is_none() => words.push("infinite".into()),
            Budget::Unlimited => {}
            Budget::PerMove(ms) => words.push(format!("movetime {ms}")),
            Budget::Clocks { own, other, .. } => {
                let (white, black) =
                    if search.position.side_to_move() == Side::First { (own, other) } else { (other, own) };
                // To some engines a time of 0 means that there is no clock.
                words.push(format!("wtime {} btime {}", white.left.max(1), black.left.max(1)));
                words.extend(
                    (white.increment + black.increment > 0)
                        .then(|| format!("winc {} binc {}", white.increment, black.increment)),
                );
                words.extend(own.moves_to_go.map(|moves| format!("movestogo {moves}")));
            }
        }
        words.extend(search.depth.map(|depth| format!("depth {depth}")));
        words.extend(search.nodes.map(|nodes| format!("nodes {nodes}")));
        // UCI has no bans, so the moves that remain are listed.
        let allowed = if search.banned.is_empty() { Vec::new() } else { search.allowed_moves() };
        words.join(" ") + &move_list("searchmoves", &allowed, notation)
    }

    fn ponderhit(&self, _: &Search) -> &'static str {
        "ponderhit"
    }
}
