//! The words with which `match` ends a game, on its output and in its PGN.

use crate::games::{BoardCause, GameCause, IllegalAction, Reason, Side};
use crate::players::{FaultCause, ProgramFault};
use crate::protocols::driving::ProtocolFault;
use crate::referee::{Explanation, Grounds, Record};

/// The endings for which Cute Chess has words of their own, though the reason alone does not tell them.
#[derive(Clone, Copy, PartialEq)]
enum Named {
    Tablebases,
    Threefold,
    FiftyMoves,
}

/// Format 1 has only its sentences, which can no longer change.
const FORMAT_1: [(&str, Named); 3] = [
    (": the Syzygy tables show ", Named::Tablebases),
    (" has stood 3 times.", Named::Threefold),
    (" has made 50 moves without ", Named::FiftyMoves),
];

fn named(explanation: &Explanation) -> Option<Named> {
    if let Explanation::Sentence(sentence) = explanation {
        return FORMAT_1.iter().find(|(phrase, _)| sentence.contains(phrase)).map(|&(_, named)| named);
    }
    match explanation.grounds()? {
        Grounds::Tablebases { .. } => Some(Named::Tablebases),
        Grounds::Rules(GameCause::Board(BoardCause::Repetition { times: 3 })) => Some(Named::Threefold),
        Grounds::Rules(GameCause::Board(BoardCause::NoProgress { moves: 50, .. })) => Some(Named::FiftyMoves),
        _ => None,
    }
}

/// Why a game ended, in Cute Chess's words where it has any.
pub fn termination(Record { sheet, verdict, .. }: &Record) -> String {
    let name = |side: Side| sheet.game.side_tag(side);
    let winner = verdict.result.winner();
    let culprit = verdict.forfeit.as_ref().map(|forfeit| forfeit.side).or(winner.map(|side| !side)).map_or("", name);
    let named = named(&verdict.detail);
    let by_tables = if named == Some(Named::Tablebases) { ": SyzygyTB" } else { "" };
    match (verdict.reason, winner.map(name)) {
        (Reason::Checkmate, Some(winner)) => format!("{winner} mates"),
        (Reason::Adjudication, Some(winner)) => format!("{winner} wins by adjudication{by_tables}"),
        (Reason::Adjudication, None) => format!("Draw by adjudication{by_tables}"),
        (Reason::Timeout, Some(_)) => format!("{culprit} loses on time"),
        (Reason::IllegalMove, Some(_)) => format!("{culprit} makes an illegal move"),
        (Reason::Crash, Some(_)) => format!("{culprit} disconnects"),
        (Reason::FalseClaim, Some(_)) => format!("{culprit} makes an invalid result claim"),
        (Reason::Resignation, Some(_)) => format!("{culprit} resigns"),
        (Reason::Repetition, None) if named == Some(Named::Threefold) => "Draw by 3-fold repetition".into(),
        (Reason::NoProgress, None) if named == Some(Named::FiftyMoves) => "Draw by fifty moves rule".into(),
        (Reason::InsufficientMaterial, None) => "Draw by insufficient mating material".into(),
        (reason, None) => format!("Draw by {}", reason.as_ref().replace('-', " ")),
        (reason, Some(winner)) => format!("{winner} wins by {}", reason.as_ref().replace('-', " ")),
    }
}

/// The forfeits that fastchess tells apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Stoppage<'a> {
    /// By so many milliseconds.
    Late(u64),
    Stalled,
    Disconnected,
    /// As the engine wrote it.
    Illegal(&'a str),
}

/// With the side that it cost the game.
pub fn stoppage(Record { verdict, .. }: &Record) -> Option<(Side, Stoppage<'_>)> {
    let Explanation::Forfeited { fault, .. } = &verdict.detail else { return None };
    let forfeit = verdict.forfeit.as_ref()?;
    let stoppage = match &fault.cause {
        FaultCause::PastTimeLimit { ms } | FaultCause::ClockRanOut { ms } => {
            Stoppage::Late((forfeit.ms as u64).saturating_sub(*ms))
        }
        FaultCause::Program(ProgramFault::NoAnswer { .. } | ProgramFault::SilentSearch { .. }) => Stoppage::Stalled,
        FaultCause::Action(IllegalAction::NotAMove { text, .. } | IllegalAction::IllegalMove { text, .. }) => {
            Stoppage::Illegal(text)
        }
        FaultCause::Protocol(ProtocolFault::DeniedHavingMove(line)) => {
            Stoppage::Illegal(line.0.split_whitespace().nth(1).unwrap_or("<none>"))
        }
        FaultCause::Protocol(ProtocolFault::MovedOutOfTurn(text)) => Stoppage::Illegal(&text.0),
        _ if verdict.reason == Reason::Crash => Stoppage::Disconnected,
        _ => Stoppage::Illegal("<none>"),
    };
    Some((forfeit.side, stoppage))
}

/// Its words are Cute Chess's, but for two.
pub fn fastchess_termination(record: &Record) -> String {
    let name = |side: Side| record.sheet.game.side_tag(side);
    match stoppage(record) {
        Some((side, Stoppage::Late(ms))) => format!("{} loses on time ({ms}ms overrun)", name(side)),
        Some((side, Stoppage::Stalled)) => format!("{}'s connection stalls", name(side)),
        _ => termination(record),
    }
}
