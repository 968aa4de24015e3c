use std::path::PathBuf;

use super::*;
use crate::desk::{EntryChecker, LeagueFile, Opened, Question, Rerun};
use crate::players::Waiter;

impl Club {
    fn write_file(&self, text: &str) -> PathBuf {
        let path = self.folder.path().join("night.toml");
        std::fs::write(&path, text).unwrap();
        path
    }

    fn open(&mut self, text: &str) -> Result<NightId> {
        let path = self.write_file(&format!("game = 'alkkagi'\n{text}"));
        self.id = open_file(&self.store, &path, Rerun::CarryOn, &|_| {})?;
        Ok(self.id)
    }
}

#[test]
fn the_same_file_is_the_same_night_and_only_what_changed_in_it_is_taken_over() {
    let mut club = Club::with(&[]);
    let id = club.open("[host]\nwelcome = 'Hello'\ndeadline = 2999-01-01").unwrap();
    let code = club.night().code;
    let (ada, token) = join(&club.store, id, &code, "Ada").unwrap();
    reopen(&club.store, id, Some(5)).unwrap();
    close(&club.store, id).unwrap();

    assert_eq!(club.open("seed = 9\n[host]\nwelcome = 'Hi'\ndeadline = 2999-01-01").unwrap(), id);
    let night = club.night();
    let expected =
        NightRules { welcome: "Hi".into(), deadline: Some(5), takes_entries: false, ..NightRules::default() };
    assert_eq!((night.rules, night.code, night.settings.seed), (expected, code, 9));
    assert_eq!(entrant_of(&club.store, id, &token).unwrap(), Some(ada));

    club.open("[host]\ncode = 'pizza 42'").unwrap();
    assert_eq!((club.night().code.as_str(), club.night().rules.deadline), ("PIZZA 42", None));
    assert!(matches!(club.open("players = [{ bot = 'Rookie', name = 'ADA' }]"), Err(NightError::NameTaken(_))));
    assert_ne!(club.open("name = 'Next week'\n[host]").unwrap(), id);
}

#[test]
fn an_ordinary_file_keeps_its_league_with_those_who_came_late() {
    let mut club = Club::with(&[]);
    let id = club.open("players = [{ bot = 'Rookie' }, { bot = 'Cutter' }]").unwrap();
    club.hand_in_ready(club.join("Ada"), "a");
    let players = "players = [{ bot = 'Rookie' }, { bot = 'Scatter' }]";
    assert_eq!(club.open(&format!("games_per_pair = 4\n{players}")).unwrap(), id);
    assert_eq!(Vec::from_iter(club.field().into_iter().map(|(name, _)| name)), ["Rookie", "Scatter", "Ada"]);
    assert_eq!(club.table().league.planned, 12);
    let changed = club.open(&format!("games_per_pair = 4\nmax_turns = 5\n{players}\n[host]\nwelcome = 'Hi'"));
    assert!(matches!(changed, Err(NightError::SettingsChanged(_))));
    assert_eq!(club.night().rules.welcome, "");
}

#[test]
fn a_night_from_someone_elses_file_is_not_set_up_before_its_commands_are_agreed_to() {
    let club = Club::with(&[]);
    let Club { store, .. } = &club;
    let engine = std::env::current_exe().unwrap();
    let players = format!("[[players]]\ncommand = ['{}']\nprotocol = 'uci'", engine.display());
    let path = club.write_file(&format!("game = 'chess'\n[host]\nladder = true\n{players}"));
    let waiter = &Waiter::default();
    let checker = EntryChecker { store, waiter, checks_anew: false, on_progress: &|_| {}, on_table: &|_| {} };
    let Opened::Asks(Question::RunCommands(_), agreed) = LeagueFile::new(&path).open(&checker).unwrap() else {
        panic!("it asks first");
    };
    assert_eq!(store.nights().unwrap().len(), 1);
    assert!(matches!(agreed.open(&checker).unwrap(), Opened::Night(id) if id != club.id));
}
