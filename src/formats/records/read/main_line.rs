//! Plays the words of a raw game by one game's rules.

use super::word::{self, Interruption, Spelling, quoted};
use super::{Watcher, heading, notes};
use crate::formats::records::scan::results::{is_double_forfeit, read_result_tag};
use crate::formats::records::{RawGame, Skipped};
use crate::games::{Game, GameResult, Position, Side};
use crate::referee::Scoresheet;

const LONGEST_GAME: usize = 100_000;
/// Spaces can part a move into so many words, as in `炮 二 平 五`.
const MOST_PARTS: usize = 4;

/// How far a game's rules could follow the text.
pub struct Failure {
    pub plies: Option<usize>,
    line: u64,
    why: String,
    /// Whether the message names the move.
    is_at_move: bool,
}

impl Failure {
    pub fn skipped(self) -> Skipped {
        let Failure { plies, line, why, is_at_move } = self;
        match plies.filter(|_| is_at_move) {
            Some(plies) => Skipped { line, why: say!("files-record-fault-at-move", number = plies / 2 + 1, why) },
            None => Skipped { line, why },
        }
    }
}

/// What came of each word that was read: how many turns there were after it, and what was left of it as a remark.
pub type Course<'a> = Vec<(usize, Option<&'a str>)>;

pub struct MainLine<'a> {
    pub sheet: Scoresheet,
    pub course: Course<'a>,
    pub spelling: Option<&'static dyn Spelling>,
    /// The text from a null move or a new set-up on.
    pub unplayed: Option<String>,
    pub is_double_forfeit: bool,
    /// What was not read, or may have been meant otherwise.
    pub doubts: Vec<Skipped>,
}

struct Replay<'a, 'w, 'c> {
    raw: &'a RawGame,
    position: Box<dyn Position>,
    watch: &'w mut Watcher<'c>,
    line: MainLine<'a>,
    /// The first word that was no move, and the first since the last move.
    first_stray: Option<Failure>,
    latest_stray: Option<Failure>,
}

pub fn read<'a>(
    raw: &'a RawGame,
    game: &'static dyn Game,
    spelling: Option<&'static dyn Spelling>,
    watch: &mut Watcher<'_>,
) -> Result<MainLine<'a>, Failure> {
    let (setup, position) =
        heading::start(raw, game).map_err(|why| Failure { plies: None, line: raw.line, why, is_at_move: false })?;
    watch(0, &*position);
    let turns = Vec::with_capacity(raw.words.len());
    let line = MainLine {
        sheet: Scoresheet { game, setup, names: heading::names(raw, game), turns, time: None },
        course: Course::with_capacity(raw.words.len()),
        spelling,
        unplayed: None,
        is_double_forfeit: false,
        doubts: Vec::new(),
    };
    let mut replay = Replay { raw, position, watch, line, first_stray: None, latest_stray: None };
    while replay.line.unplayed.is_none()
        && raw.wanted_plies.is_none_or(|wanted| replay.plies() < wanted)
        && let Some((word, line)) = raw.word(replay.line.course.len())
    {
        replay.take_word(word, line)?;
    }
    if replay.line.course.len() == raw.words.len() {
        replay.check_nothing_is_missed()?;
    }
    notes::attach(raw, &mut replay.line);
    Ok(replay.line)
}

fn failure(plies: usize, line: u64, why: &str) -> Failure {
    Failure { plies: Some(plies), line, why: why.into(), is_at_move: true }
}

impl<'a> Replay<'a, '_, '_> {
    fn plies(&self) -> usize {
        self.line.sheet.turns.len()
    }

    fn play(&mut self, action: &str) -> Result<(), String> {
        if self.plies() == LONGEST_GAME {
            return Err(say!("files-record-too-long", most = LONGEST_GAME));
        }
        let turn = word::play_move(&mut *self.position, action, self.line.spelling)?;
        self.line.sheet.turns.push(turn);
        (self.watch)(self.line.sheet.turns.len(), &*self.position);
        Ok(())
    }

    fn pass_word(&mut self, remark: Option<&'a str>) {
        self.line.course.push((self.line.sheet.turns.len(), remark));
    }

