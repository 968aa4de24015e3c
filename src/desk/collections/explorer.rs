//! The moves that were played in a position, and how they scored.

use super::{Filter, Results};
use crate::desk::error::{Refusal, Result};
use crate::formats::openings;
use crate::games::{Game, Position, Setup, Side};
use crate::store::index::Criteria;
use crate::store::{GameFilter, LeagueId, Store};

/// Results are by the colour of the pieces.
#[derive(Clone, Debug, PartialEq)]
pub struct Explored {
    pub mover: Side,
    /// Of all games that reached the position, also those that ended in it.
    pub results: Results,
    /// The most played comes first.
    pub moves: Vec<ExploredMove>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExploredMove {
    /// In its canonical form.
    pub action: String,
    pub results: Results,
}

/// Among the games that pass `filter`, whose own position is left aside.
pub fn explore(store: &Store, id: LeagueId, position: &dyn Position, filter: &Filter) -> Result<Explored> {
    let sums = store.snapshot(|| -> Result<_> {
        let Some(key) = position.as_board().map(|board| board.key()) else {
            return Err(Refusal::NoBoard(store.league_row(id)?.settings.game.title()).into());
        };
        let criteria = Criteria { position: Some(key), ..filter.criteria(store, id)? };
        let is_plain = criteria == Criteria { position: Some(key), ..Criteria::default() };
        let among = if is_plain { None } else { Some(store.numbers_matching(id, &criteria)?) };
        Ok(store.moves_at(id, key, among.as_deref())?)
    })?;
    let played = |action: String| {
        let mut next = position.duplicate();
        next.play(&action).ok()?;
        Some(ExploredMove { results: *sums.get(&next.as_board()?.last_move_code())?, action })
    };
    let mut moves: Vec<ExploredMove> = position.legal_actions().into_iter().flatten().filter_map(played).collect();
    moves.sort_by(|one, other| other.results.games().cmp(&one.results.games()).then(one.action.cmp(&other.action)));
    let mut results = Results::default();
    sums.values().for_each(|&part| results += part);
    let player = position.side_to_move();
    Ok(Explored { mover: position.colour_of(player).unwrap_or(player), results, moves })
}

/// The position after `moves` from `position`, on the board that the league's games have. Either text may be empty,
/// and `position` may be moves too.
pub fn read_position(store: &Store, id: LeagueId, position: &str, moves: &str) -> Result<Box<dyn Position>> {
    let game = store.league_row(id)?.settings.game;
    let first =
        store.games_matching(id, GameFilter::default(), 0..1)?.pop().map(|row| store.game(row.id())).transpose()?;
    let usual = Setup {
        settings: first.map(|(_, record)| record.sheet.setup.settings).unwrap_or_default(),
        ..Setup::default()
    };
    let start = game.start(&usual).map_err(|error| Refusal::NoPosition(error.0))?;
    if start.as_board().is_none() {
        return Err(Refusal::NoBoard(game.title()).into());
    }
    let start = match position.trim() {
        "" => Ok(start),
        text => set_up(game, &usual, text).or_else(|why| {
            let is_fen = text.matches('/').count() > 2 || text.contains(':');
            after_moves(start, text).map_err(|why_no_moves| if is_fen { why } else { why_no_moves })
        }),
    };
    Ok(start.and_then(|start| after_moves(start, moves)).map_err(Refusal::NoPosition)?)
}

fn set_up(game: &dyn Game, usual: &Setup, text: &str) -> std::result::Result<Box<dyn Position>, String> {
    let start = |text: String| game.start(&Setup { position: Some(text), ..usual.clone() }).map_err(|error| error.0);
    start(text.into())
        .or_else(|why| openings::read_one(text, game, usual).ok().and_then(|epd| epd.position).map_or(Err(why), start))
}

fn after_moves(mut position: Box<dyn Position>, moves: &str) -> std::result::Result<Box<dyn Position>, String> {
    let words = moves.split_whitespace().map(|word| {
        let after_digits = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
        if after_digits.starts_with('.') { after_digits.trim_start_matches('.') } else { word }.trim_end_matches(',')
    });
    for (number, word) in (1..).zip(words.filter(|word| !["", "*", "1-0", "0-1", "1/2-1/2"].contains(word))) {
        position.play(word).map_err(|error| say!("desk-move-refused", number, error))?;
    }
    Ok(position)
}
