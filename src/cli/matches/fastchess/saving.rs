//! Writes `config.json` in fastchess's own shape, so that either program can carry the match on.

use std::io::Write;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use crate::cli::matches::ending::VERDICTS;
use crate::cli::matches::engines::EngineFlags;
use crate::cli::matches::files::Target;
use crate::cli::matches::flags::Flag;
use crate::cli::matches::scoreboard::{Score, Scoreboard};
use crate::cli::matches::setup::Call;
use crate::cli::matches::tool::Tool;
use crate::competition::{Format, Meeting, Model};
use crate::formats::game_files::Unwritable;
use crate::formats::paths;
use crate::formats::records::Figure;
use crate::league::Entrant;
use crate::players::TimeControl;

pub const USUAL_EVENT: &str = "Fastchess Tournament";

/// The stored league that has the file's games. It is under a key that fastchess passes over.
#[derive(Serialize, Deserialize)]
pub struct Origin {
    pub league: i64,
    pub created: i64,
    pub earlier: Score,
    pub files: [Option<PathBuf>; 2],
}

pub fn game_files(call: &Call) -> [Option<PathBuf>; 2] {
    [&call.output.pgn, &call.output.epd].map(|target| std::path::absolute(&target.as_ref()?.path).ok())
}

pub fn event(call: &Call) -> &str {
    if call.settings.name.is_empty() { USUAL_EVENT } else { &call.settings.name }
}

pub fn has_place_for(flag: &Flag<'_>) -> bool {
    const FLAGS: &str = "-as -engine -each -resign -draw -maxmoves -tb -tbpieces -tbignore50 -tbadjudicate -openings \
        -pgnout -epdout -event -site -crc32 -sprt -config -output -srand -seeds -ratinginterval -scoreinterval -wait \
        -autosaveinterval -games -repeat -rounds -concurrency -force-concurrency -recover -noswap -reverse -report \
        -check-mate-pvs -show-latency -log";
    match flag.name {
        "-variant" => flag.words == ["standard"] || flag.words == ["fischerandom"],
        "-tournament" => flag.words == ["roundrobin"] || flag.words == ["gauntlet"],
        name => FLAGS.split(' ').any(|known| known == name),
    }
}

fn engine(flags: &EngineFlags, name: &str, variant: u8) -> Json {
    let terms = &flags.terms;
    let [moves, time, increment, fixed_time] = match terms.time {
        Some(TimeControl::Game { moves, base_ms, increment_ms }) => {
            [moves.unwrap_or(0).into(), base_ms, increment_ms, 0]
        }
        Some(TimeControl::PerMove { ms }) => [0, 0, 0, ms],
        _ => [0; 4],
    };
    let margin = terms.margin_ms.unwrap_or(0);
    let clock =
        json!({ "increment": increment, "fixed_time": fixed_time, "time": time, "moves": moves, "timemargin": margin });
    json!({
        "name": name,
        "dir": flags.folder.clone().unwrap_or_default().to_string_lossy(),
        "cmd": flags.command,
        "args": shell_words::join(&flags.arguments),
        "restart": flags.manner.restarts,
        "options": flags.options,
        "limit": { "tc": clock, "nodes": terms.nodes.unwrap_or(0), "plies": terms.depth.unwrap_or(0) },
        "variant": variant,
        "more": flags.rarer_words,
    })
}

fn file(target: &Option<Target>, mut more: Json) -> Json {
    let Target { path, starts_anew } = target.clone().unwrap_or_default();
    more["file"] = path.to_string_lossy().into();
    more["append_file"] = (!starts_anew).into();
    more
}

fn pgn(call: &Call) -> Json {
    let output = &call.output;
    let mut pgn = json!({
        "additional_lines_rgx": output.kept_lines,
        "event_name": event(call),
        "site": output.style.site.as_deref().unwrap_or("?"),
        "notation": if output.in_long_notation { 1 } else { 2 * u8::from(output.style.in_coordinates) },
        "track_latency": output.has_latency,
        "min": output.style.is_minimal,
        "crc": output.has_checksum,
    });
    for figure in <Figure as strum::VariantArray>::VARIANTS {
        pgn[format!("track_{figure}")] = output.style.figures.contains(figure).into();
    }
    file(&output.pgn, pgn)
}

