//! `-config` and `-quick`, as the flags that say the same.

use std::path::Path;

use anyhow::ensure;
use serde_json::Value as Json;

use super::saving::{Origin, USUAL_EVENT};
use crate::cli::matches::flags::{Flag, Value, or};
use crate::cli::matches::scoreboard::Score;
use crate::competition::{Meeting, Tally};
use crate::formats::text;
use crate::league::{Entrant, MAX_GAMES, same_name};
use crate::runner::default_concurrency;

const SIZE_LIMIT: usize = 64 << 20;

/// Each flag after the field that must be set for it, with its words. `{…}` is a field; with `|`, a number that picks a
/// word. A word whose field is empty or missing is left out.
const FLAGS: [(&str, &str); 34] = [
    ("resign/enabled", "-resign movecount={resign/move_count} score={resign/score} twosided={resign/twosided}"),
    ("draw/enabled", "-draw movenumber={draw/move_number} movecount={draw/move_count} score={draw/score}"),
    ("maxmoves/enabled", "-maxmoves {maxmoves/move_count}"),
    ("tb_adjudication/enabled", "-tb {tb_adjudication/syzygy_dirs} -tbpieces {tb_adjudication/max_pieces}"),
    ("tb_adjudication/ignore_50_move_rule", "-tbignore50"),
    ("tb_adjudication/result_type", "-tbadjudicate {tb_adjudication/result_type||WIN_LOSS|DRAW|BOTH}"),
    (
        "opening/file",
        "-openings file={opening/file} format={opening/format|epd|pgn} order={opening/order|random|sequential} \
         plies={opening/plies} start={opening/start}",
    ),
    (
        "pgn/file",
        "-pgnout file={pgn/file} append={pgn/append_file} notation={pgn/notation|san|lan|uci} min={pgn/min} \
         nodes={pgn/track_nodes} seldepth={pgn/track_seldepth} nps={pgn/track_nps} hashfull={pgn/track_hashfull} \
         tbhits={pgn/track_tbhits} timeleft={pgn/track_timeleft} latency={pgn/track_latency} pv={pgn/track_pv} \
         match_line={pgn/additional_lines_rgx}",
    ),
    ("pgn/event_name", "-event {pgn/event_name}"),
    ("pgn/site", "-site {pgn/site}"),
    ("pgn/crc", "-crc32 pgn=true"),
    ("epd/file", "-epdout file={epd/file} append={epd/append_file}"),
    ("sprt/enabled", "-sprt elo0={sprt/elo0} elo1={sprt/elo1} alpha={sprt/alpha} beta={sprt/beta} model={sprt/model}"),
    (
        "log/file",
        "-log file={log/file} level={log/level|trace|trace|info|warn|err|fatal} append={log/append_file} \
         compress={log/compress} engine={log/engine_coms}",
    ),
    ("config_name", "-config outname={config_name}"),
    ("output", "-output format={output|fastchess|cutechess}"),
    ("seed", "-srand {seed}"),
    ("variant", "-variant {variant|standard|fischerandom}"),
    ("type", "-tournament {type|roundrobin|gauntlet}"),
    ("gauntlet_seeds", "-seeds {gauntlet_seeds}"),
    ("ratinginterval", "-ratinginterval {ratinginterval}"),
    ("scoreinterval", "-scoreinterval {scoreinterval}"),
    ("wait", "-wait {wait}"),
    ("autosaveinterval", "-autosaveinterval {autosaveinterval}"),
    ("games", "-games {games} -rounds {rounds} -report penta={report_penta}"),
    ("concurrency", "-concurrency {concurrency}"),
    ("force_concurrency", "-force-concurrency"),
    ("recover", "-recover"),
    ("noswap", "-noswap"),
    ("reverse", "-reverse"),
    ("affinity", "-use-affinity"),
    ("check_mate_pvs", "-check-mate-pvs"),
    ("show_latency", "-show-latency"),
    ("more", "{more}"),
];

const ENGINE: &str = "-engine name={name} cmd={cmd} dir={dir} args={args} nodes={limit/nodes} plies={limit/plies} \
    timemargin={limit/tc/timemargin} {more}";

/// The results of a file that is carried on.
pub struct Saved {
    pub origin: Option<Origin>,
    stats: Json,
}

impl Saved {
    pub fn has_games(&self) -> bool {
        let pairs = self.stats.as_object().into_iter().flat_map(|pairs| pairs.values());
        pairs.flat_map(|pair| ["wins", "losses", "draws"].map(|key| number(&pair[key]))).any(|count| count > 0.0)
    }

    /// As in fastchess, only a match of two can go on from its sums.
    pub fn score_of(&self, entrants: &[Entrant]) -> anyhow::Result<Score> {
        let [first, second] = entrants else { return Ok(Score::default()) };
        let [ahead, behind] = [(first, second), (second, first)].map(|(one, other)| {
            let wanted = format!("{} vs {}", one.name, other.name);
            self.stats.as_object()?.iter().find(|(pair, _)| same_name(pair, &wanted)).map(|(_, stats)| stats)
        });
        ensure!(
            ahead.or(behind).is_some() || !self.has_games(),
            "-config has no results of {} against {}; add stats=false to begin without any",
            first.name,
            second.name
        );
        let count = |stats: Option<&Json>, key: &str| {
            stats.map_or(0.0, |stats| number(&stats[key])).min(MAX_GAMES.into()) as u32
        };
        let sum = |own: &str, mirrored: &str| count(ahead, own) + count(behind, mirrored);
        let tally = Tally { wins: sum("wins", "losses"), draws: sum("draws", "draws"), losses: sum("losses", "wins") };
        let split_pairs = sum("penta_WL", "penta_WL");
        let pairs = [
            sum("penta_LL", "penta_WW"),
            sum("penta_LD", "penta_WD"),
            sum("penta_DD", "penta_DD") + split_pairs,
            sum("penta_WD", "penta_LD"),
            sum("penta_WW", "penta_LL"),
        ];
        Ok(Score { meeting: Meeting { tally, pairs }, split_pairs })
    }
}

