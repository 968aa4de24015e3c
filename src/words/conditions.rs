//! The conditions of a league in plain sentences, for its report.

use super::names::rule_set;
use super::{dates, full_stop};
use crate::competition::Format;
use crate::games::{Opening, Setting, Setup};
use crate::league::{Entrant, League, OpeningOrder, Protection, Settings, Terms};
use crate::players::TimeControl;
use crate::system::language::{self, comma_list};

/// A heading, and the sentences under it.
pub type Condition = (&'static str, String);

fn duration(ms: u64) -> String {
    match ms {
        60_000.. if ms.is_multiple_of(60_000) => say!("conditions-minutes", count = ms / 60_000),
        _ => say!("conditions-seconds", count = ms as f64 / 1000.0),
    }
}

/// From seconds since 1970, in the local time zone.
fn day(seconds: i64) -> String {
    let moment = jiff::Timestamp::from_second(seconds).unwrap_or_default();
    dates::day(moment.to_zoned_datetime(jiff::tz::TimeZone::system()).date())
}

/// Of the earliest and the latest game.
pub fn played_on(span: [i64; 2]) -> String {
    match span.map(day) {
        [first, last] if first == last => say!("conditions-played-on", first),
        [first, last] => say!("conditions-played-from", first, last),
    }
}

pub fn created_on(seconds: i64, is_imported: bool) -> String {
    if is_imported {
        say!("conditions-imported-on", day = day(seconds))
    } else {
        say!("conditions-set-up-on", day = day(seconds))
    }
}

/// `league` is `None` where the games were imported, and little is known of how they were played.
pub fn conditions(settings: &Settings, league: Option<&League>, protection: Option<&Protection>) -> Vec<Condition> {
    let mut all = vec![(say!("conditions-game"), vec![settings.game.title().to_owned()])];
    if let Some(league) = league {
        all.extend([
            (say!("conditions-rules"), rules(settings)),
            (say!("conditions-format"), format(settings)),
            (say!("conditions-points"), points(settings)),
            (say!("conditions-time"), time(league)),
            (say!("conditions-openings"), vec![openings(league.settings())]),
            (say!("conditions-sandbox"), sandbox(league.entrants(), protection)),
        ]);
    }
    all.push((say!("conditions-report"), vec![say!("conditions-written-by", version = env!("CARGO_PKG_VERSION"))]));
    all.retain(|(_, sentences)| !sentences.is_empty());
    all.into_iter().map(|(heading, sentences)| (heading, language::sentences(sentences))).collect()
}

/// What an entrant must know before there is a league.
pub fn for_entrants(settings: &Settings) -> Vec<String> {
    let topics = [rules(settings), format(settings), points(settings), clocks(settings)];
    topics.into_iter().filter(|sentences| !sentences.is_empty()).map(language::sentences).collect()
}

fn rules(settings: &Settings) -> Vec<String> {
    let game = settings.game;
    let named = game.rule_set(settings.rules.as_deref()).ok().and_then(|name| rule_set(game.id(), name));
    let mut sentences = match named {
        Some((title, meaning)) => vec![full_stop(title), meaning.into()],
        None => vec![say!("conditions-usual-rules").into()],
    };
    let setup = settings.setup();
    let describe = |setting: &Setting| match setup.value_of(setting).ok()? {
        0 if setting.is_switch() => None,
        _ if setting.is_switch() => Some(full_stop((setting.title)())),
        value => Some(say!("conditions-setting", setting = (setting.title)(), value)),
    };
    sentences.extend(game.settings().iter().filter_map(describe));
    sentences.extend(settings.max_turns.map(|turns| say!("conditions-most-turns", turns)));
    let early = &settings.adjudication;
    sentences.extend(early.max_moves.map(|moves| say!("conditions-drawn-after", moves)));
    if early.draw.is_some() || early.resign.is_some() {
        sentences.push(say!("conditions-stopped-early").into());
    }
    if early.tablebases.is_some() {
        sentences.push(say!("conditions-endgame-tables").into());
    }
    sentences
}

fn format(settings: &Settings) -> Vec<String> {
    if settings.is_ladder {
        return vec![say!("conditions-ladder").into(), say!("conditions-ladder-ranking").into()];
    }
    let games = settings.games_per_pair;
    let mut sentences = vec![full_stop(settings.format.title())];
    sentences.push(match settings.format {
        Format::Gauntlet if settings.seeds > 1 => say!("conditions-gauntlet-seeds", count = settings.seeds),
        format => format.description().into(),
    });
    sentences.push(match settings.sprt {
        Some(_) => say!("conditions-until-clear", games),
        None => say!("conditions-games-a-pair", games),
    });
    sentences.extend(settings.rounds.map(|rounds| say!("conditions-rounds", rounds)));
    if settings.format == Format::Knockout && settings.tie_break_games > 0 {
        sentences.push(say!("conditions-tie-break-games", games = settings.tie_break_games));
    }
    sentences
}

fn points(settings: &Settings) -> Vec<String> {
    if settings.is_ladder {
        return Vec::new();
    }
    let worth = settings.points;
    let mut sentences = vec![say!("conditions-worth", win = worth.win, draw = worth.draw, loss = worth.loss)];
    if !settings.tie_breaks.is_empty() {
        let titles = settings.tie_breaks.iter().map(|tie_break| tie_break.title());
        sentences.push(say!("conditions-tie-breaks", tie_breaks = comma_list(titles)));
    }
    sentences
}

fn clock(time: TimeControl) -> String {
    match time {
        TimeControl::Unlimited => say!("conditions-no-clock").into(),
        TimeControl::PerMove { ms } => say!("conditions-time-a-move", time = duration(ms)),
        TimeControl::Game { moves, base_ms, increment_ms } => {
            let base = duration(base_ms);
            let allowance = match moves {
                Some(moves) => say!("conditions-time-for-moves", base, moves),
                None => say!("conditions-time-for-game", base),
            };
            match increment_ms {
                0 => allowance,
                ms => language::sentences([allowance, say!("conditions-increment", time = duration(ms))]),
            }
        }
    }
}

fn clocks(settings: &Settings) -> Vec<String> {
    let cap = settings.max_move_time_ms.map(|ms| say!("conditions-longest-move", time = duration(ms)));
    [clock(settings.time)].into_iter().chain(cap).collect()
}

fn time(league: &League) -> Vec<String> {
    let settings = league.settings();
    let mut sentences = clocks(settings);
    sentences.extend(settings.depth.map(|depth| say!("conditions-depth", depth)));
    sentences.extend(settings.nodes.map(|nodes| say!("conditions-nodes", nodes)));
    if settings.ponder {
        sentences.push(say!("conditions-ponder").into());
    }
    let differs = |terms: &Terms| {
        terms.time.is_some_and(|time| time != settings.time) || terms.depth.is_some() || terms.nodes.is_some()
    };
    let others = names(league.entrants(), |entrant| differs(&entrant.terms));
    sentences.extend(others.map(|names| say!("conditions-own-limits", names)));
    sentences
}

fn openings(settings: &Settings) -> String {
    let start = |seed: u64| settings.game.start(&Setup { seed, ..settings.setup() }).ok().map(|start| start.text());
    match (&settings.openings[..], settings.opening_order) {
        (list, _) if list.iter().all(|opening| *opening == Opening::default()) => {
            if (1..4).all(|seed| start(seed) == start(0)) {
                say!("conditions-usual-start").into()
            } else {
                say!("conditions-random-starts", seed = settings.seed)
            }
        }
        ([_], _) => say!("conditions-one-opening").into(),
        (list, OpeningOrder::Sequential) => say!("conditions-openings-in-order", count = list.len()),
        (list, OpeningOrder::Random) => say!("conditions-openings-by-chance", count = list.len(), seed = settings.seed),
    }
}

fn sandbox(entrants: &[Entrant], protection: Option<&Protection>) -> Vec<String> {
    if let Some(protection) = protection {
        return vec![protection.sentence()];
    }
    let mut sentences = Vec::new();
    if entrants.iter().any(|entrant| entrant.program.script().is_some()) {
        sentences.push(say!("conditions-scripts-confined").into());
    }
    if entrants.iter().any(|entrant| entrant.program.engine().is_some()) {
        sentences.push(say!("conditions-engines-unconfined").into());
    }
    sentences
}

fn names(entrants: &[Entrant], is_named: impl Fn(&Entrant) -> bool) -> Option<String> {
    let names = Vec::from_iter(entrants.iter().filter(|entrant| is_named(entrant)).map(|entrant| &*entrant.name));
    (!names.is_empty()).then(|| comma_list(names))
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
