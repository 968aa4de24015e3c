//! The `bots` commands that are about versions.

use anyhow::{Context, ensure};
use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::arguments::{self, GameArgument};
use super::play::{self, Pace};
use super::{Globals, following, output};
use crate::desk::versions::{self, Entry, Story, Wanted};
use crate::formats::{diff, suggest};
use crate::league::same_name;
use crate::players::TimeControl;
use crate::store::fields::{Automatic, Field};
use crate::store::{Bot, Store};

#[derive(Args)]
pub struct Named {
    /// A bot of the library
    name: String,
    /// Needed only if bots of several games have that name
    #[arg(long, value_parser = arguments::game(), ignore_case = true)]
    game: Option<GameArgument>,
}

#[derive(Subcommand)]
pub enum Versions {
    /// List a bot's versions, with their notes and their ratings against its field
    #[command(name = "versions")]
    Story(Named),
    /// Show what changed from one version to another
    Diff {
        #[command(flatten)]
        bot: Named,
        /// [default: the one before --to]
        #[arg(long, value_name = "N")]
        from: Option<u32>,
        /// [default: the newest]
        #[arg(long, value_name = "N")]
        to: Option<u32>,
    },
    /// Write a note on a version; an empty one removes it
    Note {
        #[command(flatten)]
        bot: Named,
        text: String,
        /// [default: the newest]
        #[arg(long, value_name = "N")]
        version: Option<u32>,
    },
    /// Go back to an older version, by saving it as a new one; a file that the bot follows gets it too
    Restore {
        #[command(flatten)]
        bot: Named,
        #[arg(id = "number", value_name = "N")]
        version: u32,
    },
    /// Show or change the opponents and seeds that a bot's versions play
    Field {
        #[command(flatten)]
        bot: Named,
        #[command(flatten)]
        changes: FieldChanges,
    },
    /// Play the games that a version and the one before it lack against the field, and give the verdict
    Rate {
        #[command(flatten)]
        bot: Named,
        /// [default: the newest]
        #[arg(long, value_name = "N")]
        version: Option<u32>,
        /// Play twice as many games as that version has
        #[arg(long)]
        more: bool,
        /// Play what is missing of every version
        #[arg(long, conflicts_with_all = ["version", "more"])]
        all: bool,
    },
}

#[derive(Args)]
pub struct FieldChanges {
    /// An opponent from the library, as it is now; NAME@N is its version N
    #[arg(long, value_name = "BOT")]
    add: Vec<String>,
    #[arg(long, value_name = "OPPONENT")]
    remove: Vec<String>,
    /// Against each opponent; an even number
    #[arg(long, value_name = "N")]
    games: Option<u32>,
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// [moves/]seconds[+increment]
    #[arg(long, value_name = "TIME")]
    time_control: Option<TimeControl>,
    #[arg(long, value_name = "MS", conflicts_with = "time_control", value_parser = clap::value_parser!(u64).range(TimeControl::MOVE_TIME_RANGE))]
    move_time_ms: Option<u64>,
    #[arg(long)]
    rules: Option<String>,
    /// Whether a version that the window saves plays by itself; `quick` is for five minutes at most, and no engines
    #[arg(long, value_parser = arguments::variant::<Automatic>(), ignore_case = true)]
    automatic: Option<Automatic>,
}

impl Named {
    fn find(&self, store: &Store) -> anyhow::Result<Bot> {
        following::find_bot(store, self.game, &self.name)
    }
}

impl Versions {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let store = &globals.store()?;
        match self {
            Versions::Story(bot) => print_story(&versions::story(store, bot.find(store)?.id)?, None, globals),
            Versions::Diff { bot, from, to } => print_diff(store, &bot.find(store)?, from, to, globals),
            Versions::Note { bot, text, version } => {
                let bot = bot.find(store)?;
                let version = version.unwrap_or(bot.version);
                store.set_note(bot.id, version, &text)?;
                let noted = json!({ "name": bot.name, "version": version, "note": text.trim() });
                output::report(globals, &noted, &format!("Changed the note on {} v{version}.", bot.name))
            }
            Versions::Restore { bot, version } => {
                let bot = bot.find(store)?;
                let filed = crate::desk::following::save(
                    store,
                    bot.game,
                    &bot.name,
                    &store.entrant_at(bot.id, version)?.program,
                )?;
                following::catch_up(store, bot.id)?;
                let news = match filed.is_new {
                    true => format!("Saved version {version} of {} as version {}.", bot.name, filed.version),
                    false => format!("{} is unchanged, at version {}.", bot.name, filed.version),
                };
                output::report(globals, &json!({ "name": bot.name, "version": filed.version }), &news)
            }
            Versions::Field { bot, changes } => {
                let bot = bot.find(store)?;
                changes.apply(store, &bot)?;
                let field = versions::field_of(store, &bot)?;
                output::report(globals, &describe_field(&field), &field_in_words(&field))
            }
            Versions::Rate { bot, version, more, all } => {
                let bot = bot.find(store)?;
                let number = version.unwrap_or(bot.version);
                let one = if more { Wanted::MoreGames(number) } else { Wanted::Version(number) };
                for league in versions::order_games(store, bot.id, if all { Wanted::All } else { one })?.leagues {
                    play::play(store, league, &Pace { quiet: true, ..Pace::default() })?;
                }
                print_story(&versions::story(store, bot.id)?, version, globals)
            }
        }
    }
}

