use super::*;
use crate::games;
use crate::players::Waiter;
use crate::store::Store;

#[test]
fn reading_a_league_file_admits_no_entry() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&folder.path().join("home")).unwrap();
    let game = games::find("checkers").unwrap();
    std::fs::create_dir(folder.path().join("pupils")).unwrap();
    std::fs::write(folder.path().join("pupils/ada.js"), game.house_bots()[0].source).unwrap();
    std::fs::write(folder.path().join("pupils/bo.c"), "int main( {").unwrap();
    let file = folder.path().join("class.toml");
    let house = game.house_bots()[0].name;
    std::fs::write(&file, format!("game = 'checkers'\nentries = 'pupils'\nplayers = [{{ bot = '{house}' }}]")).unwrap();
    let bots = store.bots().unwrap();

    let draft = read_league_file(&store, &file).unwrap();
    assert_eq!(store.bots().unwrap(), bots);
    assert!(!store.home().join("entries").exists());

    let waiter = Waiter::default();
    let checker =
        EntryChecker { store: &store, waiter: &waiter, checks_anew: false, on_progress: &|_| {}, on_table: &|_| {} };
    let Ok(crate::formats::league_file::Contents::League(league)) = admit_entries(&draft, &checker, false) else {
        panic!("it is a league");
    };
    assert_eq!(Vec::from_iter(league.entrants().iter().map(|entrant| &*entrant.name)), [house, "ada"]);
    assert_eq!(store.bots().unwrap().len(), bots.len() + 1);
}

/// The desk's steps, as the tests of merging take them.
impl Store {
    fn step<T>(outcome: Result<T, DeskError>) -> crate::store::Result<T> {
        outcome.map_err(|error| match error {
            DeskError::Store(error) => error,
            other => crate::store::StoreError::Refused(other.to_string()),
        })
    }

    pub fn enter_league_file(
        &self,
        league: &crate::league::League,
        file: &std::path::Path,
        fresh: bool,
        _: bool,
    ) -> crate::store::Result<crate::store::LeagueId> {
        Store::step(enter_league_file(self, league, file, if fresh { Rerun::Fresh } else { Rerun::CarryOn }))
    }

    pub fn overrule(
        &self,
        id: crate::store::GameId,
        result: Option<games::GameResult>,
        note: &str,
    ) -> crate::store::Result<()> {
        Store::step(overrule(self, id, result, note))
    }

    pub fn withdraw(&self, id: crate::store::LeagueId, name: &str) -> crate::store::Result<()> {
        Store::step(withdraw(self, id, name))
    }

    pub fn enter_late(&self, id: crate::store::LeagueId, entrant: &crate::league::Entrant) -> crate::store::Result<()> {
        Store::step(enter_late(self, id, entrant))
    }

    pub fn extend(&self, id: crate::store::LeagueId, league: &crate::league::League) -> crate::store::Result<()> {
        Store::step(extend(self, id, league))
    }

    pub fn mend(
        &self,
        id: crate::store::LeagueId,
        name: &str,
        mended: &crate::league::Entrant,
    ) -> crate::store::Result<()> {
        Store::step(mend(self, id, name, mended))
    }
}
