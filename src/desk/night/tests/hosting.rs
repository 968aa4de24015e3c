use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use super::patience::Patience;
use super::*;
use crate::desk::{News, Runs, ladder};
use crate::players::ClockKind;

#[track_caller]
fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let mut patience = Patience::new();
    while !is_so() {
        assert!(patience.lasts(|| ()), "it never came about that {what}");
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
}

impl Club {
    fn runs(&self) -> Arc<Runs> {
        Arc::new(Runs::new(self.store.home(), |_| {}))
    }

    fn host(&self, runs: &Arc<Runs>) -> Hosting {
        Hosting::start(self.store.home(), self.id, runs.clone()).unwrap()
    }

    fn has_played_all(&self, games: u32) -> bool {
        self.night().league.is_some() && (self.table().league.played, self.table().league.planned) == (games, games)
    }
}

#[test]
fn a_host_checks_what_was_left_waiting_and_notices_what_another_program_adds() {
    let club = Club::with(&["House"]);
    let ada = club.join("Ada");
    let broken = hand_in(&club.store, ada, "bot.js", b"export function decide( {").unwrap();
    let mended = club.hand_in(ada, "mended").unwrap();
    drop(club.host(&club.runs()));

    let hosting = club.host(&club.runs());
    let second = Hosting::start(club.store.home(), club.id, club.runs());
    assert!(matches!(second, Err(NightError::HostedElsewhere(_))) && club.store.is_hosted(club.id));
    wait_until("the league was played", || club.has_played_all(2));
    let states = [broken, mended].map(|upload| club.store.upload(upload).unwrap().state);
    assert_eq!(states, [UploadState::Broken, UploadState::Ready]);
    assert!(club.store.upload_trial(mended).unwrap().is_some());

    club.hand_in(ada, "better").unwrap();
    wait_until("the new version played", || club.has_played_all(4));
    rename(&club.store, ada, "Ada v Bo").unwrap();
    assert_eq!(club.table().names, ["House", "Ada v Bo (old 1)", "Ada v Bo"]);
    assert_eq!(hosting.trouble(), None);
}

#[test]
fn each_content_of_the_watched_folder_is_handed_in_once_and_never_for_one_who_joined() {
    let club = Club::new(short_games(), NightRules { needs_approval: true, ..NightRules::default() }, &[]);
    let folder = club.folder.path().join("drop");
    club.change_rules(|rules| rules.folder = Some(folder.clone()));
    let hosting = club.host(&club.runs());
    wait_until("the missing folder was reported", || hosting.trouble().is_some_and(|why| why.contains("folder")));
    drop(hosting);

    std::fs::create_dir(&folder).unwrap();
    let put = |name: &str, note: &str| {
        // Whole, as half a file would be a version of its own.
        let draft = club.folder.path().join("draft");
        std::fs::write(&draft, source(note)).unwrap();
        std::fs::rename(draft, folder.join(name)).unwrap();
    };
    let versions = || {
        let entrants = club.store.night_entrants(club.id).unwrap().into_iter();
        Vec::from_iter(entrants.map(|one| format!("{} {}", one.name, one.newest.map_or(0, |upload| upload.version))))
    };
    club.join("Ada");
    put("Ada.js", "1");
    let hosting = club.host(&club.runs());
    wait_until("the item was taken", || versions() == ["Ada 0", "Ada (2) 1"]);
    put("Ada.js", "a longer second");
    wait_until("its change was taken", || versions() == ["Ada 0", "Ada (2) 2"]);
    drop(hosting);

    let catch_up = || catch_up(&club.store, club.id, &|_| {}).unwrap();
    catch_up();
    assert_eq!(versions(), ["Ada 0", "Ada (2) 2"]);
    remove(&club.store, find_entrant(&club.store, club.id, "Ada (2)").unwrap().id).unwrap();
    catch_up();
    close(&club.store, club.id).unwrap();
    put("Late.js", "3");
    catch_up();
    assert_eq!(versions(), ["Ada 0"]);
}

