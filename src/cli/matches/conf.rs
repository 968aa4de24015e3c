//! `conf=`.

use std::path::PathBuf;

use serde_json::Value as Json;

use crate::formats::{suggest, text};

/// One entry of Cute Chess's `engines.json`, as the keys that say the same.
pub fn configured(name: &str) -> Result<Vec<(String, String)>, String> {
    let own = directories::BaseDirs::new().map(|folders| folders.config_dir().join("cutechess/engines.json"));
    let file = [Some("engines.json".into()), own]
        .into_iter()
        .flatten()
        .find(|file: &PathBuf| file.is_file())
        .ok_or("conf= needs an engines.json in this folder")?;
    let text = text::read(&file, 16 << 20).map_err(|error| error.to_string())?;
    let list: Vec<Json> = serde_json::from_str(&text).map_err(|error| format!("{}: {error}", file.display()))?;
    let names: Vec<&str> = list.iter().filter_map(|entry| entry["name"].as_str()).collect();
    let entry = list
        .iter()
        .find(|entry| entry["name"] == name)
        .ok_or_else(|| format!("{} has no engine \"{name}\"; {}", file.display(), suggest::advice(name, &names)))?;
    let plain = |value: &Json| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let keys = [
        ("name", "name"),
        ("command", "cmd"),
        ("workingDirectory", "dir"),
        ("protocol", "proto"),
        ("stderrFile", "stderr"),
        ("restart", "restart"),
        ("ponder", "ponder"),
        ("whitepov", "whitepov"),
        ("timeoutScaleFactor", "tscale"),
        ("debug", "debug"),
    ];
    let mut pairs: Vec<_> = keys
        .iter()
        .filter_map(|(theirs, ours)| Some(((*ours).to_owned(), plain(entry.get(theirs)?))))
        .filter(|(_, text)| !text.is_empty())
        .collect();
    let items = |key: &str| entry[key].as_array().into_iter().flatten();
    pairs.extend(items("initStrings").map(|line| ("initstr".into(), plain(line))));
    let is_set = |option: &&Json| {
        option.get("value").is_some_and(|value| Some(value) != option.get("default") && !value.is_null())
    };
    pairs.extend(
        items("options")
            .filter(is_set)
            .map(|option| (format!("option.{}", plain(&option["name"])), plain(&option["value"]))),
    );
    pairs.extend((entry["validateClaims"] == false).then(|| ("trust".into(), String::new())));
    Ok(pairs)
}
