//! `tune`: looks for better values of a bot's parameters, and tests them.

mod report;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};

use super::arguments::{self, GameArgument, Speech};
use super::following::catch_up;
use super::game_settings::GameSettings;
use super::source::Source;
use super::{Globals, interrupt, output};
use crate::desk::following;
use crate::desk::tuning::{self, TuneError, TuneRequest, TuneView};
use crate::formats::openings;
use crate::formats::tuning::Choice;
use crate::league::MAX_CONCURRENCY;
use crate::players::script::Runtime;
use crate::players::{TimeControl, Waiter};
use crate::runner::tuning::TuneNews;
use crate::runner::{Control, Event};
use crate::store::tunes::TuneId;
use crate::store::{Bot, Store};
use crate::words::tuning as words;

/// Of each game in a file of openings.
const OPENING_PLIES: usize = 16;

#[derive(clap::Args)]
pub struct Tune {
    /// A name in the library, or a file. A script's file gets the tuned values
    bot: String,
    /// Tune only this one; give it again for more. An engine needs it [default: all that the bot declares]
    #[arg(long = "parameter", short, value_name = "NAME[=[START,]MIN,MAX[,STEP]]")]
    parameters: Vec<Choice>,
    /// [default: 300, and 100 for an engine]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(TuneRequest::MOST_STEPS)))]
    steps: Option<u32>,
    /// Pairs of games in each step [default: 8, and 4 for an engine]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(TuneRequest::MOST_PAIRS)))]
    pairs: Option<u32>,
    /// [default: 1 for a bot's first tune, 2 for its second, and so on]
    #[arg(long, value_name = "N")]
    seed: Option<u32>,
    /// Start another tune, even if this one is unfinished
    #[arg(long)]
    fresh: bool,
    /// Play nothing, and print the bot's last tune
    #[arg(long, conflicts_with_all = ["parameters", "steps", "pairs", "seed", "fresh"])]
    show: bool,
    /// Games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_CONCURRENCY)))]
    concurrency: Option<u32>,
    /// Do not announce each step
    #[arg(long, short)]
    quiet: bool,
    /// [default: the library's, or the game that the file seems to be for]
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
    /// Of a file that is no script [default: found by trying each]
    #[arg(long, value_parser = arguments::speech(), ignore_case = true)]
    protocol: Option<Speech>,
    #[command(flatten)]
    games: Games,
}

#[derive(clap::Args)]
#[command(next_help_heading = "The games")]
struct Games {
    /// [default: 2000, and 20 for an engine]
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u64).range(TimeControl::MOVE_TIME_RANGE))]
    move_time_ms: Option<u64>,
    /// A clock for the whole game, such as 10+0.1
    #[arg(long, value_name = "CLOCK", conflicts_with = "move_time_ms")]
    time_control: Option<TimeControl>,
    /// An engine searches this deep, with no clock unless one is given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    depth: Option<u32>,
    /// An engine searches this many nodes, with no clock unless one is given
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// A game is drawn after this many single moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_turns: Option<u32>,
    /// [default: the game's usual rules]
    #[arg(long)]
    rules: Option<String>,
    /// A file of positions or games to start from [default: the game's own set]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
    #[command(flatten)]
    settings: GameSettings,
}

