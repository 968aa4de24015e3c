//! `positions`: saved test positions.

use std::num::NonZeroUsize;

use anyhow::anyhow;
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::arguments::{self, GameArgument};
use super::game_settings::GameSettings;
use super::{Globals, output};
use crate::analysis::test_positions::{Goal, Score};
use crate::desk::test_positions::{self as desk, Row, Scorecard, USUAL_VERSIONS, Wishes};
use crate::games::{PerSide, Setup, Side};
use crate::players::Waiter;
use crate::referee::{Scoresheet, Turn, printable};
use crate::store::test_positions::PositionId;
use crate::store::{Bot, GameId, Store};
use crate::words::test_positions as words;

#[derive(Subcommand)]
pub enum Positions {
    /// Keep a position for a bot, from a stored game or from its notation
    Add {
        #[command(flatten)]
        owner: Owner,
        #[command(flatten)]
        source: Source,
        #[command(flatten)]
        choices: Choices,
    },
    /// List a bot's test positions
    List(Owner),
    /// Change a position's name, or what counts as right in it
    Edit {
        #[command(flatten)]
        owner: Owner,
        /// Its name or number
        position: String,
        #[command(flatten)]
        choices: Choices,
    },
    /// Remove a test position
    Remove {
        #[command(flatten)]
        owner: Owner,
        /// Its name or number
        position: String,
    },
    /// Score a bot's newest versions where that is missing, and print the table
    Run {
        #[command(flatten)]
        owner: Owner,
        /// How many versions
        #[arg(long, value_name = "N", default_value_t = USUAL_VERSIONS, value_parser = clap::value_parser!(u32).range(1..))]
        versions: u32,
        /// Ask them again where they have answered before
        #[arg(long)]
        again: bool,
    },
}

#[derive(Args)]
pub struct Owner {
    /// A bot of the library
    bot: String,
    /// The bot's game, if bots of several games have its name
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
    /// How moves are written. For xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
}

#[derive(Args)]
pub struct Source {
    /// A stored game
    #[arg(long, value_name = "ID", requires = "turn", conflicts_with_all = ["position", "moves", "side", "rules"])]
    from: Option<i64>,
    /// The turn of that game that the bot is to make, from 1
    #[arg(long, value_name = "N", requires = "from", conflicts_with_all = ["position", "moves"])]
    turn: Option<NonZeroUsize>,
    /// A position, as `judge` takes it [default: the game's own start]
    #[arg(long, value_name = "P")]
    position: Option<String>,
    /// The side to move, where the position does not say [default: A]
    #[arg(long, value_name = "A|B", value_parser = |letter: &str| Side::from_letter(letter).ok_or("a side is A or B"))]
    side: Option<Side>,
    /// The rule set [default: the game's first]
    #[arg(long, value_name = "R")]
    rules: Option<String>,
    #[command(flatten)]
    settings: GameSettings,
    /// Moves that lead on to the position to keep
    #[arg(value_name = "MOVE")]
    moves: Vec<String>,
}

#[derive(Args)]
pub struct Choices {
    /// The position's name
    #[arg(long)]
    name: Option<String>,
    /// Only this move is right; in Alkkagi, any shot with the same outcome
    #[arg(long = "move", value_name = "MOVE", conflicts_with_all = ["within", "any_move", "judge"])]
    action: Option<String>,
    /// A move is right if it is at most this much worse than the best: stones, or the judge's unit
    #[arg(long, value_name = "N", conflicts_with = "any_move")]
    within: Option<f64>,
    /// Any legal move is right
    #[arg(long, conflicts_with = "judge")]
    any_move: bool,
    /// The library's engine or bot that says what is best, or "built-in" [default: built-in]
    #[arg(long, value_name = "NAME")]
    judge: Option<String>,
}

