//! Ringside against material that the repository may not hold. CI runs these with `../shared` in place.

use std::path::Path;

use serde_json::Value;

/// The summary of 1,000 games between the two sample bots of the Bot Brawl guide.
fn play_sample_bots(concurrency: u32) -> anyhow::Result<Value> {
    let bots = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/alkkagi");
    let players = ["edge-sniper.js", "cluster-breaker.js"]
        .map(|file| format!("[[players]]\nscript = '{}'\n", bots.join(file).display()));
    let home = tempfile::tempdir()?;
    let league = home.path().join("samples.toml");
    let settings = format!("preset = 'bot-brawl'\ngames_per_pair = 1000\nconcurrency = {concurrency}\n");
    std::fs::write(&league, settings + &players.concat())?;
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_ringside"));
    let run = command.env("RINGSIDE_HOME", home.path()).args(["run", "--json", "--quiet"]).arg(league).assert();
    Ok(serde_json::from_slice(&run.success().get_output().stdout)?)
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
