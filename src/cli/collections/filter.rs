//! What `search`, `explore` and `openings` have in common.

use anyhow::anyhow;
use clap::Args;
use serde_json::{Value, json};

use crate::analysis::opening_names;
use crate::cli::{arguments, output};
use crate::desk::collections::{self, Filter, Results};
use crate::formats::suggest;
use crate::games::{Game, Position, Side};
use crate::store::{LeagueId, Outcome, Store};

#[derive(Args)]
pub struct Selection {
    /// The collection's or league's name or number
    name: String,
    /// Any part of a name, or a whole one in double quotes
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[arg(long, value_name = "NAME")]
    opponent: Option<String>,
    /// The player's side: first or second, or its colour
    #[arg(long, value_name = "SIDE", requires = "player")]
    side: Option<String>,
    /// Any part of its name
    #[arg(long, value_name = "TEXT")]
    event: Option<String>,
    /// A year, a month or a day, or a range such as 1995..1997-06
    #[arg(long, value_name = "DATE")]
    date: Option<String>,
    /// A code such as B20, a range such as B20-B99, or any part of a name
    #[arg(long, value_name = "TEXT")]
    opening: Option<String>,
    #[arg(long, value_parser = arguments::variant::<Outcome>(), ignore_case = true)]
    result: Option<Outcome>,
    /// A position, such as a FEN
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The position after these moves, from the start or from --position
    #[arg(long, value_name = "MOVES")]
    moves: Option<String>,
    /// For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

/// Its league's index is up to date.
pub struct Selected {
    pub id: LeagueId,
    pub game: &'static dyn Game,
    pub filter: Filter,
    pub position: Option<Box<dyn Position>>,
    pub notation: Option<&'static str>,
}

fn read_side(game: &dyn Game, text: &str) -> anyhow::Result<Side> {
    let names = |side: Side| [["first", "second"][side as usize].to_owned(), game.side_tag(side).to_lowercase()];
    let side = Side::BOTH.into_iter().find(|&side| names(side).contains(&text.to_lowercase()));
    let known = Side::BOTH.map(names).concat();
    side.ok_or_else(|| anyhow!("{} has no side \"{text}\"; {}", game.title(), suggest::advice(text, &known)))
}

impl Selection {
    pub fn resolve(self, store: &Store) -> anyhow::Result<Selected> {
        let league = store.find_league(&self.name)?;
        let game = league.settings.game;
        let has_position = self.position.is_some() || self.moves.is_some();
        let [position, moves] = [self.position, self.moves].map(Option::unwrap_or_default);
        let position =
            has_position.then(|| collections::read_position(store, league.id, &position, &moves)).transpose()?;
        let filter = Filter {
            player: self.player.unwrap_or_default(),
            opponent: self.opponent.unwrap_or_default(),
            side: self.side.map(|text| read_side(game, &text)).transpose()?,
            event: self.event.unwrap_or_default(),
            date: self.date.unwrap_or_default(),
            opening: self.opening.unwrap_or_default(),
            outcome: self.result,
            position: position.as_ref().and_then(|position| position.as_board()).map(|board| board.key()),
        };
        let notation = arguments::notation(game, self.notation.as_deref())?;
        if !collections::is_indexed(store, league.id)? {
            output::with_progress("Indexing the games", |on_progress| {
                collections::catch_up(store, league.id, on_progress)
            })?;
        }
        Ok(Selected { id: league.id, game, filter, position, notation })
    }
}

impl Selected {
    /// In the language of the notation.
    pub fn opening_name<'a>(&self, code: &str, name: &'a str) -> &'a str {
        opening_names::name_in_notation(self.game, code, self.notation).unwrap_or(name)
    }
}

/// The keys of `about`, and then the results as `side` sees them.
pub fn with_results(mut about: Value, results: Results, side: Side) -> Value {
    about["games"] = results.games().into();
    about["wins"] = results.wins(side).into();
    about["draws"] = results.draws.into();
    about["losses"] = results.wins(!side).into();
    about["score"] = json!(results.score(side));
    about
}

/// The games, wins, draws, losses and score, as `side` sees them.
pub fn cells(results: Results, side: Side) -> [String; 5] {
    let counts = [results.games(), results.wins(side), results.draws, results.wins(!side)];
    let [games, wins, draws, losses] = counts.map(|count| count.to_string());
    [games, wins, draws, losses, results.score(side).map(|score| format!("{:.0}%", 100.0 * score)).unwrap_or_default()]
}
