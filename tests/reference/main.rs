//! Ringside against material that the repository may not hold. CI runs these with `../shared` in place.

use std::path::Path;

use serde_json::Value;

/// The entry in a league file for a sample bot of the Bot Brawl guide.
fn sample_bot(file: &str) -> String {
    let bots = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/alkkagi");
    format!("[[players]]\nscript = '{}'\n", bots.join(file).display())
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
