//! What the explorer asks of the store, all of it in the background.

use std::sync::Arc;

use crate::desk::collections::{self, Explored, Filter, Page};
use crate::games::Position;
use crate::store::{self, LeagueId, Store};
use crate::ui::views::Moment;

const GAMES_LISTED: u32 = 8;

#[derive(Clone)]
pub struct Question {
    pub league: LeagueId,
    pub position: Arc<dyn Position>,
    /// With the position's key.
    pub filter: Filter,
}

/// A refusal, such as that of a date, is shown on the page.
pub type Answer<T> = Result<T, String>;

impl PartialEq for Question {
    fn eq(&self, other: &Question) -> bool {
        self.league == other.league && self.filter == other.filter
    }
}

impl Question {
    pub fn new(league: LeagueId, moment: Moment<'_>, filter: Filter) -> Option<Question> {
        let position = moment.replay.shared_position(moment.reached());
        let filter = Filter { position: Some(position.as_board()?.key()), ..filter };
        Some(Question { league, position, filter })
    }
}

/// With whether all games are in the index yet.
pub fn moves(
    store: &Store,
    Question { league, position, filter }: Question,
) -> store::Result<Answer<(Explored, bool)>> {
    let is_complete = collections::is_indexed(store, league).unwrap_or(false);
    let explored = collections::explore(store, league, &*position, &filter);
    Ok(explored.map(|explored| (explored, is_complete)).map_err(|error| error.to_string()))
}

pub fn games(store: &Store, Question { league, filter, .. }: Question) -> store::Result<Answer<Page>> {
    Ok(collections::search(store, league, &filter, 0..GAMES_LISTED).map_err(|error| error.to_string()))
}
