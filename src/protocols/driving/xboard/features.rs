//! What a version 2 engine says that it can do. The defaults are those of version 1.

use crate::protocols::driving::{Identity, Outbox};
use crate::protocols::{EngineOption, OptionKind};

/// Accepted and then of no concern: the arena sends no signals, names or colours that it was not asked for.
const HARMLESS: &[&str] =
    &["sigint", "sigterm", "colors", "analyze", "name", "playother", "debug", "ics", "pause", "nps"];

/// The options that have commands of their own.
pub const MEMORY: &str = "memory";
pub const CORES: &str = "cores";
pub const TABLEBASES: &str = "egtpath syzygy";

/// In megabytes, unless the user says otherwise.
const USUAL_MEMORY: &str = "64";

#[derive(Default)]
pub struct Features {
    pub identity: Identity,
    pub ping: bool,
    pub setboard: bool,
    pub usermove: bool,
    pub san: bool,
    pub exclude: bool,
    pub no_time: bool,
    pub no_draw: bool,
    pub no_reuse: bool,
    /// Whether any `feature` line has come.
    pub are_announced: bool,
    /// `Some(false)` asks the arena to wait for more.
    pub done: Option<bool>,
}

impl Features {
    /// `pairs` is a `feature` line without its first word.
    pub fn read(&mut self, mut pairs: &str, out: &mut Outbox) {
        self.are_announced = true;
        while let Some((name, rest)) = pairs.split_once('=') {
            let (value, after) = match rest.strip_prefix('"') {
                Some(quoted) => quoted.split_once('"').unwrap_or((quoted, "")),
                None => rest.split_once(' ').unwrap_or((rest, "")),
            };
            let name = name.trim();
            out.push(format!("{} {name}", if self.set(name, value) { "accepted" } else { "rejected" }));
            pairs = after;
        }
        let mut seen = std::collections::HashSet::new();
        self.identity.options.retain(|option| seen.insert(option.name.clone()));
    }

    fn set(&mut self, name: &str, value: &str) -> bool {
        let on = value == "1";
        let options = &mut self.identity.options;
        let spin = |name: &str, max: i64, default: &str| EngineOption {
            name: name.into(),
            kind: OptionKind::Spin { min: 1, max },
            default: default.into(),
        };
        match name {
            "ping" => self.ping = on,
            "setboard" => self.setboard = on,
            "usermove" => self.usermove = on,
            "san" => self.san = on,
            "exclude" => self.exclude = on,
            "time" => self.no_time = !on,
            "draw" => self.no_draw = !on,
            "reuse" => self.no_reuse = !on,
            "done" => self.done = Some(on),
            "myname" => self.identity.name = Some(value.into()),
            "variants" => self.identity.variants = value.split(',').map(|variant| variant.trim().into()).collect(),
            "memory" => options.extend(on.then(|| spin(MEMORY, 1 << 20, USUAL_MEMORY))),
            "smp" => options.extend(on.then(|| spin(CORES, 1024, "1"))),
            "egt" if value.contains("syzygy") => {
                options.push(EngineOption { name: TABLEBASES.into(), kind: OptionKind::Text, default: String::new() })
            }
            "option" => return options.len() < 1000 && read_option(value).map(|option| options.push(option)).is_some(),
            _ => return HARMLESS.contains(&name),
        }
        true
    }
}

/// Such as `Resign Threshold -spin 800 200 1200`.
fn read_option(text: &str) -> Option<EngineOption> {
    text.match_indices(" -").find_map(|(at, _)| {
        let (control, rest) = text[at + 2..].split_once(' ').unwrap_or((&text[at + 2..], ""));
        let (kind, default) = match (control, &rest.split_whitespace().collect::<Vec<_>>()[..]) {
            ("check", [value]) => (OptionKind::Check, (*value == "1").to_string()),
            ("spin" | "slider", [value, min, max]) => {
                (OptionKind::Spin { min: min.parse().ok()?, max: max.parse().ok()? }, (*value).into())
            }
            ("combo", _) => {
                let choices: Vec<&str> = rest.split("///").map(str::trim).collect();
                let default = choices.iter().find_map(|choice| choice.strip_prefix('*')).unwrap_or(choices[0]);
                (
                    OptionKind::Combo(choices.iter().map(|choice| choice.trim_start_matches('*').into()).collect()),
                    default.into(),
                )
            }
            ("string" | "file" | "path", _) => (OptionKind::Text, rest.into()),
            ("button" | "save" | "reset", _) => (OptionKind::Button, String::new()),
            _ => return None,
        };
        Some(EngineOption { name: text[..at].trim().into(), kind, default })
    })
}