    fn take_word(&mut self, word: &'a str, line: u64) -> Result<(), Failure> {
        let plies = self.plies();
        let is_last = self.line.course.len() + 1 == self.raw.words.len() && self.raw.result.is_none();
        let tagged_result = || self.raw.tag("Result").unwrap_or_default();
        // Unless the tag says so, `0-0` is first tried as castling.
        let may_be_result = is_last
            && is_double_forfeit(word)
            && read_result_tag(tagged_result()).is_none_or(|result| result == GameResult::Unknown);
        let outcome = if may_be_result && is_double_forfeit(tagged_result()) {
            Err(String::new())
        } else {
            word::play_word(word, |action| self.play(action))
        };
        match outcome {
            Ok(remark) => self.pass_word(remark),
            Err(_) if may_be_result => {
                self.line.is_double_forfeit = true;
                self.pass_word(None);
            }
            Err(_) if let Some(what) = word::interruption(word) => self.interrupt(what, word, line),
            Err(_) if self.plies() == plies && self.play_parts(word, line) => {}
            Err(why) => {
                let earlier = self.latest_stray.take().filter(|stray| stray.plies == Some(self.plies()));
                let own = failure(self.plies(), line, &why);
                if word::resembles_move(word) {
                    // The earlier word may have been this side's move, misspelt.
                    return Err(earlier.filter(|_| plies > 0).unwrap_or(own));
                }
                self.first_stray.get_or_insert_with(|| failure(plies, line, &why));
                self.latest_stray = earlier.or(Some(own));
                self.pass_word(Some(word));
            }
        }
        Ok(())
    }

    fn interrupt(&mut self, what: Interruption, word: &str, line: u64) {
        // Where the second side begins, a dash may fill the place of the first side's move.
        if self.plies() == 0 && self.position.side_to_move() == Side::Second && word == "--" {
            return self.pass_word(None);
        }
        let why = match what {
            Interruption::NullMove => say!("files-record-ends-at-null-move", word = quoted(word)),
            Interruption::SetUp => say!("files-record-ends-at-set-up", word = quoted(word)),
        };
        self.line.doubts.push(failure(self.plies(), line, &why).skipped());
        self.line.unplayed = Some(notes::text_from(self.raw, self.line.course.len()));
    }

    /// Tries a short word together with those after it, as in `e2 - e4` and `♘ f3`.
    fn play_parts(&mut self, word: &str, line: u64) -> bool {
        if word.chars().count() >= MOST_PARTS {
            return false;
        }
        let raw = self.raw;
        let first = self.line.course.len();
        for end in (first + 2..=raw.words.len().min(first + MOST_PARTS)).rev() {
            let parts = &raw.text[raw.words[first].0.start..raw.words[end - 1].0.end];
            let plies = self.plies();
            if self.play(parts).is_ok() {
                // Alone, that letter may also mark the move before it as new.
                if word == "N" && self.line.doubts.is_empty() {
                    self.line.doubts.push(
                        failure(plies, line, &say!("files-record-read-as-one-move", text = quoted(parts))).skipped(),
                    );
                }
                (first..end).for_each(|_| self.pass_word(None));
                return true;
            }
        }
        false
    }

    /// Words that are no moves are harmless, unless they stand where the moves should be.
    fn check_nothing_is_missed(&mut self) -> Result<(), Failure> {
        let raw = self.raw;
        let plies = self.plies();
        let dropped = raw.first_dropped.as_ref().map(|(word, line)| {
            let why = say!("files-record-not-a-move", word = quoted(word));
            Failure { plies: Some(plies), line: *line, why, is_at_move: false }
        });
        let Some(unread) = self.first_stray.take().or(dropped) else { return Ok(()) };
        let second_began = self.line.sheet.turns.first().is_some_and(|turn| turn.side == Side::Second);
        let lacks_moves = raw.later_numbers > (plies + usize::from(second_began)) / 2;
        // One word in place of the moves is likely to say why the game was not played.
        let is_one_remark = raw.words.len() == 1 && !raw.tags.is_empty();
        if lacks_moves || (plies == 0 && raw.is_numbered && !is_one_remark) {
            return Err(unread);
        }
        if plies == 0 {
            let Failure { line, why: cause, .. } = unread;
            self.line.doubts.push(Skipped { line, why: say!("files-record-without-moves", cause) });
        }
        Ok(())
    }
}
