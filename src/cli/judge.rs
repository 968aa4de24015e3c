use anyhow::{anyhow, bail};
use clap::Args;
use serde_json::json;

use super::arguments::{self, GameArgument};
use super::game_settings::GameSettings;
use super::{Globals, output};
use crate::games::{Ban, Game, Position, Remark, Setup};

#[derive(Args)]
pub struct Judge {
    #[arg(value_parser = arguments::game(), ignore_case = true)]
    game: GameArgument,
    /// The position to start from [default: the game's own start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The rule set [default: the game's first]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
    /// Picks the start in Alkkagi and Chess960
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

impl Judge {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let setup = Setup {
            seed: self.seed,
            position: self.position,
            rules: self.rules,
            settings: self.settings.of(self.game),
            to_move: None,
        };
        let mut position = self.game.start(&setup)?;
        for (number, action) in (1..).zip(&self.moves) {
            if let Some(ending) = position.ending() {
                bail!("move {number} is refused: the game is over, as {}", ending.cause);
            }
            position.play(action).map_err(|error| anyhow!("move {number} is refused: {error}"))?;
        }
        let ending = position.ending();
        let legal = if ending.is_some() { Some(Vec::new()) } else { position.legal_actions() };
        let banned =
            position.as_board().filter(|_| ending.is_none()).map(|board| board.banned_moves()).unwrap_or_default();
        if globals.json {
            return output::print_json(&json!({
                "position": position.to_json(),
                "result": ending.as_ref().map(|ending| ending.result),
                "reason": ending.as_ref().map(|ending| ending.reason),
                "detail": ending.as_ref().map(|ending| ending.cause.to_string()),
                "legal": legal,
            "banned": banned, "cycle": cycle_of(&*position),
            }));
        }
        output::print(&position.text())?;
        print_cycle(self.game, &*position)?;
        let side = self.game.player_name(&*position, position.side_to_move());
        output::print(&match (ending, legal) {
            (Some(ending), _) => format!("{} ({}): {}", ending.result.score(), ending.reason, ending.cause),
            (None, Some(legal)) => format!("{side} to move: {}", legal.join(" ")),
            (None, None) => format!("{side} to move"),
        })?;
        if let Some(ban) = self.game.abilities().ban.filter(|_| !banned.is_empty()) {
            let heading = match ban {
                Ban::Repetition => "Would lose by repetition",
                Ban::Foul => "Forbidden",
            };
            output::print(&format!("{heading}: {}", banned.join(" ")))?;
        }
        Ok(())
    }
}

fn cycle_of(position: &dyn Position) -> Vec<Remark> {
    Remark::one_round(&position.as_board().map(|board| board.remarks()).unwrap_or_default()).into()
}

/// Nothing, unless the position has just been judged as a repetition.
pub fn print_cycle(game: &dyn Game, position: &dyn Position) -> anyhow::Result<()> {
    cycle_of(position).iter().try_for_each(|Remark { action, side, deed, why, .. }| {
        output::print(&format!("  {:<5}  {action}  {deed:<5}  {why}", game.side_name(*side)))
    })
}
