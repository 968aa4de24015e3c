//! A program in any language from text that has no file name to go by.

use super::{fence_of, from_paste};
use crate::formats::text;

/// The ending of a language's files, with what lines in that language alone begin with.
const LINE_STARTS: [(&str, &[&str]); 8] = [
    ("c", &["#include"]),
    ("php", &["<?php"]),
    ("rs", &["fn main(", "use std::"]),
    ("java", &["public static void main", "static void main", "import java.", "public class "]),
    ("pl", &["use strict;", "use warnings;", "my $", "my @", "my ("]),
    ("lua", &["local "]),
    ("rb", &["require '", "require \"", "puts ", "STDIN.", "$stdin."]),
    ("js", &["export ", "function ", "const ", "let ", "var ", "module.exports"]),
];
const INTERPRETERS: [(&str, &str); 6] =
    [("python", "py"), ("perl", "pl"), ("ruby", "rb"), ("lua", "lua"), ("php", "php"), ("node", "js")];
const ONLY_CPP: [&str; 5] = ["std::", "using namespace", "<iostream>", "<bits/", "<cstdio>"];

/// The code, which may have sat in a chat answer, and the ending for its file if its language shows.
pub fn program_in(pasted: &str) -> (String, Option<&'static str>) {
    let bot = from_paste(pasted);
    let is_export = |line: &str| line.trim_start().starts_with("export ") || line.trim_start().starts_with("export{");
    if bot.lines().any(is_export) && bot.contains("decide") {
        return (bot, Some("js"));
    }
    let pasted = text::tidy(pasted);
    let code = longest_block(&pasted).unwrap_or_else(|| pasted.trim_start_matches('\n').into());
    let ending = ending_for(&code);
    (code, ending)
}

/// `None` for plain code, whose comments may hold fences of their own.
fn longest_block(text: &str) -> Option<String> {
    let lines: Vec<&str> = text.lines().collect();
    let pieces: Vec<String> =
        lines.split(|line| fence_of(line).is_some()).map(|piece| piece.join("\n") + "\n").collect();
    let longest = pieces.iter().skip(1).step_by(2).max_by_key(|block| block.len())?;
    pieces.iter().step_by(2).all(|prose| ending_for(prose).is_none()).then(|| longest.clone())
}

fn ending_for(code: &str) -> Option<&'static str> {
    if let Some(command) = code.lines().next().filter(|line| line.starts_with("#!")) {
        return INTERPRETERS.iter().find(|(name, _)| command.contains(name)).map(|&(_, ending)| ending);
    }
    let lines = || code.lines().map(str::trim);
    let is_python = |line: &str| {
        let is_import = line.starts_with("import ") || (line.starts_with("from ") && line.contains(" import "));
        (is_import && !line.contains([';', '"', '\'', '{'])) || (line.starts_with("def ") && line.ends_with(':'))
    };
    let begins_with = |starts: &[&str]| lines().any(|line| starts.iter().any(|start| line.starts_with(start)));
    match LINE_STARTS.iter().find(|(_, starts)| begins_with(starts)) {
        Some(("c", _)) if ONLY_CPP.iter().any(|word| code.contains(word)) => Some("cpp"),
        // A variable of Python's may be called `local` or `var`.
        Some(("lua" | "rb" | "js", _)) if lines().any(is_python) => Some("py"),
        Some(&(ending, _)) => Some(ending),
        None => (lines().any(is_python) || begins_with(&["print("])).then_some("py"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_starter_is_known_bare_and_in_a_chat_answer() {
        for (source, ending) in [
            (include_str!("../../../bots/starters/starter.py"), "py"),
            (include_str!("../../../bots/starters/starter.cpp"), "cpp"),
            (include_str!("../../../bots/starters/Starter.java"), "java"),
            (include_str!("../../../bots/starters/starter.rs"), "rs"),
            (include_str!("../../../bots/checkers/starters/starter.c"), "c"),
            (include_str!("../../../bots/checkers/starters/starter.pl"), "pl"),
            (include_str!("../../../bots/checkers/starters/starter.py"), "py"),
            (include_str!("../../../bots/checkers/hopper.js"), "js"),
        ] {
            let answer = format!("Here it is:\n\n```code\n{source}```\n\nRun it so:\n```\nringside\n```");
            for pasted in [source.into(), answer.replace('\n', "\r\n")] {
                assert_eq!(program_in(&pasted), (source.into(), Some(ending)));
            }
        }
    }

    #[test]
    fn a_fence_in_a_comment_is_left_alone_and_prose_is_no_program() {
        let source = "\"\"\"\n```\nan example\n```\n\"\"\"\nimport sys\n";
        assert_eq!(program_in(source), (source.into(), Some("py")));
        assert_eq!(program_in("Sorry, I cannot help with that.").1, None);
    }
}
