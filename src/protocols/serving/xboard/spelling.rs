//! The lines that an XBoard engine prints.

use std::time::Duration;

use crate::games::{Ending, GameResult};
use crate::protocols::serving::{Course, Identity, Refusal, Step, split};
use crate::protocols::{Bound, EngineOption, OptionKind, Protocol, Score, Thought};

const RESULTS: [(GameResult, &str); 3] =
    [(GameResult::First, "1-0"), (GameResult::Second, "0-1"), (GameResult::Draw, "1/2-1/2")];

/// XBoard's name for each kind of tablebases, and the option that takes their folder.
const TABLEBASES: [(&str, &str); 3] =
    [("syzygy", "SyzygyPath"), ("gaviota", "GaviotaTbPath"), ("nalimov", "NalimovPath")];

/// `text` is the rest of an `egtpath` command.
pub fn set_tablebases(identity: &Identity, text: &str) -> Result<Step, Refusal> {
    let (kind, folder) = split(text);
    let (_, option) = TABLEBASES.iter().find(|(known, _)| *known == kind).ok_or("unsupported tablebases")?;
    identity.set(option, folder)
}

pub fn features(identity: &Identity, usual: &Course) -> Vec<String> {
    let variants: Vec<_> = usual.variants().iter().map(|other| other.variant.xboard).collect();
    let fixed = [
        format!("myname=\"{}\" variants=\"{}\"", identity.name.replace('"', "'"), variants.join(",")),
        "ping=1 setboard=1 playother=1 usermove=1 draw=1 analyze=1 colors=0 sigint=0 sigterm=0 nps=0".into(),
    ];
    // In a game that has none of these kinds, an option for tablebases is an ordinary one.
    let known = TABLEBASES.iter().filter(|_| usual.game.abilities().tablebases.is_some());
    let (kinds, folders): (Vec<&str>, Vec<&EngineOption>) =
        known.filter_map(|(kind, option)| Some((*kind, identity.find(option)?))).unzip();
    let tablebases = (!kinds.is_empty()).then(|| format!("egt=\"{}\"", kinds.join(",")));
    let options = identity.options(Protocol::XBoard).filter(|(_, option)| !folders.contains(option)).map(option);
    fixed.into_iter().chain(tablebases).chain(options).map(|text| format!("feature {text}")).collect()
}

fn option((name, EngineOption { kind, default, .. }): (&str, &EngineOption)) -> String {
    let control = match kind {
        OptionKind::Button => "-button".into(),
        OptionKind::Check => format!("-check {}", u8::from(default == "true")),
        OptionKind::Text => format!("-string {default}"),
        // XBoard reads these as 32-bit numbers.
        OptionKind::Spin { min, max } => {
            format!("-spin {default} {} {}", (*min).max(i32::MIN.into()), (*max).min(i32::MAX.into()))
        }
        OptionKind::Combo(choices) => {
            let mark = |choice: &String| format!("{}{choice}", if choice == default { "*" } else { "" });
            format!("-combo {}", choices.iter().map(mark).collect::<Vec<_>>().join(" /// "))
        }
    };
    match name {
        "memory" => "memory=1".into(),
        "cores" => "smp=1".into(),
        name => format!("option=\"{}\"", format!("{name} {control}").replace('"', "'")),
    }
}

/// A legal move, before it is played.
pub fn action(course: &Course, action: &str) -> String {
    let described = course.variant.free_castling.then(|| course.position().describe(action));
    let castling = described.filter(|text| text.starts_with("O-O"));
    castling.map_or_else(|| action.to_owned(), |text| text.trim_end_matches(['+', '#']).to_owned())
}

pub fn thought(thought: &Thought, elapsed: Duration) -> Option<String> {
    let score = match thought.score? {
        Score::Centi(value) => value,
        Score::Mate(moves) => moves.saturating_add(if moves > 0 { Score::XBOARD_MATE } else { -Score::XBOARD_MATE }),
    };
    let depth = thought.depth.unwrap_or(0);
    let nodes = thought.nodes.unwrap_or(0);
    let mark = match thought.bound {
        Some(Bound::Lower) => "!",
        Some(Bound::Upper) => "?",
        None => "",
    };
    Some(format!("{depth} {score} {} {nodes} {}{mark}", elapsed.as_millis() / 10, thought.line))
}

pub fn claim(ending: &Ending) -> String {
    let result = RESULTS.iter().find(|(result, _)| *result == ending.result).map_or("*", |(_, text)| text);
    format!("{result} {{{}}}", ending.cause)
}

pub fn read_result(word: &str) -> Option<GameResult> {
    RESULTS.iter().find(|(_, text)| *text == word).map(|(result, _)| *result)
}
