use std::path::PathBuf;

use tempfile::TempDir;

use super::vetting::Vetter;
use super::*;
use crate::analysis::check::{Rejection, VettingVerdict};
use crate::formats::archive::tests::{gzip, tar_of, zip_of};
use crate::formats::archive::{ArchiveError, ENTRY_LIMITS};
use crate::games::{self, PerSide, Reason, Setup};
use crate::league::Settings;
use crate::players::json::Starter;
use crate::players::script::Runtime;
use crate::players::{Limits, PlayerPool, TimeControl, Waiter};
use crate::referee::{self, Conditions};

const FIRST_MOVE: &str = "export function decide({ state }) { return { move: state.legalMoves[0] }; }\n";
const SECRET: &str = "private_words_of_the_organizer";

/// A data folder, with a file of the organizer's beside it.
struct Night {
    folder: TempDir,
    settings: Settings,
    can_confine: bool,
    is_approved: bool,
}

impl Night {
    fn of(game: &str) -> Night {
        let settings = Settings::new("Night", games::find(game).unwrap());
        let settings = Settings { time: TimeControl::PerMove { ms: 60_000 }, max_turns: Some(4), ..settings };
        let night = Night { folder: tempfile::tempdir().unwrap(), settings, can_confine: true, is_approved: false };
        std::fs::write(night.secret(), format!("export const secret = '{SECRET}';")).unwrap();
        night
    }

    fn home(&self) -> PathBuf {
        self.folder.path().join("home")
    }

    fn secret(&self) -> PathBuf {
        self.folder.path().join("secret.js")
    }

    fn vet(&self, file_name: &str, bytes: impl AsRef<[u8]>) -> Vetted {
        let Night { ref settings, can_confine, is_approved, .. } = *self;
        let waiter = &Waiter::default();
        let vetter = Vetter { home: &self.home(), settings, name: "Ada", can_confine, is_approved, waiter };
        vetter.vet(file_name, bytes.as_ref()).unwrap()
    }

    #[track_caller]
    fn ready(&self, file_name: &str, bytes: impl AsRef<[u8]>) -> Vetted {
        let vetted = self.vet(file_name, bytes);
        assert_eq!(vetted.vetting.verdict, VettingVerdict::Ready, "{:?}", vetted.vetting);
        vetted
    }

    /// All that its entrant is told, which holds nothing of the organizer's.
    #[track_caller]
    fn broken(&self, file_name: &str, bytes: impl AsRef<[u8]>) -> String {
        let Vetted { vetting, program, trial } = self.vet(file_name, bytes);
        assert_eq!((vetting.verdict, program), (VettingVerdict::Broken, None), "{vetting:?}");
        let output = vetting.compiler_output().unwrap_or_default();
        let told = format!("{}\n{}\n{output}\n{trial:?}", vetting.summary(), vetting.details().join("\n"));
        assert!(!told.contains(SECRET) && !told.contains(self.folder.path().to_str().unwrap()), "{told}");
        told
    }
}

#[track_caller]
fn assert_mentions(text: &str, wanted: &str) {
    assert!(text.contains(wanted), "{wanted:?} is not in {text:?}");
}

#[test]
fn the_first_starter_of_each_game_is_ready_and_plays_a_house_bot() {
    for game in games::ALL {
        let offered = starters(*game);
        assert_eq!(Vec::from_iter(offered[..2].iter().map(|one| one.language)), ["JavaScript", "Python"]);
        let Vetted { vetting, trial, .. } = Night::of(game.id()).ready(&offered[0].file_name, &offered[0].bytes);
        assert_eq!(vetting.summary(), "It is ready to play.");
        assert_eq!(trial.unwrap().sheet.names, PerSide(["Ada".into(), game.house_bots()[0].name.into()]));
    }
}

#[test]
fn pasted_text_is_known_by_what_it_says() {
    let night = Night::of("chess");
    let typed = FIRST_MOVE.replace("{ state })", "{ state }: any)");
    for (file_name, text, language) in [
        ("", format!("Here you are:\n```js\n{FIRST_MOVE}```"), "JavaScript"),
        ("pasted.txt", typed, "TypeScript"),
        ("C:\\fakepath\\..\\bot.js", format!("Sure!\n```python\n{}```", Starter::Python.source()), "Python"),
    ] {
        assert_eq!(night.ready(file_name, text).vetting.language.unwrap(), language);
    }
    assert_mentions(&night.broken("", FIRST_MOVE.replace("export ", "")), "no `export function decide");
}

