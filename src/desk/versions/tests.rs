use std::sync::mpsc::channel;
use std::time::Duration;

use super::*;
use crate::analysis::check::{CheckReport, Finding, Observation, Severity};
use crate::desk::{self, News, Runs};
use crate::games;
use crate::players::Program;
use crate::players::engine::Engine;
use crate::players::script::Script;
use crate::protocols::Protocol;
use crate::store::fields::{Automatic, Field};
use crate::store::{BotId, Store};

struct Author {
    store: Store,
    _home: tempfile::TempDir,
}

impl Author {
    fn new() -> Author {
        let home = tempfile::tempdir().unwrap();
        Author { store: Store::open(home.path()).unwrap(), _home: home }
    }

    /// As a check with this finding would leave it.
    fn save(&self, game: &str, program: Program, severity: Severity) -> BotId {
        let filed = self.store.add_bot(games::find(game).unwrap(), "Mine", &program, None).unwrap();
        let finding: Finding = serde_json::from_value(serde_json::json!({
            "severity": severity, "line": null, "message": Observation::SourceIsSound,
        }))
        .unwrap();
        let report = CheckReport { findings: vec![finding], ..CheckReport::default() };
        self.store.save_report(filed.bot, filed.version, &report).unwrap();
        filed.bot
    }

    fn save_script(&self, comment: &str, severity: Severity) -> BotId {
        let source = format!("{}// {comment}", games::find("alkkagi").unwrap().house_bots()[0].source);
        self.save("alkkagi", Program::Script(Script::new(source)), severity)
    }

    fn change_field(&self, bot: BotId, change: impl FnOnce(&mut Field)) {
        let mut field = field_of(&self.store, &self.store.bot(bot).unwrap()).unwrap();
        change(&mut field);
        change_field(&self.store, bot, field, &[]).unwrap();
    }

    /// The versions that would play by themselves.
    fn unasked(&self, bot: BotId) -> Vec<String> {
        let order = order_games_of_new_version(&self.store, bot).unwrap();
        order.leagues.iter().map(|&id| self.store.table(id).unwrap().names[0].clone()).collect()
    }
}

#[test]
fn a_new_version_plays_by_itself_unless_it_is_the_first_has_a_fault_or_that_is_switched_off() {
    let author = Author::new();
    let bot = author.save_script("1", Severity::Passed);
    assert!(author.unasked(bot).is_empty());
    author.save_script("2", Severity::Fault);
    assert!(author.unasked(bot).is_empty());
    author.save_script("3", Severity::Warning);
    assert_eq!(author.unasked(bot), ["Mine v3", "Mine v1"]);
    author.change_field(bot, |field| field.automatic = Automatic::Never);
    assert!(author.unasked(bot).is_empty());
}

#[test]
fn an_engine_plays_unasked_only_if_its_field_says_always() {
    let author = Author::new();
    let engine = |name: &str| Program::Engine(Engine::new(vec![name.into()], None, Protocol::Uci));
    author.save("chess", engine("old"), Severity::Passed);
    let bot = author.save("chess", engine("new"), Severity::Passed);
    assert!(author.unasked(bot).is_empty() && author.store.leagues(1).unwrap().is_empty());
    author.change_field(bot, |field| field.automatic = Automatic::Always);
    assert_eq!(author.unasked(bot), ["Mine v2", "Mine v1"]);
}

#[test]
fn a_superseded_run_gives_way_and_an_unasked_one_stops_at_its_time_limit() {
    let author = Author::new();
    let bot = author.save_script("1", Severity::Passed);
    author.change_field(bot, |field| field.games = 10_000);
    let (sender, ended) = channel();
    let runs = Runs::new(author.store.home(), move |news| {
        if let News::Ended(id, outcome) = news {
            sender.send((id, outcome.is_ok())).unwrap();
        }
    });
    let first = order_games(&author.store, bot, Wanted::Version(1)).unwrap();
    runs.play_in_turn(&first);
    author.save_script("2", Severity::Passed);
    author.save_script("3", Severity::Passed);
    let newest = order_games_of_new_version(&author.store, bot).unwrap();
    assert!(newest.time_limit.is_some());
    runs.play_in_turn(&Order { time_limit: Some(Duration::ZERO), ..newest.clone() });
    for league in [first.leagues[0], newest.leagues[0], newest.leagues[1]] {
        assert_eq!(ended.recv().unwrap(), (league, true));
        assert!(!author.store.league_row(league).unwrap().is_finished());
    }
    assert!(author.store.league_row(newest.leagues[1]).unwrap().played > 0);
}

#[test]
fn a_fields_league_keeps_its_players() {
    let author = Author::new();
    let bot = author.save_script("1", Severity::Passed);
    let league = order_games(&author.store, bot, Wanted::All).unwrap().leagues[0];
    let refusal = desk::withdraw(&author.store, league, "Cutter").unwrap_err();
    assert!(refusal.to_string().contains("change the bot's field"), "{refusal}");
}
