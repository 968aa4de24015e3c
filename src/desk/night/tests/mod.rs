//! Nights on a real store. Only the tests of hosting run the check; the others file its verdict themselves.

mod files;
mod hosting;
mod joining;
mod league;
#[allow(clippy::duplicate_mod, reason = "the window's tests have their own, but not in every build")]
#[path = "../../../../tests/support/patience.rs"]
mod patience;
mod uploads;

use tempfile::TempDir;

use super::*;
use crate::analysis::check::{Vetting, VettingVerdict};
use crate::games;
use crate::league::night::NightRules;
use crate::league::{Entrant, Settings};
use crate::players::script::Script;
use crate::players::{Program, TimeControl};
use crate::store::nights::{Checked, EntrantId, Night, NightEntrant, NightId, UploadId, UploadState};
use crate::store::{LeagueTable, Store};

/// Each `note` makes another program.
fn source(note: &str) -> String {
    format!(
        "// {note}\nexport function decide({{ state }}) {{ return {{ stoneId: state.myStones[0].id, angle: 0, power: 0 }}; }}"
    )
}

fn player(name: &str) -> Entrant {
    Entrant::new(name.into(), Program::Script(Script::new(source(name))))
}

fn short_games() -> Settings {
    let time = TimeControl::PerMove { ms: 60_000 };
    Settings {
        time,
        max_turns: Some(2),
        concurrency: Some(1),
        ..Settings::new("Friday", games::find("alkkagi").unwrap())
    }
}

struct Club {
    store: Store,
    id: NightId,
    folder: TempDir,
}

impl Club {
    fn new(settings: Settings, rules: NightRules, own: &[&str]) -> Club {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&folder.path().join("home")).unwrap();
        let id = open_new(&store, settings, rules, own.iter().map(|name| player(name)).collect()).unwrap();
        Club { store, id, folder }
    }

    fn with(own: &[&str]) -> Club {
        Club::new(short_games(), NightRules::default(), own)
    }

    fn night(&self) -> Night {
        self.store.night(self.id).unwrap()
    }

    fn change_rules(&self, change: impl FnOnce(&mut NightRules)) {
        let mut rules = self.night().rules;
        change(&mut rules);
        set_rules(&self.store, self.id, &rules).unwrap();
    }

    fn try_join(&self, name: &str) -> Result<EntrantId> {
        join(&self.store, self.id, &self.night().code, name).map(|(entrant, _)| entrant)
    }

    fn join(&self, name: &str) -> EntrantId {
        self.try_join(name).unwrap()
    }

    fn entrant(&self, id: EntrantId) -> NightEntrant {
        self.store.night_entrant(id).unwrap().unwrap()
    }

    fn hand_in(&self, entrant: EntrantId, note: &str) -> Result<UploadId> {
        hand_in(&self.store, entrant, "bot.js", source(note).as_bytes())
    }

    fn file_verdict(&self, upload: UploadId, state: UploadState, built_size: u64) {
        let text = String::from_utf8(self.store.upload_bytes(upload).unwrap()).unwrap();
        let program = (state == UploadState::Ready).then(|| Program::Script(Script::new(text)));
        let vetting = &Vetting { language: None, verdict: VettingVerdict::Ready, rejection: None, report: None };
        let checked = Checked { state, vetting, program: program.as_ref(), trial: None, built_size };
        self.store.finish_check(upload, &checked).unwrap();
    }

    /// Also brings the league up to date.
    fn hand_in_ready(&self, entrant: EntrantId, note: &str) {
        self.file_verdict(self.hand_in(entrant, note).unwrap(), UploadState::Ready, 0);
        update_league(&self.store, self.id).unwrap();
    }

    fn field(&self) -> Vec<(String, Option<u32>)> {
        field(&self.store, self.id).unwrap().into_iter().map(|one| (one.player.name, one.version)).collect()
    }

    fn table(&self) -> LeagueTable {
        self.store.table(self.night().league.unwrap()).unwrap()
    }
}