impl Source {
    /// A game, and after how many of its turns the position stands.
    fn read(self, store: &Store, bot: &Bot) -> anyhow::Result<(Scoresheet, usize)> {
        if let Some((id, turn)) = self.from.zip(self.turn) {
            return Ok((store.game(GameId(id))?.1.sheet, turn.get() - 1));
        }
        let settings = self.settings.of(bot.game);
        let setup = Setup { seed: 1, position: self.position, to_move: self.side, rules: self.rules, settings };
        let mut position = bot.game.start(&setup)?;
        let mut turns = Vec::new();
        for (number, action) in (1..).zip(&self.moves) {
            anyhow::ensure!(position.ending().is_none(), "move {number} is refused: the game is over");
            let side = position.side_to_move();
            let played = position.play(action).map_err(|error| anyhow!("move {number} is refused: {error}"))?;
            turns.push(Turn::new(side, played));
        }
        let own = position.side_to_move();
        let names = PerSide::from_fn(|side| if side == own { bot.name.clone() } else { "Opponent".into() });
        Ok((Scoresheet { game: bot.game, setup, names, turns, time: None }, self.moves.len()))
    }
}

impl Choices {
    fn wishes(self, store: &Store, bot: &Bot) -> anyhow::Result<Wishes> {
        // A bot that has the name of the built-in search can still be chosen.
        let find = |name: String| match store.find_bot(Some(bot.game), &name) {
            Err(_) if name.eq_ignore_ascii_case("built-in") => Ok(None),
            found => found.map(|judge| Some(judge.id)),
        };
        let judge = self.judge.map(find).transpose()?;
        let near_best = self.within.map(|margin| Goal::NearBest { margin });
        let goal = self.action.map(Goal::Move).or(near_best).or(self.any_move.then_some(Goal::AnyMove));
        Ok(Wishes { name: self.name, goal, judge })
    }
}

impl Positions {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = &globals.store()?;
        let (Self::Add { owner, .. }
        | Self::List(owner)
        | Self::Edit { owner, .. }
        | Self::Remove { owner, .. }
        | Self::Run { owner, .. }) = &self;
        let bot = &match self {
            Self::Run { .. } => super::following::find_bot(store, owner.game, &owner.bot)?,
            _ => store.find_bot(owner.game, &owner.bot)?,
        };
        let notation = arguments::notation(bot.game, owner.notation.as_deref())?;
        let row_of = |id: PositionId| {
            let row = Scorecard::read(store, bot.id)?.rows.into_iter().find(|row| row.kept.id == id);
            row.ok_or_else(|| anyhow!("that position has been removed"))
        };
        let report = |deed: &str, row: &Row| {
            let text =
                format!("{deed} \"{}\" for {}. Right is {}.", row.kept.terms.name, bot.name, goal_of(row, notation));
            output::report(globals, &describe(store, row, notation)?, &text)
        };
        match self {
            Self::Add { source, choices, .. } => {
                let (game, turns) = source.read(store, bot)?;
                report("Kept", &row_of(desk::keep(store, bot.id, &game, turns, choices.wishes(store, bot)?)?.id)?)
            }
            Self::List(_) => list(store, bot, notation, globals),
            Self::Edit { position, choices, .. } => {
                let id = desk::find(store, bot, &position)?.id;
                desk::change(store, bot.id, id, choices.wishes(store, bot)?)?;
                report("Changed", &row_of(id)?)
            }
            Self::Remove { position, .. } => {
                let row = row_of(desk::find(store, bot, &position)?.id)?;
                store.remove_test_position(row.kept.id)?;
                output::report(
                    globals,
                    &describe(store, &row, notation)?,
                    &format!("Removed \"{}\".", row.kept.terms.name),
                )
            }
            Self::Run { versions, again, .. } => {
                if again {
                    desk::forget(store, bot.id, versions)?;
                }
                let steps = store.test_positions(bot.id)?.len() as u64 * u64::from(versions.min(bot.version));
                let bar = output::progress_bar(steps, "answers");
                desk::score(store, bot.id, versions, &Waiter::default(), &|| bar.inc(1))?;
                bar.finish_and_clear();
                print_scores(store, bot, versions as usize, notation, globals)
            }
        }
    }
}