#[test]
fn a_league_that_the_organizer_has_stopped_takes_entries_but_plays_only_when_resumed() {
    let club = Club::with(&["One", "Two"]);
    update_league(&club.store, club.id).unwrap();
    let league = club.night().league.unwrap();
    let runs = club.runs();
    runs.stop(league);
    club.file_verdict(club.hand_in(club.join("Ada"), "a").unwrap(), UploadState::Ready, 0);
    let hosting = club.host(&runs);
    wait_until("the entry was seated", || club.table().names.len() == 3);
    drop(hosting);
    assert!(runs.get(league).is_none() && club.table().league.played == 0);
    let _hosting = club.host(&runs);
    runs.set_paused(league, false);
    wait_until("the league was played", || club.has_played_all(6));
}

#[test]
fn a_league_that_fails_is_reported_and_left_alone_until_its_players_change() {
    let club = Club::with(&["House"]);
    let ada = club.join("Ada");
    club.hand_in_ready(ada, "a");
    let in_place_of_lock = club.store.home().join(format!("locks/league-{}", club.table().league.id.0));
    std::fs::create_dir_all(&in_place_of_lock).unwrap();
    let failures = Arc::new(AtomicU32::new(0));
    let counter = failures.clone();
    let runs = Arc::new(Runs::new(club.store.home(), move |news| {
        counter.fetch_add(matches!(news, News::Ended(_, Err(_))).into(), Ordering::Relaxed);
    }));
    let hosting = club.host(&runs);
    wait_until("the failure was reported", || hosting.trouble().is_some_and(|why| why.contains("has stopped")));
    let challenge = ladder::challenge(&club.store, club.id, ada, "House").unwrap();
    wait_until("a challenge was played", || club.store.league_row(challenge).unwrap().played == 1);
    wait_until("one failure was told", || failures.load(Ordering::Relaxed) == 1);

    std::fs::remove_dir(in_place_of_lock).unwrap();
    club.hand_in(ada, "b").unwrap();
    wait_until("the league was played", || club.has_played_all(2) && hosting.trouble().is_none());
    assert_eq!(failures.load(Ordering::Relaxed), 1);
}

#[test]
fn under_the_wall_clock_one_table_rests_while_an_upload_is_checked() {
    let settings = Settings { clock: ClockKind::Wall, concurrency: Some(256), ..short_games() };
    let club = Club::new(settings, NightRules { needs_approval: true, ..NightRules::default() }, &["One", "Two"]);
    update_league(&club.store, club.id).unwrap();
    let league = club.night().league.unwrap();
    let runs = club.runs();
    runs.set_core_wanted(true);
    runs.resume(league);
    wait_until("one game rested and the other ended", || runs.has_lent_core() && club.table().league.played > 0);
    assert!(runs.get(league).is_some_and(|control| control.has_lent_core()));

    // Only the end of a check gives the core back.
    let _hosting = club.host(&runs);
    club.hand_in(club.join("Ada"), "a").unwrap();
    wait_until("the league ended", || runs.get(league).is_none());
    assert!(club.has_played_all(2) && club.store.waiting_uploads(club.id).unwrap() == 0);
}

#[test]
fn a_ladder_plays_until_the_deadline_and_challenges_go_on_after_it() {
    let club = Club::new(short_games(), NightRules { has_ladder: true, ..NightRules::default() }, &["House"]);
    let runs = club.runs();
    let _hosting = club.host(&runs);
    let ada = club.join("Ada");
    club.hand_in(ada, "a").unwrap();
    let played = || club.night().ladder.map_or(0, |ladder| club.store.league_row(ladder).unwrap().played);
    wait_until("the ladder played", || played() > 0);
    club.change_rules(|rules| rules.deadline = Some(1));
    let challenge = ladder::challenge(&club.store, club.id, ada, "House").unwrap();
    wait_until("the challenge was played", || club.store.league_row(challenge).unwrap().played == 1);
    let ladder = club.night().ladder.unwrap();
    wait_until("the ladder rested", || {
        runs.get(ladder).is_none() && club.store.league_row(ladder).unwrap().is_finished()
    });
    assert_eq!((club.night().league, runs.halt(ladder)), (None, None));
}