impl FieldChanges {
    fn apply(self, store: &Store, bot: &Bot) -> anyhow::Result<()> {
        let before = versions::field_of(store, bot)?;
        let mut opponents = before.opponents.clone();
        for name in &self.remove {
            let names = Vec::from_iter(opponents.iter().map(|opponent| opponent.name.clone()));
            let place = names.iter().position(|known| same_name(known, name));
            let missing = || format!("the field has nobody called \"{name}\"; {}", suggest::advice(name, &names));
            opponents.remove(place.with_context(missing)?);
        }
        let added = self.add.iter().map(|name| store.find_version(bot.game, name)).collect::<Result<Vec<_>, _>>()?;
        let field = Field {
            opponents,
            games: self.games.unwrap_or(before.games),
            seed: self.seed.unwrap_or(before.seed),
            time: self.move_time_ms.map(|ms| TimeControl::PerMove { ms }).or(self.time_control).unwrap_or(before.time),
            rules: self.rules.or(before.rules.clone()),
            automatic: self.automatic.unwrap_or(before.automatic),
        };
        if field != before || !added.is_empty() {
            versions::change_field(store, bot.id, field, &added)?;
        }
        Ok(())
    }
}

fn print_diff(store: &Store, bot: &Bot, from: Option<u32>, to: Option<u32>, globals: &Globals) -> anyhow::Result<()> {
    let to = to.unwrap_or(bot.version);
    ensure!(from.is_some() || to != 1, "version 1 of {} has no version before it", bot.name);
    let new = store.program_at(bot.id, to)?;
    let from = from.unwrap_or(to - 1);
    let files = diff::between(&store.program_at(bot.id, from)?, &new);
    let text = match files.is_empty() {
        true => format!("Versions {from} and {to} are the same."),
        false => diff::unified(&files, [&format!("v{from}"), &format!("v{to}")]),
    };
    output::report(
        globals,
        &json!({ "from": from, "to": to, "files": files }),
        text.strip_suffix('\n').unwrap_or(&text),
    )
}

/// Scripts depend on these names.
fn describe_field(field: &Field) -> Value {
    json!({
        "opponents": field.opponents, "games": field.games, "seed": field.seed,
        "time": field.time.to_string(), "rules": field.rules, "automatic": field.automatic,
    })
}

fn field_in_words(field: &Field) -> String {
    let names = Vec::from_iter(field.opponents.iter().map(|opponent| opponent.name.as_str())).join(", ");
    let rules = field.rules.as_ref().map(|rules| format!(", rules {rules}")).unwrap_or_default();
    let Field { games, seed, time, automatic, .. } = field;
    format!("The field: {names}.\n{games} games against each, seed {seed}, {time}{rules}. Automatic: {automatic}.")
}

/// Scripts depend on these names.
fn describe_version(entry: &Entry) -> Value {
    let results = entry.results.as_ref();
    let scores = results.iter().flat_map(|results| &results.meetings).map(|(_, name, tally)| {
        json!({ "opponent": name, "wins": tally.wins, "draws": tally.draws, "losses": tally.losses })
    });
    let verdict = entry.comparison.as_ref().map(|found| {
        json!({
            "against": found.against, "change": found.verdict.change,
            "gain": found.verdict.gain, "sentence": found.sentence,
        })
    });
    json!({
        "version": entry.number, "hash": entry.hash, "created": entry.created, "note": entry.note,
        "fault": entry.has_fault, "sameAs": entry.same_as, "league": results.map(|results| results.league.id.0),
        "played": results.map_or(0, |results| results.league.played), "finished": entry.finished().is_some(),
        "rating": entry.rating(), "scores": scores.collect::<Value>(), "verdict": verdict,
    })
}

/// In words, it ends with the scores and the verdict of one version, by default the newest.
fn print_story(story: &Story, version: Option<u32>, globals: &Globals) -> anyhow::Result<()> {
    if globals.json {
        let versions: Value = story.versions.iter().rev().map(describe_version).collect();
        let field = describe_field(&story.field);
        return output::print_json(&json!({ "name": story.bot.name, "field": field, "versions": versions }));
    }
    let rows = story.versions.iter().rev().map(|entry| {
        let games =
            entry.results.as_ref().map(|results| format!("{}/{}", results.league.played, results.league.planned));
        let unrated = if entry.has_fault { "has a fault" } else { "" };
        let rating = entry.rating().map_or(unrated.into(), |rating| rating.to_string());
        [entry.number.to_string(), games.unwrap_or_default(), rating, entry.summary()]
    });
    output::print_columns([">Version", ">Games", "Rating", "Note"], rows)?;
    let shown = story.version(version.unwrap_or(story.bot.version));
    let Some((entry, results)) = shown.and_then(|entry| Some((entry, entry.results.as_ref()?))) else {
        return output::print(&format!("\n{}\n`ringside bots rate` plays it.", field_in_words(&story.field)));
    };
    let rows = results.meetings.iter().map(|(_, name, tally)| {
        [name.clone(), tally.wins.to_string(), tally.draws.to_string(), tally.losses.to_string()]
    });
    let scores = output::columns([&format!("v{} against", entry.number), ">Won", ">Drawn", ">Lost"], rows);
    output::print(&format!("\n{scores}"))?;
    entry.comparison.iter().try_for_each(|comparison| output::print(&format!("\n{}", comparison.sentence)))
}
