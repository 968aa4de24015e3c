//! How often each opening was played, and how it scored.

use std::collections::BTreeMap;

use super::{Filter, Results};
use crate::analysis::opening_names::name_in_notation;
use crate::desk::error::Result;
use crate::games::Game;
use crate::league::same_name;
use crate::store::{LeagueId, Store};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grouping {
    /// All that have the same name up to the variation.
    Family,
    Variation,
}

/// The code and the name are empty for the games whose opening has no name.
#[derive(Clone, Debug, PartialEq)]
pub struct OpeningRow {
    /// A family may have a range, such as B20–B99.
    pub code: String,
    pub name: String,
    /// If the filter names a player, `first` counts its wins and `second` its losses.
    pub results: Results,
    /// What a [`Filter`] finds these games by.
    pub search: String,
}

impl OpeningRow {
    /// In the language of the notation.
    pub fn title(&self, game: &dyn Game, grouping: Grouping, notation: Option<&str>) -> &str {
        // The names of all of a family's codes begin alike.
        let lowest = self.code.split('–').next().unwrap_or(&self.code);
        match (name_in_notation(game, lowest, notation), grouping) {
            _ if self.name.is_empty() => say!("desk-no-named-opening"),
            (None, _) => &self.name,
            (Some(name), Grouping::Family) => name.split('：').next().unwrap_or(name),
            (Some(name), Grouping::Variation) => name,
        }
    }
}

/// The most played comes first. A player's whole name means that player alone, even if it is part of another's.
pub fn openings(store: &Store, id: LeagueId, filter: &Filter, grouping: Grouping) -> Result<Vec<OpeningRow>> {
    let counted = store.snapshot(|| -> Result<_> {
        let mut filter = filter.clone();
        if !filter.player.trim().is_empty() && store.names(id)?.iter().any(|name| same_name(name, &filter.player)) {
            filter.player = format!("\"{}\"", filter.player.trim());
        }
        Ok(store.results_by_opening(id, &filter.criteria(store, id)?)?)
    })?;
    // By what finds them, each with its lowest code. They come in the order of their codes.
    let mut groups = BTreeMap::<String, (String, OpeningRow)>::new();
    for ((code, whole_name), results) in counted {
        let (name, search) = match (grouping, whole_name.split(": ").next()) {
            (Grouping::Family, Some(family)) => (family, format!("\"{family}\"")),
            _ => (whole_name.as_str(), format!("{code} \"{whole_name}\"").trim().to_owned()),
        };
        let new_row = OpeningRow { code: code.clone(), name: name.into(), results: Results::default(), search };
        let (lowest, row) = groups.entry(new_row.search.clone()).or_insert((code.clone(), new_row));
        row.results += results;
        if *lowest != code {
            row.code = format!("{lowest}–{code}");
        }
    }
    let mut rows: Vec<OpeningRow> = groups.into_values().map(|(_, row)| row).collect();
    rows.sort_by_key(|row| std::cmp::Reverse(row.results.games()));
    Ok(rows)
}
