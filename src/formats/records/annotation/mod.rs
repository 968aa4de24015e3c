//! A move's score, depth and time in a comment, as Cute Chess and fastchess write them: `+0.35/12 0.29s`.

mod reading;
#[cfg(test)]
mod tests;

pub use reading::{read, read_times_from_clocks};

use crate::protocols::Score;
use crate::referee::Turn;

/// What a comment may say beyond that, by fastchess's names.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::VariantArray, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Figure {
    TimeLeft,
    Nodes,
    SelDepth,
    Nps,
    HashFull,
    TbHits,
    Pv,
}

pub fn write(turn: &Turn, figures: &[Figure]) -> Option<String> {
    if turn.book {
        return Some("book".into());
    }
    let thought = turn.thought.clone().unwrap_or_default();
    // Both count a mate in single moves.
    let score = thought.score.map(|score| match score {
        Score::Mate(moves) => Score::Mate(moves.saturating_mul(2) - i32::from(moves > 0)),
        other => other,
    });
    let search = score.map(|score| format!("{score}/{} ", thought.depth.unwrap_or(0)));
    let nodes = thought.nodes.unwrap_or(0);
    let [selective_depth, hash_full, table_hits] = thought.figures.unwrap_or_default();
    let figures = figures.iter().map(|figure| match figure {
        Figure::TimeLeft => format!(", tl={:.3}s", turn.ms_left.unwrap_or(0) as f64 / 1000.0),
        Figure::Nodes => format!(", n={nodes}"),
        Figure::SelDepth => format!(", sd={selective_depth}"),
        Figure::Nps => format!(", nps={:.0}", nodes as f64 * 1000.0 / turn.ms.max(0.001)),
        Figure::HashFull => format!(", hashfull={hash_full}"),
        Figure::TbHits => format!(", tbhits={table_hits}"),
        Figure::Pv => format!(", pv=\"{}\"", thought.line),
    });
    (search.is_some() || turn.ms > 0.0)
        .then(|| format!("{}{:.3}s{}", search.unwrap_or_default(), turn.ms / 1000.0, figures.collect::<String>()))
}
