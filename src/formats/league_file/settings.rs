//! The keys above the first `[[players]]`.

use std::path::Path;

use super::document::{self, Field, Mistake, TomlTable};
use super::presets::{PRESETS, Preset};
use super::{host, refereeing, season, terms};
use crate::competition::{Format, Points};
use crate::formats::{openings, paths, suggest};
use crate::games::{self, Opening, Setup};
use crate::league::{MAX_CONCURRENCY, MAX_GAMES, MAX_PLAYERS, OpeningOrder, Settings, valid_name};
use crate::players::TimeControl;

pub const KEYS: &[&str] = &[
    "name",
    "preset",
    "game",
    "rules",
    "format",
    "games_per_pair",
    "rounds",
    "seeds",
    "tie_break_games",
    "one_per_author",
    "seed",
    "concurrency",
    "clock",
    "openings",
    "opening_order",
    "opening_plies",
    "max_turns",
    "simulate",
    "points",
    "tie_breaks",
    "players",
    "entries",
    "host",
];

const ALIASES: &[(&str, &str)] = &[
    ("games", "games_per_pair"),
    ("cycles", "games_per_pair"),
    ("hash", "hash_mb"),
    ("threads", "concurrency"),
    ("tc", "time_control"),
    ("timeout", "move_time_ms"),
    ("book", "openings"),
    ("fens", "openings"),
    ("positions", "openings"),
    ("bots", "players"),
    ("engines", "players"),
    ("title", "name"),
    ("night", "host"),
];

impl Preset {
    pub fn settings(self) -> Settings {
        let settings = || read(TomlTable::new(self.text, &document::parse(self.text)?), self.name, Path::new(""));
        settings().expect("a test reads every preset")
    }
}

fn all_keys() -> Vec<&'static str> {
    let game_keys = games::ALL.iter().flat_map(|game| game.settings()).map(|setting| setting.key);
    [KEYS, terms::KEYS, refereeing::KEYS, season::KEYS].into_iter().flatten().copied().chain(game_keys).collect()
}

pub fn is_key(key: &str) -> bool {
    all_keys().contains(&key)
}

pub fn read(table: TomlTable<'_>, default_name: &str, folder: &Path) -> Result<Settings, Mistake> {
    if let Some(stray) = table.fields().iter().find(|field| host::KEYS.contains(&field.key) && !is_key(field.key)) {
        return Err(stray.mistake(say!("files-league-below-host", key = stray.key)));
    }
    table.allow_only(&all_keys(), ALIASES)?;
    let preset = table.get("preset").map(|field| field.choice(PRESETS, |preset| preset.name.into())).transpose()?;
    let game = table.get("game").map(|field| field.choice(games::ALL, |game| game.id().into())).transpose()?;
    let mut settings = match (preset.map(|preset| preset.settings()), game) {
        (Some(preset), Some(game)) if game != preset.game => {
            Settings { game, rules: None, game_settings: Default::default(), openings: Vec::new(), ..preset }
        }
        (Some(preset), _) => preset,
        (None, Some(game)) => Settings::new("", game),
        (None, None) => {
            let message = say!("files-league-no-game", game = games::ALL[0].id());
            return Err(Mistake { line: None, message });
        }
    };
    settings.name = default_name.to_owned();
    for field in table.fields() {
        if refereeing::KEYS.contains(&field.key) {
            refereeing::apply(&mut settings, field, table, folder)?;
        } else {
            apply(&mut settings, field)?;
        }
    }
    if table.get("tie_breaks").is_none() {
        settings.use_format(settings.format);
    }
    if let Some(field) = table.get("rounds").filter(|_| settings.format != Format::Swiss) {
        return Err(field.mistake(say!("files-league-rounds-without-swiss")));
    }
    let plies = table.get("opening_plies").map(|field| field.integer(0..=10_000)).transpose()?;
    match table.get("openings") {
        Some(field) => read_openings(&mut settings, field, plies.unwrap_or(openings::USUAL_PLIES), folder)?,
        // A preset that names no openings has been given the default for its own rules.
        None if settings.openings.first().is_none_or(|first| *first == Opening::default()) => {
            settings.use_default_openings();
        }
        None => {}
    }
    settings.openings.iter_mut().for_each(|opening| opening.moves.truncate(plies.unwrap_or(usize::MAX)));
    if let Some(order) = table.get("opening_order") {
        settings.opening_order = order.variant()?;
    }
    let terms = terms::read(table)?;
    settings.sandbox = terms.sandbox.or(settings.sandbox);
    // A depth or a number of nodes is meant to be the only limit, unless a time is given too.
    let is_untimed = preset.is_none() && (terms.depth.is_some() || terms.nodes.is_some());
    settings.time = terms.time.unwrap_or(if is_untimed { TimeControl::Unlimited } else { settings.time });
    settings.depth = terms.depth.or(settings.depth);
    settings.nodes = terms.nodes.or(settings.nodes);
    settings.margin_ms = terms.margin_ms.unwrap_or(settings.margin_ms);
    settings.ponder = terms.ponder.unwrap_or(settings.ponder);
    Ok(settings)
}

