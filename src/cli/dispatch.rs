//! The list of commands, and what becomes of their errors.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use clap::{CommandFactory, Parser, Subcommand};

use super::{
    FaultFound, Globals, Sim, adapt, analyze, bench, bots, casual, check, collections, entries, export, games, host,
    import, judge, leagues, matches, night, output, people, perft, picture, play, positions, season, standings, tune,
    variations,
};
use crate::system::language::{self, Language};
use crate::system::{log, temporary};

/// An arena where game-playing programs meet. With no command, it opens the window.
#[derive(Parser)]
#[command(name = "ringside", version)]
struct Cli {
    /// The data folder [default: the platform's]
    #[arg(long, global = true, env = "RINGSIDE_HOME", value_name = "DIR", help_heading = "Global options")]
    home: Option<PathBuf>,
    /// Print one JSON document
    #[arg(long, global = true, help_heading = "Global options")]
    json: bool,
    /// The language of sentences: en, ko, zh or nb [default: English, and the system's in the window]
    #[arg(long, global = true, env = "RINGSIDE_LANG", value_name = "CODE", help_heading = "Global options")]
    lang: Option<String>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a league of the house bots
    Demo(play::Demo),
    /// Play one Alkkagi game and print its turns
    Sim(Sim),
    /// Play a league file, or what is missing of it
    Run(play::Run),
    /// Play what is missing of a stored league
    Resume(play::Resume),
    /// Play a match with the flags of cutechess-cli or fastchess; see `match -help`
    Match {
        #[arg(last = true, value_name = "FLAG")]
        flags: Vec<String>,
    },
    /// Divisions with promotion and relegation, season after season
    #[command(subcommand)]
    Season(season::Season),
    #[command(flatten)]
    Change(leagues::Change),
    #[command(flatten)]
    Night(night::NightCommands),
    #[command(flatten)]
    Host(host::HostCommands),
    #[command(flatten)]
    People(people::PeopleCommands),
    #[command(flatten)]
    Casual(casual::CasualCommands),
    /// List the stored leagues
    Leagues(standings::Leagues),
    /// Print a stored league's table
    Standings(standings::Standings),
    /// Print a stored game with its turns
    Show(games::Show),
    /// Find stored games by player, result, reason and league
    Games(games::Games),
    /// As the arbiter, set a game's result or order its replay
    Overrule(games::Overrule),
    /// Read games from files, folders and archives into a collection
    Import(import::Import),
    #[command(flatten)]
    Collections(collections::CollectionCommands),
    /// Open the window with these records, league files, bots or folders
    Open {
        #[arg(value_name = "PATH")]
        paths: Vec<PathBuf>,
    },
    /// Keep the library of bots
    #[command(subcommand)]
    Bots(bots::Bots),
    /// Keep test positions, and score a bot on them
    #[command(subcommand)]
    Positions(positions::Positions),
    /// Tune a bot's parameters, then test the result
    Tune(tune::Tune),
    /// Make a checked player of each program in a folder
    Entries(entries::Entries),
    /// Test a bot or an engine against its contract
    Check(check::Check),
    /// Play moves from a position and print the ruling
    Judge(judge::Judge),
    /// Count the lines of legal moves to a depth
    Perft(perft::Perft),
    /// Write a league's games or table
    Export(export::Export),
    /// Draw a stored game as a PNG or a GIF
    Picture(picture::Picture),
    /// Find the best moves in a position, review a game, or see why a player loses
    Analyze(analyze::Analyze),
    /// Show or change the variations and comments of a stored game
    #[command(subcommand)]
    Variations(variations::Variations),
    /// Let a front end use an engine of another protocol, or a bot
    Adapt(adapt::Adapt),
    /// Measure this machine's speed
    Bench(bench::Bench),
    /// Check the store, and save all that can be read of a damaged one
    Repair,
    /// Print where the log file is
    Log,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the manual pages into a folder
    #[command(hide = true)]
    ManPages { folder: PathBuf },
    #[command(hide = true)]
    InternalWorker,
    #[cfg(unix)]
    #[command(hide = true)]
    InternalReaper,
}

impl Command {
    /// Not those that are started for each game, or that only print the program's own texts.
    fn is_users_work(&self) -> bool {
        match self {
            Command::InternalWorker | Command::Completions { .. } | Command::ManPages { .. } => false,
            #[cfg(unix)]
            Command::InternalReaper => false,
            _ => true,
        }
    }

    /// What the others print is read by programs, and so stays in English.
    fn speaks_to_people(&self) -> bool {
        self.is_users_work() && !matches!(self, Command::Match { .. } | Command::Adapt(_))
    }
}

/// What Rust exits with after a panic.
const PANICKED: u8 = 101;

