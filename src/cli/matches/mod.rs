//! `match`: the command line of cutechess-cli and fastchess, on a league that is stored like any other.

mod affinity;
mod book;
mod conf;
mod cutechess;
mod ending;
mod engines;
mod fastchess;
mod files;
mod flags;
mod introduction;
mod invocation;
mod league;
mod log;
mod playing;
mod report;
mod scoreboard;
mod setup;
mod tool;

pub use invocation::shield_flags;

use super::{Globals, arguments, output};
use fastchess::config::{self, Saved};
use setup::Call;
use tool::Tool;

const HELP: &str = include_str!("../../../docs/match.md");

fn read(words: &[String], tool: Tool) -> Result<(Call, Option<Saved>), String> {
    let (words, saved) = match tool {
        Tool::Fastchess => config::expand(&flags::split(words)?)?,
        Tool::Cutechess => (words.to_vec(), None),
    };
    Ok((setup::read(&flags::split(&words)?, tool)?, saved))
}

pub fn run(words: &[String], globals: &Globals) -> anyhow::Result<()> {
    let has = |name: &str| words.iter().any(|word| word.starts_with('-') && word.trim_start_matches('-') == name);
    if words.is_empty() || has("help") || has("h") {
        return output::print(HELP);
    }
    if has("version") || has("v") {
        return output::print(concat!("ringside ", env!("CARGO_PKG_VERSION")));
    }
    if words.windows(2).any(|pair| pair == ["-resultformat", "help"]) {
        return output::print(&cutechess::ranking::help());
    }
    let refuse = |why: String, tool: Tool| {
        // Bad flags make fastchess exit with 1, like any other error.
        arguments::refuse_if(tool != Tool::Fastchess, &why);
        anyhow::Error::msg(why)
    };
    let (tool, remark) =
        flags::split(words).and_then(|flags| tool::choose(&flags)).map_err(|why| refuse(why, Tool::Cutechess))?;
    let (call, saved) = read(words, tool).map_err(|why| refuse(why, tool))?;
    remark.inspect(|remark| output::tell(remark));
    playing::play(&call, saved, globals)
}
