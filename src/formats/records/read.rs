//! From a raw game to a record: which game it is, and whether its moves are legal.

use std::borrow::Cow;

use super::scan::{Note, read_result};
use super::variations::{self, Annotations, Aside};
use super::{RawGame, Skipped, annotation, comments};
use crate::formats::suggest::bare;
use crate::games::{self, Game, GameResult, PerSide, Position, Reason, RecordStyle, Setup, Side};
use crate::league::MAX_NAME_LENGTH;
use crate::referee::{Explanation, Record, Scoresheet, Turn, Verdict, printable};

/// These are kept in the record's own fields, and written anew.
const ABSORBED_TAGS: [&str; 11] =
    ["White", "Black", "Red", "Result", "FEN", "SetUp", "Variant", "Game", "GameType", "Format", "PlyCount"];
const LONGEST_GAME: usize = 100_000;

/// How far a game's rules could follow the text.
struct Failure {
    plies: Option<usize>,
    skipped: Skipped,
}

/// What came of each word of the main line: how many turns there were after it, and what was left of it as a remark.
type Course<'a> = Vec<(usize, Option<&'a str>)>;

/// `None` for stray text. `format` is the ending of the file, which decides where nothing else does.
pub fn interpret(raw: &RawGame, format: &str) -> Option<Result<Record, Skipped>> {
    Some(recognise(raw, format)?.map(|(record, _)| record))
}

/// The same, with its variations.
pub fn interpret_annotated(raw: &RawGame, format: &str) -> Option<Result<(Record, Annotations), Skipped>> {
    Some(recognise(raw, format)?.map(|(record, course)| {
        let annotations =
            if needs_tree(raw) { annotations_of(raw, &record.sheet, &course) } else { Annotations::default() };
        (record, annotations)
    }))
}

/// Plain comments on moves are found again in the record, so a file that has only those costs no more to import.
fn needs_tree(raw: &RawGame) -> bool {
    let says_more = |Note { place, text, .. }: &Note| *place == 0 || text.starts_with('(') || text.contains('\n');
    !raw.marks.is_empty() || raw.notes.iter().any(says_more)
}

fn annotations_of(raw: &RawGame, sheet: &Scoresheet, course: &Course<'_>) -> Annotations {
    let remarks = (1..).zip(course).filter_map(|(place, (_, remark))| Some((place, Aside::Comment((*remark)?))));
    let marks = raw.marks.iter().map(|&(place, mark)| (place, Aside::Mark(mark)));
    // Wrapping may have parted a score from its time.
    let unwrapped: Vec<String> =
        raw.notes.iter().map(|note| note.text.replace("\r\n", "\n\n").replace(comments::WRAP, " ")).collect();
    let notes = raw.notes.iter().zip(&unwrapped).map(|(note, text)| match note.is_variation {
        true => (note.place, Aside::Variation(&note.text, note.line)),
        false => (note.place, Aside::Comment(comments::without_annotation(text))),
    });
    let mut asides: Vec<(usize, Aside<'_>)> = remarks.chain(marks).chain(notes).collect();
    asides.sort_by_key(|(place, _)| *place);
    let turns_at = |place: usize| course[..place.min(course.len())].last().map_or(0, |(turns, _)| *turns);
    variations::tree_of(sheet, asides.into_iter().map(|(place, aside)| (turns_at(place), aside)))
}

fn recognise<'a>(raw: &'a RawGame, format: &str) -> Option<Result<(Record, Course<'a>), Skipped>> {
    if let Some(fault) = &raw.fault {
        return (raw.is_numbered || !raw.tags.is_empty() || raw.size > super::scan::GAME_LIMIT)
            .then(|| Err(fault.clone()));
    }
    let mut candidates: Vec<_> = games::ALL.iter().filter_map(|&game| Some((game, game.record_style()?))).collect();
    candidates.sort_by_cached_key(|&(game, style)| std::cmp::Reverse(likeness(raw, game, style, format)));
    let mut furthest: Option<Failure> = None;
    for (game, style) in candidates {
        match play_through(raw, game, style) {
            Ok((sheet, _)) if raw.tags.is_empty() && sheet.turns.len() < if raw.is_numbered { 1 } else { 2 } => {
                return None;
            }
            Ok((sheet, course)) => return Some(Ok((record_of(raw, sheet), course))),
            Err(failure) if furthest.as_ref().is_none_or(|best| failure.plies > best.plies) => furthest = Some(failure),
            Err(_) => {}
        }
    }
    let is_a_game = |failure: &Failure| {
        !raw.tags.is_empty()
            || failure.plies > Some(1)
            || (raw.is_numbered && (failure.plies > Some(0) || raw.result.is_some()))
    };
    furthest.filter(is_a_game).map(|failure| Err(failure.skipped))
}

fn likeness(raw: &RawGame, game: &dyn Game, style: &RecordStyle, format: &str) -> (bool, usize, bool, bool) {
    let is_named = style.tags.iter().any(|(name, value)| raw.tag(name).is_some_and(|own| own.starts_with(value)));
    let sides = Side::BOTH.iter().filter(|&&side| raw.tag(game.side_name(side)).is_some()).count();
    (is_named, sides, style.format.eq_ignore_ascii_case(format), style.tags.is_empty())
}

