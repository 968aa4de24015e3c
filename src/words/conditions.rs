//! The conditions of a league in plain sentences, for its report.

use super::names::rule_set;
use crate::competition::Format;
use crate::games::{Opening, Setting, Setup};
use crate::league::{Entrant, League, OpeningOrder, Protection, Settings, Terms};
use crate::players::TimeControl;

/// A heading, and the sentences under it.
pub type Condition = (&'static str, String);

fn counted(count: impl Into<u64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn duration(ms: u64) -> String {
    match ms {
        60_000.. if ms.is_multiple_of(60_000) => counted(ms / 60_000, "minute"),
        _ if ms.is_multiple_of(1000) => counted(ms / 1000, "second"),
        _ => format!("{} seconds", ms as f64 / 1000.0),
    }
}

/// From seconds since 1970, in the local time zone.
fn day(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    moment.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime("%-d %B %Y").to_string()
}

/// Of the earliest and the latest game.
pub fn played_on(span: [i64; 2]) -> String {
    match span.map(day) {
        [first, last] if first == last => format!("Played on {first}"),
        [first, last] => format!("Played from {first} to {last}"),
    }
}

pub fn created_on(seconds: i64, is_imported: bool) -> String {
    if is_imported { format!("Imported on {}", day(seconds)) } else { format!("Set up on {}", day(seconds)) }
}

/// `league` is `None` where the games were imported, and little is known of how they were played.
pub fn conditions(settings: &Settings, league: Option<&League>, protection: Option<&Protection>) -> Vec<Condition> {
    let mut all = vec![("Game", vec![settings.game.title().to_owned()])];
    if let Some(league) = league {
        all.extend([
            ("Rules", rules(settings)),
            ("Format", format(settings)),
            ("Points", points(settings)),
            ("Time", time(league)),
            ("Openings", vec![openings(league.settings())]),
            ("Sandbox", sandbox(league.entrants(), protection)),
        ]);
    }
    all.push(("Report", vec![format!("Written by Ringside {}.", env!("CARGO_PKG_VERSION"))]));
    all.retain(|(_, sentences)| !sentences.is_empty());
    all.into_iter().map(|(heading, sentences)| (heading, sentences.join(" "))).collect()
}

/// What an entrant must know before there is a league.
pub fn for_entrants(settings: &Settings) -> Vec<String> {
    let topics = [rules(settings), format(settings), points(settings), clocks(settings)];
    topics.into_iter().filter(|sentences| !sentences.is_empty()).map(|sentences| sentences.join(" ")).collect()
}

fn rules(settings: &Settings) -> Vec<String> {
    let game = settings.game;
    let named = game.rule_set(settings.rules.as_deref()).ok().and_then(|name| rule_set(game.id(), name));
    let mut sentences = vec![named.map_or("The usual rules.".into(), |(title, meaning)| format!("{title}. {meaning}"))];
    let setup = settings.setup();
    let describe = |setting: &Setting| match setup.value_of(setting).ok()? {
        0 if setting.is_switch() => None,
        _ if setting.is_switch() => Some(format!("{}.", setting.label)),
        value => Some(format!("{}: {value}.", setting.label)),
    };
    sentences.extend(game.settings().iter().filter_map(describe));
    sentences.extend(settings.max_turns.map(|turns| format!("A game has {} at most.", counted(turns, "turn"))));
    let early = &settings.adjudication;
    sentences.extend(early.max_moves.map(|moves| format!("A game is drawn after {}.", counted(moves, "move"))));
    if early.draw.is_some() || early.resign.is_some() {
        sentences.push("A game may be stopped early, by the scores that the players give.".into());
    }
    if early.tablebases.is_some() {
        sentences.push("Endgame tables decide the positions that they know.".into());
    }
    sentences
}

fn format(settings: &Settings) -> Vec<String> {
    if settings.is_ladder {
        return vec![
            "Ladder. Players of about the same rating meet, in pairs of games with the sides swapped.".into(),
            "Each player is ranked by the rating of its newest version.".into(),
        ];
    }
    let games = counted(settings.games_per_pair, "game");
    let mut sentences = vec![format!("{}.", settings.format.title())];
    sentences.push(match settings.format {
        Format::Gauntlet if settings.seeds > 1 => format!("The first {} players play all the others.", settings.seeds),
        format => format.description().into(),
    });
    sentences.push(match settings.sprt {
        Some(_) => format!("The two play until it is clear who is stronger, and {games} at most."),
        None => format!("Two players who meet play {games}."),
    });
    sentences.extend(settings.rounds.map(|rounds| format!("It has {}.", counted(rounds, "round"))));
    if settings.format == Format::Knockout && settings.tie_break_games > 0 {
        sentences.push(format!("A level match gets up to {}.", counted(settings.tie_break_games, "more game")));
    }
    sentences
}

fn points(settings: &Settings) -> Vec<String> {
    if settings.is_ladder {
        return Vec::new();
    }
    let worth = settings.points;
    let mut sentences = vec![format!("A win gives {}, a draw {} and a loss {}.", worth.win, worth.draw, worth.loss)];
    if !settings.tie_breaks.is_empty() {
        let titles = Vec::from_iter(settings.tie_breaks.iter().map(|tie_break| tie_break.title()));
        sentences.push(format!("On equal points these decide, in this order: {}.", titles.join(", ")));
    }
    sentences
}

fn clock(time: TimeControl) -> String {
    match time {
        TimeControl::Unlimited => "There is no clock.".into(),
        TimeControl::PerMove { ms } => format!("Each move may take {}.", duration(ms)),
        TimeControl::Game { moves, base_ms, increment_ms } => {
            let base = duration(base_ms);
            let allowance = match moves {
                Some(moves) => format!("Each side has {base} for every {}.", counted(moves, "move")),
                None => format!("Each side has {base} for the whole game."),
            };
            match increment_ms {
                0 => allowance,
                ms => format!("{allowance} Each move adds {}.", duration(ms)),
            }
        }
    }
}

fn clocks(settings: &Settings) -> Vec<String> {
    let cap = settings.max_move_time_ms.map(|ms| format!("No move may take more than {}.", duration(ms)));
    [clock(settings.time)].into_iter().chain(cap).collect()
}

fn time(league: &League) -> Vec<String> {
    let settings = league.settings();
    let mut sentences = clocks(settings);
    sentences.extend(settings.depth.map(|depth| format!("Engines search to depth {depth}.")));
    sentences.extend(settings.nodes.map(|nodes| format!("Engines search {} for each move.", counted(nodes, "node"))));
    if settings.ponder {
        sentences.push("Engines may think while their opponent does.".into());
    }
    let differs = |terms: &Terms| {
        terms.time.is_some_and(|time| time != settings.time) || terms.depth.is_some() || terms.nodes.is_some()
    };
    let others = names(league.entrants(), |entrant| differs(&entrant.terms));
    sentences.extend(others.map(|names| format!("These players have limits of their own: {names}.")));
    sentences
}

fn openings(settings: &Settings) -> String {
    let start = |seed: u64| settings.game.start(&Setup { seed, ..settings.setup() }).ok().map(|start| start.text());
    match (&settings.openings[..], settings.opening_order) {
        (list, _) if list.iter().all(|opening| *opening == Opening::default()) => {
            if (1..4).all(|seed| start(seed) == start(0)) {
                "Every game begins from the usual start.".into()
            } else {
                format!("The starting positions are drawn by chance, from seed {}.", settings.seed)
            }
        }
        ([_], _) => "Every game begins from the same chosen opening.".into(),
        (list, OpeningOrder::Sequential) => format!("The games take a list of {} openings in order.", list.len()),
        (list, OpeningOrder::Random) => {
            format!("The games draw from a list of {} openings by chance, from seed {}.", list.len(), settings.seed)
        }
    }
}

fn sandbox(entrants: &[Entrant], protection: Option<&Protection>) -> Vec<String> {
    if let Some(protection) = protection {
        return vec![protection.sentence()];
    }
    let mut sentences = Vec::new();
    if entrants.iter().any(|entrant| entrant.program.script().is_some()) {
        sentences.push("JavaScript bots can reach neither files nor the network.".into());
    }
    if entrants.iter().any(|entrant| entrant.program.engine().is_some()) {
        sentences.push("Engines run without a sandbox.".into());
    }
    sentences
}

fn names(entrants: &[Entrant], is_named: impl Fn(&Entrant) -> bool) -> Option<String> {
    let names = Vec::from_iter(entrants.iter().filter(|entrant| is_named(entrant)).map(|entrant| &*entrant.name));
    (!names.is_empty()).then(|| names.join(", "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_said_in_minutes_and_seconds() {
        for (text, sentence) in [
            ("40/2:00", "Each side has 2 minutes for every 40 moves."),
            ("90+0.1", "Each side has 90 seconds for the whole game. Each move adds 0.1 seconds."),
            ("60+1", "Each side has 1 minute for the whole game. Each move adds 1 second."),
        ] {
            assert_eq!(clock(text.parse().unwrap()), sentence);
        }
    }

    #[test]
    fn games_of_several_days_have_two_dates() {
        let middle_of_june = 1_781_524_800;
        assert!(played_on([middle_of_june; 2]).starts_with("Played on 1"));
        let longer = played_on([middle_of_june, middle_of_june + 30 * 86_400]);
        assert!(longer.contains(" June 2026 to ") && longer.ends_with(" July 2026"), "{longer}");
    }
}