#[test]
fn an_archive_is_built_from_its_files_and_outlives_their_unpacking() {
    let night = Night::of("checkers");
    let project = [("my/src/bot.ts", "export { decide } from './lib/a';"), ("my/src/lib/a.ts", FIRST_MOVE)];
    assert_eq!(night.ready("My.ZIP", zip_of(&project)).vetting.language.unwrap(), "TypeScript");
    let package = [("./ada/main.py", "import ada.brain\n"), ("./ada/brain.py", ONESHOT_STARTERS[0].2)];
    let program = night.ready("v2 (final).tgz", gzip(&tar_of(&package))).program.unwrap();
    let files = &program.oneshot().unwrap().files[0];
    assert!(files.starts_with(night.home().canonicalize().unwrap()) && files.join("ada/brain.py").is_file());
}

#[test]
fn what_no_check_could_accept_is_refused_at_once() {
    let limit = ENTRY_LIMITS.packed as usize;
    assert_eq!(inspect("a.py", &vec![b'#'; limit]), Ok(()));
    assert_eq!(inspect("a.py", &vec![b'#'; limit + 1]), Err(UploadError::TooLarge));
    assert_eq!(inspect("a.py", b" \r\n"), Err(UploadError::Empty));
    assert_eq!(inspect("a.zip", &zip_of(&[(".DS_Store", "")])), Err(UploadError::Empty));
    assert_eq!(inspect("me.png", b"\x89PNG\r\n\x1a\n\0\0"), Err(UploadError::NoProgram));
    let leads_out = zip_of(&[("../a.py", "")]);
    assert_eq!(inspect("renamed.py", &leads_out), Err(ArchiveError::LeadsOut { name: "../a.py".into() }.into()));
    assert_mentions(&Night::of("chess").broken("a.zip", leads_out), "\"../a.py\", a path that leads out");
    let names = Vec::from_iter((0..=ENTRY_LIMITS.files).map(|number| number.to_string()));
    let many = tar_of(&Vec::from_iter(names.iter().map(|name| (name.as_str(), ""))));
    assert!(inspect("a.tar", &many).unwrap_err().is_too_large());
}

#[test]
fn the_check_uses_the_nights_own_settings() {
    let mut night = Night::of("gomoku");
    let needs_arena = format!("arena.simulate.name;\n{FIRST_MOVE}");
    night.settings.game_settings.insert("board_size".into(), 9);
    let Vetted { vetting, trial, .. } = night.ready("a.js", &needs_arena);
    assert_eq!(vetting.summary(), "It is ready to play.");
    assert_eq!(trial.unwrap().sheet.setup.settings, night.settings.game_settings);
    night.settings.simulate = false;
    assert_mentions(&night.broken("a.js", &needs_arena), "arena");
    night.settings.time = TimeControl::PerMove { ms: 50 };
    assert_mentions(&night.broken("a.py", "import time\ntime.sleep(600)"), "50 ms");
}

#[test]
fn the_trial_of_a_slow_program_ends_after_its_first_move() {
    let slow = Starter::Python.source().replace("    turn: Json", "    __import__('time').sleep(3)\n    turn: Json");
    let mut night = Night::of("chess");
    night.settings.clock = crate::players::ClockKind::Wall;
    let trial = night.ready("slow.py", slow).trial.unwrap();
    assert_eq!((trial.sheet.turns.len(), trial.verdict.reason), (1, Reason::TurnLimit));
}

#[test]
fn a_fault_is_told_with_the_entrants_own_file_names() {
    let night = Night::of("chess");
    let unfinished = zip_of(&[("main.c", "int main() { return 0; }"), ("lib/aim.c", "int aim( {")]);
    assert_mentions(&night.broken("a.zip", unfinished), "It does not compile: ./lib/aim.c:1:");
    assert_mentions(&night.broken("a.c", "int aim(); int main() { return aim(); }"), "undefined reference to `aim'");
    let crashing = zip_of(&[("main.py", "import lib.aim"), ("lib/aim.py", "1 / 0")]);
    assert_mentions(&night.broken("a.zip", crashing), "File \"lib/aim.py\", line 1");
}

#[test]
fn no_build_gets_a_file_of_the_organizers_or_of_a_rival() {
    let night = Night::of("chess");
    let secret = night.secret();
    let rival = night.ready("rival.py", format!("# {SECRET}\n{}", Starter::Python.source())).program.unwrap();
    let rival = rival.standalone().unwrap().files[0].join("rival.py");
    let from_shelf = format!("../../{}", rival.strip_prefix(rival.ancestors().nth(3).unwrap()).unwrap().display());
    for (file, source) in [
        ("a.c", format!("#include {secret:?}")),
        ("a.c", format!("#include {from_shelf:?}")),
        ("a.rs", format!("fn main() {{ print!(include_str!({secret:?})) }}")),
    ] {
        assert_mentions(&night.broken(file, source), "Permission denied");
    }
    let climbing = format!("{}{}", "../".repeat(12), secret.strip_prefix("/").unwrap().display());
    let importing = format!("import {{ secret }} from '{climbing}';\nthrow secret;\n{FIRST_MOVE}");
    for file in ["a.js", "a.ts"] {
        let told = night.vet(file, &importing).vetting.summary();
        assert!(told.contains("is outside the entry") && !told.contains(SECRET), "{told}");
    }
}

