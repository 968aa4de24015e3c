//! What follows `Warning; `. Fishtest looks for these very words, and ends a test that gives them.

use crate::formats::game_files::{Stoppage, stoppage};
use crate::games::Setup;
use crate::referee::{Flaw, LineFlaw, Objection, Record, printable};

/// With the engine's line and the game so far, each after a `separator`.
pub fn of_objection(Objection { flaw, side, info, sheet }: &Objection, separator: &str) -> String {
    let name = &sheet.names[*side];
    let at = |what: &str, action: &str| format!("{what} - move {action} from {name}");
    let info = printable(info);
    let heading = match flaw {
        Flaw::NoScore => return format!("No info line available to extract score from engine {name}"),
        Flaw::UnreadableScore => return format!("Could not extract score from engine {name}: {info}"),
        Flaw::Line(LineFlaw::Illegal(action)) => at("Illegal PV move", action),
        Flaw::Line(LineFlaw::AfterRepetition(action)) => at("PV continues after threefold repetition", action),
        Flaw::Line(LineFlaw::AfterFiftyMoves(action)) => at("PV continues after fifty-move rule", action),
        Flaw::Line(LineFlaw::AfterCheckmate(action)) => at("PV continues after checkmate", action),
        Flaw::Line(LineFlaw::AfterStalemate(action)) => at("PV continues after stalemate", action),
        Flaw::Line(LineFlaw::Shorter) => format!("Incomplete mating PV - from {name}"),
        Flaw::Line(LineFlaw::Longer) => format!("Too long mating PV - from {name}"),
        Flaw::Line(LineFlaw::NoMate) => format!("Mating PV does not end with checkmate - from {name}"),
        Flaw::OtherMove(action) => at("Bestmove does not match beginning of last PV", action),
        Flaw::BothMate([theirs, own]) => {
            let [opponent, player] =
                [!*side, *side].map(|side| format!("{} ({})", sheet.names[side], sheet.game.side_name(side)));
            format!("Sign mismatch in mate scores {theirs} and {own} from {opponent} and {player}")
        }
    };
    let label = if matches!(flaw, Flaw::BothMate(_)) { "Infos" } else { "Info" };
    let usual = sheet.game.start(&Setup::default()).ok().map(|start| start.text());
    let start = sheet.setup.position.as_ref().filter(|_| sheet.setup.position != usual);
    let start = start.map_or("startpos".into(), |fen| format!("fen {fen}"));
    let moves = Vec::from_iter(sheet.turns.iter().map(|turn| turn.action.as_str())).join(" ");
    [heading, format!("{label}; {info}"), format!("Position; {start}"), format!("Moves; {moves}")].join(separator)
}

pub fn of_forfeit(record: &Record) -> Option<String> {
    let (side, stoppage) = stoppage(record)?;
    let name = &record.sheet.names[side];
    match stoppage {
        Stoppage::Illegal(action) => Some(format!("Illegal move {} played by {name}", printable(action))),
        Stoppage::Stalled => Some(format!("Engine {name} is not responsive")),
        Stoppage::Late(_) | Stoppage::Disconnected => None,
    }
}

/// For `-show-latency`: by how much each move took longer than its engine said.
pub fn latencies(Record { sheet, .. }: &Record) -> impl Iterator<Item = String> {
    sheet.turns.iter().filter_map(|turn| {
        let elapsed = turn.ms as i64;
        let reported = turn.reported.as_ref()?.ms as i64;
        let latency = elapsed.saturating_sub(reported);
        Some(format!(
            "Engine {} latency: {latency}ms (elapsed: {elapsed}, reported: {reported})",
            sheet.names[turn.side]
        ))
    })
}