fn apply(settings: &mut Settings, field: Field<'_>) -> Result<(), Mistake> {
    let game = settings.game;
    match field.key {
        "preset" | "game" | "players" | "entries" | "host" | "openings" | "opening_order" | "opening_plies" => {}
        "name" => settings.name = valid_name(field.string()?).map_err(|error| field.mistake(error))?.into(),
        "rules" => settings.rules = Some(field.choice(game.rule_sets(), Into::into)?.into()),
        "format" => settings.format = field.variant()?,
        "clock" => settings.clock = field.variant()?,
        "games_per_pair" => settings.games_per_pair = field.integer(1..=MAX_GAMES)?,
        "seed" => settings.seed = field.integer(0..=i64::MAX as u64)?,
        "concurrency" => settings.concurrency = Some(field.integer(1..=MAX_CONCURRENCY)?),
        key if terms::KEYS.contains(&key) || season::KEYS.contains(&key) => {}
        "rounds" => settings.rounds = Some(field.integer(1..=1000)?),
        "seeds" => settings.seeds = field.integer(0..=MAX_PLAYERS as u32)?,
        "tie_break_games" => settings.tie_break_games = field.integer(0..=1000)?,
        "one_per_author" => settings.has_one_per_author = field.boolean()?,
        "max_turns" => settings.max_turns = Some(field.integer(1..=100_000)?),
        "simulate" => settings.simulate = field.boolean()?,
        "points" => settings.points = read_points(field, settings.points)?,
        "tie_breaks" => {
            settings.tie_breaks =
                field.list("[\"wins\"]")?.into_iter().map(Field::variant).collect::<Result<_, _>>()?;
        }
        key => {
            let setting = game.settings().iter().find(|setting| setting.key == key);
            let setting =
                setting.ok_or_else(|| field.mistake(say!("files-league-no-such-setting", key, game = game.title())))?;
            let value =
                if setting.is_switch() { field.boolean()?.into() } else { field.integer(setting.range.clone())? };
            settings.game_settings.insert(key.to_owned(), value);
        }
    }
    Ok(())
}

fn read_points(field: Field<'_>, defaults: Points) -> Result<Points, Mistake> {
    let table = field.table("{ win = 3, draw = 1, loss = 0 }")?;
    table.allow_only(&["win", "draw", "loss"], &[])?;
    let worth = |key: &str, default: f64| table.get(key).map_or(Ok(default), |field| field.number(-1000.0..=1000.0));
    Ok(Points {
        win: worth("win", defaults.win)?,
        draw: worth("draw", defaults.draw)?,
        loss: worth("loss", defaults.loss)?,
    })
}

/// The name of a built-in set, a file, or a list of positions.
fn read_openings(settings: &mut Settings, field: Field<'_>, plies: usize, folder: &Path) -> Result<(), Mistake> {
    let game = settings.game;
    let setup = settings.setup();
    settings.opening_order = OpeningOrder::Sequential;
    let Ok(name) = field.string() else {
        let read_one =
            |item: Field<'_>| openings::read_one(item.string()?, game, &setup).map_err(|why| item.mistake(why));
        let items = field.list(&say!("files-league-openings-example", list = "[\"FEN\", \"FEN\"]"))?;
        settings.openings = items.into_iter().map(read_one).collect::<Result<_, _>>()?;
        return Ok(());
    };
    let path = paths::resolve(folder, name);
    if name.trim().eq_ignore_ascii_case("none") {
        settings.openings.clear();
    } else if !settings.use_opening_set(name) {
        if !path.exists() && path.extension().is_none() {
            let sets: Vec<&str> = game.opening_sets().iter().map(|set| set.name).chain(["none"]).collect();
            return Err(field.mistake(say!(
                "files-league-no-such-openings",
                name,
                advice = suggest::advice(name, &sets)
            )));
        }
        settings.openings = openings::read(&path, game, &Setup { seed: settings.seed, ..setup }, plies)
            .map(openings::distinct)
            .map_err(|error| field.mistake(error))?;
    }
    Ok(())
}
