//! The ratings in Cute Chess's shapes, with the columns that `-resultformat` asks for.

use super::outcomes::Outcomes;
use crate::cli::matches::flags::Value;
use crate::cli::matches::scoreboard::Scoreboard;
use crate::competition::{Duel, Meeting, Points, Tally};
use crate::league::Entrant;

/// Each may also have `w` or `b` in front, for the games of one side.
const SCORE_FIELDS: &str = "W,L,D,Points,Score,DScore,Elo,Error,LOS";
const OTHER_FIELDS: &str = "Rank,Name,TC,Games,Time,Illegal,Discon,Stall,WrClaim,RegulL,RegulW,OtherW,DStale,DMater,\
    DRepet,DMoves,DCount,DAdj,DAgree,OtherD";

/// Names for several fields.
const FORMATS: [(&str, &str); 16] = [
    ("default", "concise,Score,DScore"),
    ("minimal", "Rank,Name"),
    ("small", "minimal,Games,Points"),
    ("short", "minimal,Elo,Games"),
    ("concise", "minimal,Elo,Error,Games"),
    ("with-points", "concise,Points,Score,DScore"),
    ("wide", "concise,W,L,D,Points,Score,DScore"),
    ("wide2", "wide,wScore,bScore"),
    ("wide3", "minimal,TC,Elo,Error,Games,WLDStats,DrawStats,Terminations"),
    ("per-color", "concise,W,L,D,Points,wW,wL,wD,wPoints,bW,bL,bD,bPoints"),
    ("ordo", "minimal,Elo,Points,Games,Score"),
    ("term", "concise,Score,Terminations"),
    ("draws", "concise,W,L,D,Points,Score,DrawStats"),
    ("WLDStats", "W,L,D,Points,Score,wW,wL,wD,wPoints,wScore,bW,bL,bD,bPoints,bScore"),
    ("DrawStats", "DScore,DStale,DMater,DRepet,DMoves,DAdj,DAgree,OtherD"),
    ("Terminations", "Time,Illegal,Discon,Stall,WrClaim"),
];

pub fn help() -> String {
    let formats: String = FORMATS.iter().map(|(name, _)| format!("\n  {name}: {}", fields(name).join(","))).collect();
    format!(
        "-resultformat takes fields with commas between them:\n  {OTHER_FIELDS}\n  {SCORE_FIELDS}, each also with w or b \
         in front\nThese names stand for several:{formats}"
    )
}

fn fields(list: &str) -> Vec<&str> {
    let named = |word| FORMATS.iter().find(|(name, _)| *name == word).map_or(vec![word], |(_, list)| fields(list));
    list.split(',').map(str::trim).filter(|word| !word.is_empty()).flat_map(named).collect()
}

pub fn check_format(value: Value<'_>) -> Result<String, String> {
    let is_in = |list: &str, field: &str| list.split(',').any(|known| known == field);
    let is_known = |field: &&str| {
        is_in(OTHER_FIELDS, field) || is_in(SCORE_FIELDS, field.strip_prefix(['w', 'b']).unwrap_or(field))
    };
    let is_sound = fields(value.text).iter().all(is_known);
    is_sound.then(|| value.text.into()).ok_or_else(|| value.wrong("what `-resultformat help` lists"))
}

/// As C prints it.
fn number(value: f64, decimals: usize) -> String {
    if value.is_nan() { "nan".into() } else { format!("{:.decimals$}", value + 0.0) }
}

fn score_cell(field: &str, tally: Tally) -> Option<String> {
    let duel = Duel::of_games(Meeting { tally, ..Meeting::default() });
    Some(match field {
        "W" => tally.wins.to_string(),
        "L" => tally.losses.to_string(),
        "D" => tally.draws.to_string(),
        "Games" => tally.played().to_string(),
        "Points" => number(tally.points(Points::default()), 1),
        "Score" => number(100.0 * duel.mean(), 1) + "%",
        "DScore" => number(100.0 * f64::from(tally.draws) / duel.samples(), 1) + "%",
        "Elo" => number(duel.elo().value, 0),
        "Error" => number(duel.elo().margin, 0),
        "LOS" => number(100.0 * duel.superiority(), 1) + "%",
        _ => return None,
    })
}

fn title(field: &str) -> &str {
    match field {
        "W" => "Wins",
        "L" => "Losses",
        "D" => "Draws",
        "Error" => "+/-",
        "DScore" => "Draw",
        other => other,
    }
}

fn line(fields: &[&str], cell: impl Fn(&str) -> String) -> String {
    let padded = fields.iter().map(|&field| match (field, cell(field)) {
        ("Rank", text) => format!("{text:>4}"),
        ("Name", text) => format!("{text:<25}"),
        ("Points", text) => format!("{text:>8}"),
        ("TC", text) => format!("{text:>14}"),
        (_, text) => format!("{text:>7}"),
    });
    padded.collect::<Vec<_>>().join(" ")
}

pub fn of_two(board: &Scoreboard) -> Vec<String> {
    let duel = Duel::of_games(board.all.meeting(0, 1));
    let elo = duel.elo();
    let figures = [elo.value, elo.margin, 100.0 * duel.superiority(), 100.0 * duel.counts[1] / duel.samples()];
    let [value, margin, superiority, drawn] = figures.map(|figure| number(figure, 1));
    vec![format!("Elo difference: {value} +/- {margin}, LOS: {superiority} %, DrawRatio: {drawn} %")]
}

pub fn of_all(board: &Scoreboard, outcomes: &Outcomes, entrants: &[Entrant], format: &str) -> Vec<String> {
    let fields = fields(format);
    let rows = (1..).zip(board.ranking()).map(|(rank, (seat, Meeting { tally, .. })): (u32, _)| {
        let second = board.all.careers[seat].as_second;
        let first = Tally {
            wins: tally.wins - second.wins,
            draws: tally.draws - second.draws,
            losses: tally.losses - second.losses,
        };
        line(&fields, |field| match field {
            "Rank" => rank.to_string(),
            "Name" => entrants[seat].name.clone(),
            "TC" => entrants[seat].terms.time.unwrap_or_default().to_string(),
            _ => score_cell(field, tally)
                .or_else(|| score_cell(field.strip_prefix('w')?, first))
                .or_else(|| score_cell(field.strip_prefix('b')?, second))
                .unwrap_or_else(|| outcomes.count(seat, field).to_string()),
        })
    });
    std::iter::once(line(&fields, |field| title(field).into())).chain(rows).collect()
}
