//! The calls that led to a fault, read from a stack trace of QuickJS or V8.

use serde::{Deserialize, Serialize};

use super::{BOT_FILE, Script};

/// One call in a bot's own source. This is a stored format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Frame {
    /// Empty outside every function, and in one without a name.
    pub function: String,
    /// A name from [`Script::files`]. `None` in a plain script, which has only one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    pub line: u32,
}

/// The innermost first, at the author's files and lines.
pub fn frames(trace: &str, script: &Script) -> Vec<Frame> {
    let mut calls: Vec<(Option<&str>, u32)> = trace.lines().filter_map(read_call).collect();
    // A bare place above the calls corrects the line of the innermost.
    if let [(None, line), (Some(_), noted), ..] = &mut calls[..] {
        *noted = *line;
        calls.remove(0);
    }
    let frame = |(function, line): (Option<&str>, u32)| {
        let (file, line) = script.place_of(line)?;
        let function = function.unwrap_or_default();
        let function = if file.is_some() { super::project::authors_name(function) } else { function };
        Some(Frame { function: function.into(), file, line })
    };
    calls.into_iter().filter_map(frame).collect()
}

/// From `at aim (bot.js:3:9)`, `at bot.js:3:9`, or a bare `bot.js:3`, which names no function.
fn read_call(text: &str) -> Option<(Option<&str>, u32)> {
    let (before, after) = text.rsplit_once(&format!("{BOT_FILE}:"))?;
    let line = after.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()?;
    if before.is_empty() {
        return Some((None, line));
    }
    let call = before.trim_start().strip_prefix("at ")?.trim_end_matches(['(', ' ']);
    // V8 adds what QuickJS leaves out: `new Board`, `Board.play [as move]`.
    let name = call.split(" [as ").next()?.rsplit(['.', ' ']).next()?;
    Some((Some(if name.starts_with('<') { "" } else { name }), line))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn calls(trace: &str) -> Vec<String> {
        frames(trace, &Script::new("")).iter().map(|frame| format!("{}:{}", frame.function, frame.line)).collect()
    }

    #[test]
    fn both_runtimes_give_the_same_frames_and_none_of_the_harness() {
        let quickjs = "    at play (bot.js:3:9)\n    at <anonymous> (bot.js:7:1)\n    at map (native)\n    \
                       at decide (bot.js:7:20)\n    at turn (harness.js:200:4)";
        let v8 = "Error: see bot.js:99\n    at Board.play [as move] (bot.js:3:9)\n    at bot.js:7:1\n    \
                  at Array.map (<anonymous>)\n    at decide (bot.js:7:20)\n    at Object.turn (harness.js:200:4)";
        assert_eq!([calls(quickjs), calls(v8)], [["play:3", ":7", "decide:7"]; 2]);
    }

    #[test]
    fn a_bare_place_corrects_the_innermost_call_or_stands_alone() {
        assert_eq!(calls("bot.js:5\n    at aim (bot.js:2:1)\n    at decide (bot.js:9:1)"), ["aim:5", "decide:9"]);
        assert_eq!(calls("bot.js:5\nlet = = 1\nSyntaxError"), [":5"]);
    }
}
