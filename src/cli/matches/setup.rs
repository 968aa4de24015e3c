//! From the flags to a league.

use std::path::PathBuf;

use anyhow::anyhow;
use rayon::prelude::*;

use super::engines::EngineFlags;
use super::files::Output;
use super::flags::{Flag, or};
use crate::competition::{Format, OpeningPolicy, Rotation, Sprt};
use crate::formats::openings;
use crate::formats::suggest::bare;
use crate::games::Setup;
use crate::games::random::{Random, Stream};
use crate::games::{self, Game};
use crate::league::{Entrant, League, MAX_CONCURRENCY, MAX_NAME_LENGTH, Settings, same_name};
use crate::players::ClockKind;
use crate::referee::{self, DrawRule, ResignRule, Tablebases};
use crate::store::Store;

pub struct Call {
    settings: Settings,
    engines: Vec<EngineFlags>,
    /// With how many single moves of each to play, the place of the first, and whether they are shuffled.
    openings: Option<(PathBuf, usize, usize, bool)>,
    pub output: Output,
}

/// A game by its own name, or by the name or the `Variant` tag of one of its rule sets.
fn variant(name: &str) -> Option<(&'static dyn Game, Option<String>)> {
    let by_tag = |&game: &&'static dyn Game| {
        let (_, rules) =
            game.record_style()?.variants.iter().find(|(variant, _)| variant.eq_ignore_ascii_case(name))?;
        Some((game, Some((*rules).into())))
    };
    let by_rules = |&game: &&'static dyn Game| Some((game, Some(game.rule_set(Some(name)).ok()?.into())));
    games::find(name)
        .ok()
        .map(|game| (game, None))
        .or_else(|| games::ALL.iter().find_map(by_tag))
        .or_else(|| games::ALL.iter().find_map(by_rules))
}

