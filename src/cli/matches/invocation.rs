//! From the words that started the program to a `match` that clap can take.

use std::ffi::OsString;
use std::path::Path;

/// The tool that a program's file is named after, such as `fastchess-ob.exe` or `cutechess-cli`.
fn tool_in_name(program: &OsString) -> Option<&'static str> {
    let name = Path::new(program).file_name()?.to_string_lossy().to_lowercase().replace(['-', '_'], "");
    ["fastchess", "cutechess"].into_iter().find(|tool| name.starts_with(tool))
}

/// Of the first word that is no option of every command.
fn place_of_command(words: &[OsString]) -> usize {
    let mut place = 1;
    while let Some(word) = words.get(place).map(|word| word.to_string_lossy()) {
        match &*word {
            "--home" | "--lang" => place += 2,
            text if text == "--json" || text.starts_with("--home=") || text.starts_with("--lang=") => place += 1,
            _ => break,
        }
    }
    place.min(words.len())
}

/// Moves `--home` and `--json` in front of `match`, and hides the rest from clap, whose flags look different.
/// Under a tool's name, `match` needs no saying. Other commands still work, since the program starts itself with them.
pub fn shield_flags(mut words: Vec<OsString>) -> Vec<OsString> {
    let place = place_of_command(&words);
    let tool = words.first().and_then(tool_in_name);
    if tool.is_some() && words.get(place).is_none_or(|word| word.to_string_lossy().starts_with('-')) {
        words.insert(place, "match".into());
    }
    if words.get(place).is_none_or(|word| word != "match") {
        return words;
    }
    let mut rest = words.split_off(place).into_iter().skip(1).peekable();
    if rest.next_if(|word| word == "--compliance").is_some() {
        return words.into_iter().chain(["check", "--protocol", "uci", "--"].map(OsString::from)).chain(rest).collect();
    }
    let named = tool.filter(|_| rest.peek().is_some());
    let mut flags = Vec::from_iter(named.into_iter().flat_map(|tool| ["-as", tool]).map(OsString::from));
    while let Some(word) = rest.next() {
        match &*word.to_string_lossy() {
            "--home" => words.extend([Some(word.clone()), rest.next()].into_iter().flatten()),
            text if text == "--json" || text.starts_with("--home=") => words.push(word),
            _ => flags.push(word),
        }
    }
    words.into_iter().chain(["match".into(), "--".into()]).chain(flags).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tools_name_stands_for_match_and_leaves_other_commands_alone() {
        for (typed, meant) in [
            ("bin/Fastchess-ob.exe -rounds 2 --json", "--json match -- -as fastchess -rounds 2"),
            ("cutechess-cli --version", "match -- -as cutechess --version"),
            ("fastchess", "match --"),
            ("fastchess internal-worker", "internal-worker"),
            ("fastchess --compliance deep -x", "check --protocol uci -- deep -x"),
            ("fastchess/ringside --version", "--version"),
            ("ringside --home h match -wait 1", "--home h match -- -wait 1"),
        ] {
            let words = shield_flags(typed.split(' ').map(OsString::from).collect());
            assert_eq!(words[1..], meant.split(' ').collect::<Vec<_>>()[..], "{typed}");
        }
    }
}
