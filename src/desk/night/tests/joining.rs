use sha2::{Digest, Sha256};

use super::*;
use crate::league::NameError;
use crate::league::night::MOST_ENTRANTS;
use crate::players::files::hexadecimal;

#[test]
fn the_code_forgives_case_and_spaces_and_nothing_else() {
    let club = Club::with(&[]);
    let code = club.night().code;
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L', '5', 'S', '8', 'B']), "{code}");
    assert_ne!(code, Club::with(&[]).night().code);
    for wrong in ["", &code[..5], &format!("{code}C")] {
        assert!(matches!(join(&club.store, club.id, wrong, "Ada"), Err(NightError::WrongCode)));
    }
    join(&club.store, club.id, &format!(" {} - {} ", code[..3].to_lowercase(), &code[3..]), "Ada").unwrap();
}

#[test]
fn a_name_cannot_pass_for_another_players() {
    let club = Club::with(&["House Bot"]);
    let ada = club.join("  Ada \u{202e}  Lee ");
    assert_eq!(club.entrant(ada).name, "Ada Lee");
    for twin in ["ada lee", "ＡＤＡ　ＬＥＥ", "Ada\u{a0}Lee\u{200b}", "A\u{200d}da Lee", "house  bot"] {
        assert!(matches!(club.try_join(twin), Err(NightError::NameTaken(_))), "{twin}");
    }
    for (name, error) in
        [("\u{3164}\u{200d}", NameError::Empty), ("A\nB", NameError::Control), (&"x".repeat(81), NameError::Long)]
    {
        assert!(matches!(club.try_join(name), Err(NightError::Name(found)) if found == error), "{name}");
    }
    let other = club.join("<b>'; DROP TABLE nights; --");
    assert_eq!(club.entrant(other).name, "<b>'; DROP TABLE nights; --");
    assert!(matches!(rename(&club.store, other, "ADA LEE"), Err(NightError::NameTaken(_))));
    rename(&club.store, ada, "ADA LEE").unwrap();
}

#[test]
fn only_a_tokens_hash_is_stored_and_a_new_token_voids_the_old() {
    let club = Club::with(&[]);
    let Club { store, id, .. } = &club;
    let (ada, old) = join(store, *id, &club.night().code, "Ada").unwrap();
    let files = ["ringside.db", "ringside.db-wal"].map(|name| std::fs::read(store.home().join(name)).unwrap());
    let is_on_disk = |text: &str| memchr::memmem::find(&files.concat(), text.as_bytes()).is_some();
    assert!(old.len() == 32 && !is_on_disk(&old) && is_on_disk(&hexadecimal(&Sha256::digest(&old))));

    let holder = |night, token: &str| entrant_of(store, night, token).unwrap();
    let other_night = open_new(store, short_games(), NightRules::default(), Vec::new()).unwrap();
    assert_eq!([holder(*id, &old), holder(other_night, &old), holder(*id, "")], [Some(ada), None, None]);
    let new = reissue_token(store, ada).unwrap();
    assert_eq!([holder(*id, &old), holder(*id, &new.to_uppercase())], [None, Some(ada)]);
    remove(store, ada).unwrap();
    assert_eq!(holder(*id, &new), None);
    assert!(matches!(club.hand_in(ada, ""), Err(NightError::Removed)));
}

#[test]
fn a_full_night_takes_nobody_until_one_is_removed() {
    let club = Club::with(&[]);
    let first = club.join("Ada");
    let fill = |number: usize| club.store.add_night_entrant(club.id, &number.to_string(), true, None).map(drop);
    club.store.transaction(|| (2..MOST_ENTRANTS).try_for_each(fill)).unwrap();
    club.join("The last");
    assert!(matches!(club.try_join("Bo"), Err(NightError::Full)));
    remove(&club.store, first).unwrap();
    club.join("Ada");
}

#[test]
fn with_approval_an_entrant_plays_only_once_it_has_it() {
    let club = Club::new(short_games(), NightRules { needs_approval: true, ..NightRules::default() }, &[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| club.join(name));
    club.hand_in_ready(ada, "a");
    club.hand_in_ready(bo, "b");
    assert_eq!((club.field(), club.night().league), (vec![], None));
    approve(&club.store, bo).unwrap();
    assert_eq!(club.field(), [("Bo".into(), Some(1))]);
    club.change_rules(|rules| rules.needs_approval = false);
    assert_eq!(club.field().len(), 2);
}