pub fn read(flags: &[Flag<'_>]) -> Result<Call, String> {
    let named = flags
        .iter()
        .rfind(|flag| flag.name == "-variant")
        .map(Flag::value)
        .transpose()?
        .map_or("standard", |value| value.text);
    let (game, rules) = variant(named).ok_or(format!(
        "-variant cannot be \"{named}\"; it takes standard, fischerandom, {}",
        games::ids().join(", ")
    ))?;
    let rotation = Rotation { repeat: 1, policy: OpeningPolicy::Fresh, ..Rotation::default() };
    let settings = Settings {
        rules,
        rotation,
        concurrency: Some(1),
        clock: ClockKind::Wall,
        seed: jiff::Timestamp::now().as_microsecond() as u32 as u64,
        ..Settings::new("", game)
    };
    let mut call = Call { settings, engines: Vec::new(), openings: None, output: Output::default() };
    call.settings.adjudication.needs_mating_material = true;
    let mut rounds = None;
    for flag in flags {
        match flag.name {
            "-rounds" => rounds = Some(flag.value()?.number(1)?),
            "-engine" => call.engines.push(EngineFlags::read(flag, flags)?),
            _ if call.output.take(flag)? || call.take_ending(flag)? => {}
            _ => call.take_schedule(flag)?,
        }
    }
    let settings = &mut call.settings;
    let count = settings.rotation.encounter.checked_mul(rounds.unwrap_or(1)).ok_or("that is too many games")?;
    match settings.format {
        Format::Swiss => (settings.games_per_pair, settings.rounds) = (settings.rotation.encounter, rounds),
        _ => settings.games_per_pair = count,
    }
    settings.use_format(settings.format);
    if !settings.format.is_fixed() && (!settings.rotation.swaps || settings.rotation.is_reversed) {
        return Err(format!("a {} deals the sides itself, and takes neither -noswap nor -reverse", settings.format));
    }
    if call.output.wants_pgn() && game.record_style().is_none() {
        return Err(format!("{} has no PGN for -pgnout", game.title()));
    }
    settings.adjudication.tablebases.take_if(|tables| tables.folders.is_empty());
    if call.engines.len() < 2 { Err("a match needs -engine at least twice".into()) } else { Ok(call) }
}

impl Call {
    fn take_schedule(&mut self, flag: &Flag<'_>) -> Result<(), String> {
        let settings = &mut self.settings;
        match flag.name {
            "-each" | "-variant" | "-startup-ms" => {}
            "-tournament" => settings.format = flag.value()?.variant()?,
            "-games" => settings.rotation.encounter = flag.value()?.number(1)?,
            "-repeat" => settings.rotation.repeat = if flag.words.is_empty() { 2 } else { flag.value()?.number(1)? },
            "-noswap" => settings.rotation.swaps = !flag.alone()?,
            "-reverse" => settings.rotation.is_reversed = flag.alone()?,
            "-seeds" => settings.seeds = flag.value()?.number(0)?,
            "-concurrency" => settings.concurrency = Some(flag.value()?.number(1)?.min(MAX_CONCURRENCY)),
            "-wait" => settings.rest_ms = flag.value()?.number(0)?,
            "-srand" => settings.seed = flag.value()?.number(0)?,
            "-event" => settings.name = flag.words.join(" "),
            // These ask for what Ringside always does.
            "-recover" | "-force-concurrency" => _ = flag.alone()?,
            "-autosaveinterval" => _ = flag.value()?.number(0u32)?,
            "-bookmode" => flag.value()?.choice(&[("ram", ()), ("disk", ())])?,
            "-openings" => {
                let [file, format, order, plies, start, policy] =
                    flag.keys(["file", "format", "order", "plies", "start", "policy"])?;
                or(format, (), |value| value.choice(&[("epd", ()), ("pgn", ())]))?;
                let policies = [
                    ("default", OpeningPolicy::Fresh),
                    ("encounter", OpeningPolicy::Encounter),
                    ("round", OpeningPolicy::Round),
                ];
                settings.rotation.policy = or(policy, OpeningPolicy::Fresh, |value| value.choice(&policies))?;
                let plies = or(plies, 1024, |value| value.number(0))?;
                let start = or(start, 1, |value| value.number(1))?;
                let is_random = or(order, false, |value| value.choice(&[("sequential", false), ("random", true)]))?;
                self.openings = Some((file.ok_or("-openings needs a file=")?.text.into(), plies, start - 1, is_random));
            }
            "-rules" => {
                settings.rules = Some(settings.game.rule_set(Some(flag.value()?.text)).map_err(|error| error.0)?.into())
            }
            other => {
                let own = settings.game.settings().iter().find(|setting| bare(setting.key) == bare(other));
                let setting =
                    own.ok_or(format!("Ringside has no flag {other}; `ringside match -help` lists those that it has"))?;
                let value = if setting.is_switch() { flag.alone()?.into() } else { flag.value()?.number(0)? };
                settings.game_settings.insert(setting.key.into(), setting.accept(value).map_err(|error| error.0)?);
            }
        }
        Ok(())
    }

    /// Returns whether the flag was one of these.
    fn take_ending(&mut self, flag: &Flag<'_>) -> Result<bool, String> {
        let rules = &mut self.settings.adjudication;
        let no_tables = || Tablebases { folders: Vec::new(), most_pieces: None, ignores_fifty_moves: false };
        match flag.name {
            "-maxmoves" => rules.max_moves = Some(flag.value()?.number(0)?).filter(|&moves| moves > 0),
            "-tb" => {
                let paths = flag.value()?.text.split(';').flat_map(std::env::split_paths);
                rules.tablebases.get_or_insert_with(no_tables).folders =
                    paths.map(|path| std::path::absolute(&path).unwrap_or(path)).collect();
            }
            "-tbpieces" => {
                rules.tablebases.get_or_insert_with(no_tables).most_pieces =
                    Some(flag.value()?.number(0)?).filter(|&most| most > 0)
            }
            "-tbignore50" => rules.tablebases.get_or_insert_with(no_tables).ignores_fifty_moves = flag.alone()?,
            "-draw" => {
                let [number, count, score] = flag.keys(["movenumber", "movecount", "score"])?;
                let move_number = or(number, 0, |value| value.number(0))?;
                let move_count = or(count, 1, |value| value.number(0u16))?.into();
                rules.draw = Some(DrawRule { move_number, move_count, score: or(score, 0, |value| value.number(0))? })
                    .filter(|_| move_count > 0);
            }
            "-resign" => {
                let [count, score, both] = flag.keys(["movecount", "score", "twosided"])?;
                let move_count = or(count, 1, |value| value.number(0))?;
                let is_two_sided = or(both, false, |value| value.truth())?;
                rules.resign =
                    Some(ResignRule { move_count, score: or(score, 0, |value| value.number(0))?, is_two_sided })
                        .filter(|_| move_count > 0);
            }
            "-sprt" => {
                let [elo0, elo1, alpha, beta, model] = flag.keys(["elo0", "elo1", "alpha", "beta", "model"])?;
                let [elo0, elo1] =
                    [elo0, elo1].map(|value| value.ok_or("-sprt needs elo0= and elo1=")?.number(-1000.0));
                let usual = Sprt::between(elo0?, elo1?);
                let alpha = or(alpha, usual.alpha, |value| value.number(0.0))?;
                let beta = or(beta, usual.beta, |value| value.number(0.0))?;
                let sprt = Sprt { alpha, beta, model: or(model, usual.model, |value| value.variant())?, ..usual };
                self.settings.sprt = Some(sprt.check().map(|()| sprt)?);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Reads the files that the flags name, and asks the engines for their names.
    pub fn league(&self, store: &Store) -> anyhow::Result<League> {
        let mut settings = self.settings.clone();
        let game = self.settings.game;
        if let Some(tables) = &settings.adjudication.tablebases {
            anyhow::ensure!(game.abilities().tablebases.is_some(), "there are no Syzygy tables for {}", game.title());
            referee::open_tablebases(&tables.folders).map_err(|why| anyhow!(why))?;
        }
        if let Some((file, plies, first, is_random)) = &self.openings {
            let mut all = openings::read(file, game, &Setup { seed: settings.seed, ..settings.setup() }, *plies)?;
            if *is_random {
                Random::new(settings.seed, Stream::OpeningOrder).shuffle(&mut all);
            }
            let first = first % all.len();
            all.rotate_left(first);
            // The league keeps its openings, and a book may have millions more than are played.
            all.truncate(if settings.format.is_fixed() {
                settings.games_for(self.engines.len()) as usize
            } else {
                100_000
            });
            settings.openings = all;
        }
        let found: Vec<_> = self.engines.iter().map(|engine| engine.program(game, store)).collect::<Result<_, _>>()?;
        let mut entrants: Vec<Entrant> = self
            .engines
            .par_iter()
            .zip(found)
            .map(|(engine, found)| engine.introduce(found))
            .collect::<Result<_, _>>()?;
        for seat in 1..entrants.len() {
            let name = entrants[seat].name.clone();
            let is_free = |name: &String| entrants[..seat].iter().all(|other| !same_name(&other.name, name));
            entrants[seat].name = std::iter::once(name.clone())
                .chain((2..).map(|number| format!("{name} ({number})")))
                .find(is_free)
                .unwrap_or(name);
        }
        if settings.name.trim().is_empty() {
            settings.name = entrants.iter().map(|entrant| &*entrant.name).collect::<Vec<_>>().join(" vs ");
        }
        settings.name = settings.name.chars().take(MAX_NAME_LENGTH).collect();
        Ok(League::new(settings, entrants)?)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn fuzz_flags() {
        let seed = "-engine cmd=a name=A tc=40/1:30+1 option.Hash=1 -engine cmd=b st=0.1 args=x timemargin=5 bookdepth=2 -each depth=2 nodes=9 ponder \
            -tournament swiss -rounds 3 -games 2 -repeat 2 -seeds 1 -variant xiangqi -openings file=a plies=2 start=1 policy=round -tb a;b -tbpieces 5 \
            -draw movenumber=1 movecount=2 score=3 -resign score=4 -sprt elo0=0 elo1=5 alpha=0.05 -pgnout a min nodes=true -log file=b -ratinginterval 0";
        crate::fuzzing::fuzz(&[seed], |text| {
            let words: Vec<String> = text.split(' ').map(Into::into).collect();
            assert!(
                super::super::flags::split(&words)
                    .and_then(|flags| super::read(&flags))
                    .ok()
                    .is_none_or(|call| call.engines.len() >= 2)
            );
        });
    }
}
