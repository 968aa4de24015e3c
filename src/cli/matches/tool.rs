//! Whose command line it is. The two tools read the same words in different ways.

use super::flags::{Flag, Value};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tool {
    #[default]
    Cutechess,
    Fastchess,
}

impl Tool {
    pub fn read(value: Value<'_>) -> Result<Tool, String> {
        value.choice(&[("fastchess", Tool::Fastchess), ("cutechess", Tool::Cutechess)])
    }
}

fn word_of(flag: &Flag<'_>, is_meant: impl Fn(Value<'_>) -> bool) -> Option<String> {
    flag.values().zip(flag.words).find(|(value, _)| is_meant(*value)).map(|(_, word)| format!("{} {word}", flag.name))
}

/// What has no meaning but under fastchess's rules.
fn needing_fastchess(flag: &Flag<'_>) -> Option<String> {
    match flag.name {
        "-config" | "-quick" | "-check-mate-pvs" | "-show-latency" | "-testEnv" => Some(flag.name.into()),
        "-pgnout" => {
            word_of(flag, |value| value.key == "match_line" || (value.key == "latency" && value.text != "false"))
        }
        _ => None,
    }
}

/// What Cute Chess refuses, as Ringside's first release did. So no line that ever ran changes its meaning.
fn implying_fastchess(flag: &Flag<'_>) -> Option<String> {
    let is_zero = |text: &str| text.parse::<f64>().is_ok_and(|number| number <= 0.0);
    match flag.name {
        "-crc32" | "-strict" | "-use-affinity" | "-tbadjudicate" | "-ucinewgame-ms" | "-ping-ms" | "-randomseed" => {
            Some(flag.name.into())
        }
        "-concurrency" | "-scoreinterval" => word_of(flag, |value| is_zero(value.key)),
        "-log" => word_of(flag, |value| value.key == "compress" && value.text != "false"),
        "-engine" | "-each" => word_of(flag, |value| match value.key {
            "st" => value.text.ends_with('s'),
            "tc" => value.text == "infinite" || value.text.split_once('+').is_some_and(|(base, _)| is_zero(base)),
            _ => false,
        }),
        _ => needing_fastchess(flag),
    }
}

/// What fastchess would do in another way, for a line that may have been written for it.
fn differences(flags: &[Flag<'_>]) -> Vec<&'static str> {
    let has = |name: &str| flags.iter().any(|flag| flag.name == name);
    let values_of = |names: &'static [&str]| {
        flags.iter().filter(move |flag| names.contains(&flag.name)).flat_map(|flag| flag.values())
    };
    let has_key = |names, keys: &[&str]| values_of(names).any(|value| keys.contains(&value.key));
    let lacks_pairs = has("-openings") && !has("-repeat") && has_key(&["-games"], &["2"]);
    let is_marked = ["-output", "-report", "-log", "-scoreinterval", "-autosaveinterval", "-force-concurrency"]
        .into_iter()
        .any(has)
        || has_key(&["-pgnout", "-epdout"], &["file"])
        || has_key(&["-sprt"], &["model"])
        // Cute Chess starts no engine without its protocol.
        || !has_key(&["-engine", "-each"], &["proto", "conf"]);
    let is_foreign = values_of(&["-engine", "-each"]).any(|value| value.key == "proto" && value.text != "uci")
        || has_key(&["-engine", "-each"], &["conf", "arg", "ponder", "book", "initstr", "stderr"])
        || flags.iter().any(|flag| flag.name == "-pgnout" && flag.words.iter().any(|word| !word.contains('=')));
    let is_shuffled = values_of(&["-openings"]).any(|value| value.text == "random");
    let found = [
        (lacks_pairs, "play each opening twice"),
        (!has("-games"), "play two games in each round"),
        (!has("-rounds"), "play two rounds"),
        (has("-sprt") && !has_key(&["-sprt"], &["model"]), "take the SPRT's bounds as nElo"),
        (is_shuffled && has("-srand"), "draw other openings from the seed"),
        (has("-draw") || has("-resign") || (has("-maxmoves") && has("-openings")), "adjudicate some games otherwise"),
    ];
    let looks_so = lacks_pairs || (is_marked && !is_foreign);
    found.into_iter().filter(|(differs, _)| looks_so && *differs).map(|(_, deed)| deed).collect()
}

/// With what the user should know of the choice, if it was not theirs.
pub fn choose(flags: &[Flag<'_>]) -> Result<(Tool, Option<String>), String> {
    if let Some(flag) = flags.iter().rfind(|flag| flag.name == "-as") {
        let tool = Tool::read(flag.value()?)?;
        return match flags.iter().find_map(needing_fastchess).filter(|_| tool == Tool::Cutechess) {
            Some(words) => Err(format!("{words} works only with -as fastchess")),
            None => Ok((tool, None)),
        };
    }
    if let Some(words) = flags.iter().find_map(implying_fastchess) {
        return Ok((
            Tool::Fastchess,
            Some(format!("Only fastchess takes {words}, so this runs as with -as fastchess.")),
        ));
    }
    let deeds = differences(flags);
    let warning = format!(
        "Warning: this line runs as in cutechess-cli, and fastchess would {}. Add -as fastchess for that, or -as \
         cutechess to hide this warning.",
        deeds.join(", and ")
    );
    Ok((Tool::Cutechess, (!deeds.is_empty()).then_some(warning)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(line: &str) -> Result<(Tool, Option<String>), String> {
        choose(&super::super::flags::split(&line.split(' ').map(String::from).collect::<Vec<_>>())?)
    }

    #[test]
    fn only_what_was_never_taken_before_implies_fastchess() {
        for line in ["-testEnv", "-concurrency -1", "-scoreinterval 0", "-each st=1s", "-pgnout file=a latency=true"] {
            assert_eq!(chosen(line).unwrap().0, Tool::Fastchess, "{line}");
        }
        for line in ["-output format=fastchess", "-each tc=0/5+0.1 tc=10s", "-pgnout file=a latency=false"] {
            assert_eq!(chosen(line).unwrap().0, Tool::Cutechess, "{line}");
        }
        assert!(chosen("-as cutechess -quick").is_err());
    }

    #[test]
    fn a_line_is_warned_of_only_if_it_looks_like_fastchesss_and_would_differ() {
        for (line, is_warned) in [
            ("-each proto=uci -rounds 2 -games 2 -openings file=a", true),
            ("-each tc=1 -rounds 200 -repeat", true),
            ("-each tc=1 -rounds 200 -repeat -as cutechess", false),
            ("-each tc=1 -rounds 200 -repeat -games 2", false),
            ("-each tc=1 proto=uci -rounds 200 -repeat", false),
        ] {
            assert_eq!(chosen(line).unwrap().1.is_some(), is_warned, "{line}");
        }
    }
}
