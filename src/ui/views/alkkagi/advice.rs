//! A comparison, the best shots and the bots' suggestions, each as a whole shot.

use super::ghost::{Ghost, Style};
use super::table::BoardCanvas;
use crate::games::alkkagi::Board;
use crate::ui::theme::board;
use crate::ui::views::advice::Advice;

/// An answer that is no legal shot has nothing to draw. A shot map has its own best shots.
pub fn paint(table: &BoardCanvas, position: &Board, advice: &Advice, has_map: bool) {
    let ghost = |action: &str, colour, style| {
        position.shot(action).ok().map(|shot| Ghost::new(table, &position.stones, shot, colour, style))
    };
    let mut named = Vec::new();
    if let Some(comparison) = &advice.comparison {
        named.extend(
            comparison.better.iter().map(|better| (say!("view-better"), ghost(better, board::BETTER, Style::Solid))),
        );
        named.push((say!("view-played"), ghost(&comparison.played, board::MISTAKE, Style::Broken)));
    }
    for ((who, action), colour) in advice.suggestions.iter().zip(board::SUGGESTIONS.into_iter().cycle()) {
        named.push((who.as_str(), ghost(action, colour, Style::Solid)));
    }
    if let Some((best, others)) = advice.best_actions().split_first().filter(|_| !has_map) {
        let others = others.iter().filter_map(|action| ghost(action, board::AIM, Style::Broken));
        others.for_each(|ghost| ghost.paint_start());
        named.push((say!("view-best"), ghost(best, board::AIM, Style::Solid)));
    }
    for (name, ghost) in named.into_iter().filter_map(|(name, ghost)| Some((name, ghost?))) {
        ghost.name(name);
        ghost.paint();
    }
}

pub fn is_empty(advice: &Advice) -> bool {
    advice.comparison.is_none() && advice.suggestions.is_empty() && advice.best_actions.is_empty()
}
