//! Why a player of a league loses.

use anyhow::Context;
use serde_json::{Map, Value, json};
use strum::VariantArray;

use crate::analysis::review::openings::{Beginning, OpeningResults};
use crate::analysis::review::sums::{Recurring, WorstTurn};
use crate::analysis::review::{Phase, Unit};
use crate::cli::reviews::number_json;
use crate::cli::{Globals, arguments, output};
use crate::competition::Tally;
use crate::desk::reviews::player::{Advance, PlayerReport, Scope, Subject};
use crate::games::{Game, Side};
use crate::league::named;
use crate::players::Waiter;
use crate::store::reviews::Losses;

/// The JSON has them all.
const OPENINGS_PRINTED: usize = 10;

pub fn print(
    league: &str,
    player: &str,
    games: u32,
    judging: &super::Judging,
    notation: Option<&str>,
    globals: &Globals,
) -> anyhow::Result<()> {
    let store = globals.store()?;
    let table = store.outline(store.find_league(league)?.id)?;
    let names = &table.names;
    let title = &table.league.settings.name;
    let game = table.league.settings.game;
    let notation = arguments::notation(game, notation)?;
    let seat = named(names.iter().enumerate(), player, |(_, name)| name).first().map(|(seat, _)| *seat);
    let seat =
        seat.with_context(|| format!("{title} has no player called \"{player}\"; it has {}", names.join(", ")))?;
    let subject = Subject { league: table.league.id, seat };
    let scope = Scope { games, reviewer: judging.reviewer(&store, game)?, is_fresh: judging.fresh };
    let waiter = Waiter::default();
    let mut own = super::own_profile(game);
    let spinner = output::spinner("Reading its games");
    let mut report = subject.read(&store, scope, u32::MAX, &waiter, &mut |record, side| {
        own.iter_mut().for_each(|own| own.add(record, side));
    })?;
    drop(spinner);
    let bar = output::progress_bar(report.waiting.len() as u64, "games reviewed");
    subject.review_waiting(&store, &mut report, scope.reviewer, &waiter, &mut |advance| match advance {
        Advance::Turn { done, of } => bar.set_message(format!("turn {done} of {of}")),
        Advance::Game(_) => bar.inc(1),
    })?;
    drop(bar);
    if globals.json {
        let mut document = to_json(&names[seat], &report, names, game, notation);
        own.iter().for_each(|own| own.amend_json(&mut document));
        return output::print_json(&document);
    }
    let mut parts = findings(&names[seat], &report, Unit::of(game), notation);
    parts.extend(results(&report, names, game, notation));
    parts.extend(own.map(|own| own.text()));
    output::print(&parts.join("\n\n"))
}

fn opponents<'a>(report: &'a PlayerReport, names: &'a [String]) -> impl Iterator<Item = (&'a String, Tally)> {
    names.iter().zip(report.by_opponent.iter().copied()).filter(|(_, tally)| tally.played() > 0)
}

fn tally_json(tally: Tally) -> Value {
    json!({ "wins": tally.wins, "draws": tally.draws, "losses": tally.losses })
}

fn opening_json(opening: &OpeningResults, notation: Option<&str>) -> Value {
    let mut entry = tally_json(opening.tally);
    entry["opening"] = json!(opening.beginning.title_in(notation));
    entry["game"] = json!(opening.example);
    if let Beginning::Position { text, .. } = &opening.beginning {
        entry["position"] = json!(text);
    }
    entry
}

fn worst_json(
    WorstTurn { at, opponent, mistake, before }: &WorstTurn,
    game: &dyn Game,
    notation: Option<&str>,
) -> Value {
    let first = |actions: &[String]| actions.first().map(|action| game.action_to_json(action));
    json!({
        "game": at.game, "turn": at.turn + 1, "opponent": opponent, "grade": at.grade, "loss": number_json(at.loss),
        "cause": mistake.cause.kind(), "sentence": mistake.sentence(&**before, notation),
        "played": first(&mistake.played.actions), "better": first(&mistake.better.actions),
    })
}

