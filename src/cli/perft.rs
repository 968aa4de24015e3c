use anyhow::Context;
use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::game_settings::GameSettings;
use super::{Globals, output};
use crate::games::{BoardPosition, Position, Setup};

#[derive(Args)]
pub struct Perft {
    #[arg(value_parser = arguments::game(), ignore_case = true)]
    game: GameArgument,
    /// In single moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=32))]
    depth: u32,
    /// The position to start from [default: the game's own start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The rule set [default: the game's first]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
}

impl Perft {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let setup = Setup {
            position: self.position.clone(),
            rules: self.rules.clone(),
            settings: self.settings.of(self.game),
            ..Setup::default()
        };
        let start = self.game.start(&setup)?;
        let root = self.board(start.as_ref())?;
        let (counts, leaves) = if self.depth == 0 {
            (Vec::new(), root.count_leaves(0))
        } else {
            let counts = self.leaves_by_move(root)?;
            let leaves = counts.iter().map(|(_, leaves)| leaves).sum();
            (counts, leaves)
        };
        if globals.json {
            let moves: serde_json::Map<_, _> =
                counts.into_iter().map(|(action, leaves)| (action, leaves.into())).collect();
            return output::print_json(
                &json!({ "position": root.text(), "depth": self.depth, "moves": moves, "leaves": leaves }),
            );
        }
        counts.iter().try_for_each(|(action, leaves)| output::print(&format!("{action}: {leaves}")))?;
        output::print(&leaves.to_string())
    }

    fn board<'a>(&self, position: &'a dyn Position) -> anyhow::Result<&'a dyn BoardPosition> {
        position
            .as_board()
            .with_context(|| format!("{} has no list of legal moves for perft to count", self.game.title()))
    }

    fn leaves_by_move(&self, root: &dyn BoardPosition) -> anyhow::Result<Vec<(String, u64)>> {
        let mut actions = root.legal_actions().unwrap_or_default();
        actions.sort();
        let bar = output::progress_bar(actions.len() as u64, "moves");
        bar.enable_steady_tick(std::time::Duration::from_millis(200));
        let count = |action: String| {
            let mut next = root.duplicate();
            next.play(&action)?;
            let leaves = self.board(next.as_ref())?.count_leaves(self.depth - 1);
            bar.inc(1);
            Ok((action, leaves))
        };
        actions.into_par_iter().map(count).collect()
    }
}