pub fn run() -> ExitCode {
    let Cli { home, json, lang, command } =
        Cli::parse_from(matches::shield_flags(adapt::with_long_plugin_flags(std::env::args_os().collect())));
    let globals = Globals { home, json };
    if command.as_ref().is_none_or(Command::is_users_work) {
        begin_log(command.as_ref(), &globals);
        temporary::clear_leftovers(globals.home().ok().as_deref());
    }
    let work = || {
        if command.as_ref().is_none_or(Command::speaks_to_people) {
            set_language(lang.as_deref(), &globals)?;
        }
        dispatch(command, &globals)
    };
    let error = match log::catch(work) {
        Ok(Ok(())) => return ExitCode::SUCCESS,
        Ok(Err(error)) => error,
        Err(panic) => {
            output::tell(&format!("ringside: {panic}"));
            return ExitCode::from(PANICKED);
        }
    };
    if output::reader_has_gone(&error) {
        return ExitCode::SUCCESS;
    }
    if !error.is::<FaultFound>() {
        tracing::error!("{error}");
        output::tell(&format!("ringside: {error}"));
    }
    ExitCode::FAILURE
}

fn set_language(tag: Option<&str>, globals: &Globals) -> anyhow::Result<()> {
    if let Ok(home) = globals.home() {
        language::read_folder(&home);
    }
    if let Some(tag) = tag.filter(|tag| !tag.is_empty()) {
        let known = || language::or_list(Language::all().map(Language::code));
        Language::find(tag).with_context(|| format!("there is no language `{tag}`; give --lang {}", known()))?.choose();
        language::file_errors().iter().for_each(|error| output::tell(&format!("ringside: {error}")));
    }
    Ok(())
}

fn begin_log(command: Option<&Command>, globals: &Globals) {
    let Ok(home) = globals.home() else { return };
    log::begin(&home);
    // A front end may start the adapter anew for each game.
    if !matches!(command, Some(Command::Adapt(_))) {
        let words: Vec<_> = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
        let system = format!("{} {}", std::env::consts::OS, std::env::consts::ARCH);
        tracing::info!(
            "Ringside {} started on {system}: ringside {}",
            env!("CARGO_PKG_VERSION"),
            shell_words::join(words)
        );
    }
}

fn dispatch(command: Option<Command>, globals: &Globals) -> anyhow::Result<()> {
    let Some(command) = command else { return crate::ui::open(&globals.home()?, Vec::new()) };
    match command {
        Command::Sim(command) => command.run(globals),
        Command::Run(command) => command.run(globals),
        Command::Resume(command) => command.run(globals),
        Command::Match { flags } => matches::run(&flags, globals),
        Command::Season(command) => command.run(globals),
        Command::Change(command) => command.run(globals),
        Command::Night(command) => command.run(globals),
        Command::Host(command) => command.run(globals),
        Command::People(command) => command.run(globals),
        Command::Casual(command) => command.run(globals),
        Command::Leagues(which) => standings::list_leagues(which, globals),
        Command::Standings(command) => command.run(globals),
        Command::Show(command) => command.run(globals),
        Command::Games(command) => command.run(globals),
        Command::Overrule(command) => command.run(globals),
        Command::Import(command) => command.run(globals),
        Command::Collections(command) => command.run(globals),
        Command::Open { paths } => crate::ui::open(&globals.home()?, paths),
        Command::Bots(command) => command.run(globals),
        Command::Positions(command) => command.run(globals),
        Command::Tune(command) => command.run(globals),
        Command::Entries(command) => command.run(globals),
        Command::Check(command) => command.run(globals),
        Command::Judge(command) => command.run(globals),
        Command::Perft(command) => command.run(globals),
        Command::Export(command) => command.run(globals),
        Command::Picture(command) => command.run(globals),
        Command::Analyze(command) => command.run(globals),
        Command::Variations(command) => command.run(globals),
        Command::Adapt(command) => command.run(),
        Command::Bench(command) => command.run(globals),
        Command::Demo(command) => command.run(globals),
        Command::Repair => leagues::repair(globals),
        Command::Log => {
            let path = log::path(&globals.home()?).display().to_string();
            output::report(globals, &serde_json::json!({ "path": path }), &path)
        }
        Command::Completions { shell } => {
            // Written in one piece, since the generator panics when its reader has gone.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "ringside", &mut script);
            output::print(&String::from_utf8_lossy(&script))
        }
        Command::ManPages { folder } => {
            Ok(clap_mangen::generate_to(Cli::command().disable_help_subcommand(true), folder)?)
        }
        Command::InternalWorker => crate::players::script::worker::serve(),
        #[cfg(unix)]
        Command::InternalReaper => {
            crate::players::process::serve_as_reaper();
            Ok(())
        }
    }
}