fn to_json(name: &str, report: &PlayerReport, names: &[String], game: &dyn Game, notation: Option<&str>) -> Value {
    let sums = &report.sums;
    let by_side = Map::from_iter(Side::BOTH.map(|side| (side.letter().into(), tally_json(report.by_side[side]))));
    let by_opponent = Map::from_iter(opponents(report, names).map(|(name, tally)| (name.clone(), tally_json(tally))));
    let phase = |&phase: &Phase| {
        let sum = sums.phase(phase);
        json!({ "phase": phase, "turns": sum.turns, "loss": number_json(sum.loss) })
    };
    let recurring = |Recurring { kind, loss, occurrences }: &Recurring| json!({ "cause": kind, "count": occurrences.len(), "loss": number_json(*loss) });
    let losses = |Losses { reason, count, example }: &Losses| json!({ "reason": reason, "forfeit": reason.is_forfeit(), "count": count, "game": example.0 });
    json!({
        "player": name, "games": report.games_read, "reviewed": sums.games,
        "weakness": report.weakness().sentence(name), "unit": Unit::of(game),
        "byPhase": Vec::from_iter(Phase::VARIANTS.iter().map(phase)),
        "mistakes": Vec::from_iter(sums.recurring.iter().map(recurring)),
        "lostBy": Vec::from_iter(report.losses.iter().map(losses)),
        "byOpening": Vec::from_iter(report.openings.worst_first().into_iter().map(|opening| opening_json(opening, notation))),
        "worstTurns": Vec::from_iter(sums.worst.iter().map(|turn| worst_json(turn, game, notation))),
        "meanMs": report.timing.mean_ms(), "longestMs": report.timing.longest_ms,
        "bySide": by_side, "byOpponent": by_opponent,
    })
}

/// `None` without rows.
fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> Option<String> {
    let rows: Vec<_> = rows.into_iter().collect();
    (!rows.is_empty()).then(|| output::columns(headings, rows))
}

fn findings(name: &str, report: &PlayerReport, unit: Unit, notation: Option<&str>) -> Vec<String> {
    let sums = &report.sums;
    let weakness = report.weakness();
    let mut lead = format!("{} {}", weakness.sentence(name), weakness.evidence());
    if sums.games < report.played() {
        let counts = format!("{} of {}", sums.games, report.played());
        lead += &format!("\nGames reviewed: {counts}, losses first. Raise --games for more.");
    }
    let phases = Phase::VARIANTS.iter().map(|&phase| (phase, sums.phase(phase))).filter(|(_, sum)| sum.turns > 0);
    let phases =
        phases.map(|(phase, sum)| [phase.title().into(), sum.turns.to_string(), unit.mean(sum.loss_per_turn())]);
    let recurring = sums.recurring.iter().map(|kind| [kind.kind.title().into(), kind.occurrences.len().to_string()]);
    let worst = sums.worst.iter().map(|WorstTurn { at, mistake, before, .. }| {
        let grade = at.grade.title().to_lowercase();
        [
            at.game.to_string(),
            (at.turn + 1).to_string(),
            unit.amount(at.loss),
            grade,
            mistake.sentence(&**before, notation),
        ]
    });
    let tables = [
        table(["Phase", ">Turns", unit.heading()], phases),
        table(["Mistake", ">Times"], recurring),
        table(["Game", ">Turn", ">Loss", "Worst turns", ""], worst),
    ];
    std::iter::once(lead).chain(tables.into_iter().flatten()).collect()
}

fn results(report: &PlayerReport, names: &[String], game: &dyn Game, notation: Option<&str>) -> Vec<String> {
    let row = |(label, tally): (String, Tally)| {
        [label, tally.wins.to_string(), tally.draws.to_string(), tally.losses.to_string()]
    };
    let losses = report.losses.iter().map(|Losses { reason, count, example }| {
        let note = if reason.is_forfeit() { "forfeit" } else { "" };
        [reason.title().into(), count.to_string(), example.0.to_string(), note.into()]
    });
    let openings = report.openings.worst_first().into_iter().take(OPENINGS_PRINTED);
    let sides = Side::BOTH.map(|side| (format!("as {}", game.side_name(side)), report.by_side[side]));
    let opponents = opponents(report, names).map(|(name, tally)| (format!("v {name}"), tally));
    let timing = &report.timing;
    let parts = [
        table(["Lost by", ">Games", "Such as", ""], losses),
        table(
            ["Opening", ">Won", ">Drawn", ">Lost"],
            openings.map(|line| row((line.beginning.title_in(notation), line.tally))),
        ),
        table(["", ">Won", ">Drawn", ">Lost"], sides.into_iter().chain(opponents).map(row)),
        // Most imported games have no times.
        (timing.longest_ms > 0.0)
            .then(|| format!("Thinking  {:.1} ms a turn, {:.1} ms at most", timing.mean_ms(), timing.longest_ms)),
    ];
    parts.into_iter().flatten().collect()
}
