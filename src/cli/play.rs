//! `run`, `resume` and `demo`.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{bail, ensure};
use clap::Args;
use indicatif::ProgressStyle;

use super::{Globals, arguments, entries, interrupt, leagues, output, people, standings};
use crate::desk::{self, Admission, Departure, DeskError, Rerun, StaleFile};
use crate::formats::league_file::Contents;
use crate::league::MAX_CONCURRENCY;
use crate::referee::printable;
use crate::runner::{Control, Event, Share};
use crate::store::{LeagueId, LeagueRow, PlayerCommand, Shard, Store};

#[derive(Args)]
pub struct Run {
    #[arg(value_name = "LEAGUE.toml")]
    file: PathBuf,
    /// Start another league, even if this file has one already
    #[arg(long)]
    fresh: bool,
    /// Carry on with the file's players as they are now: late entries, withdrawals and mended versions
    #[arg(long, conflicts_with = "fresh")]
    amend: bool,
    /// Say how long the whole league would take, and play nothing
    #[arg(long, conflicts_with_all = ["fresh", "amend", "shard", "concurrency"])]
    estimate: bool,
    #[command(flatten)]
    pace: Pace,
}

#[derive(Args)]
pub struct Resume {
    /// The league's name or number
    name: String,
    #[command(flatten)]
    pace: Pace,
}

#[derive(Args)]
pub struct Demo {
    #[arg(value_parser = arguments::game(), ignore_case = true, default_value = crate::games::ALL[0].id())]
    game: arguments::GameArgument,
    #[command(flatten)]
    pace: Pace,
}

#[derive(Args, Default)]
pub struct Pace {
    /// Games at once, over the league's own setting
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_CONCURRENCY)))]
    pub concurrency: Option<u32>,
    /// Do not announce each game
    #[arg(long, short)]
    pub quiet: bool,
    /// Play only part K of N, for `merge` to join
    #[arg(long, value_name = "K/N", value_parser = read_shard)]
    pub shard: Option<Shard>,
    /// Agree to run the commands of a league that came from somewhere else
    #[arg(long)]
    pub allow_commands: bool,
}

fn read_shard(text: &str) -> Result<Shard, &'static str> {
    let numbers = text.split_once('/').and_then(|(index, count)| {
        Some(Shard { index: index.trim().parse().ok()?, count: count.trim().parse().ok()? })
    });
    numbers
        .filter(|shard| (1..=shard.count).contains(&shard.index))
        .ok_or("write it like 2/5, with the first number from 1 to the second")
}

/// A league file, with the table of its entries if it names a folder.
pub fn read_file(store: &Store, file: &Path, as_club: bool) -> anyhow::Result<Contents> {
    let on_table = |table: &[Admission]| output::tell(&entries::describe(table));
    super::following::catch_up_for_league(store, file)?;
    let draft = desk::read_league_file(store, file)?;
    Ok(entries::with_checker(store, false, &on_table, |checker| desk::admit_entries(&draft, checker, as_club))?)
}

fn with_ways_on(departure: &Departure) -> String {
    let amend = if departure.change.can_be_amended() { ", take the change into this one with --amend" } else { "" };
    let finish = match departure.is_finished {
        true => String::new(),
        false => format!(", or finish it as it began with `ringside resume {}`", departure.league.0),
    };
    format!("{departure}. Start another with --fresh{amend}{finish}")
}

impl Run {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let Contents::League(league) = read_file(&store, &self.file, false)? else {
            bail!("{} has divisions; set it up with `ringside season create`", self.file.display())
        };
        if self.estimate {
            return super::estimate::print(&store, &league, globals);
        }
        let rerun = match (self.fresh, self.amend) {
            (true, _) => Rerun::Fresh,
            (_, true) => Rerun::Amend,
            _ => Rerun::CarryOn,
        };
        let id = match desk::enter_league_file(&store, &league, &self.file, rerun) {
            Err(DeskError::Departed(departure)) => bail!(with_ways_on(&departure)),
            entered => entered?,
        };
        if self.fresh && self.pace.shard.is_some() {
            store.derive_identity(id)?;
        }
        play(&store, id, &self.pace)?;
        standings::print_summary(&store, id, globals)
    }
}

