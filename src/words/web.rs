//! What the readers of a web page are told: the visitors of a hosted night, and those who print pairings.

use super::dates;
use crate::games::Reason;
use crate::players::{Fault, FaultCause, ScriptFault};
use crate::referee::{Explanation, printable};

pub fn too_often(seconds: u64) -> String {
    match seconds {
        ..=1 => say!("page-host-too-often-briefly").into(),
        _ => say!("page-host-too-often", seconds),
    }
}

pub fn too_large(limit: u64) -> String {
    match limit {
        0x10_0000.. => say!("page-host-too-many-megabytes", megabytes = limit >> 20),
        _ => say!("page-host-too-many-kilobytes", kilobytes = limit >> 10),
    }
}

/// In the local time zone.
pub fn date_and_time(moment: jiff::Timestamp) -> String {
    let local = moment.to_zoned_datetime(jiff::tz::TimeZone::system());
    say!("report-pairings-date", day = dates::day(local.date()), time = local.strftime("%H:%M"))
}

/// An error's clause, to stand by itself.
pub fn sentence(clause: &str) -> String {
    let mut letters = clause.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let clause: String = capital.chain(letters).collect();
    if clause.ends_with(['.', '?', '!', '。', '？', '！']) { clause } else { say!("page-host-sentence", clause) }
}

/// Why a game has its result, with nothing of a bot's source, its output or its files.
pub fn public_detail(detail: &Explanation, reason: Reason) -> String {
    match detail {
        Explanation::Forfeited { player, turn, fault, unable_to_mate } if quotes_nothing(&fault.cause) => {
            let fault = Box::new(Fault::new(fault.cause.clone()));
            let unable_to_mate = unable_to_mate.clone();
            Explanation::Forfeited { player: player.clone(), turn: *turn, fault, unable_to_mate }.to_string()
        }
        Explanation::Forfeited { player, turn: Some(turn), .. } => {
            say!("page-host-forfeit-on-turn", player = printable(player), turn, deed = deed(reason))
        }
        Explanation::Forfeited { player, turn: None, .. } => {
            say!("page-host-forfeit-at-start", player = printable(player), deed = deed(reason))
        }
        Explanation::Sentence(_) if reason.is_forfeit() => say!("page-host-forfeit-unnamed", deed = deed(reason)),
        _ => detail.to_string(),
    }
}

/// A cause that is not named here is taken to quote the bot, so a new one is private until someone has looked.
fn quotes_nothing(cause: &FaultCause) -> bool {
    use ScriptFault::{FloodedLog, Garbled, NoDecide, OutOfMemory, OverflowedStack};
    matches!(
        cause,
        FaultCause::PastTimeLimit { .. }
            | FaultCause::ClockRanOut { .. }
            | FaultCause::AcceptedUnofferedDraw
            | FaultCause::Script(OutOfMemory { .. } | FloodedLog | NoDecide | Garbled | OverflowedStack)
    )
}

fn deed(reason: Reason) -> &'static str {
    match reason {
        Reason::Timeout => say!("page-host-deed-timeout"),
        Reason::IllegalMove => say!("page-host-deed-illegal-move"),
        Reason::FalseClaim => say!("page-host-deed-false-claim"),
        Reason::Restriction => say!("page-host-deed-restriction"),
        _ => say!("page-host-deed-crash"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::players::ProgramFault;

    fn in_public(cause: FaultCause) -> String {
        let fault = Fault { line: Some(7), file: Some("secret.js".into()), ..Fault::new(cause) };
        let reason = fault.reason();
        let detail =
            Explanation::Forfeited { player: "Ada".into(), turn: Some(3), fault: fault.into(), unable_to_mate: None };
        public_detail(&detail, reason)
    }

    #[test]
    fn a_public_forfeit_names_no_file_line_or_words_of_the_bot() {
        let said = |cause| in_public(cause).replace("Ada forfeits on turn 3: ", "");
        assert_eq!(said(FaultCause::PastTimeLimit { ms: 50 }), "it went past its time limit of 50 ms.");
        assert_eq!(said(FaultCause::Script(ScriptFault::Threw("secret".into()))), "it crashed.");
        let last_words = Some("secret".into());
        assert_eq!(
            said(FaultCause::Program(ProgramFault::PrintedNoMove { last_words })),
            "its answer was not a legal move."
        );
        assert_eq!(public_detail(&"Ada threw secret".into(), Reason::Crash), "A player forfeits: it crashed.");
    }
}
