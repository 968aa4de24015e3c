use std::io::Write;
use std::path::PathBuf;

use anyhow::{anyhow, bail};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Globals, arguments, output};
use crate::desk;
use crate::formats::paths;
use crate::formats::records::OwnFormat;
use crate::store::{LeagueRow, Store};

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
    let all: Vec<_> =
        shared.into_iter().chain(OwnFormat::writable().map(|own| (own.ending, Format::Own(own)))).collect();
    PossibleValuesParser::new(all.iter().map(|(name, _)| *name)).try_map(move |name| {
        all.iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(&name))
            .map(|(_, format)| *format)
            .ok_or("no such format")
    })
}

#[derive(Args)]
pub struct Export {
    /// The league's name or number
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
}

impl Export {
    pub fn run(self, globals: &Globals) -> anyhow::Result<()> {
        let is_json = matches!(self.format, Format::Json);
        arguments::refuse_if(globals.json && !is_json && self.out.is_none(), "--json goes with --format json");
        arguments::refuse_if(self.turns && !is_json, "--turns goes with --format json");
        arguments::refuse_if(self.table && !matches!(self.format, Format::Csv), "--table goes with --format csv");
        let store = globals.store()?;
        let league = store.find_league(&self.name)?;
        let game = league.settings.game;
        let notation = arguments::notation(game, self.notation.as_deref())?;
        let export = match self.format {
            Format::Pgn | Format::Pdn if game.record_style().is_none() => {
                let own = OwnFormat::writable().filter(|own| own.game == game).map(|own| format!("{}, ", own.ending));
                bail!("{} has no PGN or PDN; export it as {}json or html", game.title(), own.collect::<String>())
            }
            // The game decides between the two, which differ only in their tags and moves.
            Format::Pgn | Format::Pdn => desk::Export::Records { notation },
            Format::Own(own) if own.game != game => {
                bail!("{} is for {}, and this league plays {}", own.ending, own.game.title(), game.title())
            }
            Format::Own(own) => desk::Export::Own(own),
            Format::Json => desk::Export::Json { with_turns: self.turns },
            Format::Csv if self.table => desk::Export::TableCsv,
            Format::Csv => desk::Export::GamesCsv,
            Format::Html => desk::Export::Html(crate::formats::artwork::drawings(game)),
        };
        let Some(path) = &self.out else { return write(&store, &league, export, std::io::stdout().lock()) };
        store.refuse_own_file(path)?;
        if let Format::Own(own) = self.format
            && own.holds_one_game
            && (path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator))
        {
            return desk::export_into_folder(&store, league.id, own, path)
                .map_err(|error| anyhow!("cannot write {}: {error}", path.display()));
        }
        paths::write_whole(path, |file| write(&store, &league, export, file))
            .map_err(|error| anyhow!("cannot write {}: {error}", path.display()))
    }
}

/// With a progress bar where the league is large enough to need one.
pub fn write(store: &Store, league: &LeagueRow, export: desk::Export, output: impl Write) -> anyhow::Result<()> {
    let is_long = league.played > 5000 && !std::io::IsTerminal::is_terminal(&std::io::stdout());
    let bar = is_long.then(|| output::progress_bar(league.played.into(), "games"));
    desk::export(store, league.id, export, output, || bar.iter().for_each(|bar| bar.inc(1)))
}