impl Demo {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = desk::create_demo(&store, self.game, 1)?;
        if self.pace.shard.is_some() {
            store.derive_identity(id)?;
        }
        play(&store, id, &self.pace)?;
        standings::print_summary(&store, id, globals)
    }
}

impl Resume {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = globals.store()?;
        let id = store.find_league(&self.name)?.id;
        play(&store, id, &self.pace)?;
        standings::print_summary(&store, id, globals)
    }
}

/// Shows a received league's commands, and fails unless the user agrees to them.
fn ask_to_run(league: &LeagueRow, commands: &[PlayerCommand], pace: &Pace) -> anyhow::Result<()> {
    let name = printable(&league.settings.name);
    output::tell(&format!(
        "The league \"{name}\" came from somewhere else. Playing it runs these commands on your computer:"
    ));
    commands.iter().for_each(|command| output::tell(&format!("  {command}")));
    if pace.allow_commands {
        return Ok(());
    }
    if !(std::io::stdin().is_terminal() && std::io::stderr().is_terminal()) {
        bail!("nothing was run. If you trust whoever sent it, say `ringside resume {} --allow-commands`", league.id.0);
    }
    output::tell("Run them only if you trust whoever sent it. Type yes to run them.");
    ensure!(leagues::is_yes_typed()?, "nothing was run");
    Ok(())
}

/// Plays a stored league as far as it goes without people, with a progress bar. Being interrupted is an error.
pub fn play(store: &Store, id: LeagueId, pace: &Pace) -> anyhow::Result<()> {
    let league = store.league_row(id)?;
    if let Some(commands) = desk::commands_to_agree_to(store, id) {
        if league.is_finished() {
            return Ok(());
        }
        ask_to_run(&league, &commands, pace)?;
        store.agree(id, &commands)?;
    }
    if let Some(protection) = store.league(id)?.protection().filter(|protection| !protection.is_whole()) {
        output::tell(&format!("Warning. {}", protection.sentence()));
    }
    let bar = output::progress_bar(league.planned.into(), "games").with_position(league.played.into());
    if league.is_open_ended() {
        bar.set_style(ProgressStyle::with_template("{spinner} {human_pos} games, until it is clear  {wide_msg}")?);
    }
    bar.reset_eta();
    bar.enable_steady_tick(std::time::Duration::from_millis(200));
    let control = Arc::new(Control::default());
    interrupt::stops(&control);
    let share = Share { concurrency: pace.concurrency, shard: pace.shard };
    let warn = |file: StaleFile| {
        tracing::warn!("{file}");
        output::tell(&format!("Warning. {file}"));
    };
    desk::play_league(store, id, share, &control, warn, |event| match event {
        Event::Started(..) => bar.set_length(control.progress().planned.into()),
        Event::Stored(game, _) => {
            let line = &game.line;
            let number = game.id().number();
            let news =
                format!("Game {number}: {} {} {}. {}", line.first, line.result.score(), line.second, line.detail);
            bar.inc(1);
            // On a terminal only forfeits scroll by; a log gets every game.
            if !pace.quiet && (bar.is_hidden() || line.reason.is_forfeit()) {
                bar.suspend(|| output::tell(&news));
            }
            bar.set_message(news);
        }
        other => other.warning().iter().for_each(|warning| bar.suspend(|| output::tell(warning))),
    })?;
    bar.finish_and_clear();
    check_finished(store, id, pace.shard)?;
    people::awaited_advice(&store.league_row(id)?).inspect(|advice| output::tell(advice));
    Ok(())
}

pub fn check_finished(store: &Store, id: LeagueId, shard: Option<Shard>) -> anyhow::Result<()> {
    if !desk::is_played_out(store, id, shard)? {
        let league = store.league_row(id)?;
        bail!("stopped after {} of {} games; `ringside resume {}` plays the rest", league.played, league.planned, id.0);
    }
    Ok(())
}
