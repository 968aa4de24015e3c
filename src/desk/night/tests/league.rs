use super::*;
use crate::competition::Format;
use crate::desk::withdraw;
use crate::league::League;
use crate::league::night::LeftOut;

#[test]
fn the_league_begins_with_two_and_takes_late_entries_and_mends_but_the_library_takes_none() {
    let club = Club::with(&[]);
    let Club { store, .. } = &club;
    store.add_bot(short_games().game, "Ada", &player("the organizer's").program, None).unwrap();
    let library = store.bots().unwrap();
    let [ada, bo, cy] = ["Ada", "Bo", "Cy"].map(|name| club.join(name));
    club.hand_in_ready(ada, "a");
    assert_eq!(club.night().league, None);
    club.hand_in_ready(bo, "b");
    assert_eq!(club.table().league.planned, 2);
    club.hand_in_ready(cy, "c");
    club.hand_in_ready(ada, "mended");
    club.hand_in_ready(bo, "b");
    let league = club.table().league;
    let seats = Vec::from_iter(store.night_seats(league.id).unwrap().iter().map(|own| (own.entrant, own.version)));
    assert_eq!((league.planned, seats), (6, vec![(ada, 2), (bo, 2), (cy, 1)]));
    assert_eq!(*store.stored_league(league.id).unwrap().program(0).script().unwrap().source, source("mended"));
    assert_eq!(store.bots().unwrap(), library);
}

#[test]
fn a_knockout_waits_for_all_and_then_says_why_it_takes_no_more() {
    let club = Club::new(Settings { format: Format::Knockout, ..short_games() }, NightRules::default(), &["House"]);
    club.hand_in_ready(club.join("Ada"), "a");
    let waiting = club.hand_in(club.join("Bo"), "b").unwrap();
    close(&club.store, club.id).unwrap();
    update_league(&club.store, club.id).unwrap();
    assert_eq!(club.night().league, None);
    club.file_verdict(waiting, UploadState::Ready, 0);
    update_league(&club.store, club.id).unwrap();
    reopen(&club.store, club.id, None).unwrap();
    let late = club.join("Cy");
    club.hand_in_ready(late, "c");
    assert_eq!(club.table().names, ["House", "Ada", "Bo"]);
    assert_eq!(club.entrant(late).left_out, Some(LeftOut::BracketDrawn));
}

#[test]
fn a_new_name_and_a_removal_reach_the_league_and_a_withdrawal_stands() {
    let club = Club::with(&["House"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.join(name));
    club.hand_in_ready(ada, "a");
    club.hand_in_ready(bo, "b");
    rename(&club.store, ada, "Ada Lee").unwrap();
    remove(&club.store, bo).unwrap();
    club.hand_in_ready(club.join("Bo"), "another b");
    let table = club.table();
    assert_eq!(table.names, ["House", "Ada Lee", "Removed entry 2", "Bo"]);
    assert!(table.results.careers[2].has_withdrawn && table.league.planned == 6);

    withdraw(&club.store, table.league.id, "Ada Lee").unwrap();
    club.hand_in_ready(ada, "a way back");
    assert_eq!((club.entrant(ada).left_out, club.table().league.planned), (Some(LeftOut::Withdrawn), 2));
}

#[test]
fn a_stored_league_has_one_night_which_begins_closed_and_outlives_it() {
    let mut club = Club::with(&[]);
    let league = League::new(short_games(), vec![player("One"), player("Two")]).unwrap();
    let league = club.store.create_league(&league, None).unwrap();
    club.id = open_league(&club.store, league).unwrap();
    assert_eq!(open_league(&club.store, league).unwrap(), club.id);
    assert!(matches!(club.try_join("Ada"), Err(NightError::Closed)));
    reopen(&club.store, club.id, None).unwrap();
    assert!(matches!(club.try_join("two"), Err(NightError::NameTaken(_))));
    let with_ladder = NightRules { has_ladder: true, ..club.night().rules };
    assert!(matches!(set_rules(&club.store, club.id, &with_ladder), Err(NightError::LadderFixed)));
    club.hand_in_ready(club.join("Ada"), "a");
    assert_eq!(club.field(), [("One".into(), None), ("Two".into(), None), ("Ada".into(), Some(1))]);
    club.store.delete_league(league).unwrap();
    assert_eq!((club.night().league, club.field()), (None, vec![("Ada".into(), Some(1))]));
}
