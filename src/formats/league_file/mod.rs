//! The league file. A wrong one is refused whole, with the line at fault.

mod document;
mod draft;
mod engine;
mod host;
mod players;
mod presets;
mod refereeing;
mod season;
mod settings;
mod standalone;
mod terms;

#[cfg(test)]
mod tests;

pub use draft::{Contents, Draft, LeagueFileError, read};
pub use presets::{PRESETS, Preset};