impl Tune {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = &globals.store()?;
        let spinner = output::spinner("Reading its parameters");
        let bot = match Path::new(&self.bot) {
            file if file.exists() => {
                let source =
                    Source { file: Some(file), command: &[], protocol: self.protocol, game: self.game, globals };
                tuning::bot_of_file(store, file, self.game, || source.identify(Runtime::default()))?
            }
            _ => store.find_bot(self.game, &self.bot)?,
        };
        if self.show {
            drop(spinner);
            let tune = store.tunes_of(bot.id, 1)?.pop().with_context(|| format!("{} has not been tuned", bot.name))?;
            return report::print(&bot, &TuneView::read(store, tune)?, globals);
        }
        catch_up(store, bot.id)?;
        let bot = store.bot(bot.id)?;
        let id = tuning::begin(store, &bot, &self.request(&bot)?, &Waiter::default()).map_err(|error| {
            let advice = if matches!(error, TuneError::NothingChosen(_)) { ". Name each with --parameter" } else { "" };
            anyhow!("{} cannot be tuned: {error}{advice}", bot.name)
        })?;
        drop(spinner);
        self.play(store, id)?;
        let view = TuneView::read(store, store.tune(id)?)?;
        report::print(&bot, &view, globals)?;
        if view.is_saved()
            && store.entrant(bot.id)?.program.script().is_some()
            && let Some(standing) = following::look(store, bot.id)?
        {
            let written = format!("The source of {} has the new values.", standing.path.display());
            output::tell(&standing.trouble().unwrap_or(written));
        }
        Ok(())
    }

    fn request(&self, bot: &Bot) -> anyhow::Result<TuneRequest> {
        let usual = TuneRequest::usual(bot);
        let games = &self.games;
        let mut settings = usual.settings;
        let is_bounded = games.depth.is_some() || games.nodes.is_some();
        let time = games.move_time_ms.map(|ms| TimeControl::PerMove { ms }).or(games.time_control);
        settings.time = time.or(is_bounded.then_some(TimeControl::Unlimited)).unwrap_or(settings.time);
        settings.depth = games.depth;
        settings.nodes = games.nodes;
        settings.max_turns = games.max_turns;
        settings.rules = games.rules.clone();
        settings.game_settings = games.settings.of(bot.game);
        settings.use_default_openings();
        if let Some(file) = &games.openings {
            settings.openings = openings::read(file, bot.game, &settings.setup(), OPENING_PLIES)?;
        }
        Ok(TuneRequest {
            choices: self.parameters.clone(),
            settings,
            steps: self.steps.unwrap_or(usual.steps),
            pairs: self.pairs.unwrap_or(usual.pairs),
            seed: self.seed.map(u64::from),
            is_fresh: self.fresh,
        })
    }

    /// With a progress bar. Being interrupted is an error.
    fn play(&self, store: &Store, id: TuneId) -> anyhow::Result<()> {
        let tune = store.tune(id)?;
        let spsa = &tune.spsa;
        let done = store.last_step(&tune)?.number;
        if done > 0 {
            output::tell(&format!("Going on after step {done} of {}.", spsa.steps));
        }
        let mut bar = output::progress_bar(spsa.steps.into(), "steps").with_position(done.into());
        bar.reset_eta();
        bar.enable_steady_tick(Duration::from_millis(200));
        let control = Arc::new(Control::default());
        interrupt::stops(&control);
        let mut is_testing = false;
        let outcome = tuning::carry_on(store, id, self.concurrency, &control, &mut |news| match news {
            TuneNews::Stepped(step) => {
                let values = words::step_values(spsa, &spsa.values_after(step));
                if bar.is_hidden() && !self.quiet {
                    output::tell(&format!("Step {}: {values}", step.number));
                }
                bar.inc(1);
                bar.set_message(values);
            }
            TuneNews::Forfeit(values, verdict) => {
                bar.suspend(|| {
                    output::tell(&format!("Warning. {}", words::forfeit_warning(spsa, values, &verdict.detail)))
                });
            }
            TuneNews::Game(Event::Started(..)) if !std::mem::replace(&mut is_testing, true) => {
                bar.finish_and_clear();
                output::tell(&format!("Testing the tuned values against v{}, in new games.", tune.version));
                bar = output::spinner("Testing");
            }
            TuneNews::Game(Event::Stored(..)) => bar.set_message(format!("{} games", control.progress().played)),
            TuneNews::Game(event) => event.warning().iter().for_each(|warning| bar.suspend(|| output::tell(warning))),
        })?;
        bar.finish_and_clear();
        ensure!(outcome.is_some(), "stopped; the same command goes on from here");
        Ok(())
    }
}
