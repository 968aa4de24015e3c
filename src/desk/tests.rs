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
