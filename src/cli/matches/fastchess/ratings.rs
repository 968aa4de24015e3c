//! The ratings in the shapes that fastchess prints them.

use std::path::Path;

use crate::cli::matches::introduction::Introduced;
use crate::cli::matches::scoreboard::{Score, Scoreboard};
use crate::cli::matches::tool::Tool;
use crate::competition::{Duel, Estimate, Meeting, Points, Sprt};
use crate::league::Terms;
use crate::players::TimeControl;

pub const RULE: &str = "--------------------------------------------------";

/// It has no value when all results are level.
fn normalized_elo(duel: &Duel) -> Estimate {
    let estimate = duel.normalized_elo();
    if estimate.value.is_nan() { Estimate { value: 0.0, margin: 0.0 } } else { estimate }
}

/// After a clean sweep nothing bounds it. Scripts read `inf` as a number, and stumble over `nan`.
fn margin(estimate: Estimate) -> f64 {
    if estimate.margin.is_nan() { f64::INFINITY } else { estimate.margin }
}

fn with_margin(estimate: Estimate) -> String {
    format!("{:.2} +/- {:.2}", estimate.value + 0.0, margin(estimate))
}

/// `of_nothing` stands for 0 to 0.
fn ratio(some: u32, others: u32, of_nothing: f64) -> f64 {
    if some + others == 0 { of_nothing } else { f64::from(some) / f64::from(others) }
}

fn percent_level(duel: &Duel) -> f64 {
    100.0 * duel.counts[duel.counts.len() / 2] / duel.samples()
}

fn limit(terms: &Terms) -> String {
    match (terms.time, terms.depth, terms.nodes) {
        (Some(TimeControl::PerMove { ms }), ..) => format!("{}/move", ms as f64 / 1000.0),
        (Some(clock @ TimeControl::Game { .. }), ..) => clock.to_string(),
        (_, Some(depth), _) => format!("{depth} plies"),
        (.., Some(nodes)) => format!("{nodes} nodes"),
        _ => TimeControl::default().to_string(),
    }
}

/// Of a match of two.
pub fn heading(first: &Introduced, second: &Introduced, book: Option<&Path>) -> String {
    let of_both = |describe: &dyn Fn(&Introduced) -> String| match [first, second].map(describe) {
        [one, other] if one == other => one,
        both => both.join(" - "),
    };
    let option = |name: &str, unit: &str| {
        of_both(&|own| own.option(name).map_or("NULL".into(), |value| format!("{value}{unit}")))
    };
    let mut facts = vec![of_both(&|own| limit(&own.entrant.terms)), option("Threads", "t"), option("Hash", "MB")];
    facts.extend(book.and_then(Path::file_name).map(|name| name.to_string_lossy().into_owned()));
    format!("Results of {} vs {} ({}):", first.entrant.name, second.entrant.name, facts.join(", "))
}

pub fn of_two(board: &Scoreboard, format: Tool) -> Vec<String> {
    let Score { meeting: meeting @ Meeting { tally, pairs }, split_pairs } = board.score(0, 1);
    let duel = board.duel(meeting);
    let elo = with_margin(duel.elo());
    let chances = format!("LOS: {:.2} %, DrawRatio: {:.2} %", 100.0 * duel.superiority(), percent_level(&duel));
    if format == Tool::Cutechess {
        return vec![format!("Elo difference: {elo}, {chances}")];
    }
    let games = tally.played();
    let points = tally.points(Points::default());
    let mut lines = vec![
        format!("Elo: {elo}, nElo: {}", with_margin(normalized_elo(&duel))),
        chances,
        format!(
            "Games: {games}, Wins: {}, Losses: {}, Draws: {}, Points: {points:.1} ({:.2} %)",
            tally.wins,
            tally.losses,
            tally.draws,
            100.0 * points / f64::from(games)
        ),
    ];
    if board.counts_pairs {
        lines[1] += &format!(", PairsRatio: {:.2}", ratio(pairs[3] + pairs[4], pairs[0] + pairs[1], 1.0));
        let drawn_twice = pairs[2].saturating_sub(split_pairs);
        lines.push(format!("Ptnml(0-2): {pairs:?}, WL/DD Ratio: {:.2}", ratio(split_pairs, drawn_twice, 0.0)));
    }
    lines
}

pub fn of_all(board: &Scoreboard, names: &[&str], format: Tool) -> Vec<String> {
    let width = names.iter().map(|name| name.chars().count()).fold(25, usize::max);
    let line = |rank: &str, name: &str, cells: [String; 7], pairs: &str| {
        let cells: String = cells.iter().map(|cell| format!(" {cell:>10}")).collect();
        let pairs = if format == Tool::Fastchess { format!(" {pairs:>20}") } else { String::new() };
        format!("{rank:>4} {name:<width$}{cells}{pairs}")
    };
    let titles = ["Elo", "+/-", "nElo", "+/-", "Games", "Score", "Draw"].map(String::from);
    let rows = (1..).zip(board.ranking()).map(|(rank, (seat, meeting)): (u32, _)| {
        let duel = board.duel(meeting);
        let cells = [
            format!("{:.2}", duel.elo().value + 0.0),
            format!("{:.2}", margin(duel.elo())),
            format!("{:.2}", normalized_elo(&duel).value),
            format!("{:.2}", margin(normalized_elo(&duel))),
            meeting.tally.played().to_string(),
            format!("{:.1}%", 100.0 * duel.mean()),
            format!("{:.1}%", percent_level(&duel)),
        ];
        let pairs = if board.counts_pairs { format!("{:?}", meeting.pairs) } else { String::new() };
        line(&rank.to_string(), names[seat], cells, &pairs)
    });
    std::iter::once(line("Rank", "Name", titles, "Ptnml(0-2)")).chain(rows).collect()
}

/// `tool` is whose rules the match follows, and `format` whose lines it prints.
pub fn of_test(sprt: &Sprt, llr: f64, tool: Tool, format: Tool) -> String {
    let [lower, upper] = sprt.bounds();
    let percent = 100.0 * llr / if llr < 0.0 { -lower } else { upper };
    if format == Tool::Fastchess {
        return format!("LLR: {llr:.2} ({percent:.1}%) ({lower:.2}, {upper:.2}) [{:.2}, {:.2}]", sprt.elo0, sprt.elo1);
    }
    let percent = if tool == Tool::Fastchess { percent.abs() } else { percent };
    let accepted = sprt.decision(llr).map(|found| format!(" - {found} was accepted")).unwrap_or_default();
    format!("SPRT: llr {llr:.2} ({percent:.1}%), lbound {lower:.2}, ubound {upper:.2}{accepted}")
}
