//! What the Arena has found out about the position on show, for a view to draw.

use super::Comparison;
use crate::games::{Position, Side};

#[derive(Clone, Default)]
pub struct Advice {
    /// Who would play which action.
    pub suggestions: Vec<(String, String)>,
    pub comparison: Option<Comparison>,
    pub best_actions: Vec<String>,
    /// The log of an answer that is no turn of the game.
    pub answer_log: Option<(Side, Vec<String>)>,
}

impl Advice {
    /// Whether the user is looking for a better action, which nothing may then give away.
    pub fn is_secret(&self) -> bool {
        self.comparison.as_ref().is_some_and(|comparison| comparison.better.is_none())
    }

    /// A comparison has the board to itself.
    pub fn best_actions(&self) -> &[String] {
        if self.comparison.is_some() { &[] } else { &self.best_actions }
    }

    /// For the board's label, such as "Played: Nf6" and "Better: e5".
    pub fn describe(&self, position: &dyn Position, notation: Option<&str>) -> Vec<String> {
        let comparison = self.comparison.as_ref();
        let actions = [
            (say!("view-played"), comparison.map(|comparison| &comparison.played)),
            (say!("view-better"), comparison.and_then(|comparison| comparison.better.as_ref())),
            (say!("view-best"), self.best_actions().first()),
        ];
        let named = actions.into_iter().filter_map(|(name, action)| Some((name, action?)));
        let legal = named.filter(|(_, action)| position.duplicate().play(action).is_ok());
        legal.map(|(name, action)| say!("view-named-move", name, label = position.label(action, notation))).collect()
    }
}
