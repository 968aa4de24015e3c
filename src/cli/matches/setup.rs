//! What the flags ask for.

use std::path::PathBuf;

use super::book::Book;
use super::engines::EngineFlags;
use super::fastchess::saving;
use super::files::Output;
use super::flags::{Flag, or};
use super::tool::Tool;
use super::{affinity, ending};
use crate::competition::{Format, Model, OpeningPolicy, Rotation, Sample};
use crate::formats::records::Figure;
use crate::formats::suggest::bare;
use crate::games::{self, Game};
use crate::league::{MAX_CONCURRENCY, Settings};
use crate::players::ClockKind;
use crate::referee::FastchessRules;
use crate::runner::default_concurrency;

/// For a test that was given `-rounds 0`.
const ENDLESS_ROUNDS: u32 = 500_000;

pub struct Call {
    pub tool: Tool,
    /// Without its openings.
    pub settings: Settings,
    pub rounds: Option<u32>,
    pub engines: Vec<EngineFlags>,
    pub book: Option<Book>,
    pub output: Output,
    pub recovers: bool,
    pub is_strict: bool,
    pub forces_concurrency: bool,
    pub cores: Option<Vec<usize>>,
    /// In games.
    pub save_interval: u32,
    pub config_file: PathBuf,
    /// The flags that `config.json` has no place for, with their words.
    pub rarer_words: Vec<String>,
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

pub fn read(flags: &[Flag<'_>], tool: Tool) -> Result<Call, String> {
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
    let mut call = Call::usual(tool, Settings { rules, ..Settings::new("", game) });
    for flag in flags {
        match flag.name {
            "-engine" => call.engines.push(EngineFlags::read(flag, flags, tool)?),
            _ if call.output.take(flag)? || ending::take(&mut call.settings, flag)? => {}
            _ => call.take(flag)?,
        }
        if !saving::has_place_for(flag) {
            call.rarer_words.extend(std::iter::once(flag.name.into()).chain(flag.words.iter().cloned()));
        }
    }
    if tool == Tool::Fastchess {
        call.settle_as_fastchess(flags)?;
    }
    let settings = &mut call.settings;
    if call.rounds == Some(0) {
        call.rounds = Some(settings.sprt.map(|_| ENDLESS_ROUNDS).ok_or("-rounds cannot be 0 without -sprt")?);
    }
    let count = settings.rotation.encounter.checked_mul(call.rounds.unwrap_or(1)).ok_or("that is too many games")?;
    match settings.format {
        Format::Swiss => (settings.games_per_pair, settings.rounds) = (settings.rotation.encounter, call.rounds),
        _ => settings.games_per_pair = count,
    }
    settings.use_format(settings.format);
    if !settings.format.is_fixed() && (!settings.rotation.swaps || settings.rotation.is_reversed) {
        return Err(format!("a {} deals the sides itself, and takes neither -noswap nor -reverse", settings.format));
    }
    if call.output.pgn.is_some() && game.record_style().is_none() {
        return Err(format!("{} has no PGN for -pgnout", game.title()));
    }
    settings.adjudication.tablebases.take_if(|tables| tables.folders.is_empty());
    if call.engines.len() < 2 { Err("a match needs -engine at least twice".into()) } else { Ok(call) }
}

impl Call {
    fn usual(tool: Tool, mut settings: Settings) -> Call {
        let is_fastchess = tool == Tool::Fastchess;
        settings.rotation = Rotation { repeat: 1, policy: OpeningPolicy::Fresh, ..Rotation::default() };
        settings.concurrency = Some(1);
        settings.clock = ClockKind::Wall;
        settings.seed = jiff::Timestamp::now().as_microsecond() as u32 as u64;
        settings.adjudication.needs_mating_material = !is_fastchess;
        if is_fastchess {
            settings.rotation.encounter = 2;
            settings.seeds = 1;
            settings.fastchess = Some(FastchessRules::default());
        }
        Call {
            tool,
            settings,
            rounds: is_fastchess.then_some(2),
            engines: Vec::new(),
            book: None,
            output: Output::new(tool),
            recovers: !is_fastchess,
            is_strict: false,
            forces_concurrency: false,
            cores: None,
            save_interval: 20,
            config_file: "config.json".into(),
            rarer_words: Vec::new(),
        }
    }

    /// Whether the ratings go by pairs of games, where the schedule has them.
    pub fn counts_pairs(&self) -> bool {
        let Settings { rotation, sprt, .. } = self.settings;
        let is_wanted = self.output.format == Tool::Fastchess && !self.output.ignores_pairs;
        let suits_test = sprt.is_none_or(|sprt| sprt.model != Model::Bayesian && rotation.swaps);
        is_wanted && (self.tool == Tool::Cutechess || (rotation.encounter == 2 && suits_test))
    }

    fn settle_as_fastchess(&mut self, flags: &[Flag<'_>]) -> Result<(), String> {
        let rotation = &mut self.settings.rotation;
        // It takes more than two games for a slip, and swaps the two numbers.
        if rotation.encounter > 2 {
            let rounds = self.rounds.replace(rotation.encounter).filter(|rounds| (1..=2).contains(rounds));
            rotation.encounter = rounds.ok_or("fastchess plays 1 or 2 games in a round; raise -rounds for more")?;
        }
        rotation.policy = OpeningPolicy::Encounter;
        rotation.follows_list = matches!(self.settings.format, Format::RoundRobin | Format::Gauntlet);
        let names_model =
            flags.iter().any(|flag| flag.name == "-sprt" && flag.values().any(|value| value.key == "model"));
        self.settings.sprt.iter_mut().filter(|_| !names_model).for_each(|sprt| sprt.model = Model::Normalized);
        let sample = if self.counts_pairs() { Sample::Pair } else { Sample::Game };
        self.settings.sprt.iter_mut().for_each(|sprt| sprt.sample = Some(sample));
        let output = &self.output;
        if let Some(rules) = &mut self.settings.fastchess {
            rules.keeps_speed =
                output.has_latency || output.shows_latency || output.style.figures.contains(&Figure::Nps);
            rules.kept_lines.clone_from(&output.kept_lines);
        }
        Ok(())
    }

    fn take(&mut self, flag: &Flag<'_>) -> Result<(), String> {
        let settings = &mut self.settings;
        match flag.name {
            "-as" | "-each" | "-variant" | "-startup-ms" | "-ucinewgame-ms" | "-ping-ms" => {}
            "-tournament" => settings.format = flag.value()?.variant()?,
            "-rounds" => self.rounds = Some(flag.value()?.number(0)?),
            "-games" => settings.rotation.encounter = flag.value()?.number(1)?,
            "-repeat" => {
                let count = if flag.words.is_empty() { 2 } else { flag.value()?.number(1)? };
                match self.tool {
                    Tool::Cutechess => settings.rotation.repeat = count,
                    Tool::Fastchess => settings.rotation.encounter = count,
                }
            }
            "-noswap" => settings.rotation.swaps = !flag.alone()?,
            "-reverse" => settings.rotation.is_reversed = flag.alone()?,
            "-seeds" => settings.seeds = flag.value()?.number(0)?,
            "-concurrency" => {
                let given = flag.value()?.number(-i64::from(MAX_CONCURRENCY))?;
                let games = if given > 0 { given } else { i64::from(default_concurrency()) + given };
                settings.concurrency = Some(games.clamp(1, MAX_CONCURRENCY.into()) as u32);
            }
            "-force-concurrency" => self.forces_concurrency = flag.alone()?,
            "-use-affinity" => self.cores = Some(affinity::read(flag)?),
            "-wait" => settings.rest_ms = flag.value()?.number(0)?,
            "-srand" => settings.seed = flag.value()?.number(0)?,
            "-event" => settings.name = flag.words.join(" "),
            "-recover" => self.recovers = flag.alone()?,
            "-strict" => self.is_strict = flag.alone()?,
            "-check-mate-pvs" => settings.fastchess.get_or_insert_default().checks_mates = flag.alone()?,
            "-autosaveinterval" => self.save_interval = flag.value()?.number(0)?,
            "-config" => self.config_file = or(flag.keys(["outname"])?[0], "config.json", |name| Ok(name.text))?.into(),
            // These ask for what Ringside always does.
            "-randomseed" => _ = flag.alone()?,
            "-bookmode" => flag.value()?.choice(&[("ram", ()), ("disk", ())])?,
            "-openings" => settings.rotation.policy = self.book.insert(Book::read(flag)?).policy,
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
}

#[cfg(test)]
mod tests {
    use super::Tool;

    #[test]
    fn fuzz_flags() {
        let seed = "-engine cmd=a name=A tc=40/1:30+1 option.Hash=1 -engine cmd=b st=0.1 args=x timemargin=5 bookdepth=2 -each depth=2 nodes=9 ponder \
            -tournament swiss -rounds 3 -games 2 -repeat 2 -seeds 1 -variant xiangqi -openings file=a plies=2 start=1 policy=round -tb a;b -tbpieces 5 \
            -draw movenumber=1 movecount=2 score=3 -resign score=4 -sprt elo0=0 elo1=5 alpha=0.05 -pgnout a min nodes=true -log file=b -ratinginterval 0 \
            -each tscale=2 tc=0+1 -concurrency -1 -use-affinity 0-0 -resultformat wide,wLOS -pgnout match_line=^a.* -ping-ms 5";
        crate::fuzzing::fuzz(&[seed], |text| {
            let words: Vec<String> = text.split(' ').map(Into::into).collect();
            for tool in [Tool::Cutechess, Tool::Fastchess] {
                let call = super::super::flags::split(&words).and_then(|flags| super::read(&flags, tool));
                assert!(call.ok().is_none_or(|call| call.engines.len() >= 2));
            }
        });
    }
}
