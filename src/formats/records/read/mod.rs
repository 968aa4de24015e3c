//! From a raw game to a record: which game it is, and whether its moves are legal.

mod chess;
mod heading;
mod main_line;
mod notes;
#[cfg(test)]
mod tests;
mod verdict;
pub mod word;
mod xiangqi;

pub use verdict::recorded_verdict;

use super::{Annotations, RawGame, Skipped};
use crate::games::{self, Game, Position, RecordStyle, Side};
use crate::referee::Record;
use main_line::{Failure, MainLine};
use word::Spelling;

/// These are kept in the record's own fields, and written anew.
const ABSORBED_TAGS: [&str; 11] =
    ["White", "Black", "Red", "Result", "FEN", "SetUp", "Variant", "Game", "GameType", "Format", "PlyCount"];
/// Fewer single moves may fit another game's rarer spelling by chance.
const TELLING_PLIES: usize = 4;

/// Is shown a position, with the number of single moves that led to it.
type Watcher<'a> = dyn FnMut(usize, &dyn Position) + 'a;

/// These are tried only on a game that cannot be read as it stands.
fn other_spellings() -> impl Iterator<Item = (&'static dyn Game, &'static dyn Spelling)> {
    let of = |game: &'static dyn Game, spelling: &'static dyn Spelling| (game, spelling);
    let languages = chess::LANGUAGES.iter().map(move |language| of(&games::chess::Chess, language));
    languages.chain([of(&games::xiangqi::Xiangqi, &xiangqi::RanksFromOne)])
}

/// `None` for stray text. `format` is the ending of the file, which decides where nothing else does.
pub fn interpret(raw: &RawGame, format: &str) -> Option<Result<Record, Skipped>> {
    Some(recognise(raw, format, &mut |_, _| {})?.map(|line| record_of(raw, line).0))
}

impl RawGame {
    /// The game with its variations. `watch` sees the start and the position after each move, and begins
    /// again at 0 whenever the text is tried as another game.
    pub fn interpret_watching(
        &self,
        format: &str,
        watch: &mut Watcher<'_>,
    ) -> Option<Result<(Record, Annotations), Skipped>> {
        Some(recognise(self, format, watch)?.map(|line| {
            let mut annotations = notes::annotations_of(self, &line);
            let (record, doubts) = record_of(self, line);
            annotations.cut_short.extend(doubts);
            (record, annotations)
        }))
    }
}

fn recognise<'a>(raw: &'a RawGame, format: &str, watch: &mut Watcher<'_>) -> Option<Result<MainLine<'a>, Skipped>> {
    if let Some(fault) = &raw.fault {
        return (raw.is_numbered || !raw.tags.is_empty() || raw.size > super::scan::GAME_LIMIT)
            .then(|| Err(fault.clone()));
    }
    if let Some(why) = heading::unplayed_game_type(raw) {
        return Some(Err(Skipped { line: raw.line, why }));
    }
    let mut furthest: Option<(&dyn Game, Failure)> = None;
    for game in candidates(raw, format) {
        match main_line::read(raw, game, None, watch) {
            Ok(line) if raw.tags.is_empty() && !raw.is_numbered && line.sheet.turns.len() < 2 => return None,
            Ok(line) => return Some(Ok(line)),
            Err(failure) if furthest.as_ref().is_some_and(|(_, best)| failure.plies <= best.plies) => {}
            Err(failure) => furthest = Some((game, failure)),
        }
    }
    let (likeliest, mut furthest) = furthest?;
    let words = || (0..raw.words.len()).filter_map(|index| raw.word(index)).map(|(word, _)| word);
    let may_be_a_game = raw.is_numbered || !raw.tags.is_empty();
    for (game, spelling) in other_spellings().filter(|(_, own)| may_be_a_game && words().any(|word| own.shows_in(word)))
    {
        let is_telling = |plies: Option<usize>| game == likeliest || plies >= Some(TELLING_PLIES);
        match main_line::read(raw, game, Some(spelling), watch) {
            Ok(line) if is_telling(Some(line.sheet.turns.len())) => return Some(Ok(line)),
            Err(failure) if is_telling(failure.plies) && failure.plies > furthest.plies => furthest = failure,
            _ => {}
        }
    }
    let like_moves = words().filter(|word| word::resembles_move(word)).count();
    let mostly_moves = like_moves > 1 && like_moves * 2 > raw.words.len();
    let is_a_game = !raw.tags.is_empty()
        || furthest.plies > Some(1)
        || (raw.is_numbered && (furthest.plies > Some(0) || raw.result.is_some() || mostly_moves));
    is_a_game.then_some(Err(furthest.skipped()))
}

/// The likeliest first.
fn candidates(raw: &RawGame, format: &str) -> impl Iterator<Item = &'static dyn Game> + use<> {
    let rate = |&game: &&'static dyn Game| Some((likeness(raw, game, game.record_style()?, format), game));
    let mut rated: Vec<_> = games::ALL.iter().filter_map(rate).collect();
    rated.sort_by_key(|&(likeness, _)| std::cmp::Reverse(likeness));
    rated.into_iter().map(|(_, game)| game)
}

fn likeness(raw: &RawGame, game: &dyn Game, style: &RecordStyle, format: &str) -> (bool, usize, bool, bool) {
    let is_named = style.tags.iter().any(|(name, value)| raw.tag(name).is_some_and(|own| own.starts_with(value)));
    let sides = Side::BOTH.iter().filter(|&&side| raw.tag(game.side_tag(side)).is_some()).count();
    (is_named, sides, style.format.eq_ignore_ascii_case(format), style.tags.is_empty())
}

/// With all that its reader should be told of it.
fn record_of(raw: &RawGame, line: MainLine<'_>) -> (Record, Vec<Skipped>) {
    let MainLine { sheet, mut doubts, is_double_forfeit, .. } = line;
    let (result, doubt) = verdict::result_of(raw, is_double_forfeit);
    doubts.extend(doubt.map(|why| Skipped { line: raw.line, why }));
    let is_kept = |(name, _): &&(String, String)| !ABSORBED_TAGS.iter().any(|own| own.eq_ignore_ascii_case(name));
    let tags = raw.tags.iter().filter(is_kept).cloned().collect();
    let verdict = recorded_verdict(&sheet, result);
    (Record { tags, ..Record::new(sheet, verdict) }, doubts)
}
