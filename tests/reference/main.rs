//! Ringside against material that the repository may not hold. CI runs these with `../shared` in place.

#![expect(clippy::unwrap_used, reason = "a panic is how a test and its helpers fail")]

mod records;
mod repetitions;

use std::path::{Path, PathBuf};

use serde_json::Value;

fn shared(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path)
}

/// What a command prints, or null if that is no JSON.
fn ringside(home: &tempfile::TempDir, arguments: &[&str]) -> anyhow::Result<Value> {
    let output = std::process::Command::new(env!("CARGO_BIN_EXE_ringside"))
        .env("RINGSIDE_HOME", home.path())
        .args(arguments)
        .output()?;
    anyhow::ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    Ok(serde_json::from_slice(&output.stdout).unwrap_or_default())
}

/// The entry in a league file for a sample bot of the Bot Brawl guide.
fn sample_bot(file: &str) -> String {
    format!("[[players]]\nscript = '{}'\n", shared("alkkagi").join(file).display())
}

/// The summary of 1,000 games between the two sample bots.
fn play_sample_bots(concurrency: u32) -> anyhow::Result<Value> {
    let settings = format!("preset = 'bot-brawl'\ngames_per_pair = 1000\nconcurrency = {concurrency}\n");
    play_league(&(settings + &sample_bot("edge-sniper.js") + &sample_bot("cluster-breaker.js")))
}

fn play_league(text: &str) -> anyhow::Result<Value> {
    let home = tempfile::tempdir()?;
    let league = home.path().join("samples.toml");
    std::fs::write(&league, text)?;
    ringside(&home, &["run", "--json", "--quiet", league.to_str().unwrap()])
}

#[test]
#[ignore = "needs the sample bots in ../shared/alkkagi"]
fn the_guides_sample_bots_play_unchanged_and_alike_at_any_concurrency() {
    let summary = play_sample_bots(1).unwrap();
    assert!(summary == play_sample_bots(2).unwrap(), "the results depend on the concurrency");
    let games = summary["games"].as_array().unwrap();
    assert_eq!(games.len(), 1000);
    assert_eq!(games.iter().find(|game| game["reason"] != "wipeout" && game["reason"] != "turn-limit"), None);
    let leader = &summary["standings"][0];
    assert_eq!(leader["name"], "cluster-breaker");
    // It wins about 97% on the reference's layouts; this allows four standard errors.
    assert!((948..=992).contains(&leader["wins"].as_u64().unwrap()), "{leader}");
}

#[test]
#[ignore = "needs the sample bots in ../shared/alkkagi"]
fn oracle_beats_cluster_breaker_in_95_of_100_games_and_never_runs_out_of_time() {
    let settings = "game = 'alkkagi'\ngames_per_pair = 200\nmove_time_ms = 2000\n[[players]]\nbot = 'Oracle'\n";
    let summary = play_league(&(settings.to_owned() + &sample_bot("cluster-breaker.js"))).unwrap();
    assert_eq!(summary["games"].as_array().unwrap().iter().find(|game| game["reason"] == "timeout"), None);
    let leader = &summary["standings"][0];
    assert_eq!(leader["name"], "Oracle");
    assert!(leader["wins"].as_u64().unwrap() >= 190, "{leader}");
}

#[test]
#[ignore = "needs the sample bots in ../shared/alkkagi"]
fn a_bot_with_physics_of_its_own_plays_under_the_sites_rules_with_no_setting() {
    let players = sample_bot("own-physics.js") + &sample_bot("edge-sniper.js");
    let summary = play_league(&format!("preset = 'bot-brawl'\ngames_per_pair = 20\n{players}")).unwrap();
    let games = summary["games"].as_array().unwrap();
    let played_out = games.iter().filter(|game| game["reason"] == "wipeout" || game["reason"] == "turn-limit");
    assert_eq!(played_out.count(), 20);
}