#[test]
fn no_file_of_an_upload_names_a_command() {
    let night = Night::of("chess");
    let python = Starter::Python.source();
    for files in [&[("command.txt", "python3 a.py"), ("a.py", python)][..], &[("play", "#!/bin/sh\nexit\n")]] {
        assert_eq!(night.vet("a.zip", zip_of(files)).vetting.rejection, Some(Rejection::OwnCommand));
    }
    let with_settings = zip_of(&[
        ("a.py", python),
        ("Makefile", "all:\n\tfalse"),
        ("ringside.toml", "sandbox = false\ncommand = 'false'"),
        ("a.h.gch", "gpch"),
    ]);
    let program = night.ready("a.zip", with_settings).program.unwrap();
    let program = program.standalone().unwrap();
    assert_eq!(program.command, ["python3", program.files[0].join("a.py").to_str().unwrap()]);
    assert!(!program.files[0].join("a.h.gch").exists());
}

#[test]
fn the_java_compiler_loads_no_plug_in_of_an_upload() {
    let night = Night::of("chess");
    // The compiler would stop at a plug-in that it looks for and does not find.
    let files = [("Main.java", "class Main { int main( }"), ("META-INF/services/com.sun.source.util.Plugin", "Own")];
    let told = night.broken("a.zip", zip_of(&files));
    assert!(told.contains("Main.java:1: error") && !told.contains("Provider Own"), "{told}");
}

#[test]
fn no_setting_lets_an_upload_out_of_the_sandbox() {
    let mut night = Night::of("chess");
    night.settings.sandbox = Some(false);
    let reading = format!("try: print(open({:?}).read())\nexcept PermissionError: pass\n", night.secret());
    let program = night.ready("a.py", reading + Starter::Python.source()).program.unwrap();
    let limits = Limits { sandbox: false, time: night.settings.time, ..Limits::default() };
    let conditions = Conditions::new(night.settings.game, Setup::default(), PerSide([limits; 2]));
    let mut players = PerSide::from_fn(|_| PlayerPool::default().take(&program));
    let conditions = Conditions { max_turns: Some(1), ..conditions };
    let record = referee::play(&conditions, PerSide::default(), &mut players, &Waiter::default(), &mut ()).unwrap();
    assert_eq!(record.verdict.reason, Reason::TurnLimit, "{record:?}");
}

#[test]
fn without_a_sandbox_only_quickjs_runs_until_the_upload_is_approved() {
    let mut night = Night { can_confine: false, ..Night::of("chess") };
    let under_node = "require('readline').createInterface(process.stdin)";
    for (file, source) in [("a.py", Starter::Python.source()), ("a.c", "int main( {"), ("a.js", under_node)] {
        let Vetted { vetting, program, trial } = night.vet(file, source);
        assert_eq!((vetting.verdict, program, trial), (VettingVerdict::NeedsApproval, None, None), "{file}");
    }
    assert!(!night.home().exists(), "nothing was copied or compiled");
    for file in ["a.js", "a.ts"] {
        assert_eq!(night.ready(file, FIRST_MOVE).program.unwrap().script().unwrap().runtime, Runtime::QuickJs);
    }
    night.is_approved = true;
    night.ready("a.py", Starter::Python.source());
}

#[test]
fn a_folder_gives_uploads_and_tells_of_each_change() {
    let folder = tempfile::tempdir().unwrap();
    let (sender, changes) = std::sync::mpsc::channel();
    let _watch = FolderWatch::new(folder.path(), move || _ = sender.send(()));
    assert_eq!(folder_entries(folder.path()), Ok(Vec::new()));
    std::fs::create_dir(folder.path().join("Ada")).unwrap();
    for (file, bytes) in [
        ("Ada/bot.js", FIRST_MOVE.into()),
        ("Bo.tar.gz", gzip(&tar_of(&[("a.js", FIRST_MOVE)]))),
        ("notes.txt", Vec::new()),
    ] {
        std::fs::write(folder.path().join(file), bytes).unwrap();
    }
    std::os::unix::fs::symlink("notes.txt", folder.path().join("Cy.js")).unwrap();
    changes.recv_timeout(std::time::Duration::from_secs(600)).unwrap();
    let entries = folder_entries(folder.path()).unwrap();
    assert_eq!(inspect(&entries[2].1, &entries[2].2), Err(ArchiveError::Link { name: "Cy.js".into() }.into()));
    let texts = Vec::from_iter(entries.into_iter().map(|(name, file, bytes)| (name, source_texts(&file, &bytes))));
    let copies = find_copies(games::find("chess").unwrap(), &texts);
    assert_eq!(
        crate::words::uploads::copies(&copies),
        ["Ada and Bo have the same code, apart from names, comments and layout."]
    );
}
