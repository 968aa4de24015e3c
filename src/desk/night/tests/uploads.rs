use super::*;
use crate::league::night::{MOST_BYTES_EACH, MOST_BYTES_IN_ALL, MOST_UPLOADS, MOST_WAITING};

#[test]
fn a_broken_upload_never_replaces_a_working_one() {
    let club = Club::with(&["House"]);
    let ada = club.join("Ada");
    club.hand_in_ready(ada, "works");
    club.file_verdict(club.hand_in(ada, "broken").unwrap(), UploadState::Broken, 0);
    club.hand_in(ada, "waits").unwrap();
    update_league(&club.store, club.id).unwrap();
    assert_eq!(club.field()[1], ("Ada".into(), Some(1)));
    let league = club.store.stored_league(club.night().league.unwrap()).unwrap();
    assert_eq!(*league.entrants()[1].program.script().unwrap().source, source("works"));
}

#[test]
fn nothing_is_taken_after_the_deadline_but_what_came_before_counts() {
    let club = Club::with(&["House"]);
    let now = jiff::Timestamp::now().as_second();
    club.change_rules(|rules| rules.deadline = Some(now + 86_400));
    let ada = club.join("Ada");
    let in_time = club.hand_in(ada, "in time").unwrap();
    club.change_rules(|rules| rules.deadline = Some(now - 1));
    assert!(matches!(club.hand_in(ada, "late"), Err(NightError::Closed)));
    assert!(matches!(club.try_join("Bo"), Err(NightError::Closed)));
    assert_eq!(club.store.upload_queue(club.id).unwrap()[0].id, in_time);
    club.file_verdict(in_time, UploadState::Ready, 0);
    update_league(&club.store, club.id).unwrap();
    assert_eq!(club.table().names, ["House", "Ada"]);
    reopen(&club.store, club.id, None).unwrap();
    club.hand_in(ada, "after all").unwrap();
}

#[test]
fn entrants_take_turns_at_the_check_and_only_a_few_uploads_wait() {
    let club = Club::with(&[]);
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| club.join(name));
    for entrant in [ada; MOST_WAITING as usize].into_iter().chain([bo, bo, cy]) {
        club.hand_in(entrant, "").unwrap();
    }
    assert!(matches!(club.hand_in(ada, ""), Err(NightError::TooManyWaiting)));
    let serve = || {
        let next = club.store.upload_queue(club.id).unwrap().into_iter().next()?;
        club.file_verdict(next.id, UploadState::Broken, 0);
        Some((next.entrant, next.version))
    };
    assert_eq!(Vec::from_iter(std::iter::from_fn(serve)), [(ada, 1), (bo, 1), (cy, 1), (ada, 2), (bo, 2), (ada, 3)]);
    club.hand_in(ada, "").unwrap();
}

#[test]
fn uploads_cannot_fill_the_disk() {
    let club = Club::with(&[]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| club.join(name));
    let fill = |_| club.store.add_upload(ada, "bot.js", b"x").map(|id| club.file_verdict(id, UploadState::Broken, 0));
    club.store.transaction(|| (1..MOST_UPLOADS).try_for_each(fill)).unwrap();
    club.hand_in(ada, "the last").unwrap();
    assert!(matches!(club.hand_in(ada, ""), Err(NightError::TooManyUploads)));

    let size = source("").len() as u64;
    club.file_verdict(club.hand_in(bo, "").unwrap(), UploadState::Ready, MOST_BYTES_EACH - 2 * size);
    club.hand_in(bo, "").unwrap();
    assert!(matches!(club.hand_in(bo, ""), Err(NightError::EntrantOutOfRoom)));

    let large = club.hand_in(cy, "").unwrap();
    club.file_verdict(large, UploadState::Ready, MOST_BYTES_IN_ALL - MOST_BYTES_EACH);
    assert!(matches!(club.hand_in(di, ""), Err(NightError::NightOutOfRoom)));
    remove(&club.store, cy).unwrap();
    assert!(club.store.upload_bytes(large).is_err());
    club.hand_in(di, "").unwrap();
}

#[test]
fn what_no_check_could_accept_is_not_stored_and_a_file_name_is_only_a_name() {
    let club = Club::with(&[]);
    let ada = club.join("Ada");
    assert!(matches!(hand_in(&club.store, ada, "bot.zip", b"no archive"), Err(NightError::Upload(_))));
    assert_eq!(club.store.uploads(ada).unwrap(), []);
    let upload = hand_in(&club.store, ada, "..\\up/my\r\nbot.js", source("").as_bytes()).unwrap();
    assert_eq!(club.store.upload(upload).unwrap().file_name, "my  bot.js");
}

#[test]
fn an_approval_is_for_that_very_upload() {
    let club = Club::with(&[]);
    let ada = club.join("Ada");
    let first = club.hand_in(ada, "1").unwrap();
    assert!(matches!(approve_upload(&club.store, first), Err(NightError::NothingToApprove)));
    club.file_verdict(first, UploadState::NeedsApproval, 0);
    approve_upload(&club.store, first).unwrap();
    club.hand_in(ada, "2").unwrap();
    let queue = club.store.upload_queue(club.id).unwrap();
    assert_eq!(Vec::from_iter(queue.iter().map(|upload| upload.is_approved)), [true, false]);
}

#[cfg(target_os = "linux")]
#[test]
fn what_is_built_from_an_upload_counts_even_if_it_fails_its_trial() {
    let settings = Settings { game: games::find("checkers").unwrap(), ..short_games() };
    let club = Club::new(settings, NightRules::default(), &[]);
    let ada = club.join("Ada");
    let program = format!("# {}\nraise SystemExit(3)\n", "x".repeat(100_000));
    let upload = hand_in(&club.store, ada, "bot.py", program.as_bytes()).unwrap();
    catch_up(&club.store, club.id, &|_| {}).unwrap();
    assert_eq!(club.store.upload(upload).unwrap().state, UploadState::Broken);
    assert!(club.store.upload_totals(club.id, ada).unwrap().bytes > 200_000);
}
