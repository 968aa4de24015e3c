use std::io::{IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use super::{Globals, arguments, output};
use crate::desk;
use crate::desk::export::{Compromises, export_into_folder, stored_game, write_game};
use crate::formats::paths;
use crate::formats::records::{GamesInFile, OwnFormat};
use crate::games::Game;
use crate::store::{GameId, LeagueRow, Store};

#[derive(Clone, Copy)]
enum Format {
    Pgn,
    Pdn,
    Json,
    Csv,
    Html,
    Own(&'static OwnFormat),
}

fn format() -> impl TypedValueParser<Value = Format> {
    let shared = [
        ("pgn", Format::Pgn),
        ("pdn", Format::Pdn),
        ("json", Format::Json),
        ("csv", Format::Csv),
        ("html", Format::Html),
    ];
    let shared = shared.map(|(name, format)| (name.to_owned(), format));
    let own = OwnFormat::writable().map(|own| (own.title.to_lowercase(), Format::Own(own)));
    let all: Vec<_> = shared.into_iter().chain(own).collect();
    PossibleValuesParser::new(all.iter().map(|(name, _)| name.clone())).try_map(move |name| {
        all.iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .map(|(_, format)| *format)
            .ok_or("no such format")
    })
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Encoding {
    #[value(name = "utf-8", alias = "utf8")]
    Utf8,
    #[value(alias = "gb2312")]
    Gbk,
}

#[derive(Args)]
pub struct Export {
    /// The name or number of a league or collection
    name: String,
    #[arg(long, value_parser = format(), ignore_case = true)]
    format: Format,
    /// Write to this file, not to standard output. A folder gets a file for each game, in a format that holds one
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// CSV: write the table, not the games
    #[arg(long)]
    table: bool,
    /// JSON: give each game its turns
    #[arg(long)]
    turns: bool,
    /// Xiangqi: iccs, wxf or chinese
    #[arg(long, value_name = "NAME")]
    notation: Option<String>,
    /// PGN: gbk is for Chinese programs, and has Chinese notation unless --notation names another
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true)]
    encoding: Option<Encoding>,
    /// Only the game with this id or number, with its variations
    #[arg(long, value_name = "ID")]
    game: Option<i64>,
}

impl Export {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        self.refuse_clashes(globals);
        let store = globals.store()?;
        let league = store.find_league(&self.name)?;
        let export = self.kind(league.settings.game)?;
        let only = self.game.map(|number| game_in(&league, number)).transpose()?;
        let compromises = match &self.out {
            Some(path) => {
                store.refuse_own_file(path)?;
                write_to(&store, &league, only, export, path)
                    .map_err(|error| anyhow!("cannot write {}: {error}", path.display()))?
            }
            None => print(&store, &league, only, export)?,
        };
        compromises.sentences().for_each(|sentence| output::tell(&sentence));
        Ok(())
    }

    fn refuse_clashes(&self, globals: &Globals) {
        let is_json = matches!(self.format, Format::Json);
        let is_shared = matches!(self.format, Format::Pgn | Format::Pdn);
        let is_records = is_shared || matches!(self.format, Format::Own(_));
        arguments::refuse_if(globals.json && !is_json && self.out.is_none(), "--json goes with --format json");
        arguments::refuse_if(self.turns && !is_json, "--turns goes with --format json");
        arguments::refuse_if(self.table && !matches!(self.format, Format::Csv), "--table goes with --format csv");
        arguments::refuse_if(self.game.is_some() && !is_records, "--game goes with a format of records, such as pgn");
        let is_wrong_encoding = match self.encoding {
            Some(Encoding::Gbk) => !is_shared && !self.is_binary(),
            Some(Encoding::Utf8) => self.is_binary(),
            None => false,
        };
        arguments::refuse_if(is_wrong_encoding, "--encoding goes with --format pgn");
        let is_on_screen = self.out.is_none() && std::io::stdout().is_terminal();
        arguments::refuse_if(self.is_binary() && is_on_screen, "this format is no text; name a file with --out");
    }

    fn is_binary(&self) -> bool {
        matches!(self.format, Format::Own(own) if own.is_binary)
    }

    fn kind(&self, game: &'static dyn Game) -> anyhow::Result<desk::Export> {
        let notation = arguments::notation(game, self.notation.as_deref())?;
        Ok(match self.format {
            Format::Pgn | Format::Pdn if game.record_style().is_none() => {
                let own = OwnFormat::writable().filter(|own| own.game == game).map(|own| format!("{}, ", own.ending));
                bail!("{} has no PGN or PDN; export it as {}json or html", game.title(), own.collect::<String>())
            }
            // The game decides between the two, which differ only in their tags and moves.
            Format::Pgn | Format::Pdn if self.encoding == Some(Encoding::Gbk) => {
                desk::Export::RecordsInGbk { notation }
            }
            Format::Pgn | Format::Pdn => desk::Export::Records { notation },
            Format::Own(own) if own.game != game => {
                let name = own.title.to_lowercase();
                bail!("{name} is for {}, and this league plays {}", own.game.title(), game.title())
            }
            Format::Own(own) => desk::Export::Own(own),
            Format::Json => desk::Export::Json { with_turns: self.turns },
            Format::Csv if self.table => desk::Export::TableCsv,
            Format::Csv => desk::Export::GamesCsv,
            Format::Html => desk::Export::Html(crate::formats::artwork::drawings(game)),
        })
    }
}

