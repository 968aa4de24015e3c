//! A search as the user has typed it.

use super::dates;
use crate::analysis::opening_names;
use crate::desk::error::{Refusal, Result};
use crate::games::{Game, Side};
use crate::league::name_key;
use crate::store::index::{Criteria, OpeningWords};
use crate::store::{LeagueId, Outcome, Store};

/// Empty text lets every game pass.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Filter {
    /// Any part of a name, or a whole one in double quotes.
    pub player: String,
    pub opponent: String,
    /// Of the player.
    pub side: Option<Side>,
    pub event: String,
    /// One date, or a range such as `1995..1997`.
    pub date: String,
    /// A code, its beginning, a range of codes, or any part of a name. A code may come before the part.
    pub opening: String,
    pub outcome: Option<Outcome>,
    /// Its key.
    pub position: Option<u64>,
}

fn given(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

fn quoted(text: &str) -> Option<&str> {
    text.strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])
}

fn seats_called(names: &[String], text: &str) -> Vec<u32> {
    let key = name_key(quoted(text).unwrap_or(text));
    let fits = |name: &str| if quoted(text).is_some() { name_key(name) == key } else { name_key(name).contains(&key) };
    (0..).zip(names).filter(|(_, name)| fits(name)).map(|(seat, _)| seat).collect()
}

/// `B`, `B2`, `B20`, `B20-B99` or `B20-99`.
fn read_codes(text: &str) -> Option<[String; 2]> {
    let text = name_key(text).to_ascii_uppercase().replace("..", "-").replace('–', "-").replace(' ', "");
    let (low, high) = text.split_once('-').unwrap_or((&text, &text));
    let letter = low.get(..1).filter(|_| high.starts_with(|first: char| first.is_ascii_digit())).unwrap_or_default();
    let is_code = |code: &String| match code.as_bytes() {
        [b'A'..=b'E', digits @ ..] => digits.len() <= 2 && digits.iter().all(u8::is_ascii_digit),
        _ => false,
    };
    Some([low.to_owned(), format!("{letter}{high}")]).filter(|codes| codes.iter().all(is_code))
}

/// Those whose name in one of the game's notations has `key` in it.
fn codes_named(game: &dyn Game, key: &str) -> Vec<String> {
    let notations = game.record_style().map_or(&[][..], |style| style.notations);
    let has_key = |code: &String| {
        let mut names =
            notations.iter().filter_map(|&notation| opening_names::name_in_notation(game, code, Some(notation)));
        names.any(|name| name_key(name).contains(key))
    };
    ('A'..='E').flat_map(|letter| (0..100).map(move |number| format!("{letter}{number:02}"))).filter(has_key).collect()
}

fn read_opening(game: &dyn Game, text: &str) -> (Option<[String; 2]>, Option<OpeningWords>) {
    let codes_in = |text: &str| read_codes(text).filter(|_| game.opening_tag().is_some());
    if let Some(codes) = codes_in(text) {
        return (Some(codes), None);
    }
    let with_codes = text.split_once(' ').and_then(|(first, rest)| Some((Some(codes_in(first)?), rest.trim())));
    let (codes, words) = with_codes.unwrap_or((None, text));
    let words = match quoted(words) {
        Some(name) if codes.is_some() => OpeningWords::Whole(name.into()),
        Some(name) => OpeningWords::Family(name.into()),
        None => {
            let key = name_key(words).replace('’', "'");
            OpeningWords::Part { codes: codes_named(game, &key), key }
        }
    };
    (codes, Some(words))
}

impl Filter {
    pub(super) fn criteria(&self, store: &Store, id: LeagueId) -> Result<Criteria> {
        let game = store.league_row(id)?.settings.game;
        let [player, opponent] = [&self.player, &self.opponent].map(|text| given(text));
        let names = if player.or(opponent).is_some() { store.names(id)? } else { Vec::new() };
        let days = given(&self.date).map(|text| dates::read_range(text).ok_or_else(|| Refusal::NoDate(text.into())));
        let (codes, opening) = given(&self.opening).map(|text| read_opening(game, text)).unwrap_or_default();
        Ok(Criteria {
            players: player.map(|text| seats_called(&names, text)),
            opponents: opponent.map(|text| seats_called(&names, text)),
            side: self.side,
            outcome: self.outcome,
            event: given(&self.event).map(name_key),
            days: days.transpose()?,
            codes,
            opening,
            position: self.position,
        })
    }
}