fn goal_of(row: &Row, notation: Option<&str>) -> String {
    words::goal(&row.kept.terms.goal, &*row.position, notation)
}

fn advice_for_none(bot: &Bot) -> String {
    format!("{} has no test positions. Keep one with `ringside positions add`.", bot.name)
}

fn describe(store: &Store, row: &Row, notation: Option<&str>) -> anyhow::Result<Value> {
    let Row { kept, position, .. } = row;
    let action = |action: &str| kept.sheet.game.action_to_json(action);
    let goal = match &kept.terms.goal {
        Goal::AnyMove => json!({ "kind": "any-move" }),
        Goal::Move(expected) => json!({ "kind": "move", "action": action(expected) }),
        Goal::NearBest { margin } => {
            let judge = kept.terms.judge.map(|judge| store.bot(judge)).transpose()?.map(|judge| judge.name);
            json!({ "kind": "near-best", "within": margin, "judge": judge })
        }
    };
    let results = row.scores.iter().map(|score: &Score| {
        json!({
            "version": score.version, "action": score.attempt.action().map(action), "right": score.is_right(),
            "loss": score.grade.and_then(|grade| grade.loss), "regression": score.last_right.is_some(),
            "detail": row.account(score, notation).to_string(),
        })
    });
    Ok(json!({
        "id": kept.id.0, "name": kept.terms.name, "position": position.to_json(),
        "player": position.side_to_move().letter(), "turn": kept.sheet.turns.len() + 1,
        "goal": goal, "expected": row.expected().map(action), "results": results.collect::<Value>(),
    }))
}

fn describe_all(store: &Store, card: &Scorecard, notation: Option<&str>) -> anyhow::Result<Value> {
    card.rows.iter().map(|row| describe(store, row, notation)).collect()
}

fn list(store: &Store, bot: &Bot, notation: Option<&str>, globals: &Globals) -> anyhow::Result<()> {
    let card = Scorecard::read(store, bot.id)?;
    if globals.json || card.rows.is_empty() {
        return output::report(globals, &describe_all(store, &card, notation)?, &advice_for_none(bot));
    }
    let rows = card.rows.iter().map(|row| {
        let side = bot.game.player_name(&*row.position, row.position.side_to_move());
        [row.kept.id.0.to_string(), row.kept.terms.name.clone(), side.into(), goal_of(row, notation)]
    });
    output::print_columns([">#", "Name", "To move", "Right is"], rows)
}

fn print_scores(
    store: &Store,
    bot: &Bot,
    count: usize,
    notation: Option<&str>,
    globals: &Globals,
) -> anyhow::Result<()> {
    let card = Scorecard::read(store, bot.id)?;
    let versions = &card.versions[..count.min(card.versions.len())];
    if globals.json || card.rows.is_empty() {
        let totals = versions.iter().map(|&version| {
            let regressions = card.regressions(version).count();
            json!({ "version": version, "right": card.count_right(version), "total": card.rows.len(), "regressions": regressions })
        });
        let document = json!({ "bot": bot.name, "versions": totals.collect::<Value>(), "positions": describe_all(store, &card, notation)? });
        return output::report(globals, &document, &advice_for_none(bot));
    }
    let cells = |cell: &dyn Fn(u32) -> String| {
        String::from_iter(versions.iter().map(|&version| format!("{:<8}", cell(version))))
    };
    let rows = card.rows.iter().map(|row| {
        [row.kept.terms.name.clone(), cells(&|version| row.score_of(version).map_or("", words::word_for).into())]
    });
    let totals = ["Right".into(), cells(&|version| format!("{}/{}", card.count_right(version), card.rows.len()))];
    output::print_columns(["Position", &cells(&|version| format!("v{version}"))], rows.chain([totals]))?;
    for row in &card.rows {
        if let Some(score) = row.score_of(bot.version).filter(|score| score.is_right() != Some(true)) {
            output::print(&format!(
                "\n{}: {}",
                row.kept.terms.name,
                printable(&row.account(score, notation).to_string())
            ))?;
        }
    }
    Ok(())
}
