use jiff::Timestamp;
use jiff::tz::TimeZone;
use shakmaty::{Chess, Position as _};

use super::{FastchessStyle, fen_fields};
use crate::analysis::opening_names;
use crate::formats::game_files::{Entry, Stoppage, Style, stoppage};
use crate::games::{Reason, Side};
use crate::players::TimeControl;
use crate::referee::{Record, printable};

const MOMENT: &str = "%Y-%m-%dT%H:%M:%S %z";

fn termination(record: &Record) -> &'static str {
    match stoppage(record) {
        Some((_, Stoppage::Late(_))) => "time forfeit",
        Some((_, Stoppage::Stalled | Stoppage::Disconnected)) => "abandoned",
        Some((_, Stoppage::Illegal(_))) => "illegal move",
        None if record.verdict.reason == Reason::Adjudication => "adjudication",
        None => "normal",
    }
}

fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => "-".into(),
        TimeControl::PerMove { ms } => format!("{}/move", ms as f64 / 1000.0),
        clock => clock.to_string(),
    }
}

/// With the empty line after them.
pub fn write(own: &FastchessStyle, style: &Style, game: &Entry<'_>, start: &Chess) -> String {
    let Record { sheet, verdict, .. } = game.record;
    let mut text = String::with_capacity(1024 + 32 * sheet.turns.len());
    let mut add = |name: &str, value: &str| {
        if !value.is_empty() {
            let value = printable(value).replace('\\', "\\\\").replace('"', "\\\"");
            text.extend(["[", name, " \"", &value, "\"]\n"]);
        }
    };
    let seconds = (sheet.turns.iter().map(|turn| turn.ms).sum::<f64>() / 1000.0) as i64;
    let zone = TimeZone::system();
    let moment = |second: i64| Timestamp::from_second(second).unwrap_or_default().to_zoned_datetime(zone.clone());
    let began = moment(game.ended - seconds);
    add("Event", &own.event);
    add("Site", style.site.as_deref().unwrap_or("?"));
    add("Date", &began.strftime("%Y.%m.%d").to_string());
    add("Round", &(own.earlier_rounds + game.number.div_ceil(own.games_per_round.max(1))).to_string());
    Side::BOTH.into_iter().for_each(|side| add(sheet.game.side_tag(side), &sheet.names[side]));
    add("Result", verdict.result.token());
    for side in Side::BOTH.into_iter().filter(|_| !style.is_minimal) {
        if let Some(engine) = own.engines.iter().find(|engine| engine.player == sheet.names[side]) {
            add(&format!("Engine{}Name", sheet.game.side_tag(side)), &engine.name);
            add(&format!("Engine{}Author", sheet.game.side_tag(side)), &engine.author);
        }
    }
    let is_shuffled = start.castles().mode().is_chess960();
    let fields = fen_fields(start);
    if is_shuffled || *start != Chess::default() || fields[4..] != ["0", "1"] {
        add("SetUp", "1");
        add("FEN", &fields.join(" "));
    }
    if is_shuffled {
        add("Variant", "Chess960");
    }
    if style.is_minimal {
        return text + "\n";
    }
    add("GameDuration", &format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60));
    add("GameStartTime", &began.strftime(MOMENT).to_string());
    add("GameEndTime", &moment(game.ended).strftime(MOMENT).to_string());
    add("PlyCount", &sheet.turns.len().to_string());
    add("Termination", termination(game.record));
    let [white, black] = sheet.time.map(|time| time.0.map(time_control)).unwrap_or_default();
    if white == black {
        add("TimeControl", &white);
    } else {
        add("WhiteTimeControl", &white);
        add("BlackTimeControl", &black);
    }
    if let Some(opening) = opening_names::name_of(sheet).filter(|_| !is_shuffled) {
        add("ECO", opening.code);
        add("Opening", opening.name);
    }
    text + "\n"
}