fn play_through<'a>(
    raw: &'a RawGame,
    game: &'static dyn Game,
    style: &RecordStyle,
) -> Result<(Scoresheet, Course<'a>), Failure> {
    let at_start = |why: String| Failure { plies: None, skipped: Skipped { line: raw.line, why } };

    let rules = raw.tag("Variant").filter(|name| !name.is_empty()).map(|name| {
        let known = style.variants.iter().find(|(variant, _)| bare(variant) == bare(name));
        known
            .map(|(_, rules)| (*rules).to_owned())
            .ok_or_else(|| at_start(format!("Ringside does not play the variant \"{}\"", printable(name))))
    });
    let position = raw.tag("FEN").filter(|fen| !fen.is_empty()).map(str::to_owned);
    // Rules that draw their start from a seed would make one up.
    let position =
        position.or_else(|| rules.as_ref().and(game.start(&Setup::default()).ok()).map(|start| start.text()));
    let mut setup = Setup { position, rules: rules.transpose()?, ..Setup::default() };
    let mut position = game.start(&setup).map_err(|error| at_start(error.0))?;
    setup.position = Some(position.text());
    let mut turns = Vec::<Turn>::with_capacity(raw.words.len());
    let mut notes = raw.notes.iter().peekable();
    let mut waiting = Vec::new();
    let mut course = Course::with_capacity(raw.words.len());
    let mut first_stray = None;
    for (index, (range, line)) in raw.words.iter().enumerate() {
        let word = &raw.text[range.clone()];
        let plies = turns.len();
        let failure = |why: String| Failure {
            plies: Some(plies),
            skipped: Skipped { line: *line, why: format!("move {}: {why}", plies / 2 + 1) },
        };
        let remark = match play_word(&mut *position, word, &mut turns) {
            _ if turns.len() > LONGEST_GAME => {
                return Err(failure(format!("a game has {LONGEST_GAME} single moves at most")));
            }
            Ok(rest) => rest,
            Err(why) if resembles_move(word) => {
                return Err(first_stray
                    .filter(|stray: &Failure| stray.plies == Some(plies) && plies > 0)
                    .unwrap_or(failure(why)));
            }
            Err(why) => {
                first_stray = first_stray.filter(|stray: &Failure| stray.plies == Some(plies)).or(Some(failure(why)));
                Some(word)
            }
        };
        course.push((turns.len(), remark));
        waiting.extend(remark);
        waiting.extend(
            std::iter::from_fn(|| notes.next_if(|note| note.place <= index + 1)).map(|note| note.text.as_str()),
        );
        if let Some(turn) = turns.last_mut() {
            for note in waiting.drain(..) {
                let note = on_one_line(note);
                let rest = annotation::read(&note, turn);
                turn.log.extend((!rest.is_empty()).then(|| rest.to_owned()));
            }
        }
    }
    let name_of = |side: Side| {
        // Western programs call xiangqi's first side White.
        let other_name = || raw.tag("White").filter(|_| game.side_name(!side) != "White");
        let name =
            printable(raw.tag(game.side_name(side)).or_else(other_name).filter(|name| !name.is_empty()).unwrap_or("?"));
        name.chars().take(MAX_NAME_LENGTH).collect()
    };
    Ok((Scoresheet { game, setup, names: PerSide::from_fn(name_of), turns, time: None }, course))
}

fn on_one_line(note: &str) -> Cow<'_, str> {
    let ends = ['\n', comments::WRAP];
    if memchr::memchr2(b'\n', comments::WRAP as u8, note.as_bytes()).is_some() {
        note.replace(ends, " ").into()
    } else {
        note.into()
    }
}

/// Plays a word, which may be several moves in Chinese, or one that has run into a remark. Returns that remark.
pub fn play_word<'a>(
    position: &mut dyn Position,
    word: &'a str,
    turns: &mut Vec<Turn>,
) -> Result<Option<&'a str>, String> {
    let mut play = |action: &str| {
        let side = position.side_to_move();
        position.play(action).map(|played| turns.push(Turn::new(side, played))).map_err(|error| error.to_string())
    };
    let Err(why) = play(word) else { return Ok(None) };
    let letters: Vec<char> = word.chars().collect();
    if !word.is_ascii() && letters.len() > 4 && letters.len().is_multiple_of(4) {
        return letters.chunks(4).try_for_each(|action| play(&String::from_iter(action))).map(|()| None);
    }
    let (action, remark) = word.split_at(word.rfind(|letter: char| letter.is_ascii_digit()).map_or(0, |last| last + 1));
    if remark.len() > 3 && play(action).is_ok() { Ok(Some(remark)) } else { Err(why) }
}

/// A word that does not is stray text, and is kept as a comment.
pub fn resembles_move(word: &str) -> bool {
    let is_short = word.chars().count() <= 8 || word.starts_with(|letter: char| letter.is_ascii_digit());
    let has_square = word.contains(|letter: char| letter.is_ascii_digit() || "进進退平".contains(letter));
    (is_short && has_square) || word.starts_with("O-O") || word == "--"
}

fn record_of(raw: &RawGame, sheet: Scoresheet) -> Record {
    let result = raw.result.filter(|&result| result != GameResult::Unknown).or(raw.tag("Result").and_then(read_result));
    let result = result.unwrap_or(GameResult::Unknown);
    let is_kept = |(name, _): &&(String, String)| !ABSORBED_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
    let tags = raw.tags.iter().filter(is_kept).cloned().collect();
    let verdict = recorded_verdict(&sheet, result);
    Record { tags, ..Record::new(sheet, verdict) }
}

pub fn recorded_verdict(sheet: &Scoresheet, result: GameResult) -> Verdict {
    let detail = Explanation::Recorded { result, winner: result.winner().map(|winner| sheet.names[winner].clone()) };
    Verdict { result, reason: Reason::Recorded, detail, forfeit: None }
}