fn field<'a>(document: &'a Json, path: &str) -> &'a Json {
    path.split('/').fold(document, |outer, key| &outer[key])
}

/// One for each item of a list.
fn texts(value: &Json) -> Vec<String> {
    match value {
        Json::Null => Vec::new(),
        Json::Array(items) => items.iter().flat_map(texts).collect(),
        // Without the point that `2.0` would keep.
        Json::Number(number) if number.is_f64() => Vec::from_iter(number.as_f64().map(|number| number.to_string())),
        Json::String(text) => Vec::from_iter((!text.is_empty()).then(|| text.clone())),
        other => vec![other.to_string()],
    }
}

/// Zero if there is none.
fn number(value: &Json) -> f64 {
    texts(value).concat().parse().unwrap_or(0.0)
}

fn fill(template: &str, document: &Json) -> Vec<String> {
    let words_of = |word: &str| {
        let Some((key, slot)) = word.trim_end_matches('}').split_once('{') else { return vec![word.into()] };
        let values = match slot.split_once('|') {
            None => texts(field(document, slot)),
            Some((path, choices)) => {
                let place = texts(field(document, path)).concat().parse().ok();
                let choice = place.and_then(|place| choices.split('|').nth(place));
                Vec::from_iter(choice.map(String::from))
            }
        };
        values.iter().map(|value| format!("{key}{value}")).collect()
    };
    template.split(' ').flat_map(words_of).collect()
}

fn engine_words(engine: &Json) -> Vec<String> {
    let mut words = fill(ENGINE, engine);
    let clock = |key: &str| number(&engine["limit"]["tc"][key]);
    if clock("fixed_time") > 0.0 {
        words.push(format!("st={}", clock("fixed_time") / 1000.0));
    } else if clock("time") + clock("increment") > 0.0 {
        words.push(format!("tc={}/{}+{}", clock("moves"), clock("time") / 1000.0, clock("increment") / 1000.0));
    }
    words.extend((engine["restart"] == true).then(|| "restart=on".into()));
    let options = engine["options"].as_array().into_iter().flatten();
    words.extend(options.map(|pair| format!("option.{}={}", texts(&pair[0]).concat(), texts(&pair[1]).concat())));
    words
}

fn load(file: &str) -> Result<(Vec<String>, Saved), String> {
    let text = text::read(Path::new(file), SIZE_LIMIT).map_err(|error| error.to_string())?;
    let document: Json = serde_json::from_str(&text).map_err(|error| format!("{file}: {error}"))?;
    let engines =
        document["engines"].as_array().ok_or(format!("{file} is no file of fastchess: it has no \"engines\""))?;
    let is_set = |value: &Json| !(value.is_null() || *value == false || *value == "" || *value == USUAL_EVENT);
    let flags = FLAGS.iter().filter(|(path, _)| is_set(field(&document, path)));
    let words = engines.iter().flat_map(engine_words).chain(flags.flat_map(|(_, template)| fill(template, &document)));
    let origin = serde_json::from_value(document["ringside"].clone()).ok();
    Ok((words.collect(), Saved { origin, stats: document["stats"].clone() }))
}

fn quick(flag: &Flag<'_>) -> Result<Vec<String>, String> {
    let [_, book] = flag.keys(["cmd", "book"])?;
    let commands: Vec<&str> = flag.values().filter(|value| value.key == "cmd").map(|value| value.text).collect();
    let (&[first, second], Some(book)) = (&commands[..], book) else {
        return Err("-quick needs cmd= twice, and a book=".into());
    };
    let mut words = Vec::new();
    for (command, number) in [(first, "1"), (second, "2")] {
        let name = format!("name={command}{}", if first == second { number } else { "" });
        words.extend(["-engine".into(), format!("cmd={command}"), name, "tc=10+0.1".into()]);
    }
    let concurrency = default_concurrency().saturating_sub(2).max(1);
    let rest = format!(
        "-games 2 -rounds 25000 -concurrency {concurrency} -recover -draw movenumber=30 movecount=8 score=8 \
         -output format=cutechess -openings order=random"
    );
    words.extend(rest.split(' ').map(String::from).chain([format!("file={}", book.text)]));
    Ok(words)
}

/// A loaded file takes the place of all flags before it but `-each`, and later ones change it.
pub fn expand(flags: &[Flag<'_>]) -> Result<(Vec<String>, Option<Saved>), String> {
    let mut words = Vec::new();
    let mut for_each = Vec::new();
    let mut saved = None;
    for flag in flags {
        let own = std::iter::once(flag.name.to_owned()).chain(flag.words.iter().cloned());
        match flag.name {
            "-each" => for_each.extend(own),
            "-quick" => words.extend(quick(flag)?),
            "-config" => {
                let [file, outname, discard, stats] = flag.keys(["file", "outname", "discard", "stats"])?;
                let discards = or(discard, false, Value::truth)?;
                if let Some(file) = file.filter(|_| !discards) {
                    let (loaded, results) = load(file.text)?;
                    words = loaded;
                    saved = Some(results);
                }
                let keeps_results = or(stats, true, Value::truth)?;
                saved.take_if(|_| !keeps_results);
                words.extend(outname.into_iter().flat_map(|name| ["-config".into(), format!("outname={}", name.text)]));
            }
            _ => words.extend(own),
        }
    }
    Ok(([words, for_each].concat(), saved))
}
