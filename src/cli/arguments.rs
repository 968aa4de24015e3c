//! Arguments that several commands take.

use std::fmt::Display;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::VariantArray;

use crate::games::{self, Game};
use crate::players::{json, oneshot};
use crate::protocols::Protocol;

pub type GameArgument = &'static dyn Game;

pub fn game() -> impl TypedValueParser<Value = GameArgument> {
    PossibleValuesParser::new(games::ids()).try_map(|id| games::find(&id))
}

/// Any enum, by the names that it displays.
pub fn variant<T: VariantArray + Display + Copy + Send + Sync>() -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(T::VARIANTS.iter().map(ToString::to_string)).try_map(|name| {
        T::VARIANTS
            .iter()
            .copied()
            .find(|variant| variant.to_string().eq_ignore_ascii_case(&name))
            .ok_or("no such name")
    })
}

/// How a program that is no script is spoken to.
#[derive(Clone, Copy, PartialEq)]
pub enum Speech {
    Engine(Protocol),
    Oneshot,
    Json,
}

impl Speech {
    pub fn is_standalone(self) -> bool {
        !matches!(self, Speech::Engine(_))
    }
}

pub fn speech() -> impl TypedValueParser<Value = Speech> {
    let names =
        Protocol::VARIANTS.iter().map(ToString::to_string).chain([oneshot::PROTOCOL.into(), json::PROTOCOL.into()]);
    PossibleValuesParser::new(names).map(|name| {
        let protocol = Protocol::VARIANTS.iter().find(|protocol| protocol.to_string().eq_ignore_ascii_case(&name));
        let other = if name.eq_ignore_ascii_case(json::PROTOCOL) { Speech::Json } else { Speech::Oneshot };
        protocol.map_or(other, |&protocol| Speech::Engine(protocol))
    })
}

/// The game's own spelling of a notation's name.
pub fn notation(game: &dyn Game, name: Option<&str>) -> anyhow::Result<Option<&'static str>> {
    let known = game.record_style().map_or(&[][..], |style| style.notations);
    let find = |name: &str| {
        let found = known.iter().copied().find(|known| known.eq_ignore_ascii_case(name));
        let choice = if known.is_empty() { "only one".into() } else { known.join(", ") };
        found.ok_or_else(|| anyhow::anyhow!("{} has no notation \"{name}\"; it has {choice}", game.title()))
    };
    name.map(find).transpose()
}

/// Exits with 2, as for any wrong call, if arguments clash in a way that clap cannot be told of.
pub fn refuse_if(clash: bool, message: &str) {
    if clash {
        clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{message}\n")).exit();
    }
}
