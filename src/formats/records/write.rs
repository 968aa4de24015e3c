//! One game as PGN or PDN.

use std::collections::HashSet;

use super::page::Page;
use super::written::in_english;
use super::{Figure, annotation};
use crate::analysis::opening_names;
use crate::analysis::variations::Tree;
use crate::games::{Position, PositionError, Reason, Setup, Side};
use crate::players::TimeControl;
use crate::referee::{Record, printable};

/// What a record does not say of itself, and how to write it.
#[derive(Clone, Default)]
pub struct Heading<'a> {
    pub event: &'a str,
    pub site: Option<&'a str>,
    pub round: String,
    /// Seconds since 1970.
    pub ended: i64,
    /// One of the game's. Without it, the first.
    pub notation: Option<&'a str>,
    /// Moves as their squares, in any game.
    pub in_coordinates: bool,
    /// Without comments.
    pub is_minimal: bool,
    pub figures: &'a [Figure],
    /// In place of the sentence that explains the result.
    pub last_comment: Option<String>,
}

impl Heading<'_> {
    /// Where the program runs, in a pattern of `strftime`.
    pub fn date(&self, pattern: &str) -> String {
        let ended = jiff::Timestamp::from_second(self.ended).unwrap_or_default();
        ended.to_zoned_datetime(jiff::tz::TimeZone::system()).strftime(pattern).to_string()
    }
}

/// The values of the PGN standard, and Cute Chess's for a crash.
fn termination(reason: Reason) -> &'static str {
    match reason {
        Reason::Timeout => "time forfeit",
        Reason::Crash => "abandoned",
        Reason::IllegalMove | Reason::FalseClaim | Reason::Restriction => "rules infraction",
        Reason::Adjudication | Reason::Arbiter | Reason::TurnLimit => "adjudication",
        _ => "normal",
    }
}

pub fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::Unlimited => "-".into(),
        TimeControl::PerMove { ms } => format!("{}/move", ms as f64 / 1000.0),
        clock => clock.to_string(),
    }
}

/// The opening's code and names, as far as an imported game does not have its own.
pub fn opening_tags(Record { sheet, tags, .. }: &Record, notation: Option<&str>) -> Vec<(&'static str, &'static str)> {
    let own =
        |wanted: &str| tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|(_, value)| value.as_str());
    let Some((tag, opening)) = sheet.game.opening_tag().and_then(|tag| Some((tag, opening_names::name_of(sheet)?)))
    else {
        return Vec::new();
    };
    let mut added = Vec::from_iter(own(tag).is_none().then_some((tag, opening.code)));
    // Our name would contradict another code.
    if own("Opening").or(own("Variation")).is_none() && own(tag).is_none_or(|code| code == opening.code) {
        let name = opening_names::in_notation(sheet.game, opening, notation).name;
        match name.split_once(": ") {
            Some((family, variation)) => added.extend([("Opening", family), ("Variation", variation)]),
            None => added.push(("Opening", name)),
        }
    }
    added
}

/// For a match's own file. It names no opening, since the table of names takes longer to build than a quick game.
pub fn write(record: &Record, heading: &Heading<'_>) -> Result<String, PositionError> {
    in_english(|| write_with(record, heading, None, &[]))
}

/// `variations` take the place of the comments that an imported game has in its record.
pub fn write_annotated(
    record: &Record,
    heading: &Heading<'_>,
    variations: Option<&Tree>,
) -> Result<String, PositionError> {
    in_english(|| write_with(record, heading, variations, &opening_tags(record, heading.notation)))
}