/// A number that is no id of any league counts within this one.
fn game_in(league: &LeagueRow, number: i64) -> anyhow::Result<GameId> {
    let id = GameId(number);
    match id.league() {
        own if own == league.id => Ok(id),
        _ if number == i64::from(id.number()) => Ok(league.id.game(id.number())),
        _ => bail!("game {number} is not in \"{}\"", league.settings.name),
    }
}

fn print(store: &Store, league: &LeagueRow, only: Option<GameId>, export: desk::Export) -> anyhow::Result<Compromises> {
    let mut output = std::io::stdout().lock();
    let Some(id) = only else { return write_all(store, league, export, output) };
    let written = stored_game(store, id, &league.settings.name, &export)?;
    output.write_all(&written.bytes)?;
    output.flush()?;
    Ok(Compromises::of(written.compromises))
}

fn write_to(
    store: &Store,
    league: &LeagueRow,
    only: Option<GameId>,
    export: desk::Export,
    path: &Path,
) -> anyhow::Result<Compromises> {
    let is_folder = |games_in_file: GamesInFile| {
        let is_named_so = path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator);
        match games_in_file {
            GamesInFile::Many => false,
            GamesInFile::UsuallyOne => is_named_so,
            GamesInFile::One => is_named_so || (path.extension().is_none() && !path.exists()),
        }
    };
    match (only, export) {
        (Some(id), export) => Ok(write_game(store, id, path, &export)?.compromises),
        (None, desk::Export::Own(own)) if is_folder(own.games_in_file) => {
            Ok(export_into_folder(store, league.id, own, path)?.compromises)
        }
        (None, export) => {
            let mut compromises = Compromises::default();
            paths::write_whole(path, |file| write_all(store, league, export, file).map(|made| compromises = made))?;
            Ok(compromises)
        }
    }
}

/// With a progress bar where the league is large enough to need one.
fn write_all(
    store: &Store,
    league: &LeagueRow,
    export: desk::Export,
    output: impl Write,
) -> anyhow::Result<Compromises> {
    let is_long = league.played > 5000 && !std::io::stdout().is_terminal();
    let bar = is_long.then(|| output::progress_bar(league.played.into(), "games"));
    desk::export(store, league.id, export, output, || bar.iter().for_each(|bar| bar.inc(1)))
}

/// For a kind of export that holds everything as it is.
pub fn write(store: &Store, league: &LeagueRow, export: desk::Export, output: impl Write) -> anyhow::Result<()> {
    write_all(store, league, export, output).map(drop)
}