fn endings(call: &Call) -> [(&'static str, Json); 5] {
    let rules = &call.settings.adjudication;
    let (count, score, both) =
        rules.resign.map_or((1, 0, false), |rule| (rule.move_count, rule.score, rule.is_two_sided));
    let resign = json!({ "move_count": count, "score": score, "twosided": both, "enabled": rules.resign.is_some() });
    let (number, count, score) = rules.draw.map_or((0, 1, 0), |rule| (rule.move_number, rule.move_count, rule.score));
    let draw = json!({ "move_number": number, "move_count": count, "score": score, "enabled": rules.draw.is_some() });
    let most = json!({ "move_count": rules.max_moves.unwrap_or(1), "enabled": rules.max_moves.is_some() });
    let tables = rules.tablebases.as_ref();
    let folders = tables.and_then(|tables| std::env::join_paths(&tables.folders).ok()).unwrap_or_default();
    let tables = json!({
        "syzygy_dirs": folders.to_string_lossy(),
        "max_pieces": tables.and_then(|tables| tables.most_pieces).unwrap_or(0),
        "result_type": VERDICTS.iter().position(|(_, kind)| *kind == rules.table_verdicts).map(|place| place + 1),
        "ignore_50_move_rule": tables.is_some_and(|tables| tables.ignores_fifty_moves),
        "enabled": tables.is_some(),
    });
    let test = call.settings.sprt;
    let [alpha, beta, elo0, elo1] = test.map_or([0.0; 4], |test| [test.alpha, test.beta, test.elo0, test.elo1]);
    let model = test.map_or(Model::Normalized, |test| test.model);
    let test =
        json!({ "alpha": alpha, "beta": beta, "elo0": elo0, "elo1": elo1, "model": model, "enabled": test.is_some() });
    [("resign", resign), ("draw", draw), ("maxmoves", most), ("tb_adjudication", tables), ("sprt", test)]
}

fn stats(entrants: &[Entrant], board: &Scoreboard) -> Map<String, Json> {
    let seats = (0..entrants.len()).flat_map(|seat| (seat + 1..entrants.len()).map(move |other| (seat, other)));
    let of_pair = |(seat, other): (usize, usize)| {
        let Score { meeting: Meeting { tally, pairs }, split_pairs } = board.score(seat, other);
        let counts = json!({
            "wins": tally.wins, "losses": tally.losses, "draws": tally.draws,
            "penta_WW": pairs[4], "penta_WD": pairs[3], "penta_WL": split_pairs,
            "penta_DD": pairs[2].saturating_sub(split_pairs), "penta_LD": pairs[1], "penta_LL": pairs[0],
        });
        (format!("{} vs {}", entrants[seat].name, entrants[other].name), counts)
    };
    seats.map(of_pair).collect()
}

/// Choices are numbers, in the order of fastchess's own lists.
fn document(call: &Call, entrants: &[Entrant], board: &Scoreboard, origin: &Origin) -> Json {
    let Call { settings, output, .. } = call;
    let start = settings.game.start(&settings.setup()).ok();
    let variant =
        u8::from(start.is_some_and(|start| start.as_board().is_some_and(|board| board.variant().free_castling)));
    let book = call.book.as_ref();
    let opening = json!({
        "file": book.map(|book| book.file.to_string_lossy()).unwrap_or_default(),
        "format": book.map_or(2, |book| u8::from(!book.is_list)),
        "order": u8::from(!book.is_some_and(|book| book.is_random)),
        "plies": book.and_then(|book| book.plies).map_or(-1, |plies| plies as i64),
        "start": book.map_or(1, |book| book.start),
    });
    let log = json!({
        "level": output.log_level as u8, "compress": output.compresses_log, "realtime": true, "engine_coms": output.logs_engines,
    });
    let engines = call.engines.iter().zip(entrants).map(|(flags, entrant)| engine(flags, &entrant.name, variant));
    let rest = [
        ("opening", opening),
        ("pgn", pgn(call)),
        ("epd", file(&output.epd, json!({}))),
        ("config_name", call.config_file.to_string_lossy().into()),
        ("output", u8::from(output.format == Tool::Cutechess).into()),
        ("seed", settings.seed.into()),
        ("variant", variant.into()),
        ("type", u8::from(settings.format == Format::Gauntlet).into()),
        ("gauntlet_seeds", settings.seeds.into()),
        ("ratinginterval", output.rating_interval().into()),
        ("scoreinterval", output.score_interval.into()),
        ("wait", settings.rest_ms.into()),
        ("autosaveinterval", call.save_interval.into()),
        ("games", settings.rotation.encounter.into()),
        ("rounds", call.rounds.into()),
        ("concurrency", settings.concurrency.into()),
        ("force_concurrency", call.forces_concurrency.into()),
        ("recover", call.recovers.into()),
        ("noswap", (!settings.rotation.swaps).into()),
        ("reverse", settings.rotation.is_reversed.into()),
        ("report_penta", call.counts_pairs().into()),
        ("affinity", call.cores.is_some().into()),
        ("check_mate_pvs", settings.fastchess.as_ref().is_some_and(|rules| rules.checks_mates).into()),
        ("show_latency", output.shows_latency.into()),
        ("log", file(&output.log, log)),
        ("engines", engines.collect()),
        ("stats", stats(entrants, board).into()),
        ("more", call.rarer_words.clone().into()),
        ("ringside", serde_json::to_value(origin).unwrap_or_default()),
    ];
    endings(call).into_iter().chain(rest).collect()
}

pub fn save(call: &Call, entrants: &[Entrant], board: &Scoreboard, origin: &Origin) -> Result<(), Unwritable> {
    let text = format!("{:#}\n", document(call, entrants, board, origin));
    paths::write_whole(&call.config_file, |mut file| file.write_all(text.as_bytes()))
        .map_err(|error| Unwritable(call.config_file.clone(), error))
}