/// Ends in an empty line.
fn write_with(
    Record { sheet, verdict, tags: kept, .. }: &Record,
    heading: &Heading<'_>,
    variations: Option<&Tree>,
    opening: &[(&str, &str)],
) -> Result<String, PositionError> {
    let game = sheet.game;
    let mut position = sheet.start()?;
    let style = game.record_style().ok_or_else(|| PositionError(say!("files-record-no-pgn", game = game.title())))?;
    let notation = heading.notation.or(style.notations.first().copied());
    let is_played = sheet.time.is_some();
    let (date, round) =
        if is_played { (heading.date("%Y.%m.%d"), &*heading.round) } else { ("????.??.??".into(), "?") };
    let mut tags: Vec<(&str, String)> = style.tags.iter().map(|&(name, value)| (name, value.into())).collect();
    for (name, own) in
        [("Event", heading.event), ("Site", heading.site.unwrap_or("?")), ("Date", &date), ("Round", round)]
    {
        tags.push((name, kept.iter().find(|(known, _)| known == name).map_or(own, |(_, value)| value).into()));
    }
    tags.extend(Side::BOTH.map(|side| (game.side_tag(side), sheet.names[side].clone())));
    tags.push(("Result", verdict.result.token().into()));
    let is_free = position.as_board().is_some_and(|board| board.variant().free_castling);
    if is_free || position.text() != game.start(&Setup::default())?.text() {
        let other_rules = style.variants.iter().find(|(_, rules)| *rules != game.rule_sets()[0]).filter(|_| is_free);
        tags.extend(other_rules.map(|&(variant, _)| ("Variant", variant.into())));
        tags.extend([("SetUp", "1".into()), ("FEN", position.text())]);
    }
    tags.extend(opening.iter().map(|&(name, value)| (name, value.into())));
    tags.extend(notation.map(|notation| ("Format", notation.into())));
    tags.push(("PlyCount", sheet.turns.len().to_string()));
    let controls = sheet
        .time
        .map(|time| Side::BOTH.map(|side| (format!("{}TimeControl", game.side_tag(side)), time_control(time[side]))));
    match &controls {
        Some([(_, first), (_, second)]) if first == second => tags.push(("TimeControl", first.clone())),
        other => tags.extend(other.iter().flatten().map(|(name, value)| (name.as_str(), value.clone()))),
    }
    if verdict.reason != Reason::Recorded {
        tags.extend([("Termination", termination(verdict.reason).into()), ("Reason", verdict.reason.to_string())]);
    }
    let mut known: HashSet<&str> = tags.iter().map(|&(name, _)| name).collect();
    let is_name = |name: &str| name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    let others = kept.iter().map(|(name, value)| (name.as_str(), value.clone()));
    tags.extend(others.filter(|&(name, _)| is_name(name) && known.insert(name)));
    let escaped = |value: &str| printable(value).replace('\\', "\\\\").replace('"', "\\\"");
    let mut page = Page::default();
    page.text =
        tags.iter().map(|(name, value)| format!("[{name} \"{}\"]\n", escaped(value))).collect::<String>() + "\n";
    let label = |before: &dyn Position, action: &str| {
        if heading.in_coordinates { action.to_owned() } else { before.label(action, notation) }
    };
    if let Some(tree) = variations {
        let labels = tree.labels(sheet, |id, before| label(before, &tree[id].played.action))?;
        page.tree(game, tree, &labels, |turn| annotation::write(&sheet.turns[turn], heading.figures));
    }
    let mut number = position.text().split(' ').nth(5).and_then(|number| number.parse::<u64>().ok()).unwrap_or(1);
    for (index, turn) in sheet.turns.iter().enumerate().filter(|_| variations.is_none()) {
        let action = label(&*position, &turn.action);
        page.word(&match turn.side {
            Side::First => format!("{number}. {action}"),
            Side::Second if index == 0 => format!("{number}... {action}"),
            Side::Second => action,
        });
        number += u64::from(turn.side == Side::Second);
        // A bot's log can be long, and is no comment on the game.
        let remarks = turn.log.iter().filter(|_| !is_played).cloned();
        annotation::write(turn, heading.figures)
            .into_iter()
            .chain(remarks)
            .filter(|_| !heading.is_minimal)
            .for_each(|comment| page.comment(&comment));
        position.replay(&turn.action, None).map_err(|error| PositionError(error.to_string()))?;
    }
    if (is_played || verdict.reason != Reason::Recorded) && !heading.is_minimal {
        page.comment(&heading.last_comment.clone().unwrap_or_else(|| verdict.detail.to_string()));
    }
    page.word(verdict.result.token());
    Ok(page.text + "\n\n")
}
